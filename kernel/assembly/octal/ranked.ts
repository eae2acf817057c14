// The listed heaps again, in the order that suits marking. Some give values that few others give, and save
// a scan each time they are marked. Any order gives the same options.
import { ENTRY, listAt, rankedAt } from "./layout";

/** The entries of the list that it holds. */
let first: i32 = 0;
let count: i32 = 0;
/** The place that the next promotion takes. */
let turn: i32 = 0;

/** For when the list loses an entry. */
export function forgetRanks(): void {
  count = 0;
}

/** Makes it hold the list's entries from `from` to before `to`. */
// @inline
export function rank(from: i32, to: i32): void {
  if (from !== first || to - from < count) count = 0;
  first = from;
  for (; count < to - from; count++)
    store<u64>(rankedAt + <usize>count * ENTRY, load<u64>(listAt + <usize>(from + count) * ENTRY));
}

/** Swaps an entry with the one of the first `leading` that has been there longest. */
// @inline
export function promote(index: i32, leading: i32): void {
  if (index >= count || leading > count) return;
  if (++turn >= leading) turn = 0;
  const promoted = load<u64>(rankedAt + <usize>index * ENTRY);
  store<u64>(rankedAt + <usize>index * ENTRY, load<u64>(rankedAt + <usize>turn * ENTRY));
  store<u64>(rankedAt + <usize>turn * ENTRY, promoted);
}
