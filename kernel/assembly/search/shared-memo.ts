// The memo of sets that the threads of a table share, for any number of roots. A set's facts stand in the one cache line
// that its name leads to (shard/memo-line.ts); a record of the table would take three cache misses, one after another.
//
// It grows by linear hashing. At every size a line's number ends in the low 12 bits of its sets' words, which their
// entries leave out, so a thread that has not noticed the growth may miss a set but never mistakes one.
import { FACT_MASK, FACT_WIDTH, packed, unpacked } from "../shard/memo-entry";
import { EVICTED, LINE_BYTES, LOCKED } from "../shard/memo-line";
import { scrambled } from "./arrays";
import { merged } from "./facts";
import { canLend, records } from "./records";
import { NAME_BYTES, Name, nameVertices } from "./set-name";
import {
  ADDED_LINES,
  COUNTER_BYTES,
  fillLine,
  increase,
  LENT_BYTES,
  note,
  prefetchFour,
  read,
  recall,
  replace,
} from "./shards";

const FIRST_LINES: u32 = 1 << FACT_WIDTH;
const SPLIT_TOGETHER: u32 = 256;
const SPLIT_BYTES: u64 = SPLIT_TOGETHER * LINE_BYTES;
const PAGE_LINES: u32 = 4096 / LINE_BYTES;
/** Each entry that is given up for another adds so many lines, or twice as many for two words. */
const LINES_PER_EVICTION: u32 = 4;

@unmanaged
class SharedMemo {
  /** Keeps one set of two roots from always meeting in a line. */
  salt: u64;
  root: u32;
  hasTwoWords: bool;
  /** It may always grow to the first count of lines, and to the second while the records have room to lend. */
  reserved: u32;
  most: u32;
  isFullGrown: bool;
  /** The count as this thread last saw it, and the greatest power of 2 that is at most that. */
  count: u32;
  level: u32;
  /** The lines that this thread has yet to add. */
  owed: u32;
  queued: i32;
}

const shared: SharedMemo = changetype<SharedMemo>(memory.data(offsetof<SharedMemo>(), 8));

export function placeLines(reserved: u32, most: u32): void {
  shared.reserved = reserved;
  shared.most = most;
}

// @inline
export function noticeLines(): void {
  shared.count = FIRST_LINES + <u32>read(ADDED_LINES);
  shared.level = 1 << (31 - clz(shared.count));
}

/** Turns to the sets of the root that has this `numberInMemo`. */
export function openShared(root: u32, order: i32): void {
  shared.root = root;
  shared.salt = scrambled(root);
  shared.hasTwoWords = order > 64;
  shared.isFullGrown = false;
  noticeLines();
}

/** A name's upper bits are its best mixed, and here the low ones choose the line. */
// @inline
function wordOf(name: Name): u64 {
  return rotl<u64>(name.scrambled, 32) ^ shared.salt;
}

// @inline
function lineAt(index: u32): u64 {
  return COUNTER_BYTES + <u64>index * LINE_BYTES;
}

// @inline
export function placeInShared(name: Name): void {
  const index = <u32>wordOf(name) & (2 * shared.level - 1);
  name.place = select<u32>(index, index - shared.level, index < shared.count);
}

// @inline
function lineOf(name: usize): u64 {
  return lineAt(changetype<Name>(name).place);
}

/** For the names from `first` up to `end`. */
// @inline
export function prefetchShared(first: usize, end: usize): void {
  const last = end - NAME_BYTES;
  for (let at = first; at < end; at += 4 * NAME_BYTES)
    prefetchFour(
      lineOf(at),
      lineOf(min(at + NAME_BYTES, last)),
      lineOf(min(at + 2 * NAME_BYTES, last)),
      lineOf(min(at + 3 * NAME_BYTES, last)),
    );
}

// @inline
export function recallShared(name: Name): u32 {
  return unpacked(recall(lineAt(name.place), shared.root, wordOf(name), name.high, shared.hasTwoWords));
}

/** Adds to the set's facts. Those that are `costly` outlast the rest. */
export function noteShared(name: Name, facts: u32, costly: bool): void {
  if (packed(facts) === 0) return;
  const word = (wordOf(name) & ~(<u64>FACT_MASK)) | packed(facts);
  const known = note(
    lineAt(name.place),
    shared.root,
    word,
    name.high,
    shared.hasTwoWords,
    costly || !shared.isFullGrown,
  );
  // Only to have a contradiction thrown.
  merged(unpacked(known), facts);
  if ((known & EVICTED) === 0) return;
  if (shared.isFullGrown) {
    records.evictions++;
    return;
  }
  shared.owed += LINES_PER_EVICTION << (<u32>shared.hasTwoWords);
  if (shared.owed >= SPLIT_TOGETHER) addLines();
}

/** Facts from other processes are queued, so that their cache misses overlap. */
export const MOST_QUEUED: i32 = 32;
const QUEUE: usize = memory.data(MOST_QUEUED * NAME_BYTES, 16);

// @inline
export function queue(vertices: v128, facts: u32): void {
  const name = changetype<Name>(QUEUE + shared.queued++ * NAME_BYTES);
  nameVertices(name, vertices);
  placeInShared(name);
  name.facts = <u16>facts;
}

export function noteQueued(): void {
  const end = QUEUE + shared.queued * NAME_BYTES;
  shared.queued = 0;
  prefetchShared(QUEUE, end);
  for (let at = QUEUE; at < end; at += NAME_BYTES)
    noteShared(changetype<Name>(at), changetype<Name>(at).facts, true);
}

const LINE: usize = memory.data(LINE_BYTES, 16);

/** A line that is being written stays as it is, and so loses the entries that should have moved. */
function splitLine(index: u32, level: u32): void {
  const from = lineAt(index);
  for (let at: u32 = 0; at < LINE_BYTES; at += 8) store<u64>(LINE + at, read(from + at));
  const header = load<u32>(LINE);
  if ((header & LOCKED) !== 0 || <u32>read(from) !== header) return;
  fillLine(lineAt(index + level), level, level, LINE);
  fillLine(from, level, 0, LINE);
}

function addLines(): void {
  shared.owed = 0;
  noticeLines();
  const count = shared.count;
  const level = shared.level;
  const added = count - FIRST_LINES;
  const borrows = count + SPLIT_TOGETHER > shared.reserved;
  shared.isFullGrown = count + SPLIT_TOGETHER > shared.most || (borrows && !canLend(SPLIT_BYTES));
  if (shared.isFullGrown) return;
  // A new page that is read before it is written faults twice, and the second fault interrupts every thread.
  for (let index = count; index <= count + SPLIT_TOGETHER; index += PAGE_LINES)
    replace(lineAt(index) - 8, 0, 0);
  if (!replace(ADDED_LINES, added, added + SPLIT_TOGETHER)) return;
  if (borrows) increase(LENT_BYTES, SPLIT_BYTES);
  for (let index = count - level; index < count - level + SPLIT_TOGETHER; index++) splitLine(index, level);
  noticeLines();
}
