// The values of a chain's shapes, a cell at a time. games/chains/engine.ts lays the memory out, and
// games/chains/system.ts explains the terms. Values have 16 bits, and each shape's lie side by side.

/** Splits compared in one step. */
const STRIDE: i32 = 32;
/** The splits next to each end are marked, which finds the common values without a search. */
const MARKED: i32 = 96;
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

// @inline
function matches(left: usize, right: usize, wanted: v128): v128 {
  const mirrored = v128.load(right);
  return i16x8.eq(
    v128.xor(v128.load(left), wanted),
    v128.shuffle<u16>(mirrored, mirrored, 7, 6, 5, 4, 3, 2, 1, 0),
  );
}

/** Whether left[i] ^ right[sum - i] is `wanted` for some i from `from` to before `to`. */
function scan(left: usize, right: usize, sum: i32, wanted: u32, from: i32, to: i32): bool {
  const splat = i16x8.splat(<i16>wanted);
  let index = from;
  for (; index + STRIDE <= to; index += STRIDE) {
    const a = left + ((<usize>index) << 1);
    const b = right + ((<usize>(sum - index - STRIDE + 1)) << 1);
    const low = v128.or(matches(a, b + 48, splat), matches(a + 16, b + 32, splat));
    const high = v128.or(matches(a + 32, b + 16, splat), matches(a + 48, b, splat));
    if (v128.any_true(v128.or(low, high))) return true;
  }
  for (; index < to; index++)
    if ((valueAt(left, index) ^ valueAt(right, sum - index)) === wanted) return true;
  return false;
}

/** Whether a split has the value. The terms are searched together, in stretches that double, so that none is read far in vain. */
function isSplit(splits: usize, count: i32, values: usize, rowBytes: usize, index: i32, wanted: u32): bool {
  for (let from = 0, width = 256; 2 * from < index; from += width, width <<= 1) {
    for (let term = splits; term < splits + <usize>(4 * SPLIT_WORDS * count); term += 4 * SPLIT_WORDS) {
      const left = values + <usize>word(term, 1) * rowBytes;
      const right = values + <usize>word(term, 2) * rowBytes;
      const sum = index - 1 - word(term, 3);
      const first = word(term, 4) - 1;
      const end = sum - word(term, 5) + 2;
      const middle = (first + end + 1) >> 1;
      const own = wanted ^ <u32>word(term, 0);
      if (scan(left, right, sum, own, first + from, min(middle, first + from + width))) return true;
      // Between two parts of one shape, the second half of the splits repeats the first.
      if (left === right && word(term, 4) === word(term, 5)) continue;
      if (scan(left, right, sum, own, max(middle, end - from - width), end - from)) return true;
    }
  }
  return false;
}

/**
 * Computes every shape's value with `index` + 1 cells. Each equation is its numbers of terms and of splits, and then
 * those. False if a value needs more than 16 bits.
 */
export function extend(equations: usize, count: i32, values: usize, rowBytes: usize, index: i32): bool {
  let at = equations;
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
    const splits = at;
    for (let term = 0; term < splitCount; term++, at += 4 * SPLIT_WORDS) {
      const constant = <u32>word(at, 0);
      const left = values + <usize>word(at, 1) * rowBytes;
      const right = values + <usize>word(at, 2) * rowBytes;
      const sum = index - 1 - word(at, 3);
      const first = word(at, 4) - 1;
      const last = sum - word(at, 5) + 1;
      for (let step = 0; step < MARKED && first + step <= last - step; step++) {
        mark(constant ^ valueAt(left, first + step) ^ valueAt(right, sum - first - step));
        mark(constant ^ valueAt(left, last - step) ^ valueAt(right, sum - last + step));
      }
    }
    let least: u32 = 0;
    while (
      least < 65536 &&
      (load<u32>((<usize>least) << 2, STAMPS) === stamp ||
        isSplit(splits, splitCount, values, rowBytes, index, least))
    )
      least++;
    if (least === 65536) return false;
    store<u16>(values + <usize>shape * rowBytes + ((<usize>index) << 1), least);
  }
  return true;
}
