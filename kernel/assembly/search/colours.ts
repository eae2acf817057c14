// Colour refinement of 32 options at once, one to a SIMD lane. A vertex's colour depends only on the shape
// of its surroundings in that option, whatever the labelling.
import { GROUP_BYTES, GROUPS, ROW_BYTES } from "./adjacency";
import { get } from "./arrays";
import { ALIVE } from "./lanes";
import { root } from "./root";

export const LANES: i32 = 32;
/** A vertex's 16-bit colours in 32 options. */
export const COLOUR_ROW_BYTES: i32 = 2 * LANES;

// How a loop steps through the rows: by each vector of 16 lanes, or over the second when it holds no option.
const ALL_LANES: usize = 16;
const FIRST_LANES: usize = ROW_BYTES;

const ROUNDS: i32 = 6;
/** The more ways there are round a vertex, the sooner its colour is its own. */
const TRIANGLE_ROUNDS: i32 = 5;
const DENSE_ROUNDS: i32 = 3;

// @inline
function roundCount(): i32 {
  if (root.dense) return DENSE_ROUNDS;
  return root.hasTriangle ? TRIANGLE_ROUNDS : ROUNDS;
}

// Tables with a row of 32 lanes for each vertex. Vertex 64's colours stay empty.
const COLOUR: usize = memory.data(65 * ROW_BYTES, 64);
const SUM: usize = memory.data(64 * ROW_BYTES, 64);
const MASK: usize = memory.data(64 * ROW_BYTES, 64);
export const VERTEX_WEIGHTS: usize = memory.data(64 * ROW_BYTES, 64);

/**
 * What a vertex adds to the logarithm of the work, by the size of its closed neighbourhood. It falls about as in the
 * Caro-Wei bound on the length of a game; fewer nodes were counted with that than with the order alone.
 */
const WEIGHTS: usize = memory.data<u8>(
  [0, 255, 209, 139, 97, 80, 66, 56, 49, 43, 39, 35, 32, 29, 27, 25],
  16,
);

const DENSE_WEIGHTS: usize = memory.data<u8>(
  [0, 255, 200, 150, 130, 120, 110, 105, 102, 100, 100, 100, 100, 100, 100, 100],
  16,
);

// @inline
function weights(): usize {
  return root.dense ? DENSE_WEIGHTS : WEIGHTS;
}

// @inline
export function degreeWeight(neighbourhood: i32): i32 {
  return get<u8>(weights(), min(neighbourhood, 15));
}

// Arbitrary, but for the low halves of the first being a permutation, which makes `mixed` one too.
const LOW_BOX: usize = memory.data<u8>(
  [0x37, 0xac, 0x52, 0xe9, 0x90, 0x1e, 0xc5, 0x7b, 0xf3, 0x48, 0x0d, 0xb1, 0x6f, 0xd4, 0x2a, 0x86],
  16,
);
const HIGH_BOX: usize = memory.data<u8>([11, 2, 13, 7, 0, 14, 4, 9, 5, 15, 8, 1, 6, 12, 3, 10], 16);

// @inline
function mixed(sum: v128, lowBox: v128, highBox: v128, nibble: v128): v128 {
  const low = v128.xor(v128.andnot(sum, nibble), i8x16.swizzle(lowBox, v128.and(sum, nibble)));
  return v128.xor(low, i8x16.swizzle(highBox, v128.and(i16x8.shr_u(low, 4), nibble)));
}

