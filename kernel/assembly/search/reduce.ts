// Cells that an option can do without. docs/search.md has the arguments.
import { bit, get, lowest, set } from "./arrays";
import {
  ALIVE,
  GATHERED,
  lanes,
  MARKED,
  maxNeighbours,
  ROW_BYTES,
  rowAt,
  SHOWN,
  setAlive,
  sumNeighbours,
  WEIGHT,
} from "./lanes";
import { local, NO_CELL, rowOf, takes } from "./local";
import { enabled, TWIN_AND_MATCH } from "./settings";

/** For each move, the cells that it leaves as the twin of a lower one. */
const TWINNED: usize = memory.data(8 * NO_CELL, 16);

// @inline
export function twinsAfter(move: i32): u64 {
  return get<u64>(TWINNED, move);
}

/** Lemma 2, where moves are cells. Two neighbours are twins after a move that takes all that tells them apart. */
export function findTwins(cells: u64): void {
  for (let rest = cells; rest !== 0; rest &= rest - 1) set<u64>(TWINNED, lowest(rest), 0);
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const own = takes(lowest(rest)) & cells;
    for (let higher = own & rest & (rest - 1); higher !== 0; higher &= higher - 1) {
      const other = takes(lowest(higher)) & cells;
      const apart = own ^ other;
      let moves = cells & ~(own | other);
      // The two that lie farthest apart in the numbering seldom have a neighbour in common.
      if (apart !== 0) moves &= rowOf(lowest(apart)) & rowOf(63 - <i32>clz(apart));
      for (; moves !== 0; moves &= moves - 1) {
        const move = lowest(moves);
        set<u64>(
          TWINNED,
          move,
          twinsAfter(move) | select<u64>(bit(lowest(higher)), 0, (apart & ~takes(move)) === 0),
        );
      }
    }
  }
}

/** For each cell, the higher ones with which it has two neighbours or more in common. */
const DIAGONALS: usize = memory.data(8 * NO_CELL, 16);

/** After `loadLocal`. */
export function findDiagonals(): void {
  for (let cell = 0; cell < local.cells; cell++) {
    let once: u64 = 0;
    let twice: u64 = 0;
    for (let rest = rowOf(cell); rest !== 0; rest &= rest - 1) {
      twice |= once & rowOf(lowest(rest));
      once |= rowOf(lowest(rest));
    }
    set<u64>(DIAGONALS, cell, twice & ((<u64>-2) << cell));
  }
}

/** The options in which the cell is there, unmarked and of degree 2, as `markLeaves` noted it. */
// @inline
function isBridge(row: usize): v128 {
  return v128.andnot(v128.and(v128.load(row, WEIGHT), v128.load(row, ALIVE)), v128.load(row, MARKED));
}

/** Lemma 2: a cell's leaves become one mark. Returns the options with an odd number of bare edges, which go. */
// @inline
function markLeaves(): u32 {
  const end = lanes.cellBytes;
  sumNeighbours();
  for (let place: usize = 0; place < end; place += 2) {
    const row = rowAt(place);
    const degree = i8x16.neg(v128.load(row, GATHERED));
    const bare = v128.andnot(v128.load(row, ALIVE), v128.load(row, MARKED));
    v128.store(row, i8x16.eq(degree, i8x16.splat(2)), WEIGHT);
    v128.store(row, v128.and(i8x16.eq(degree, i8x16.splat(1)), bare), SHOWN);
    v128.store(row, i8x16.splat(0), GATHERED);
  }
  maxNeighbours();
  let ends = i8x16.splat(0);
  for (let place: usize = 0; place < end; place += 2) {
    const row = rowAt(place);
    const isLeaf = v128.load(row, SHOWN);
    const hasLeaf = v128.load(row, GATHERED);
    ends = i8x16.sub(ends, v128.and(isLeaf, hasLeaf));
    v128.store(row, v128.or(v128.load(row, MARKED), hasLeaf), MARKED);
    v128.store(row, v128.andnot(v128.load(row, ALIVE), isLeaf), ALIVE);
  }
  return i8x16.bitmask(i16x8.shl(ends, 6));
}

/** Theorem 2: two unmarked cells that both have just the same two neighbours become a mark on each of those. */
// @inline
function markSquares(cells: u64, marks: u64): void {
  for (let rest = cells & ~marks; rest !== 0; rest &= rest - 1) {
    const p = lowest(rest);
    for (let others = get<u64>(DIAGONALS, p) & rest; others !== 0; others &= others - 1) {
      const q = lowest(others);
      const common = rowOf(p) & rowOf(q) & cells;
      if (popcnt(common) !== 2) continue;
      const x = <usize>(lowest(common) * ROW_BYTES);
      const z = <usize>((63 - <i32>clz(common)) * ROW_BYTES);
      const bridges = v128.and(isBridge(p * ROW_BYTES), isBridge(q * ROW_BYTES));
      const square = v128.and(bridges, v128.and(v128.load(x, ALIVE), v128.load(z, ALIVE)));
      v128.store(p * ROW_BYTES, v128.andnot(v128.load(p * ROW_BYTES, ALIVE), square), ALIVE);
      v128.store(q * ROW_BYTES, v128.andnot(v128.load(q * ROW_BYTES, ALIVE), square), ALIVE);
      v128.store(x, v128.or(v128.load(x, MARKED), square), MARKED);
      v128.store(z, v128.or(v128.load(z, MARKED), square), MARKED);
    }
  }
}

/** Theorem 2, for any degree: an unmarked cell all of whose neighbours are marked is never missed. */
// @inline
function removeSpareCells(): void {
  const end = lanes.cellBytes;
  for (let place: usize = 0; place < end; place += 2) {
    const row = rowAt(place);
    v128.store(row, v128.andnot(v128.load(row, ALIVE), v128.load(row, MARKED)), SHOWN);
    v128.store(row, v128.load(row, MARKED), GATHERED);
  }
  maxNeighbours();
  for (let place: usize = 0; place < end; place += 2) {
    const row = rowAt(place);
    setAlive(row, v128.and(v128.load(row, ALIVE), v128.load(row, GATHERED)));
  }
}

/** Where moves are edges, after `removeTaken`. Returns the options in which what it took away has the value 1. */
export function reduceEdges(cells: u64, marks: u64): u32 {
  const odd = markLeaves();
  if (enabled(TWIN_AND_MATCH)) {
    markSquares(cells, marks);
    removeSpareCells();
  } else
    for (let place: usize = 0; place < lanes.cellBytes; place += 2)
      setAlive(rowAt(place), v128.load(rowAt(place), ALIVE));
  return odd;
}
