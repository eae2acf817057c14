// The table's index. It only says where a record may be, and hints at its facts: a slot that is stale, torn or lost
// costs time and nothing else, so threads write it without locks. It grows by linear hashing.
//
// A bucket is 16 slots in two cache lines. The first has, for each, a tag of 21 bits of the hash, the top 3 bits
// of the record's place, and a hint of 8. The second has the rest of the places.
import { EXACT, exactValue, isExact } from "./facts";
import { costIn, isLive, records } from "./records";
import { ADDED_BUCKETS, FILLED_SLOTS, increase, match, read, readSlot, replace, writeSlot } from "./shards";

const BUCKET_BYTES: u64 = 128;
const SLOTS: u32 = 16;
const PLACES: u64 = 64;
const TAG_SHIFT: u32 = 11;
const TOP_TAG_BIT: u32 = 1 << 20;
const EXACT_HINT: u32 = 0x80;

/** The index doubles at this mean load, at which 2 in 100 new entries displace another. */
const FULL_LOAD: u64 = 12;
/** A thread counts its entries in so many at a time, and then splits up to so many buckets. */
const COUNTED_TOGETHER: u32 = 16;
const SPLIT_TOGETHER: u64 = 64;
/** How many slots of a full bucket are weighed for the one to give up. */
const CANDIDATES: u32 = 4;

@unmanaged
class Buckets {
  start: u64;
  /** The base 2 logarithm of the first count. A tag is the bits of the hash above these. */
  firstBits: u64;
  most: u64;
  /** As this thread last saw it. */
  count: u64;
  /** The greatest power of 2 that is at most `count`. */
  level: u64;
  uncounted: u32;
}

const buckets: Buckets = changetype<Buckets>(memory.data(offsetof<Buckets>(), 8));

export function placeBuckets(start: u64, firstBits: u64, most: u64): void {
  buckets.start = start;
  buckets.firstBits = firstBits;
  buckets.most = most;
  buckets.uncounted = 0;
  noticeGrowth();
}

// @inline
export function noticeGrowth(): void {
  buckets.count = ((<u64>1) << buckets.firstBits) + read(ADDED_BUCKETS);
  buckets.level = (<u64>1) << (63 - clz(buckets.count));
}

// @inline
export function bucketOf(hash: u64): u64 {
  const index = hash & (2 * buckets.level - 1);
  return buckets.start + select<u64>(index, index - buckets.level, index < buckets.count) * BUCKET_BYTES;
}

/** An empty slot has the tag 0. */
// @inline
export function tagOf(hash: u64): u32 {
  const tag = <u32>(hash >> buckets.firstBits) & (2 * TOP_TAG_BIT - 1);
  return select<u32>(tag, TOP_TAG_BIT, tag !== 0);
}

/** The slots that have the tag, as a set. */
// @inline
export function slotsWith(bucket: u64, tag: u32): u32 {
  return match(bucket, tag) >> 8;
}

/** Facts that are probably those of a position with this hash. */
// @inline
export function hintAt(hash: u64): u32 {
  const hint = match(bucketOf(hash), tagOf(hash));
  return (hint & (EXACT_HINT - 1)) | ((hint << 8) & EXACT);
}

/** The address of the slot's record. */
// @inline
export function recordAt(slot: u64): u64 {
  const place = ((<u64>((readSlot(slot) >> 8) & 7)) << 32) | readSlot(slot + PLACES);
  return records.start + min(place << 3, records.chunks * records.chunkBytes - 8);
}

// @inline
export function fillSlot(slot: u64, hash: u64, record: u64, facts: u32): void {
  const place = (record - records.start) >> 3;
  const hint = isExact(facts) ? EXACT_HINT | min(exactValue(facts), 127) : facts & (EXACT_HINT - 1);
  writeSlot(slot + PLACES, <u32>place);
  writeSlot(slot, (tagOf(hash) << TAG_SHIFT) | ((<u32>(place >> 32)) << 8) | hint);
}

/** An empty slot for the hash, or else one whose record is gone or was cheap. */
export function spareSlot(hash: u64): u64 {
  const bucket = bucketOf(hash);
  const empty = slotsWith(bucket, 0);
  if (empty !== 0) return bucket + (ctz(empty) << 2);
  let cheapest: u64 = 0;
  let least = i32.MAX_VALUE;
  for (let tried: u32 = 0; tried < CANDIDATES && least > 0; tried++) {
    const slot = bucket + (((<u32>(hash >> 54) + tried) % SLOTS) << 2);
    const header = read(recordAt(slot));
    const cost = isLive(header) ? costIn(header) : -1;
    if (cost >= least) continue;
    least = cost;
    cheapest = slot;
  }
  return cheapest;
}

/** Moves the slots whose hash has the bit `level` to the new bucket. */
function splitBucket(index: u64, level: u64): void {
  const from = buckets.start + index * BUCKET_BYTES;
  const bit = (<u32>(level >> buckets.firstBits)) << TAG_SHIFT;
  let to = from + level * BUCKET_BYTES;
  for (let slot = from; slot < from + PLACES; slot += 4) {
    const word = readSlot(slot);
    if ((word & bit) === 0) continue;
    writeSlot(to + PLACES, readSlot(slot + PLACES));
    writeSlot(to, word);
    writeSlot(slot, 0);
    to += 4;
  }
}

/** Counts a new entry, and takes the index's growth a step further if it is due. */
export function countEntry(): void {
  if (++buckets.uncounted < COUNTED_TOGETHER || buckets.count === buckets.most) return;
  const entries = increase(FILLED_SLOTS, buckets.uncounted);
  buckets.uncounted = 0;
  const count = buckets.count;
  const level = buckets.level;
  if (entries < FULL_LOAD * level) return;
  const step = min(SPLIT_TOGETHER, min(2 * level, buckets.most) - count);
  const added = count - ((<u64>1) << buckets.firstBits);
  if (replace(ADDED_BUCKETS, added, added + step))
    for (let index = count - level; index < count - level + step; index++) splitBucket(index, level);
  noticeGrowth();
}
