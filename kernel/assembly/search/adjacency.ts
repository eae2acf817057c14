// A narrow graph's neighbours, in the two forms that the loops over all its options can read without a branch.
import { bit, get, lowest } from "./arrays";

/**
 * A group is a vertex and six of its neighbours, each as 16 bits that give the place of its row in a table of
 * ROW_BYTES to a vertex. Vertex 64, which ctz(0) names, fills the empty places. Every vertex has a group or more.
 */
export const GROUPS: usize = memory.data(64 * 11 * 16, 16);
export const GROUP_BYTES: usize = 16;
export const ROW_BYTES: i32 = 32;

/** Pairs of bytes, smaller end first. */
const EDGES: usize = memory.data(64 * 64, 16);

// @inline
export function firstEnd(edge: i32): i32 {
  return load<u8>(edge << 1, EDGES);
}

// @inline
export function secondEnd(edge: i32): i32 {
  return load<u8>(edge << 1, EDGES + 1);
}

// @inline
function butLowest(vertices: u64): u64 {
  return vertices & (vertices - 1);
}

// @inline
function rowOfLowest(vertices: u64): i32 {
  return lowest(vertices) * ROW_BYTES;
}

/** Returns the neighbours that did not fit. */
// @inline
function writeGroup(group: usize, vertex: i32, neighbours: u64): u64 {
  let rest = neighbours;
  store<u16>(group, vertex * ROW_BYTES, GROUPS);
  store<u16>(group, rowOfLowest(rest), GROUPS + 2);
  rest = butLowest(rest);
  store<u16>(group, rowOfLowest(rest), GROUPS + 4);
  rest = butLowest(rest);
  store<u16>(group, rowOfLowest(rest), GROUPS + 6);
  rest = butLowest(rest);
  store<u16>(group, rowOfLowest(rest), GROUPS + 8);
  rest = butLowest(rest);
  store<u16>(group, rowOfLowest(rest), GROUPS + 10);
  rest = butLowest(rest);
  store<u16>(group, rowOfLowest(rest), GROUPS + 12);
  return butLowest(rest);
}

/**
 * Lists the groups of a connected graph, and returns their length in bytes. They go breadth first from the
 * busiest vertex, which suits a flood.
 */
export function listGroups(rows: usize, order: i32): usize {
  let busiest = 0;
  for (let vertex = 0; vertex < order; vertex++)
    busiest = max(busiest, ((<i32>popcnt(get<u64>(rows, vertex))) << 6) | vertex);
  let end: usize = 0;
  let seen = bit(busiest & 63);
  let beyond: u64 = 0;
  for (let level = seen; level !== 0; beyond &= ~level) {
    const vertex = lowest(level);
    let rest = get<u64>(rows, vertex) ^ bit(vertex);
    beyond |= rest & ~seen;
    seen |= rest;
    do {
      rest = writeGroup(end, vertex, rest);
      end += GROUP_BYTES;
    } while (rest !== 0);
    level = select<u64>(butLowest(level), beyond, butLowest(level) !== 0);
  }
  return end;
}

/** Returns how many there are. Five are written at a time, and the next vertex overwrites any that are none. */
export function listEdges(rows: usize, order: i32): i32 {
  let count = 0;
  for (let vertex = 0; vertex < order; vertex++) {
    let rest = get<u64>(rows, vertex) & ((<u64>-2) << vertex);
    let at = <usize>(count << 1);
    count += <i32>popcnt(rest);
    do {
      v128.store(at, i8x16.splat(<i8>vertex), EDGES);
      store<u8>(at, lowest(rest), EDGES + 1);
      rest = butLowest(rest);
      store<u8>(at, lowest(rest), EDGES + 3);
      rest = butLowest(rest);
      store<u8>(at, lowest(rest), EDGES + 5);
      rest = butLowest(rest);
      store<u8>(at, lowest(rest), EDGES + 7);
      rest = butLowest(rest);
      store<u8>(at, lowest(rest), EDGES + 9);
      rest = butLowest(rest);
      at += 10;
    } while (rest !== 0);
  }
  return count;
}
