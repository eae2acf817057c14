// One memory of the search's table. A WebAssembly module can address a single memory of at most 4 GiB, so the
// search reaches each shard through an instance of this module. The table's logic is in search/table.ts.
export { fillLine, note, recall } from "./memo-line";

export function read(offset: usize): u64 {
  return atomic.load<u64>(offset);
}

export function write(offset: usize, word: u64): void {
  atomic.store<u64>(offset, word);
}

export function replace(offset: usize, expected: u64, word: u64): bool {
  return atomic.cmpxchg<u64>(offset, expected, word) === expected;
}

/** Returns the word as it was. */
export function increase(offset: usize, amount: u64): u64 {
  return atomic.add<u64>(offset, amount);
}

// The index is not read or written atomically, since no value rests on it.

export function readSlot(offset: usize): u32 {
  return load<u32>(offset);
}

export function writeSlot(offset: usize, word: u32): void {
  store<u32>(offset, word);
}

// @inline
function tagged(offset: usize, tags: v128): v128 {
  return i32x4.eq(i32x4.shr_u(v128.load(offset), 11), tags);
}

/**
 * The slots of a bucket that have the tag, as 16 bits, over the low byte of the first. It has no branch, so
 * that the cache misses of successive calls overlap.
 */
export function match(bucket: usize, tag: u32): u32 {
  const tags = i32x4.splat(tag);
  const low = i16x8.narrow_i32x4_s(tagged(bucket, tags), tagged(bucket + 16, tags));
  const high = i16x8.narrow_i32x4_s(tagged(bucket + 32, tags), tagged(bucket + 48, tags));
  const slots = i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
  return (slots << 8) | (<u32>load<u8>(bucket + ((ctz(slots) & 15) << 2)) & -(<i32>(slots !== 0)));
}

/** Cache misses overlap three times as well within one call as over several. */
export function readFour(a: usize, b: usize, c: usize, d: usize): u32 {
  return load<u32>(a) | load<u32>(b) | load<u32>(c) | load<u32>(d);
}