function spreadAlive(order: i32, firstOption: i32): void {
  const bits = i64x2.splat(0x8040201008040201);
  for (let vertex = 0; vertex < order; vertex++) {
    const options = v128.load32_zero((vertex << 3) + (firstOption >> 3), ALIVE);
    const low = v128.swizzle(options, i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
    const high = v128.swizzle(options, i8x16(2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3));
    begin(vertex * ROW_BYTES, i8x16.eq(v128.and(low, bits), bits));
    begin(vertex * ROW_BYTES + 16, i8x16.eq(v128.and(high, bits), bits));
  }
}

// @inline
function begin(at: usize, mask: v128): void {
  v128.store(at, mask, MASK);
  v128.store(at, mask, COLOUR);
  v128.store(at, mask, SUM);
}

// @inline
function lowColours(a: usize, b: usize, c: usize): v128 {
  return i8x16.add(i8x16.add(v128.load(a, COLOUR), v128.load(b, COLOUR)), v128.load(c, COLOUR));
}

// @inline
function highColours(a: usize, b: usize, c: usize): v128 {
  return i8x16.add(
    i8x16.add(v128.load(a, COLOUR + 16), v128.load(b, COLOUR + 16)),
    v128.load(c, COLOUR + 16),
  );
}

/** Adds the colours of a group's neighbours to its vertex's sums: in the first 16 lanes, or in all. */
// @inline
function sumGroup(group: usize, allLanes: bool): void {
  const row = <usize>load<u16>(group, GROUPS);
  const a = <usize>load<u16>(group, GROUPS + 2);
  const b = <usize>load<u16>(group, GROUPS + 4);
  const c = <usize>load<u16>(group, GROUPS + 6);
  const d = <usize>load<u16>(group, GROUPS + 8);
  const e = <usize>load<u16>(group, GROUPS + 10);
  const f = <usize>load<u16>(group, GROUPS + 12);
  const low = i8x16.add(lowColours(a, b, c), lowColours(d, e, f));
  v128.store(row, i8x16.add(v128.load(row, SUM), low), SUM);
  if (!allLanes) return;
  const high = i8x16.add(highColours(a, b, c), highColours(d, e, f));
  v128.store(row, i8x16.add(v128.load(row, SUM + 16), high), SUM + 16);
}

function sumNeighbours(groups: usize, step: usize): void {
  if (step === ALL_LANES)
    for (let group: usize = 0; group < groups; group += GROUP_BYTES) sumGroup(group, true);
  else for (let group: usize = 0; group < groups; group += GROUP_BYTES) sumGroup(group, false);
}

/** The first round adds up masks, so its sums are minus the sizes of the closed neighbourhoods. */
function colourByDegree(end: usize, step: usize): void {
  const table = v128.load(weights());
  const box = v128.load(LOW_BOX);
  const most = i8x16.splat(15);
  for (let at: usize = 0; at < end; at += step) {
    const size = i8x16.neg(v128.load(at, SUM));
    v128.store(at, i8x16.swizzle(table, i8x16.min_u(size, most)), VERTEX_WEIGHTS);
    v128.store(at, v128.and(i8x16.swizzle(box, v128.and(size, most)), v128.load(at, MASK)), COLOUR);
  }
}

/** A third of the cost of `mixed`, and enough for the rounds in between. */
// @inline
function stirred(sum: v128): v128 {
  return v128.xor(sum, i8x16.avgr_u(sum, i8x16.splat(0)));
}

function colourBySums(end: usize, step: usize): void {
  for (let at: usize = 0; at < end; at += step)
    v128.store(at, v128.and(stirred(v128.load(at, SUM)), v128.load(at, MASK)), COLOUR);
}

/** Writes a row of colours for each vertex, joined from the bytes of the last two rounds. */
export function colourOptions(order: i32, groups: usize, firstOption: i32, count: i32, out: usize): void {
  const step = count > 16 ? ALL_LANES : FIRST_LANES;
  const end = <usize>(order * ROW_BYTES);
  spreadAlive(order, firstOption);
  sumNeighbours(groups, step);
  colourByDegree(end, step);
  sumNeighbours(groups, step);
  for (let round = 2, rounds = roundCount(); round < rounds; round++) {
    colourBySums(end, step);
    sumNeighbours(groups, step);
  }
  const lowBox = v128.load(LOW_BOX);
  const highBox = v128.load(HIGH_BOX);
  const nibble = i8x16.splat(15);
  for (let at: usize = 0; at < end; at += step) {
    const last = mixed(v128.load(at, SUM), lowBox, highBox, nibble);
    const earlier = v128.load(at, COLOUR);
    const low = i8x16.shuffle(last, earlier, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const high = i8x16.shuffle(last, earlier, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    v128.store(out + 2 * at, low);
    v128.store(out + 2 * at, high, 16);
  }
}
