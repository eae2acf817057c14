// The values of a chain's shapes, a cell at a time. games/chains/engine.ts lays the memory out, and
// games/chains/system.ts explains the terms. Values have 16 bits, and each shape's lie side by side.

/** Bytes of the list that are compared in one step. */
const STRIDE: usize = 128;
/** Marking a split costs about as much as comparing this many with one value. */
const MARK_COST: usize = 16;
/** The splits that are listed first at each end of a term, and the most in any later round. */
const FIRST_WIDTH: i32 = 64;
const MOST_WIDTH: i32 = 1024;
const TERM_WORDS: i32 = 3;
const SPLIT_WORDS: i32 = 6;

/** For each value, the last stamp at which it was an option. */
const STAMPS: usize = 65536;
export const FREE_FROM: usize = STAMPS + 4 * 65536;

let stamp: u32 = 0;

// @inline
function word(at: usize, index: i32): i32 {
  return load<i32>(at + ((<usize>index) << 2));
}

// @inline
function valueAt(row: usize, index: i32): u32 {
  return load<u16>(row + ((<usize>index) << 1));
}

// @inline
function mark(value: u32): void {
  store<u32>((<usize>value) << 2, stamp, STAMPS);
}

/**
 * The values of one shape's splits, listed only as far as they are needed. They go from the ends of the chain inwards,
 * since a rare value mostly comes of a short part.
 */
@unmanaged
class List {
  splits: usize;
  count: i32;
  values: usize;
  rowBytes: usize;
  index: i32;
  /** How many splits from each end of each term are in it. */
  depth: i32;
  /** Those before `unmarked` are marked. */
  unmarked: usize;
  end: usize;
}

const list: List = changetype<List>(memory.data(offsetof<List>(), 8));
/** Read from memory, so that it stays in a register: V8 would build a constant anew for each shuffle. */
const REVERSAL: usize = memory.data<u8>([14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1], 16);

/** Lists `constant` ^ left[i] ^ right[sum - i] for i from `from` to before `to`. */
function append(constant: u32, left: usize, right: usize, sum: i32, from: i32, to: i32): void {
  const reversal = v128.load(REVERSAL);
  const constants = i16x8.splat(<i16>constant);
  let end = list.end;
  let index = from;
  for (; index + 16 <= to; index += 16, end += 32) {
    const a = left + ((<usize>index) << 1);
    const b = right + ((<usize>(sum - index - 15)) << 1);
    const low = v128.xor(v128.load(a), i8x16.swizzle(v128.load(b, 16), reversal));
    const high = v128.xor(v128.load(a, 16), i8x16.swizzle(v128.load(b), reversal));
    v128.store(end, v128.xor(low, constants));
    v128.store(end, v128.xor(high, constants), 16);
  }
  for (; index < to; index++, end += 2)
    store<u16>(end, constant ^ valueAt(left, index) ^ valueAt(right, sum - index));
  list.end = end;
}

/** Lists more splits of every term. False if there are none. */
function deepen(): bool {
  const before = list.end;
  const depth = list.depth;
  list.depth += min(max(depth, FIRST_WIDTH), MOST_WIDTH);
  for (let count = list.count, term = list.splits; count > 0; count--, term += 4 * SPLIT_WORDS) {
    const left = list.values + <usize>word(term, 1) * list.rowBytes;
    const right = list.values + <usize>word(term, 2) * list.rowBytes;
    const sum = list.index - 1 - word(term, 3);
    const first = word(term, 4) - 1;
    const end = sum - word(term, 5) + 2;
    const middle = (first + end + 1) >> 1;
    append(word(term, 0), left, right, sum, first + depth, min(middle, first + list.depth));
    // Between two parts of one shape, the second half of the splits repeats the first.
    if (left !== right || word(term, 4) !== word(term, 5))
      append(word(term, 0), left, right, sum, max(middle, end - list.depth), end - depth);
  }
  if (list.end === before) return false;
  // `find` reads whole steps, so the rest of the last one repeats a split.
  const repeated = v128.load16_splat(before);
  for (let offset: usize = 0; offset < STRIDE; offset += 16) v128.store(list.end + offset, repeated);
  return true;
}

// @inline
function matches(at: usize, wanted: v128): v128 {
  return v128.or(
    v128.or(i16x8.eq(v128.load(at), wanted), i16x8.eq(v128.load(at, 16), wanted)),
    v128.or(i16x8.eq(v128.load(at, 32), wanted), i16x8.eq(v128.load(at, 48), wanted)),
  );
}

/** The end of the first step from `from` on that has the value, or 0. */
function find(from: usize, value: u32): usize {
  const wanted = i16x8.splat(<i16>value);
  for (let at = from, end = list.end; at < end; at += STRIDE)
    if (v128.any_true(v128.or(matches(at, wanted), matches(at + 64, wanted)))) return at + STRIDE;
  return 0;
}

/** Whether an unmarked split has the value. What the search cost is then spent again on marking, which serves all values. */
function isSplit(value: u32): bool {
  let found = find(list.unmarked, value);
  while (found === 0) {
    const before = list.end;
    if (!deepen()) return false;
    found = find(before, value);
  }
  const end = min(list.end, list.unmarked + STRIDE + (((found - list.unmarked) / MARK_COST) & ~1));
  const now = stamp;
  for (let at = list.unmarked; at < end; at += 2) store<u32>((<usize>load<u16>(at)) << 2, now, STAMPS);
  list.unmarked = end;
  return true;
}

/**
 * Computes every shape's value with `index` + 1 cells. Each equation is its numbers of terms and of splits, and then
 * those. `room` takes 2 bytes for each split of one shape, and a STRIDE more. False if a value needs more than 16 bits.
 */
export function extend(
  equations: usize,
  count: i32,
  values: usize,
  rowBytes: usize,
  index: i32,
  room: usize,
): bool {
  let at = equations;
  list.values = values;
  list.rowBytes = rowBytes;
  list.index = index;
  for (let shape = 0; shape < count; shape++) {
    if (++stamp === 0) {
      memory.fill(STAMPS, 0, 4 * 65536);
      stamp = 1;
    }
    const terms = word(at, 0);
    const splitCount = word(at, 1);
    at += 8;
    for (let term = 0; term < terms; term++, at += 4 * TERM_WORDS)
      mark(<u32>word(at, 0) ^ valueAt(values + <usize>word(at, 1) * rowBytes, index - word(at, 2)));
    list.splits = at;
    list.count = splitCount;
    list.depth = 0;
    list.unmarked = room;
    list.end = room;
    at += 4 * SPLIT_WORDS * splitCount;
    let least: u32 = 0;
    while (least < 65536 && (load<u32>((<usize>least) << 2, STAMPS) === stamp || isSplit(least))) least++;
    if (least === 65536) return false;
    store<u16>(values + <usize>shape * rowBytes + ((<usize>index) << 1), least);
  }
  return true;
}
