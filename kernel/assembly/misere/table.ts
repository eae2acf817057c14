// An entry is a whole key, which is a set and then three games, and a word, which is 0 only if the entry is empty.
// The table starts small and doubles within its room. A full bucket gives up the entry with the least word.
import { claim } from "./memory";
import { setBytes } from "./sets";

const WAYS: i32 = 4;
const FIRST_BUCKETS: i32 = 16;

let table: usize = 0;
let room: usize = 0;
let entryBytes: i32 = 0;
let bucketCount: i32 = 0;
let mostBuckets: i32 = 0;
let entryCount: i32 = 0;
export let evictions: f64 = 0;

export function placeTable(start: usize, bytes: usize): void {
  table = start;
  room = bytes;
}

export function emptyTable(): void {
  entryBytes = setBytes + 16;
  mostBuckets = (room / ((WAYS * entryBytes) as usize)) as i32;
  bucketCount = mostBuckets;
  while (bucketCount >= 2 * FIRST_BUCKETS) bucketCount >>= 1;
  entryCount = 0;
  memory.fill(table, 0, bucketCount * WAYS * entryBytes);
}

/** The key's last word, where an entry has its own, is no part of it. */
// @inline
export function bucketOf(key: usize): usize {
  let hash = load<u64>(key + setBytes) * 0x9e3779b97f4a7c15 + load<u32>(key + setBytes, 8);
  for (let at = 0; at < setBytes; at += 8)
    hash = (rotl<u64>(hash, 29) ^ load<u64>(key + at)) * 0xd6e8feb86659fd93;
  hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
  return table + ((((hash >> 32) * bucketCount) >> 32) as i32) * WAYS * entryBytes;
}

// @inline
function matches(entry: usize, key: usize): bool {
  let differ = (load<u32>(entry + setBytes, 8) ^ load<u32>(key + setBytes, 8)) as u64;
  for (let at = 0; at <= setBytes; at += 8) differ |= load<u64>(entry + at) ^ load<u64>(key + at);
  return differ === 0;
}

// @inline
function wordOf(entry: usize): u32 {
  return load<u32>(entry + setBytes, 12);
}

// @inline
function copyEntry(to: usize, from: usize): void {
  for (let at = 0; at < entryBytes; at += 8) store<u64>(to + at, load<u64>(from + at));
}

/** The key's word, or 0. */
// @inline
export function lookUp(key: usize): u32 {
  let entry = bucketOf(key);
  for (let way = 0; way < WAYS && wordOf(entry) !== 0; way++, entry += entryBytes) {
    if (matches(entry, key)) return wordOf(entry);
  }
  return 0;
}

/** A bucket's entries go to the two that take its place, which lie no lower, so the highest moves first. */
function double(): void {
  const oldCount = bucketCount;
  const bucketBytes = WAYS * entryBytes;
  claim(table + 2 * oldCount * bucketBytes, table + room);
  bucketCount *= 2;
  memory.fill(table + oldCount * bucketBytes, 0, oldCount * bucketBytes);
  for (let index = oldCount; index-- > 0; ) {
    let from = table + index * bucketBytes;
    for (let way = 0; way < WAYS && wordOf(from) !== 0; way++, from += entryBytes) {
      const word = wordOf(from);
      if (word === 0) continue;
      store<u32>(from + setBytes, 0, 12);
      let to = bucketOf(from);
      while (wordOf(to) !== 0) to += entryBytes;
      copyEntry(to, from);
      store<u32>(to + setBytes, word, 12);
    }
  }
}

function entryFor(key: usize): usize {
  let entry = bucketOf(key);
  let least = entry;
  for (let way = 0; way < WAYS; way++, entry += entryBytes) {
    if (wordOf(entry) === 0) entryCount++;
    if (wordOf(entry) === 0 || matches(entry, key)) return entry;
    if (wordOf(entry) < wordOf(least)) least = entry;
  }
  if (2 * bucketCount > mostBuckets) evictions++;
  return least;
}

export function remember(key: usize, word: u32): void {
  if (2 * bucketCount <= mostBuckets && 2 * entryCount >= 3 * bucketCount) double();
  const entry = entryFor(key);
  copyEntry(entry, key);
  store<u32>(entry + setBytes, word, 12);
}
