// All options of a narrow graph side by side: a word holds one bit for each option.
import { GROUP_BYTES, GROUPS, ROW_BYTES } from "./adjacency";
import { get, set } from "./arrays";

/** For each vertex, the options in which it is still there. Entry 64, which ctz(0) names, stays empty. */
export const ALIVE: usize = memory.data(65 * 8, 16);
/** For each vertex, the options in which it was found to be in the main component. */
export const IN_MAIN: usize = memory.data(64 * 8, 16);
/** For each option, the vertices found to be in its main component, and the others that have a neighbour. */
export const MAIN: usize = memory.data(64 * 8, 16);
export const OTHERS: usize = memory.data(64 * 8, 16);

/** A row for each vertex: the options in which it is alive, those in which the flood has reached it, and those in which it has a neighbour. */
const FLOOD: usize = memory.data(65 * ROW_BYTES, 16);
const REACHED: usize = FLOOD + 8;
const JOINED: usize = FLOOD + 16;
/** For each vertex, the options in which it has a neighbour but was not reached. */
const APART: usize = memory.data(64 * 8, 16);

// @inline
export function alive(vertex: i32): u64 {
  return get<u64>(ALIVE, vertex);
}

/** Turns a word for each vertex into a word for each option. */
function transpose(from: usize, order: i32, count: i32, to: usize): void {
  for (let option = 0; option < ((count + 7) & ~7); option += 2)
    v128.store(to + (option << 3), i64x2.splat(0));
  for (let first = 0; first < order; first += 16) {
    const inside = order - first >= 16 ? 0xffff : (1 << (order - first)) - 1;
    for (let option = 0; option < count; option += 8) {
      let plane = bytesOf(from + (first << 3) + (option >> 3));
      const out = to + (option << 3) + (first >> 3);
      for (let shift = 7; shift >= 0; shift--, plane = i8x16.add(plane, plane))
        store<u16>(out + (shift << 3), <u16>(i8x16.bitmask(plane) & inside));
    }
  }
}

/** The first byte of each of 16 words. */
// @inline
function bytesOf(words: usize): v128 {
  const mask = i64x2.splat(0xff);
  return i8x16.narrow_i16x8_u(
    i16x8.narrow_i32x4_u(fourOf(words, mask), fourOf(words + 32, mask)),
    i16x8.narrow_i32x4_u(fourOf(words + 64, mask), fourOf(words + 96, mask)),
  );
}

// @inline
function fourOf(words: usize, mask: v128): v128 {
  return i16x8.narrow_i32x4_u(v128.and(v128.load(words), mask), v128.and(v128.load(words, 16), mask));
}

/** The options in which one of the group's neighbours is alive, and those in which one has been reached. */
// @inline
function around(group: usize): v128 {
  const a = v128.or(
    v128.load(load<u16>(group, GROUPS + 2), FLOOD),
    v128.load(load<u16>(group, GROUPS + 4), FLOOD),
  );
  const b = v128.or(
    v128.load(load<u16>(group, GROUPS + 6), FLOOD),
    v128.load(load<u16>(group, GROUPS + 8), FLOOD),
  );
  const c = v128.or(
    v128.load(load<u16>(group, GROUPS + 10), FLOOD),
    v128.load(load<u16>(group, GROUPS + 12), FLOOD),
  );
  return v128.or(v128.or(a, b), c);
}

/** Rows are written whole, or reading one would wait for the store to reach the cache. */
// @inline
function reach(row: usize, options: u64): void {
  v128.store(row, v128.or(v128.load(row, FLOOD), i64x2.splat(options)), FLOOD);
}

// @inline
function spread(group: usize): void {
  const row = <usize>load<u16>(group, GROUPS);
  reach(row, i64x2.extract_lane(around(group), 1) & load<u64>(row, FLOOD));
}

/**
 * Floods each option from its first vertex with a neighbour, outward, back and outward again. That finds most of one component,
 * and leaves few vertices to be visited one by one. Returns the options with an odd number of lone vertices.
 */
export function floodOptions(order: i32, groups: usize, count: i32): u64 {
  for (let vertex = 0; vertex < order; vertex++) {
    v128.store(vertex * ROW_BYTES, v128.load64_zero(vertex << 3, ALIVE), FLOOD);
    store<u64>(vertex * ROW_BYTES, 0, JOINED);
  }
  let unseeded: u64 = -1;
  for (let group: usize = 0; group < groups; group += GROUP_BYTES) {
    const row = <usize>load<u16>(group, GROUPS);
    const neighbours = around(group);
    const joined = <u64>i64x2.extract_lane(neighbours, 0) & load<u64>(row, FLOOD);
    store<u64>(row, load<u64>(row, JOINED) | joined, JOINED);
    reach(row, joined & (unseeded | i64x2.extract_lane(neighbours, 1)));
    unseeded &= ~joined;
  }
  for (let group = groups; group > 0; group -= GROUP_BYTES) spread(group - GROUP_BYTES);
  for (let group: usize = 0; group < groups; group += GROUP_BYTES) spread(group);
  let odd: u64 = 0;
  for (let vertex = 0; vertex < order; vertex++) {
    const joined = load<u64>(vertex * ROW_BYTES, JOINED);
    const reached = load<u64>(vertex * ROW_BYTES, REACHED);
    odd ^= alive(vertex) & ~joined;
    set<u64>(IN_MAIN, vertex, reached);
    set<u64>(APART, vertex, joined & ~reached);
  }
  transpose(IN_MAIN, order, count, MAIN);
  transpose(APART, order, count, OTHERS);
  return odd;
}
