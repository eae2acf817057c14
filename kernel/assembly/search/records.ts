// The table's records, on which every value rests. A record is a header word, which has the top bit set, and then
// the words of a key, which have not. Records lie in chunks, and a chunk has one writer at a time.
//
// A writer goes through its chunk in ascending order, so it destroys an old record's header before any of its key,
// and it stores the new header last. So whoever sees the same header before and after reading a key has read that
// header's key, whole. A writer that is ended at any moment leaves only dead words, and a chunk that stays locked.
import { FACT_BITS, merged } from "./facts";
import { Key } from "./key";
import { CHUNKS_TAKEN, CHUNKS_TOUCHED, increase, LENT_BYTES, read, replace, write } from "./shards";

// A header, from its low end: facts 16, cost 5, credit 3, part of the hash 6, realm 16, lap 17, and the mark.
const COST_SHIFT: u64 = 16;
const CREDIT_SHIFT: u64 = 21;
const CHECK_SHIFT: u64 = 24;
const REALM_SHIFT: u64 = 30;
const LAP_SHIFT: u64 = 46;
const MARK: u64 = (<u64>1) << 63;
/** No realm is 0. */
const DEAD: u64 = MARK;
const OWNER_BITS: u64 = MARK | ((((<u64>1) << LAP_SHIFT) - 1) ^ (((<u64>1) << CHECK_SHIFT) - 1));

const MAX_COST: i32 = 31;
const MAX_CREDIT: i32 = 7;
/** So many locked chunks in a row, and the record is not stored. */
const CHUNK_TRIES: i32 = 256;

@unmanaged
class Records {
  start: u64;
  chunkBytes: u64;
  chunks: u64;
  /** Facts are found only in the realm that they were stored in. */
  realm: u64;
  /** The chunk that this thread has locked, or 0; its next word; and how often the table had been filled. */
  chunk: u64;
  next: u64;
  lap: u64;
  written: u64;
  evictions: u64;
}

export const records: Records = changetype<Records>(memory.data(offsetof<Records>(), 8));

export function placeRecords(start: u64, chunkBytes: u64, chunks: u64): void {
  records.start = start;
  records.chunkBytes = chunkBytes;
  records.chunks = chunks;
}

// @inline
export function factsIn(header: u64): u32 {
  return <u32>header & FACT_BITS;
}

// @inline
export function costIn(header: u64): i32 {
  return <i32>(header >> COST_SHIFT) & MAX_COST;
}

/** How many more laps of a full table the record will outlive. */
// @inline
function creditIn(header: u64): i32 {
  return <i32>(header >> CREDIT_SHIFT) & MAX_CREDIT;
}

// @inline
function contents(facts: u32, cost: i32, credit: i32): u64 {
  return (
    <u64>facts | ((<u64>min(cost, MAX_COST)) << COST_SHIFT) | ((<u64>min(credit, MAX_CREDIT)) << CREDIT_SHIFT)
  );
}

// @inline
function withContents(header: u64, facts: u32, cost: i32, credit: i32): u64 {
  return ((header >> CHECK_SHIFT) << CHECK_SHIFT) | contents(facts, cost, credit);
}

// @inline
export function isLive(word: u64): bool {
  return word > DEAD;
}

// @inline
function ownerBits(hash: u64): u64 {
  return MARK | (records.realm << REALM_SHIFT) | ((hash >> 58) << CHECK_SHIFT);
}

/** Whether the word could head a record of this realm that was filed under this hash. */
// @inline
export function mayHead(word: u64, hash: u64): bool {
  return (word & OWNER_BITS) === ownerBits(hash);
}

/** The header as it is now, or 0 if its record has been overwritten. */
// @inline
export function reread(address: u64, header: u64): u64 {
  const now = read(address);
  return (now ^ header) >> CHECK_SHIFT === 0 ? now : 0;
}

/** The header as it is now, if its record has this key; else 0. */
// @inline
export function verified(address: u64, header: u64, wanted: Key): u64 {
  const words = <i32>wanted.words;
  if (address + ((<u64>words) << 3) >= records.start + records.chunks * records.chunkBytes) return 0;
  for (let index = 0; index < words; index++)
    if (read(address + 8 + ((<u64>index) << 3)) !== wanted.word(index)) return 0;
  return reread(address, header);
}

