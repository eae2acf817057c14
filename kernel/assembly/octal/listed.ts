// The listed heaps are those whose splits are all marked. A value is closed if no other split can have
// it, so that an unmarked one is no option; otherwise it is open, and takes a search to rule out.
import { bound, entryHeap, LANES, listAt, listCapacity, setEntry, value } from "./layout";
import { forgetRanks } from "./ranked";
import { openRow } from "./rows";
import { splitTakes } from "./rules";

/** No heap is listed and every value is open. */
export const SEARCH: i32 = 0;
/** Rare heaps are listed and common values are closed, since two common heaps never XOR to one. */
export const SPARSE: i32 = 1;
/** Every heap is listed and every value is closed. */
export const DENSE: i32 = 2;

export let method: i32 = SEARCH;
export let listed: i32 = 0;
/** How many listed heaps are below LANES: their other part may lie within the block. */
export let near: i32 = 0;

/** Lists the heap if it belongs. False if the list is full. */
// @inline
export function admit(heap: i32): bool {
  if (splitTakes === 0) return true;
  if (method === SEARCH || heap === 0 || (method === SPARSE && !load<u8>(openRow(heap) + value(heap))))
    return true;
  if (listed === listCapacity) return false;
  setEntry(listAt, listed++, heap);
  if (heap < LANES) near = listed;
  return true;
}

/** Empties the list. A value of an even heap is rare if its masked bits have the parity `evenRare`; likewise odd. */
export function classify(to: i32, mask: u32, evenRare: u32, oddRare: u32): void {
  method = to;
  listed = near = 0;
  forgetRanks();
  for (let each: u32 = 0; each < bound; each++) {
    const parity = popcnt(each & mask) & 1;
    store<i8>(openRow(0) + each, to === SEARCH || (to === SPARSE && parity === evenRare) ? -1 : 0);
    store<i8>(openRow(1) + each, to === SEARCH || (to === SPARSE && parity === oddRare) ? -1 : 0);
  }
}

/** How many listed heaps are below the given one. */
export function listedBelow(heap: i32): i32 {
  let low = 0;
  let high = listed;
  if (high === 0 || entryHeap(listAt, high - 1) < heap) return high;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entryHeap(listAt, middle) < heap) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lastListed(): i32 {
  return listed === 0 ? 0 : entryHeap(listAt, listed - 1);
}

/** Forgets the heaps from this one on. */
export function unlist(heap: i32): void {
  const kept = listedBelow(heap);
  if (kept < listed) forgetRanks();
  listed = kept;
  near = min(near, listed);
}

/** Listed heaps from this one on add no split of `size`. Where all are listed, half of them give every split. */
// @inline
export function partLimit(size: i32): i32 {
  return method === DENSE ? min(size, (size >> 1) + 1) : size;
}

/** Marks the splits of `size` by the listed heaps with indices from `first` to before `end`. */
// @inline
export function markListed(row: usize, size: i32, first: i32, end: i32): void {
  const limit = partLimit(size);
  for (let index = first; index < end; index++) {
    const part = entryHeap(listAt, index);
    if (part >= limit) break;
    store<u8>(row + (value(part) ^ value(size - part)), 1);
  }
}
