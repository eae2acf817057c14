import { DIGITS, RING_ROWS, SINGLE_TAKES, SPLIT_TAKES, value } from "./layout";

export let places: i32 = 0;
export let splitTakes: i32 = 0;
let singleTakes: i32 = 0;
/** The only move splits a heap into two that differ. */
export let unequal: bool = false;

// @inline
export function splitTake(index: i32): i32 {
  return load<i32>((<usize>index) << 2, SPLIT_TAKES);
}

/** Reads this many digits from DIGITS. */
export function setRules(count: i32, unequalSplits: bool): void {
  unequal = unequalSplits;
  places = count;
  for (let take = 0; take < count; take++) {
    const digit = load<u8>(take, DIGITS);
    if (digit & 2) store<i32>(singleTakes++ << 2, take, SINGLE_TAKES);
    if (digit & 4) store<i32>(splitTakes++ << 2, take, SPLIT_TAKES);
  }
  if (splitTakes > 0 && splitTake(splitTakes - 1) - splitTake(0) >= RING_ROWS) abort();
}

/** Marks the options of heap n that leave one heap or none. */
// @inline
export function markUnsplit(row: usize, n: i32): void {
  if (n < places && load<u8>(n, DIGITS) & 1) store<u8>(row, 1);
  for (let index = 0; index < singleTakes; index++) {
    const rest = n - load<i32>(index << 2, SINGLE_TAKES);
    if (rest > 0) store<u8>(row + value(rest), 1);
  }
}

/** Equal parts give 0 and nothing else. So forbidding them changes a heap's value only where no other split gives 0. */
export function reachesZeroUnequally(n: i32): bool {
  for (let part = 1; 2 * part < n; part++) if (value(part) === value(n - part)) return true;
  return false;
}