/** Once the table is full, a record that is used is kept longer. */
// @inline
export function noteUse(address: u64, header: u64): void {
  if (records.lap === 0) return;
  const credit = min((costIn(header) >> 1) + 1, MAX_CREDIT);
  if (creditIn(header) < credit)
    replace(address, header, withContents(header, factsIn(header), costIn(header), credit));
}

/** Adds the key's facts to its record. Returns the new header, or 0 if the record has been overwritten. */
export function amend(address: u64, header: u64, news: Key): u64 {
  for (let old = header; old !== 0; old = reread(address, header)) {
    const cost = max(costIn(old), <i32>news.cost);
    const fresh = withContents(old, merged(factsIn(old), news.facts), cost, max(creditIn(old), cost >> 1));
    if (fresh === old || replace(address, old, fresh)) return fresh;
  }
  return 0;
}

export function releaseChunk(): void {
  if (records.chunk !== 0) write(records.chunk, 0);
  records.chunk = 0;
  records.next = 0;
  records.lap = 0;
}

/** The last chunks stay untouched, for the memory that the shared memo has taken in their place. */
// @inline
function usableChunks(moreLent: u64): u64 {
  return records.chunks - min((read(LENT_BYTES) + moreLent) / records.chunkBytes, records.chunks - 1);
}

/** Whether so many more bytes are still untouched. */
export function canLend(bytes: u64): bool {
  return max(read(CHUNKS_TAKEN), read(CHUNKS_TOUCHED)) < usableChunks(bytes);
}

/** A chunk's first word is its lock. */
function takeChunk(): bool {
  releaseChunk();
  for (let tries = 0; tries < CHUNK_TRIES; tries++) {
    const turn = increase(CHUNKS_TAKEN, 1);
    const index = turn % records.chunks;
    if (index >= usableChunks(0)) {
      replace(CHUNKS_TAKEN, turn + 1, turn - index + records.chunks);
      continue;
    }
    const chunk = records.start + index * records.chunkBytes;
    if (!replace(chunk, 0, 1)) continue;
    records.chunk = chunk;
    records.next = chunk + 8;
    records.lap = turn / records.chunks;
    return true;
  }
  return false;
}

/** Moves past the first old record in the way that has more credit than `bar`. False if there is none. */
function passSurvivor(bytes: u64, bar: i32): bool {
  const end = records.chunk + records.chunkBytes;
  let doomed = 0;
  for (let at = records.next; at < records.next + bytes; at += 8) {
    const word = read(at);
    if (!isLive(word)) continue;
    doomed++;
    if (creditIn(word) <= bar) continue;
    replace(at, word, word - ((<u64>1) << CREDIT_SHIFT));
    do at += 8;
    while (at < end && read(at) < MARK);
    records.next = at;
    return true;
  }
  records.evictions += doomed;
  return false;
}

/** Writes a record, and returns its address; or 0 if there is no room for it. */
export function append(fresh: Key, hash: u64): u64 {
  const words = <i32>fresh.words;
  const bytes = (<u64>(words + 1)) << 3;
  if (bytes + 8 > records.chunkBytes) return 0;
  // The bar rises with each record that is kept, which bounds the pause where all were expensive.
  for (let kept = 0; ; kept++) {
    if ((records.chunk === 0 || records.next + bytes > records.chunk + records.chunkBytes) && !takeChunk())
      return 0;
    if (records.lap === 0 || !passSurvivor(bytes, kept >> 4)) break;
  }
  const address = records.next;
  write(address, DEAD);
  for (let index = 0; index < words; index++) write(address + 8 + ((<u64>index) << 3), fresh.word(index));
  const cost = <i32>fresh.cost;
  write(address, ownerBits(hash) | (records.lap << LAP_SHIFT) | contents(fresh.facts, cost, cost >> 1));
  records.next += bytes;
  // What is left of an overwritten key would else count as part of this record, and stay as long.
  if (records.lap > 0 && records.next < records.chunk + records.chunkBytes && read(records.next) < MARK)
    write(records.next, DEAD);
  records.written++;
  return address;
}
