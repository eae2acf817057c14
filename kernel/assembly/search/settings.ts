// What the caller has chosen, and the counts of the work. kernel/search.ts has the same numbers.

// The rules that can be switched off. docs/search.md has the argument for each.
export const TWINS: i32 = 1;
export const TWIN_AND_MATCH: i32 = 2;
export const PAIRING: i32 = 4;
export const REPLIES: i32 = 8;
export const EQUAL_PIECES: i32 = 16;
export const ALIKE_MOVES: i32 = 32;
export const VALUE_BOUND: i32 = 64;
export const SMALL_SETS: i32 = 128;

export const MAX_ORDER: i32 = 4096;

/** How the narrow search holds and keys a position. */
export enum Method {
  /** By its set of the root's vertices. */
  Sets,
  /** By its shape, so that isomorphic positions share an entry. */
  Shapes,
  /** By the shape of the graph whose line graph it is. */
  EdgeShapes,
}

@unmanaged
class Settings {
  rules: i32;
  method: Method;
  /** Components of up to so many cells take the narrow search. */
  narrowCells: i32;
  /** After so many nodes small-sets.ts gives a question up. */
  recursionNodes: i32;
}

@unmanaged
class Work {
  /** Positions expanded so far. */
  nodes: u64;
  /** What is left of the slice, in units of about one small node. */
  fuel: i32;
}

export const settings: Settings = changetype<Settings>(memory.data(offsetof<Settings>(), 8));
export const work: Work = changetype<Work>(memory.data(offsetof<Work>(), 8));

// @inline
export function enabled(rule: i32): bool {
  return (settings.rules & rule) !== 0;
}

/** A value is at most the number of moves, so a larger one needs no search. */
// @inline
export function exceeds(value: i32, moves: i32): bool {
  return value > moves && enabled(VALUE_BOUND);
}
