// The facts in an entry of a memo of sets, the thread's own or the shared one. They are its low bits.
import { EXACT, SET_BITS } from "../search/facts";

export const FACT_WIDTH: u32 = 12;
export const FACT_MASK: u32 = (1 << FACT_WIDTH) - 1;
/** An entry can rule out the values below this. */
export const MEMO_VALUES: i32 = 11;
export const EXACT_BIT: u32 = 1 << MEMO_VALUES;

// @inline
export function packed(facts: u32): u32 {
  return (facts & (EXACT_BIT - 1)) | ((facts & EXACT) >> (SET_BITS - MEMO_VALUES));
}

// @inline
export function unpacked(entry: u32): u32 {
  return (entry & (EXACT_BIT - 1)) | ((entry << (SET_BITS - MEMO_VALUES)) & EXACT);
}
