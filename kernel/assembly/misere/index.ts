// Misère play. A set of a graph's vertices is played as the domination game; any other game is given by its options.
import { GAMES } from "./games";
import { exponentCount, findGenus } from "./genus";
import { pushGraph } from "./graph";
import { pushEmptyHistory } from "./history";
import { emptyStack, layOut, popTo, push, top } from "./memory";
import { pushRecord } from "./options";
import { makeSmallHeaps, SMALL_HEAPS } from "./reduce";
import { hasValue, valueBesideHeap } from "./search";
import { SHAPES } from "./shapes";
import { emptyTable, placeTable } from "./table";

export { add, nimberOf } from "./games";
export { exponent } from "./genus";
export { join } from "./graph";
export { unreported } from "./host";
export { gameWithOptions } from "./reduce";
export { evictions } from "./table";
export { setSmallOrder } from "./trees";

/** Where the stack begins, above what is kept of the graph. */
let stackBase: usize = 0;

/** The caller has made the memory large enough for all but the table, and for a small table. */
export function start(stackBytes: usize, gameBytes: usize, tableBytes: usize): void {
  placeTable(layOut(stackBytes, gameBytes), tableBytes);
  GAMES.start();
  SHAPES.start();
  makeSmallHeaps();
  beginGraph(0, false, 0);
}

/** Gives the address at which the caller writes the symmetries. It then joins the vertices. */
export function beginGraph(vertices: i32, directed: bool, symmetries: i32): usize {
  emptyStack();
  const images = pushGraph(vertices, directed, symmetries);
  pushEmptyHistory();
  stackBase = top;
  emptyTable();
  return images;
}

/** Room for a call's argument. It frees the stack of whatever an earlier call, if it was ended, left there. */
export function argument(bytes: usize): usize {
  popTo(stackBase);
  return push(bytes);
}

/** Whether the set, beside the game, has the value k. */
export function ask(set: usize, game: u32, k: i32): bool {
  return hasValue(pushRecord(set, game, k));
}

export function value(set: usize, game: u32): i32 {
  return valueBesideHeap(pushRecord(set, game, SMALL_HEAPS));
}

/** The number of exponents. */
export function genus(game: u32): i32 {
  popTo(stackBase);
  findGenus(game);
  return exponentCount(game);
}
