// Values of the smallest graphs, by the definition, remembered under their adjacency bits.
import { get, set } from "./arrays";
import { ROWS } from "./local";
import { root } from "./root";

export const TINY_ORDER: i32 = 7;
/** Seven vertices have 21 pairs. A smaller graph's code has a 1 above its pairs, and lies behind those. */
const FULL_CODES: i32 = 1 << 21;
const TINY_BYTES: i32 = FULL_CODES + (1 << 16);

const TAKEN: usize = memory.data(8, 8);
const SUBSET_VALUES: usize = memory.data(1 << TINY_ORDER, 16);

@unmanaged
class Tiny {
  /** One more than each value, or 0 until it is needed. */
  values: usize;
}

const tiny: Tiny = changetype<Tiny>(memory.data(offsetof<Tiny>(), 8));

/** Returns the end of the memory that it needs. */
export function placeTiny(address: usize): usize {
  tiny.values = address;
  return address + TINY_BYTES;
}

function subsetValue(alive: u32): i32 {
  let seen: u32 = 0;
  for (let rest = alive; rest !== 0; rest &= rest - 1) {
    const left = alive & ~(<u32>get<u8>(TAKEN, ctz(rest)));
    const known = <i32>get<u8>(SUBSET_VALUES, left);
    seen |= 1 << (known !== 0 ? known - 1 : subsetValue(left));
  }
  const value = ctz(~seen);
  set<u8>(SUBSET_VALUES, alive, <u8>(value + 1));
  return value;
}

/** Which of the vertices, a byte each, are neighbours of the one in this place. */
// @inline
function joinedTo(vertices: u64, place: i32, bytes: v128, bits: v128): u32 {
  const row = v128.load64_zero((<usize>(vertices >> (place << 3)) & 127) << 3, ROWS);
  return i8x16.bitmask(i8x16.eq(v128.and(i8x16.swizzle(row, bytes), bits), bits));
}

/** For up to 7 cells of a graph, connected or not, or one of a digraph. The empty places have NO_CELL's empty row. */
export function tinyValue(cells: u64): i32 {
  const order = <i32>popcnt(cells);
  if (root.directed) return order;
  let vertices: u64 = 0;
  let rest = cells;
  for (let place = 0; place < TINY_ORDER; place++, rest &= rest - 1) vertices |= ctz(rest) << (place << 3);
  const columns = i64x2.splat(vertices);
  const bytes = v128.and(i16x8.shr_u(columns, 3), i8x16.splat(15));
  const bits = i8x16.swizzle(i64x2.splat(0x8040201008040201), v128.and(columns, i8x16.splat(7)));
  const pairs =
    (joinedTo(vertices, 1, bytes, bits) & 1) |
    ((joinedTo(vertices, 2, bytes, bits) & 3) << 1) |
    ((joinedTo(vertices, 3, bytes, bits) & 7) << 3) |
    ((joinedTo(vertices, 4, bytes, bits) & 15) << 6) |
    ((joinedTo(vertices, 5, bytes, bits) & 31) << 10) |
    ((joinedTo(vertices, 6, bytes, bits) & 63) << 15);
  const smaller = FULL_CODES + (1 << ((order * (order - 1)) >> 1)) - <i32>(order === 0);
  const code = pairs + select<i32>(0, smaller, order === TINY_ORDER);
  if (get<u8>(tiny.values, code) === 0) {
    for (let place = 0; place < order; place++)
      set<u8>(TAKEN, place, <u8>(joinedTo(vertices, place, bytes, bits) | (1 << place)));
    memory.fill(SUBSET_VALUES, 0, 1 << TINY_ORDER);
    set<u8>(tiny.values, code, <u8>(subsetValue((1 << order) - 1) + 1));
  }
  return <i32>get<u8>(tiny.values, code) - 1;
}
