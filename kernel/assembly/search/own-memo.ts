// The thread's own memo of sets, connected or not. It is as compact as can be, since waiting for it is half the time.
//
// The top 12 bits or more of a set's name choose a bucket of two entries, and an entry holds the other 52 over its
// facts, and any second word. So it tells its whole set.
import { FACT_WIDTH, packed, unpacked } from "../shard/memo-entry";
import { root } from "./root";
import { Name, namesByVertices, naming } from "./set-name";

/** The second words of a bucket follow the first. */
const HIGH: usize = 16;
/** To double a large memo takes longer than a slice may, so it is done in steps. These are the bytes of the smallest. */
const MOVED_TOGETHER: usize = 16 << FACT_WIDTH;

@unmanaged
class OwnMemo {
  buckets: usize;
  /** The base 2 logarithms of the count of buckets, of the bytes of one, and of the bytes that it may take. */
  countBits: u32;
  bucketBits: u32;
  mostBits: u32;
  hasTwoWords: bool;
  /** How many more entries it takes before it is full. */
  room: i32;
  isFullGrown: bool;
  /** While it grows. */
  unmovedBytes: usize;
  /** How far the shared memo has been given its entries. */
  handedBytes: usize;
  /** The root whose sets it holds, or 0 if they are only the local graph's. */
  rootNumber: u64;
  prefetched: u32;
}

export const own: OwnMemo = changetype<OwnMemo>(memory.data(offsetof<OwnMemo>(), 8));

/** Takes up to `bytes`, but 128 KiB at least, and returns their end. */
export function placeMemo(address: usize, bytes: usize): usize {
  own.buckets = (address + 63) & ~63;
  own.mostBits = max(31 - clz(<u32>bytes), FACT_WIDTH + 5);
  forgetMemo();
  return own.buckets + (1 << own.mostBits);
}

/** The next root counts as new, whatever its number. */
export function forgetMemo(): void {
  own.rootNumber = 0;
  own.room = i32.MAX_VALUE;
  own.unmovedBytes = 0;
}

// @inline
export function ownBytes(): usize {
  return 1 << (own.countBits + own.bucketBits);
}

/** After `prepareNames`. */
export function openOwn(): void {
  if (own.rootNumber === root.number && own.hasTwoWords === naming.hasTwoWords) return;
  own.rootNumber = namesByVertices() ? root.number : 0;
  own.hasTwoWords = naming.hasTwoWords;
  own.countBits = FACT_WIDTH;
  own.bucketBits = own.hasTwoWords ? 5 : 4;
  own.room = 1 << own.countBits;
  own.isFullGrown = false;
  own.handedBytes = 0;
  memory.fill(own.buckets, 0, ownBytes());
}

// @inline
export function placeInOwn(name: Name): void {
  name.place = <u32>(own.buckets + ((<usize>(name.scrambled >> (64 - own.countBits))) << own.bucketBits));
}

/** WebAssembly has no prefetch, but in a short loop the cache misses of many loads overlap. */
// @inline
export function prefetchOwn(name: Name): void {
  own.prefetched = load<u32>(name.place);
}

/** All ones if the entry is the set's, and else 0. An empty entry may pass for one, with no facts. */
// @inline
function maskIfHolds(entry: usize, name: Name): u32 {
  const differs = (load<u64>(entry) ^ (name.scrambled << FACT_WIDTH)) >> FACT_WIDTH;
  return -(<u32>((own.hasTwoWords ? differs | (load<u64>(entry, HIGH) ^ name.high) : differs) === 0));
}

// @inline
export function recallOwn(name: Name): u32 {
  const bucket = <usize>name.place;
  return unpacked(
    (load<u32>(bucket) & maskIfHolds(bucket, name)) | (load<u32>(bucket, 8) & maskIfHolds(bucket + 8, name)),
  );
}

/** Replaces the set's facts, and puts it first in its bucket. A new set pushes the second out. */
// @inline
export function noteOwn(name: Name, facts: u32): void {
  const bucket = <usize>name.place;
  const isFirst = maskIfHolds(bucket, name);
  own.room -= ~(isFirst | maskIfHolds(bucket + 8, name)) & 1;
  const pushed = bucket + (8 & ~isFirst);
  store<u64>(pushed, load<u64>(bucket));
  store<u64>(bucket, (name.scrambled << FACT_WIDTH) | packed(facts));
  if (!own.hasTwoWords) return;
  store<u64>(pushed, load<u64>(bucket, HIGH), HIGH);
  store<u64>(bucket, name.high, HIGH);
}

/** Names the set of the first or second entry of the bucket at this offset, and returns its facts. */
// @inline
export function readEntry(name: Name, offset: usize, entry: usize): u32 {
  const word = load<u64>(own.buckets + offset + 8 * entry);
  const top = <u64>(offset >> (own.bucketBits + own.countBits - FACT_WIDTH));
  name.scrambled = (top << (64 - FACT_WIDTH)) | (word >> FACT_WIDTH);
  name.high = own.hasTwoWords ? load<u64>(own.buckets + offset + 8 * entry, HIGH) : 0;
  return unpacked(<u32>word);
}

/** Fills a bucket with the chosen entries of an old one. The first place is never the only empty one. */
// @inline
function fillBucket(bucket: usize, words: v128, highs: v128, chosen: v128): void {
  const first: usize = ~(<u32>i64x2.extract_lane(chosen, 0)) & 8;
  const kept = v128.and(words, chosen);
  store<u64>(bucket + first, i64x2.extract_lane(kept, 0));
  store<u64>(bucket + (first ^ 8), i64x2.extract_lane(kept, 1));
  if (!own.hasTwoWords) return;
  store<u64>(bucket + first, i64x2.extract_lane(highs, 0), HIGH);
  store<u64>(bucket + (first ^ 8), i64x2.extract_lane(highs, 1), HIGH);
}

/** A step towards twice its size. Bucket i goes to 2i and 2i + 1, so the last moves first. */
export function growOwn(): void {
  const bytes: usize = 1 << own.bucketBits;
  const usedBits = <i32>(own.countBits - FACT_WIDTH);
  let offset = own.unmovedBytes !== 0 ? own.unmovedBytes : ownBytes();
  for (const end = offset - MOVED_TOGETHER; offset > end; ) {
    offset -= bytes;
    const words = v128.load(own.buckets + offset);
    const highs = v128.load(own.buckets + offset, HIGH);
    const goesUp = i64x2.shr_s(i64x2.shl(words, usedBits), 63);
    fillBucket(own.buckets + 2 * offset, words, highs, v128.not(goesUp));
    fillBucket(own.buckets + 2 * offset + bytes, words, highs, goesUp);
  }
  own.unmovedBytes = offset;
  if (offset === 0) own.room = 1 << own.countBits++;
}
