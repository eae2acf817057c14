// The order in which a position tries the options that the table does not settle. The weights were set by trial.
import { heightOf } from "./games";
import { joinedTo } from "./graph";
import { playedSet } from "./options";
import { askedOf, gameAt } from "./question";
import { countShared, nextIn } from "./sets";

/** In place of a vertex: a move in a tree, and one in the heap that is asked about. */
export const IN_TREE: i32 = -1;
export const IN_HEAP: i32 = -2;

/** The lightest goes first. A vertex counts as in the Caro-Wei bound on the length of a game, and large values are rare. */
export function weightOf(option: usize, move: i32): i32 {
  const set = playedSet(option);
  let length: f32 = 0;
  for (let vertex = nextIn(set, 0); vertex >= 0; vertex = nextIn(set, vertex + 1))
    length += 200 / ((countShared(set, joinedTo(vertex)) + 2) as f32);
  let weight = (length as i32) - (move === IN_TREE ? 200 : 0);
  for (let index = 0; index < 3; index++) weight += 20 * min(heightOf(gameAt(option, index)), 1 << 20);
  const k = askedOf(option);
  return weight + (k < 2 ? -50 * k : k < 4 ? 100 : 250 * (k >> 1));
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
