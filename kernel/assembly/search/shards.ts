// The table's memories as one range of addresses. kernel/search.ts lists each shard's functions, in this order,
// in the module's function table.

enum Call {
  Read = 1,
  Write,
  Replace,
  Increase,
  ReadSlot,
  WriteSlot,
  Match,
  ReadFour,
  Recall,
  Note,
  FillLine,
}

const CALLS_PER_SHARD: u32 = 16;

@unmanaged
class Shards {
  /** The base 2 logarithm of a shard's bytes. */
  bits: u64;
  mask: u32;
}

const shards: Shards = changetype<Shards>(memory.data(offsetof<Shards>(), 8));

export function sizeShards(bits: i32): void {
  shards.bits = bits;
  shards.mask = (1 << bits) - 1;
}

// @inline
function callAt(address: u64, call: Call): u32 {
  return <u32>(address >> shards.bits) * CALLS_PER_SHARD + call;
}

// @inline
function offsetOf(address: u64): u32 {
  return <u32>address & shards.mask;
}

// @inline
export function read(address: u64): u64 {
  return call_indirect<u64>(callAt(address, Call.Read), offsetOf(address));
}

// @inline
export function write(address: u64, word: u64): void {
  call_indirect<void>(callAt(address, Call.Write), offsetOf(address), word);
}

// @inline
export function replace(address: u64, expected: u64, word: u64): bool {
  return call_indirect<bool>(callAt(address, Call.Replace), offsetOf(address), expected, word);
}

// @inline
export function increase(address: u64, amount: u64): u64 {
  return call_indirect<u64>(callAt(address, Call.Increase), offsetOf(address), amount);
}

// @inline
export function readSlot(address: u64): u32 {
  return call_indirect<u32>(callAt(address, Call.ReadSlot), offsetOf(address));
}

// @inline
export function writeSlot(address: u64, word: u32): void {
  call_indirect<void>(callAt(address, Call.WriteSlot), offsetOf(address), word);
}

// @inline
export function match(bucket: u64, tag: u32): u32 {
  return call_indirect<u32>(callAt(bucket, Call.Match), offsetOf(bucket), tag);
}

// @inline
export function prefetchFour(a: u64, b: u64, c: u64, d: u64): void {
  if (((a ^ b) | (a ^ c) | (a ^ d)) >> shards.bits === 0) {
    call_indirect<u32>(callAt(a, Call.ReadFour), offsetOf(a), offsetOf(b), offsetOf(c), offsetOf(d));
    return;
  }
  readSlot(a);
  readSlot(b);
  readSlot(c);
  readSlot(d);
}

// @inline
export function recall(line: u64, root: u32, word: u64, high: u64, twoWords: bool): u32 {
  return call_indirect<u32>(callAt(line, Call.Recall), offsetOf(line), root, word, high, twoWords);
}

// @inline
export function note(line: u64, root: u32, word: u64, high: u64, twoWords: bool, costly: bool): u32 {
  return call_indirect<u32>(callAt(line, Call.Note), offsetOf(line), root, word, high, twoWords, costly);
}

/** `copy` is in the kernel's own memory. */
// @inline
export function fillLine(line: u64, level: u32, side: u32, copy: usize): void {
  call_indirect<void>(
    callAt(line, Call.FillLine),
    offsetOf(line),
    level,
    side,
    load<u64>(copy),
    load<u64>(copy, 8),
    load<u64>(copy, 16),
    load<u64>(copy, 24),
    load<u64>(copy, 32),
    load<u64>(copy, 40),
    load<u64>(copy, 48),
    load<u64>(copy, 56),
  );
}

// The words that the threads of a table count in, a cache line each. All begin as 0.
export const ADDED_BUCKETS: u64 = 0;
export const FILLED_SLOTS: u64 = 64;
export const CHUNKS_TAKEN: u64 = 128;
export const ROOTS_NAMED: u64 = 192;
export const ADDED_LINES: u64 = 256;
export const MEMO_ROOTS_NAMED: u64 = 320;
export const LENT_BYTES: u64 = 384;
/** The most that were taken before the table was cleared. */
export const CHUNKS_TOUCHED: u64 = 448;
export const COUNTER_BYTES: u64 = 512;
