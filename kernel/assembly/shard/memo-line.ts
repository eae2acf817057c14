// A line of the shared memo; search/shared-memo.ts tells which line a set belongs in. Its 64 bytes are a header, the
// number of each entry's root, a word for each entry, and then a second word for each if the roots have over 64 vertices.
// The first word has 52 bits of the set over its facts, and the line's place has the other 12.
//
// A writer locks the header, and counts it up when it is done. So whoever sees the same unlocked header before and after
// reading an entry has read it whole. A writer that is ended at any moment leaves only a line that stays locked.
import { EXACT_BIT, FACT_MASK, FACT_WIDTH } from "./memo-entry";

export const LINE_BYTES: u32 = 64;
export const LOCKED: u32 = 1;
const TWO_WORDS: u32 = 2;
const VERSION: u32 = 4;
/** From an entry's first word to its second. */
const HIGH: usize = 24;
/** Beside the facts that `note` returns: another entry was given up. */
export const EVICTED: u32 = 1 << FACT_WIDTH;

// @inline
function entriesIn(twoWords: bool): u32 {
  return twoWords ? 3 : 5;
}

/** An empty entry has the root 0. */
// @inline
function rootAt(line: usize, entry: u32): usize {
  return line + 4 + (entry << 2);
}

// @inline
function wordAt(line: usize, entry: u32, twoWords: bool): usize {
  return line + (twoWords ? 16 : 24) + (entry << 3);
}

// @inline
function unlocked(header: u32, twoWords: bool): u32 {
  return (header & -VERSION) | (twoWords ? TWO_WORDS : 0);
}

/** The one entry that may be the set's: the first that has the upper half of its word, or else the last. */
// @inline
function candidate(line: usize, word: u64, twoWords: bool): u32 {
  const first = wordAt(line, 0, twoWords);
  const uppers = i32x4.shuffle(v128.load(first), v128.load(first, 16), 1, 3, 5, 7);
  return ctz(
    i32x4.bitmask(i32x4.eq(uppers, i32x4.splat(<i32>(word >> 32)))) | (1 << (entriesIn(twoWords) - 1)),
  );
}

/** The entry's facts if it is the set's, and else 0. */
// @inline
function factsIn(line: usize, entry: u32, root: u32, word: u64, high: u64, twoWords: bool): u32 {
  const stored = atomic.load<u64>(wordAt(line, entry, twoWords));
  let differs = ((stored ^ word) >> FACT_WIDTH) | (atomic.load<u32>(rootAt(line, entry)) ^ root);
  if (twoWords) differs |= atomic.load<u64>(wordAt(line, entry, true), HIGH) ^ high;
  return <u32>stored & FACT_MASK & -(<u32>(differs === 0));
}

/** Whether a set is known is as good as random, so there is no branch on it. */
// @inline
function recallFrom(line: usize, root: u32, word: u64, high: u64, twoWords: bool): u32 {
  const header = unlocked(atomic.load<u32>(line), twoWords);
  const facts = factsIn(line, candidate(line, word, twoWords), root, word, high, twoWords);
  return facts & -(<u32>(atomic.load<u32>(line) === header));
}

export function recall(line: usize, root: u32, word: u64, high: u64, twoWords: bool): u32 {
  return twoWords ? recallFrom(line, root, word, high, true) : recallFrom(line, root, word, high, false);
}

/** Returns the header as it was: if that is locked, another has the line. */
// @inline
function lock(line: usize): u32 {
  const header = atomic.or<u32>(line, LOCKED);
  // A fence: without it, some ARM processors could show the writer's plain stores before the lock.
  atomic.load<u32>(line);
  return header;
}

/** The first empty entry, or one past the last. */
// @inline
function emptyEntry(line: usize, twoWords: bool): u32 {
  const empty = i32x4.bitmask(i32x4.eq(v128.load(rootAt(line, 0)), i32x4.splat(0)));
  return ctz(empty | ((<u32>(load<u32>(rootAt(line, 4)) === 0)) << 4) | (1 << entriesIn(twoWords)));
}

/** Adds the facts in `word` to the set's, unless the line is locked. Returns those that it had. */
export function note(line: usize, root: u32, word: u64, high: u64, twoWords: bool, costly: bool): u32 {
  const header = lock(line);
  if ((header & LOCKED) !== 0) return 0;
  let evicted: u32 = 0;
  // Entries of one word and of two cannot share a line.
  if (header !== unlocked(header, twoWords)) {
    evicted = load<u32>(rootAt(line, 0)) !== 0 ? EVICTED : 0;
    memory.fill(rootAt(line, 0), 0, LINE_BYTES - 4);
  }
  let entry = candidate(line, word, twoWords);
  const known = factsIn(line, entry, root, word, high, twoWords);
  if (known === 0) {
    entry = emptyEntry(line, twoWords);
    if (entry === entriesIn(twoWords)) {
      const turn = header / VERSION;
      entry = !costly ? turn & 1 : twoWords ? turn % 3 : turn % 5;
      evicted = EVICTED;
    }
    store<u32>(rootAt(line, entry), root);
    if (twoWords) store<u64>(wordAt(line, entry, true), high, HIGH);
  }
  if (known < EXACT_BIT) store<u64>(wordAt(line, entry, twoWords), word & EXACT_BIT ? word : word | known);
  atomic.store<u32>(line, unlocked(header, twoWords) + VERSION);
  return known | evicted;
}

/** Gives the line those entries of a whole line, `first` to `h`, whose word has `side` in the bit `level`. */
export function fillLine(
  line: usize,
  level: u32,
  side: u32,
  first: u64,
  b: u64,
  c: u64,
  d: u64,
  e: u64,
  f: u64,
  g: u64,
  h: u64,
): void {
  const header = lock(line);
  if ((header & LOCKED) !== 0) return;
  const twoWords = (first & TWO_WORDS) !== 0;
  store<u32>(rootAt(line, 0), <u32>(first >> 32));
  store<u64>(line, b, 8);
  v128.store(line, i64x2(c, d), 16);
  v128.store(line, i64x2(e, f), 32);
  v128.store(line, i64x2(g, h), 48);
  for (let entry: u32 = 0; entry < entriesIn(twoWords); entry++) {
    const word = load<u64>(wordAt(line, entry, twoWords));
    const stays = -(<i64>((<u32>word & level) === side));
    store<u32>(rootAt(line, entry), load<u32>(rootAt(line, entry)) & <u32>stays);
    store<u64>(wordAt(line, entry, twoWords), word & stays);
  }
  atomic.store<u32>(line, unlocked(header, twoWords) + VERSION);
}
