// The thread's own memo of sets, connected or not. It is as compact as can be, since waiting for it is half the time.
//
// The top 12 bits or more of a set's name choose a bucket of two entries, and an entry holds the other 52 over its
// facts, and any second word. So it tells its whole set.
import { FACT_WIDTH, packed, unpacked } from "../shard/memo-entry";
import { root } from "./root";
import { numberInMemo } from "./root-names";
import { Name, nameCells, namesByVertices, naming } from "./set-name";
import { work } from "./settings";
import { openShared } from "./shared-memo";

/** The second words of a bucket follow the first. */
const HIGH: usize = 16;
/** To double a large memo takes longer than a slice may, so it is done in steps. These are the bytes of the smallest. */
const MOVED_TOGETHER: usize = 16 << FACT_WIDTH;
const STEP_FUEL: i32 = 32;
/** A memo that can grow no further is still quicker alone than with the shared one, until it has been overwritten so often. */
const OVERWRITES: i32 = 3;

@unmanaged
class Memo {
  buckets: usize;
  /** The base 2 logarithms of the count of buckets, of the bytes of one, and of the bytes that it may take. */
  countBits: u32;
  bucketBits: u32;
  mostBits: u32;
  hasTwoWords: bool;
  /** How many more entries it takes before it grows. */
  room: i32;
  isFullGrown: bool;
  /** While it grows. */
  unmovedBytes: usize;
  /** The root whose sets it holds, or 0 if they are only the local graph's. */
  rootNumber: u64;
  prefetched: u32;
}

const memo: Memo = changetype<Memo>(memory.data(offsetof<Memo>(), 8));

/** Takes up to `bytes`, but 128 KiB at least, and returns their end. */
export function placeMemo(address: usize, bytes: usize): usize {
  memo.buckets = (address + 63) & ~63;
  memo.mostBits = max(31 - clz(<u32>bytes), FACT_WIDTH + 5);
  forgetMemo();
  return memo.buckets + (1 << memo.mostBits);
}

/** The next root counts as new, whatever its number. */
export function forgetMemo(): void {
  memo.rootNumber = 0;
  memo.room = i32.MAX_VALUE;
  memo.unmovedBytes = 0;
}

/** Once the root is named. A search that was stopped may have left the memo half grown, which only its own root should finish. */
export function dropOthersGrowth(): void {
  if (memoIsFull() && memo.rootNumber !== root.number) forgetMemo();
}

/** After `prepareNames`. */
export function openMemo(): void {
  const hasTwoWords = naming.hasTwoWords;
  if (memo.rootNumber === root.number && memo.hasTwoWords === hasTwoWords) return;
  memo.rootNumber = namesByVertices() ? root.number : 0;
  memo.hasTwoWords = hasTwoWords;
  memo.countBits = FACT_WIDTH;
  memo.bucketBits = hasTwoWords ? 5 : 4;
  memo.room = 1 << memo.countBits;
  memo.isFullGrown = false;
  memory.fill(memo.buckets, 0, 1 << (memo.countBits + memo.bucketBits));
}

// @inline
export function nameSet(name: Name, cells: u64): void {
  nameCells(name, cells);
  name.place = <u32>(memo.buckets + ((<usize>(name.scrambled >> (64 - memo.countBits))) << memo.bucketBits));
}

/** WebAssembly has no prefetch, but in a loop this short the cache misses of many loads overlap. */
// @inline
export function prefetch(name: Name): void {
  memo.prefetched = load<u32>(name.place);
}

/** All ones if the entry is the set's, and else 0. An empty entry may pass for one, with no facts. */
// @inline
function maskIfHolds(entry: usize, name: Name): u32 {
  const differs = (load<u64>(entry) ^ (name.scrambled << FACT_WIDTH)) >> FACT_WIDTH;
  return -(<u32>((memo.hasTwoWords ? differs | (load<u64>(entry, HIGH) ^ name.high) : differs) === 0));
}

// @inline
export function recall(name: Name): u32 {
  const bucket = <usize>name.place;
  return unpacked(
    (load<u32>(bucket) & maskIfHolds(bucket, name)) | (load<u32>(bucket, 8) & maskIfHolds(bucket + 8, name)),
  );
}

/** Replaces the set's facts, and puts it first in its bucket. A new set pushes the second out. */
// @inline
export function note(name: Name, facts: u32): void {
  const bucket = <usize>name.place;
  const isFirst = maskIfHolds(bucket, name);
  memo.room -= ~(isFirst | maskIfHolds(bucket + 8, name)) & 1;
  const pushed = bucket + (8 & ~isFirst);
  store<u64>(pushed, load<u64>(bucket));
  store<u64>(bucket, (name.scrambled << FACT_WIDTH) | packed(facts));
  if (!memo.hasTwoWords) return;
  store<u64>(pushed, load<u64>(bucket, HIGH), HIGH);
  store<u64>(bucket, name.high, HIGH);
}

/** Fills a bucket with the chosen entries of an old one. The first place is never the only empty one. */
// @inline
function fillBucket(bucket: usize, words: v128, highs: v128, chosen: v128): void {
  const first: usize = ~(<u32>i64x2.extract_lane(chosen, 0)) & 8;
  const kept = v128.and(words, chosen);
  store<u64>(bucket + first, i64x2.extract_lane(kept, 0));
  store<u64>(bucket + (first ^ 8), i64x2.extract_lane(kept, 1));
  if (!memo.hasTwoWords) return;
  store<u64>(bucket + first, i64x2.extract_lane(highs, 0), HIGH);
  store<u64>(bucket + (first ^ 8), i64x2.extract_lane(highs, 1), HIGH);
}

/**
 * Backs this memo with the shared one, until the next root is loaded. A node then costs more, which pays if
 * other threads are on this root, or if this one is far too small.
 */
export function shareSets(): void {
  root.numberInMemo = root.triesRecursion ? numberInMemo(root.number, root.order) : 0;
  openShared(root.numberInMemo, root.order);
}

// @inline
export function memoIsFull(): bool {
  return memo.room <= 0;
}

/**
 * Takes a full memo a step towards twice its size. It may not be used until it is no longer full. Bucket i goes to 2i
 * and 2i + 1, so the last moves first.
 */
export function growMemo(): void {
  const bytes: usize = 1 << memo.bucketBits;
  const usedBits = <i32>(memo.countBits - FACT_WIDTH);
  if (memo.countBits + memo.bucketBits === memo.mostBits) {
    if (memo.isFullGrown) shareSets();
    memo.room = memo.isFullGrown ? i32.MAX_VALUE : OVERWRITES << (memo.countBits + 1);
    memo.isFullGrown = true;
    return;
  }
  let offset = memo.unmovedBytes !== 0 ? memo.unmovedBytes : bytes << memo.countBits;
  for (const end = offset - MOVED_TOGETHER; offset > end; ) {
    offset -= bytes;
    const words = v128.load(memo.buckets + offset);
    const highs = v128.load(memo.buckets + offset, HIGH);
    const goesUp = i64x2.shr_s(i64x2.shl(words, usedBits), 63);
    fillBucket(memo.buckets + 2 * offset, words, highs, v128.not(goesUp));
    fillBucket(memo.buckets + 2 * offset + bytes, words, highs, goesUp);
  }
  work.fuel -= STEP_FUEL;
  memo.unmovedBytes = offset;
  if (offset === 0) memo.room = 1 << memo.countBits++;
}
