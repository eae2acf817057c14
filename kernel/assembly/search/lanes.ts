// Sixteen options of a narrow position side by side, one to a byte of a SIMD vector. Each cell has a row of such
// vectors, and each pass is one loop over the cells or over their neighbours.
import { get, lowest } from "./arrays";
import { NO_CELL, rowOf } from "./local";

export const LANES: i32 = 16;

// A cell's row is at `cell * ROW_BYTES` from each of these. The row of NO_CELL stays empty.
export const ROW_BYTES: i32 = 128;
/** All ones in the options that have the cell. */
export const ALIVE: usize = memory.data((NO_CELL + 1) * ROW_BYTES, 128);
/** What a pass reads of each neighbour, and what it gathers them into. */
export const SHOWN: usize = ALIVE + 16;
export const GATHERED: usize = ALIVE + 32;
/** All ones in the options in which it is marked. */
export const MARKED: usize = ALIVE + 48;
export const WEIGHT: usize = ALIVE + 64;
/** The colours of three rounds. */
export const COLOURS: usize = ALIVE + 80;

/** The position's cells, as the places of their rows in 16 bits. */
export const CELLS: usize = memory.data(2 * NO_CELL, 16);
/** A group is a cell and four of its neighbours, likewise. Every cell has one or more, filled up with NO_CELL. */
const GROUPS: usize = memory.data(NO_CELL * 16 * 16, 16);
const GROUP_BYTES: usize = 16;

@unmanaged
class Lanes {
  /** The lengths of CELLS and GROUPS. */
  cellBytes: usize;
  groupBytes: usize;
}

export const lanes: Lanes = changetype<Lanes>(memory.data(offsetof<Lanes>(), 8));

// @inline
export function rowAt(place: usize): usize {
  return load<u16>(place, CELLS);
}

/** `walk` has the position's cells, a byte each. Labels spread fastest if it is breadth first. */
export function listCells(cells: u64, walk: usize): void {
  const count = <i32>popcnt(cells);
  let group: usize = 0;
  for (let place = 0; place < count; place++) {
    const cell = <i32>get<u8>(walk, place);
    store<u16>(place << 1, cell * ROW_BYTES, CELLS);
    let rest = rowOf(cell) & cells;
    do {
      store<u16>(group, cell * ROW_BYTES, GROUPS);
      store<u16>(group, lowest(rest) * ROW_BYTES, GROUPS + 2);
      rest &= rest - 1;
      store<u16>(group, lowest(rest) * ROW_BYTES, GROUPS + 4);
      rest &= rest - 1;
      store<u16>(group, lowest(rest) * ROW_BYTES, GROUPS + 6);
      rest &= rest - 1;
      store<u16>(group, lowest(rest) * ROW_BYTES, GROUPS + 8);
      rest &= rest - 1;
      group += GROUP_BYTES;
    } while (rest !== 0);
  }
  lanes.cellBytes = count << 1;
  lanes.groupBytes = group;
}

/** For each byte of a set of cells, that byte of the set that each option takes. */
const TAKEN: usize = memory.data(8 * LANES, 16);

// @inline
export function setTaken(lane: i32, cells: u64): void {
  store<u8>(lane, cells, TAKEN);
  store<u8>(lane, cells >> 8, TAKEN + 16);
  store<u8>(lane, cells >> 16, TAKEN + 32);
  store<u8>(lane, cells >> 24, TAKEN + 48);
  store<u8>(lane, cells >> 32, TAKEN + 64);
  store<u8>(lane, cells >> 40, TAKEN + 80);
  store<u8>(lane, cells >> 48, TAKEN + 96);
  store<u8>(lane, cells >> 56, TAKEN + 112);
}

/** For each cell, its bit within its byte, in every lane. */
const CELL_BIT: usize = memory.data(8 * 16, 16);

export function prepareLanes(): void {
  for (let place = 0; place < 8; place++) v128.store(place << 4, i8x16.shl(i8x16.splat(1), place), CELL_BIT);
}

/** Sets a cell's ALIVE, and prepares for `sumNeighbours` to give minus its degree. */
// @inline
export function setAlive(row: usize, alive: v128): void {
  v128.store(row, alive, ALIVE);
  v128.store(row, alive, SHOWN);
  v128.store(row, i8x16.splat(0), GATHERED);
}

/** After `setTaken` for every lane. */
export function removeTaken(marks: u64): void {
  for (let place: usize = 0, end = lanes.cellBytes; place < end; place += 2) {
    const row = rowAt(place);
    const taken = v128.and(v128.load((row >> 6) & 0x70, TAKEN), v128.load((row >> 3) & 0x70, CELL_BIT));
    v128.store(row, i8x16.splat(<i8>-(<i32>(marks >> (row >> 7)) & 1)), MARKED);
    setAlive(row, i8x16.eq(taken, i8x16.splat(0)));
  }
}

/** Adds what a cell's neighbours show to what it has gathered. */
export function sumNeighbours(): void {
  for (let group: usize = 0, end = lanes.groupBytes; group < end; group += GROUP_BYTES) {
    const row = <usize>load<u16>(group, GROUPS);
    const a = v128.load(load<u16>(group, GROUPS + 2), SHOWN);
    const b = v128.load(load<u16>(group, GROUPS + 4), SHOWN);
    const c = v128.load(load<u16>(group, GROUPS + 6), SHOWN);
    const d = v128.load(load<u16>(group, GROUPS + 8), SHOWN);
    v128.store(
      row,
      i8x16.add(v128.load(row, GATHERED), i8x16.add(i8x16.add(a, b), i8x16.add(c, d))),
      GATHERED,
    );
  }
}

// @inline
function greatestShown(group: usize): v128 {
  return i8x16.max_u(
    i8x16.max_u(
      v128.load(load<u16>(group, GROUPS + 2), SHOWN),
      v128.load(load<u16>(group, GROUPS + 4), SHOWN),
    ),
    i8x16.max_u(
      v128.load(load<u16>(group, GROUPS + 6), SHOWN),
      v128.load(load<u16>(group, GROUPS + 8), SHOWN),
    ),
  );
}

/** Raises what a cell has gathered to the greatest that a neighbour shows. */
export function maxNeighbours(): void {
  for (let group: usize = 0, end = lanes.groupBytes; group < end; group += GROUP_BYTES) {
    const row = <usize>load<u16>(group, GROUPS);
    v128.store(row, i8x16.max_u(v128.load(row, GATHERED), greatestShown(group)), GATHERED);
  }
}

// @inline
function spread(group: usize): void {
  const row = <usize>load<u16>(group, GROUPS);
  const greatest = i8x16.max_u(v128.load(row, SHOWN), greatestShown(group));
  v128.store(row, v128.and(greatest, v128.load(row, ALIVE)), SHOWN);
}

/** Spreads the greatest that is shown through each component: outward, back, and outward again. That nearly always does. */
export function spreadShown(): void {
  const end = lanes.groupBytes;
  for (let group: usize = 0; group < end; group += GROUP_BYTES) spread(group);
  for (let group = end; group > 0; group -= GROUP_BYTES) spread(group - GROUP_BYTES);
  for (let group: usize = 0; group < end; group += GROUP_BYTES) spread(group);
}
