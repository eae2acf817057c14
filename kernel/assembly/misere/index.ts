// Misère play. A set of a graph's vertices is played as the domination game; any other game is given by its options.
import { add, startGames } from "./games";
import { exponentCount, findGenus } from "./genus";
import { beginGraph, smallOrder, stackBase, takeSmallComponents } from "./graph";
import { layOut, popTo, push } from "./memory";
import { askedOf, questionBytes, writeQuestion } from "./question";
import { makeSmallHeaps, SMALL_HEAPS } from "./reduce";
import { hasValue, misereValue, takeLeastImage } from "./search";
import { placeTable } from "./table";

export { add, nimberOf } from "./games";
export { exponent } from "./genus";
export { beginGraph, join, setSmallOrder, treeNodes } from "./graph";
export { unreported } from "./host";
export { gameBytes } from "./memory";
export { gameWithOptions } from "./reduce";
export { searchNodes, w0, w1, w2, w3, w4, w5 } from "./search";
export { evictions } from "./table";

/** The caller has made the memory large enough. */
export function start(stackBytes: usize, gameBytes: usize, tableBytes: usize): void {
  placeTable(layOut(stackBytes, gameBytes), tableBytes);
  startGames();
  makeSmallHeaps();
  beginGraph(0, 0);
}

/** Room for a call's argument. It frees the stack of whatever an earlier call, if it was ended, left there. */
export function argument(bytes: usize): usize {
  popTo(stackBase);
  return push(bytes);
}

/** Whether the set, beside the game, has the value k. */
export function ask(set: usize, game: u32, k: i32): bool {
  push(questionBytes());
  const added = takeSmallComponents(set, smallOrder);
  takeLeastImage(set);
  writeQuestion(set, 0, 0, -1, add(game, added), k);
  return hasValue(set);
}

export function value(set: usize, game: u32): i32 {
  push(questionBytes());
  const added = takeSmallComponents(set, smallOrder);
  takeLeastImage(set);
  writeQuestion(set, 0, 0, -1, add(game, added), SMALL_HEAPS);
  return misereValue(set) ^ (askedOf(set) & 1);
}

/** The number of exponents. */
export function genus(game: u32): i32 {
  popTo(stackBase);
  findGenus(game);
  return exponentCount(game);
}
