// The recurrence on 32-bit values, over every split, for a game that outgrows 16 bits.
import { DIGITS, VALUES } from "./layout";
import { places, unequal } from "./rules";

// @inline
function wideValue(heap: i32): u32 {
  return load<u32>((<usize>heap) << 2, VALUES);
}

/** In place, from the end, so that no value is overwritten before it is read. */
export function widen(count: i32): void {
  for (let heap = count - 1; heap >= 0; heap--) {
    store<u32>((<usize>heap) << 2, load<u16>((<usize>heap) << 1, VALUES), VALUES);
  }
}

/** Computes heap n. `bound` is a power of two above the earlier values; the marks take that many bytes and one more, after it. */
export function extendWide(n: i32, bound: u32): void {
  const row = VALUES + ((<usize>(n + 1)) << 2);
  memory.fill(row, 0, bound + 1);
  for (let take = 0; take < places && take <= n; take++) {
    const digit = load<u8>(take, DIGITS);
    const rest = n - take;
    if (rest === 0 && digit & 1) store<u8>(row, 1);
    if (rest > 0 && digit & 2) store<u8>(row + wideValue(rest), 1);
    if (digit & 4) {
      for (let part = 1; 2 * part + <i32>unequal <= rest; part++)
        store<u8>(row + (wideValue(part) ^ wideValue(rest - part)), 1);
    }
  }
  let least: u32 = 0;
  while (load<u8>(row + least)) least++;
  store<u32>((<usize>n) << 2, least, VALUES);
}
