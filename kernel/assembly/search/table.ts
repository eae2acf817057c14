// The exact table: entries of any length in a circular log, found through chained buckets.
// A full log drops its oldest entries, but moves those that were expensive or lately used to the front.
import { BUCKET_BYTES, headOf, resetBuckets } from "./buckets";
import { ALIAS, Entry } from "./entry";
import { merged } from "./facts";
import { recordHint } from "./hints";

const FIRST_BUCKETS: u32 = 16;
const ENTRIES_PER_BUCKET: u32 = 2;
/** The index takes between a tenth and a fifth of the memory. */
const TABLE_BYTES_PER_BUCKET: i32 = 160;
const SLACK_BYTES: i32 = 64;
const GROWTH_PAGES: i32 = 64;

let buckets: usize = 0;
let bucketCount: u32 = 0;
let maxBuckets: u32 = 0;

let logStart: usize = 0;
let logEnd: usize = 0;
let head: usize = 0;
let tail: usize = 0;
/** Where the previous lap ended, while the tail is still in it; else 0. */
let lapEnd: usize = 0;
let lap: u32 = 0;

let entries: u32 = 0;
let evictions: u64 = 0;

export function evictionCount(): f64 {
  return <f64>evictions;
}

/** Grows the memory, which never shrinks, to hold everything below `end`. */
function reach(end: usize): void {
  const missing = <i32>((end + 0xffff) >> 16) - memory.size();
  if (missing <= 0) return;
  const allowed = <i32>((logEnd + SLACK_BYTES + 0xffff) >> 16) - memory.size();
  if (memory.grow(max(missing, min(allowed, max(GROWTH_PAGES, memory.size() >> 3)))) < 0) abort();
}

/** Pages cost nothing until they are touched, so the buckets have their final place from the start. */
export function placeTable(start: usize, bytes: usize): void {
  maxBuckets = 1 << (31 - clz(<u32>(bytes / TABLE_BYTES_PER_BUCKET)));
  buckets = start;
  logStart = start + maxBuckets * BUCKET_BYTES;
  // A prefetch reads a little past an entry.
  logEnd = start + bytes - SLACK_BYTES;
  reach(logStart);
  clearTable();
}

export function clearTable(): void {
  head = logStart;
  tail = logStart;
  lapEnd = 0;
  lap = 0;
  entries = 0;
  index(FIRST_BUCKETS);
}

export function oldestEntry(): Entry | null {
  return entries === 0 ? null : changetype<Entry>(tail);
}

export function entryAfter(entry: Entry): Entry | null {
  let next = changetype<usize>(entry) + entry.bytes;
  if (next === lapEnd) next = logStart;
  return next === head ? null : changetype<Entry>(next);
}

// @inline
function chain(entry: Entry): void {
  entry.next = load<u32>(headOf(entry.hash));
  store<u32>(headOf(entry.hash), changetype<u32>(entry));
}

function unchain(entry: Entry): void {
  let pointer = headOf(entry.hash);
  while (load<u32>(pointer) !== changetype<u32>(entry)) pointer = load<u32>(pointer);
  store<u32>(pointer, entry.next);
}

function index(count: u32): void {
  bucketCount = count;
  resetBuckets(buckets, count);
  for (let entry: Entry | null = oldestEntry(); entry; entry = entryAfter(entry as Entry)) {
    chain(entry);
    if (entry.hint !== 0 && entry.kind !== ALIAS) recordHint(entry.hint, entry.facts);
  }
}

/** The bar rises with each entry that is kept, which bounds the pause when the old end is all expensive. */
function makeRoom(bytes: usize): void {
  if (bytes > (logEnd - logStart) / 2) abort();
  let kept = 0;
  while (head + bytes > (lapEnd === 0 ? logEnd : tail)) {
    if (lapEnd === 0) {
      lapEnd = head;
      head = logStart;
      lap++;
      continue;
    }
    const oldest = changetype<Entry>(tail);
    unchain(oldest);
    tail += oldest.bytes;
    if (<i32>oldest.credit > kept >> 4) {
      const moved = oldest.copyTo(head);
      head += moved.bytes;
      moved.credit--;
      chain(moved);
      kept++;
    } else {
      entries--;
      evictions++;
    }
    if (tail === lapEnd) {
      tail = logStart;
      lapEnd = 0;
    }
  }
  reach(head + bytes + SLACK_BYTES);
}

/** The entry with this key. It stays where it is only until the next insertion. */
// @inline
export function find(wanted: Entry): Entry | null {
  let entry = load<Entry | null>(headOf(wanted.hash));
  while (entry && !entry.sameKey(wanted)) entry = changetype<Entry | null>(entry.next);
  if (entry) entry.credit = entry.cost + 1;
  return entry;
}

export function insert(fresh: Entry): Entry {
  if (entries >= ENTRIES_PER_BUCKET * bucketCount && bucketCount < maxBuckets)
    index(min(maxBuckets, bucketCount << (bucketCount < 1 << 12 ? 2 : 1)));
  makeRoom(fresh.bytes);
  const entry = fresh.copyTo(head);
  head += entry.bytes;
  entry.credit = entry.cost;
  chain(entry);
  entries++;
  return entry;
}

/** Adds what `news` says to the table's entry for its key. */
export function remember(news: Entry): Entry {
  const entry = find(news);
  if (!entry) return insert(news);
  entry.facts = merged(entry.facts, news.facts);
  entry.cost = max(entry.cost, news.cost);
  return entry;
}

/** An entry's place in the log, counted over all laps, so that it shows when the entry has left. */
export function linkTo(entry: Entry): u64 {
  const address = changetype<usize>(entry);
  return ((<u64>(address < head ? lap : lap - 1)) << 32) | address;
}

export function follow(link: u64): Entry | null {
  const oldest = ((<u64>(lapEnd === 0 ? lap : lap - 1)) << 32) | tail;
  return link >= oldest ? changetype<Entry>(<usize>link) : null;
}
