// The component that the narrow search is in, as a graph of up to 64 cells, one word to a row. Each of its positions
// is a set of cells. In a line graph a cell is a vertex of the underlying graph and a move is an edge; otherwise
// both are vertices.
//
// Where moves are edges, a cell may be marked. That stands for a leaf of its own, so a move may take that cell alone.
import { bit, get, include, lowest, set } from "./arrays";
import { markWithoutLeaf } from "./faults";
import { endOf, linkedTo, root, takenBy } from "./root";
import { clear, MAX_SET_BYTES, nextMember, setWords, sizeOf } from "./sets";
import { MAX_ORDER, Method, settings } from "./settings";

/** The most that one position has. */
export const MAX_MOVES: i32 = 128;
/** The move that takes a marked cell alone is numbered this plus the cell. */
export const LEAF_MOVES: i32 = MAX_MOVES;
export const MOVE_NUMBERS: i32 = LEAF_MOVES + 64;
/** What ctz(0) names. Its row is empty. */
export const NO_CELL: i32 = 64;

/** For each cell, its neighbours in either direction. */
export const ROWS: usize = memory.data(8 * (NO_CELL + 1), 16);
/** For each move, the cells that it needs, the cells that it takes, and its vertex in the root. */
const NEEDS: usize = memory.data(8 * MOVE_NUMBERS, 16);
const TAKES: usize = memory.data(8 * MOVE_NUMBERS, 16);
const VERTICES: usize = memory.data(2 * MOVE_NUMBERS, 16);
/** By the root's vertex or end: its cell. Stale unless NAMES agrees. */
const CELL_OF: usize = memory.data(2 * MAX_ORDER, 16);
const NAMES: usize = memory.data(2 * (NO_CELL + 2), 16);

@unmanaged
class Local {
  /** Counts the graphs that have been loaded. */
  serial: u64;
  cells: i32;
  moves: i32;
}

export const local: Local = changetype<Local>(memory.data(offsetof<Local>(), 8));

// @inline
export function rowOf(cell: i32): u64 {
  return get<u64>(ROWS, cell);
}

// @inline
export function needs(move: i32): u64 {
  return get<u64>(NEEDS, move);
}

// @inline
export function takes(move: i32): u64 {
  return get<u64>(TAKES, move);
}

// @inline
export function vertexOf(move: i32): i32 {
  return get<u16>(VERTICES, move);
}

// @inline
function cellFor(name: i32): i32 {
  const known = <i32>get<u8>(CELL_OF, name);
  if (known < local.cells && <i32>get<u16>(NAMES, known) === name) return known;
  set<u8>(CELL_OF, name, <u8>local.cells);
  set<u16>(NAMES, local.cells, <u16>name);
  return local.cells++;
}

function cellsIn(row: usize, members: usize): u64 {
  let cells: u64 = 0;
  for (let word = 0; word < setWords(); word++)
    for (let rest = get<u64>(row, word) & get<u64>(members, word); rest !== 0; rest &= rest - 1)
      cells |= bit(get<u8>(CELL_OF, (word << 6) + lowest(rest)));
  return cells;
}

/** Numbers the cells and the moves of a set of the root's vertices. False if they are too many. */
export function fitsNarrow(members: usize): bool {
  const byEdges = settings.method === Method.EdgeShapes;
  if (sizeOf(members) > (byEdges ? MAX_MOVES : settings.narrowCells)) return false;
  local.cells = 0;
  local.moves = 0;
  for (let v = nextMember(members, 0); v >= 0; v = nextMember(members, v + 1)) {
    const cells = byEdges ? bit(cellFor(endOf(v, 0))) | bit(cellFor(endOf(v, 1))) : bit(cellFor(v));
    if (local.cells > settings.narrowCells) return false;
    set<u64>(NEEDS, local.moves, cells);
    set<u16>(VERTICES, local.moves++, <u16>v);
  }
  return true;
}

