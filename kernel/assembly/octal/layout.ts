// Where everything stands in memory. Up to the values, addresses are constants, which fold into the
// instructions of the hot loops. The tables after them are placed anew as the sequence grows.

/** Heaps whose splits are marked in one pass. */
export const LANES: i32 = 8;
/** Values below this fit the 16 bits that the fast paths work on. */
export const NARROW_BOUND: u32 = 65536;
export const MAX_PLACES: i32 = 4096;
/** The first and last digit that split may stand this far apart, less one. A power of two. */
export const RING_ROWS: i32 = 64;
export const MAX_PROBES: i32 = 1 << 15;
/** Sizes whose gathered splits are kept. A power of two. */
export const SLOTS: i32 = 16;

/** A row has one byte a value. The odd stride spreads the lanes' rows over the cache's sets. */
export const ROW: usize = 65536 + 576;
/** An entry of a list of heaps: the heap's byte offset among the values, then its value in both halves of a word. */
export const ENTRY: usize = 8;

export const DIGITS: usize = 65536;
/** How many counters the moves take that leave two heaps, and those that leave one; ascending. */
export const SPLIT_TAKES: usize = DIGITS + <usize>MAX_PLACES;
export const SINGLE_TAKES: usize = SPLIT_TAKES + 4 * <usize>MAX_PLACES;
export const LANE_ROWS: usize = SINGLE_TAKES + 4 * <usize>MAX_PLACES;
/** Two rows, for even and odd heaps: 255 at the values that only a search can rule out. */
export const OPEN_ROWS: usize = LANE_ROWS + <usize>LANES * ROW;
export const SLOT_COUNTS: usize = OPEN_ROWS + 2 * ROW;
/** For each value, the smaller part of the split that last gave it. */
export const HINTS: usize = SLOT_COUNTS + 4 * <usize>SLOTS;
/** For each value, how many even and how many odd heaps have it. */
export const TALLY: usize = HINTS + 4 * <usize>NARROW_BOUND;
export const PROBES: usize = TALLY + 8 * <usize>NARROW_BOUND;
export const VALUES: usize = PROBES + ENTRY * <usize>MAX_PROBES;

/** A power of two above every value so far, and so above every option. At least 64. */
export let bound: u32 = 64;
/** The marks of the last few heap sizes, for codes in which several digits split. */
export let ringAt: usize = 0;
export let listAt: usize = 0;
export let listCapacity: i32 = 0;
export let rankedAt: usize = 0;
export let gatheredAt: usize = 0;
/** The odd part spreads the slots over the cache's sets. */
export let slotBytes: usize = 0;

/** Places the tables after room for `heaps` values, a multiple of 64. Returns the bytes taken from VALUES on. */
export function place(heaps: u32, valueBound: u32, entries: i32): f64 {
  bound = valueBound;
  listCapacity = entries;
  slotBytes = 2 * <usize>entries + 320;
  ringAt = VALUES + 2 * heaps + 64;
  listAt = ringAt + <usize>RING_ROWS * bound;
  rankedAt = listAt + ENTRY * <usize>entries;
  gatheredAt = rankedAt + ENTRY * <usize>entries;
  return <f64>(gatheredAt + <usize>SLOTS * slotBytes - VALUES);
}

// @inline
export function value(heap: i32): u32 {
  return load<u16>((<usize>heap) << 1, VALUES);
}

// @inline
export function entryHeap(list: usize, index: i32): i32 {
  return <i32>(load<u32>(list + <usize>index * ENTRY) >> 1);
}

// @inline
export function setEntry(list: usize, index: i32, heap: i32): void {
  store<i32>(list + <usize>index * ENTRY, heap << 1);
  store<u32>(list + <usize>index * ENTRY, value(heap) * 0x10001, 4);
}
