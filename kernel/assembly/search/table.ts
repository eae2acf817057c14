// The table of proved facts, which the threads of a process share: records.ts holds them, and buckets.ts finds them.
// Its memory also holds shared-memo.ts.
//
// A key is filed under its `hash`, which the search can compute without the key. If another key has that place
// already, it is filed under the hash of its words instead, so that look-alikes do not crowd one bucket.
import { scrambled } from "./arrays";
import {
  bucketOf,
  countEntry,
  fillSlot,
  hintAt,
  noticeGrowth,
  recordAt,
  slotsWith,
  spareSlot,
  tagOf,
} from "./buckets";
import { Key } from "./key";
import { amend, append, factsIn, mayHead, noteUse, records, verified } from "./records";
import { read, readSlot } from "./shards";

/** Where the last look-up ended. */
@unmanaged
class Found {
  /** The hash that the key is filed under, or would be. */
  hash: u64;
  /** Its slot, or a stale one that it could take, or 0. */
  slot: u64;
  /** Whether another key has a slot with that hash. */
  crowded: bool;
  record: u64;
}

export const found: Found = changetype<Found>(memory.data(offsetof<Found>(), 8));

// @inline
function inRealm(hash: u64): u64 {
  return hash ^ scrambled(records.realm);
}

/** Facts that are probably those of a position with this hash. They choose moves, and no answer rests on them. */
// @inline
export function guess(hash: u64): u32 {
  return hintAt(inRealm(hash));
}

/** WebAssembly has no prefetch, but a load that nothing waits for serves as one. */
// @inline
export function prefetch(hash: u64): void {
  readSlot(bucketOf(inRealm(hash)));
}

// @inline
function probe(wanted: Key, hash: u64): u64 {
  const bucket = bucketOf(hash);
  found.hash = hash;
  found.slot = 0;
  found.crowded = false;
  for (let rest = slotsWith(bucket, tagOf(hash)); rest !== 0; rest &= rest - 1) {
    const slot = bucket + (ctz(rest) << 2);
    const record = recordAt(slot);
    const word = read(record);
    if (!mayHead(word, hash)) {
      found.slot = slot;
      continue;
    }
    const header = verified(record, word, wanted);
    if (header !== 0) {
      found.slot = slot;
      found.record = record;
      return header;
    }
    found.crowded = true;
  }
  return 0;
}

/** The header of the key's record, or 0. */
export function locate(wanted: Key): u64 {
  noticeGrowth();
  const header = probe(wanted, inRealm(wanted.hash));
  return header !== 0 || !found.crowded ? header : probe(wanted, inRealm(~wanted.hashOfWords()));
}

/** What is proved about the key's position. */
// @inline
export function find(wanted: Key): u32 {
  const header = locate(wanted);
  if (header !== 0) noteUse(found.record, header);
  return factsIn(header);
}

/** Adds a record for the key that `locate` has just missed. */
export function insert(fresh: Key): void {
  const record = append(fresh, found.hash);
  if (record === 0) return;
  fillSlot(found.slot !== 0 ? found.slot : spareSlot(found.hash), found.hash, record, fresh.facts);
  countEntry();
}

/** Adds the key's facts to the table's, and returns them all. */
export function remember(news: Key): u32 {
  let header = locate(news);
  if (header !== 0) header = amend(found.record, header, news);
  if (header === 0) {
    insert(news);
    return news.facts;
  }
  fillSlot(found.slot, found.hash, found.record, factsIn(header));
  return factsIn(header);
}