/** After `fitsNarrow`, for the same set. */
function loadLocal(members: usize): void {
  local.serial++;
  for (let cell = 0; cell < local.cells; cell++) {
    set<u64>(ROWS, cell, 0);
    set<u64>(NEEDS, LEAF_MOVES + cell, bit(cell));
    set<u64>(TAKES, LEAF_MOVES + cell, bit(cell));
  }
  for (let move = 0; move < local.moves; move++) {
    if (settings.method === Method.EdgeShapes) {
      const first = lowest(needs(move));
      const second = lowest(needs(move) ^ bit(first));
      set<u64>(TAKES, move, needs(move));
      set<u64>(ROWS, first, rowOf(first) | bit(second));
      set<u64>(ROWS, second, rowOf(second) | bit(first));
      set<u16>(VERTICES, LEAF_MOVES + first, <u16>vertexOf(move));
      set<u16>(VERTICES, LEAF_MOVES + second, <u16>vertexOf(move));
    } else {
      set<u64>(TAKES, move, cellsIn(takenBy(vertexOf(move)), members));
      const linked = root.directed ? cellsIn(linkedTo(vertexOf(move)), members) : takes(move);
      set<u64>(ROWS, move, linked ^ bit(move));
    }
  }
}

const ALL_VERTICES: usize = memory.data(MAX_SET_BYTES, 16);

/**
 * Loads a graph that has this set, which `fitsNarrow`, and gives the set's cells. The search by sets takes the whole
 * root if it can, so that its memo serves every question about it.
 */
export function loadAround(members: usize): u64 {
  if (settings.method !== Method.Sets || root.order > settings.narrowCells) {
    loadLocal(members);
    return bit(local.cells - 1) * 2 - 1;
  }
  clear(ALL_VERTICES);
  set<u64>(ALL_VERTICES, 0, bit(root.order - 1) * 2 - 1);
  fitsNarrow(ALL_VERTICES);
  loadLocal(ALL_VERTICES);
  return get<u64>(members, 0);
}

/** The component of the lowest cell. */
// @inline
export function componentIn(cells: u64): u64 {
  let todo = cells & -cells;
  let unseen = cells ^ todo;
  do {
    const row = rowOf(lowest(todo));
    todo = (todo & (todo - 1)) | (row & unseen);
    unseen &= ~row;
  } while (todo !== 0);
  return cells ^ unseen;
}

/** For each cell outside a position, the marked cell whose leaf it has been made. */
const LEAF_OF: usize = memory.data(NO_CELL, 16);

@unmanaged
class Matching {
  /** The cells that are leaves so far, and those that the current path has been through. */
  leaves: u64;
  visited: u64;
}

const matching: Matching = changetype<Matching>(memory.data(offsetof<Matching>(), 8));

/** One augmenting path of a bipartite matching. */
function findLeaf(cell: i32, cells: u64): bool {
  for (let rest = rowOf(cell) & ~cells; (rest & ~matching.visited) !== 0; ) {
    const leaf = lowest(rest & ~matching.visited);
    matching.visited |= bit(leaf);
    if ((matching.leaves & bit(leaf)) !== 0 && !findLeaf(get<u8>(LEAF_OF, leaf), cells)) continue;
    matching.leaves |= bit(leaf);
    set<u8>(LEAF_OF, leaf, <u8>cell);
    return true;
  }
  return false;
}

/**
 * Writes the position as a set of the root's vertices. Each mark came of a neighbour that was removed for it, so each
 * can be given a leaf of its own again; `vertexOf` then names that edge for the marked cell's move.
 */
export function writeVertices(cells: u64, marks: u64, out: usize): void {
  matching.leaves = 0;
  for (let rest = marks & cells; rest !== 0; rest &= rest - 1) {
    matching.visited = 0;
    if (!findLeaf(lowest(rest), cells)) markWithoutLeaf();
  }
  clear(out);
  for (let move = 0; move < local.moves; move++) {
    const outside = needs(move) & ~cells;
    const inside = lowest(needs(move) & cells);
    if (outside !== 0) {
      if ((outside & matching.leaves) === 0 || <i32>get<u8>(LEAF_OF, lowest(outside)) !== inside) continue;
      set<u16>(VERTICES, LEAF_MOVES + inside, <u16>vertexOf(move));
    }
    include(out, vertexOf(move));
  }
}
