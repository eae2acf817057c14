// How the memos know a set: scrambled one to one into a word. If the root is too large to be the local graph, but has
// at most 128 vertices, a set is named by its vertices, so that all local graphs share it. It then has a second word.
import { tabulateBytes, verticesOf } from "./by-bytes";
import { local } from "./local";
import { root } from "./root";

export const TWO_WORD_ORDER: i32 = 128;
const MULTIPLIER: u64 = 0x9e3779b97f4a7c15;

@unmanaged
export class Name {
  scrambled: u64;
  /** Its vertices from 64 on. */
  high: u64;
  /** Where the memo that it was named for has it, until that grows. */
  place: u32;
  facts: u16;
}

export const NAME_BYTES: i32 = 32;

@unmanaged
class Naming {
  hasTwoWords: bool;
}

export const naming: Naming = changetype<Naming>(memory.data(offsetof<Naming>(), 8));

/** Whether two words hold any set of the root's vertices, so that a set has one name in all local graphs. */
// @inline
export function namesByVertices(): bool {
  return root.order <= TWO_WORD_ORDER;
}

/** After `loadLocal`. */
export function prepareNames(): void {
  naming.hasTwoWords = namesByVertices() && local.cells < root.order;
  tabulateBytes(naming.hasTwoWords);
}

/** The set as the root's vertices, if `namesByVertices`. */
// @inline
export function verticesIn(cells: u64): v128 {
  return naming.hasTwoWords ? verticesOf(cells) : i64x2(cells, 0);
}

// @inline
function scramble(word: u64): u64 {
  return (word ^ (word >> 29)) * MULTIPLIER;
}

// @inline
export function nameVertices(name: Name, vertices: v128): void {
  const high = i64x2.extract_lane(vertices, 1);
  name.high = high;
  name.scrambled = scramble(i64x2.extract_lane(vertices, 0) ^ rotl<u64>(high * MULTIPLIER, 32));
}

// @inline
export function nameCells(name: Name, cells: u64): void {
  if (naming.hasTwoWords) nameVertices(name, verticesOf(cells));
  else name.scrambled = scramble(cells);
}
