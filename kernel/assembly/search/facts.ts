// What is proved about a position, in 16 bits: EXACT and its value, or the set of values below 15 that it has not.
import { contradiction } from "./faults";

export const EXACT: u32 = 0x8000;
export const FACT_BITS: u32 = 0xffff;
export const SET_BITS: i32 = 15;

/** In place of k in "is the value k?": asks for the value itself. */
export const ANY: i32 = -1;

// @inline
export function exactly(value: i32): u32 {
  return EXACT | value;
}

// @inline
export function isExact(facts: u32): bool {
  return facts >= EXACT;
}

// @inline
export function exactValue(facts: u32): i32 {
  return facts & ~EXACT;
}

/** Whether the facts answer the question. */
// @inline
export function decides(facts: u32, asked: i32): bool {
  return isExact(facts) || (<u32>asked < <u32>SET_BITS && ((facts >> asked) & 1) !== 0);
}

/** A "no" to a large k could not be remembered, so the value is worked out instead. */
// @inline
export function question(k: i32): i32 {
  return k < SET_BITS ? k : ANY;
}

/** Most options of a position of value k have this value, since a move mostly changes only who makes the last. */
// @inline
export function partnerOf(k: i32): i32 {
  return k ^ 1;
}

export function merged(a: u32, b: u32): u32 {
  if (!isExact(a | b)) return a | b;
  const exact = isExact(a) ? a : b;
  const other = isExact(a) ? b : a;
  if (other !== exact && decides(other, exactValue(exact))) contradiction(a, b);
  return exact;
}
