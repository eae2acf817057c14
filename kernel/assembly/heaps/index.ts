// Recurrences of heap games other than octal ones, on 32-bit values. games/heaps/kernel-engine.ts lays the memory out.
// Each function goes through the heaps from `from` to before `to`, and returns the next. It computes those from
// `known` on; for the others it only brings its tables, which start as zeros, up to date.
export { hexadecimal, hexadecimalBytes } from "./hexadecimal";

import { get, set } from "./words";

/** `marks` has room for one more word than the set has numbers, which are ascending. */
export function subtraction(
  takes: usize,
  size: i32,
  values: usize,
  marks: usize,
  from: i32,
  to: i32,
  known: i32,
): i32 {
  for (let n = max(from, known); n < to; n++) {
    for (let index = 0; index < size && get(takes, index) <= n; index++) {
      const option = get(values, n - get(takes, index));
      if (option <= size) set(marks, option, n + 1);
    }
    let least = 0;
    while (get(marks, least) === n + 1) least++;
    set(values, n, least);
  }
  return to;
}

/**
 * The values so far are all those below some bound. So the mex is that bound, or a value that only forbidden
 * moves reach. `table` is the bound, and then how often each value has occurred.
 */
export function allBut(
  takes: usize,
  size: i32,
  values: usize,
  table: usize,
  from: i32,
  to: i32,
  known: i32,
): i32 {
  const counts = table + 4;
  let forbidden = 0;
  for (let n = from; n < to; n++) {
    if (n >= known) {
      while (forbidden < size && get(takes, forbidden) <= n) forbidden++;
      let least = get(table, 0);
      for (let index = 0; index < forbidden; index++) {
        const value = get(values, n - get(takes, index));
        set(counts, value, get(counts, value) - 1);
        if (get(counts, value) === 0) least = min(least, value);
      }
      for (let index = 0; index < forbidden; index++) {
        const value = get(values, n - get(takes, index));
        set(counts, value, get(counts, value) + 1);
      }
      set(values, n, least);
    }
    const own = get(values, n);
    set(counts, own, get(counts, own) + 1);
    set(table, 0, max(get(table, 0), own + 1));
  }
  return to;
}
