// The order in which a position looks up its options, and tries those that the table does not settle.
// The weights were set by trial.
import { heightOf } from "./games";
import { joinedTo, takenBy } from "./graph";
import { promiseOf } from "./history";
import { push } from "./memory";
import { playedSet } from "./options";
import { askedOf, gameAt } from "./question";
import { countShared, firstOf, setBytes } from "./sets";

/** In place of a vertex: a move in a tree, and one in the heap that is asked about. */
export const IN_TREE: i32 = -1;
export const IN_HEAP: i32 = -2;

const VERTEX_BITS: i32 = 12;

/** Puts the set's vertices on the stack, each with its rank in the bits above it. A move that takes more is cheaper. */
export function pushMoves(set: usize, lastMove: i32): void {
  for (let at = 0; at < setBytes; at += 8) {
    for (let word = load<u64>(set + at); word !== 0; word &= word - 1) {
      const vertex = firstOf(word, at);
      const rank = promiseOf(set, lastMove, vertex) + 1000 * min(countShared(set, takenBy(vertex)), 255);
      store<i32>(push(4), (rank << VERTEX_BITS) | vertex);
    }
  }
}

/** The highest of the moves below `bound`. Most positions need only their first few, so sorting would not pay. */
// @inline
export function nextMove(moves: usize, end: usize, bound: i32): i32 {
  let gap: u32 = u32.MAX_VALUE;
  for (let at = moves; at < end; at += 4) gap = min<u32>(gap, bound - 1 - load<i32>(at));
  return bound - 1 - gap;
}

// @inline
export function vertexOf(move: i32): i32 {
  return move & ((1 << VERTEX_BITS) - 1);
}

/** The lightest goes first. A vertex counts as in the Caro-Wei bound on the length of a game, and large values are rare. */
export function weightOf(option: usize, move: i32, promise: i32): i32 {
  const set = playedSet(option);
  let length: f32 = 0;
  for (let at = 0; at < setBytes; at += 8) {
    for (let word = load<u64>(set + at); word !== 0; word &= word - 1)
      length += 200 / ((countShared(set, joinedTo(firstOf(word, at))) + 2) as f32);
  }
  let weight = (length as i32) - (move === IN_TREE ? 200 : 0) - (promise >> 6);
  for (let index = 0; index < 3; index++) weight += 25 * min(heightOf(gameAt(option, index)), 1 << 20);
  return weight + 240 * (askedOf(option) >> 1);
}

/** Bit d of `missed` says that the option has not the value asked xor d. Each makes the value asked more likely. */
// @inline
export function bonusFor(missed: u32): i32 {
  return 130 * popcnt(missed) + 100 * ((missed >> 1) & 1);
}

/** From a bit for each value that is ruled out. */
// @inline
export function missedFrom(ruledOut: u32, k: i32): u32 {
  if (k & 1) ruledOut = ((ruledOut & 0x55555555) << 1) | ((ruledOut >> 1) & 0x55555555);
  if (k & 2) ruledOut = ((ruledOut & 0x33333333) << 2) | ((ruledOut >> 2) & 0x33333333);
  if (k & 4) ruledOut = ((ruledOut & 0x0f0f0f0f) << 4) | ((ruledOut >> 4) & 0x0f0f0f0f);
  return ruledOut & ~1;
}
