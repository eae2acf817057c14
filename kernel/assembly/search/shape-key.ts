// The key of a narrow component: its whole adjacency, with the cells in the order of a breadth-first walk. Colours
// choose the start and order the children, so isomorphic components nearly always get equal keys, which is enough.
//
// For each cell in turn the key tells which of the cells that wait in the queue are its neighbours, a bit each,
// and then, in unary, how many new ones it adds. Where cells can be marked, a bit for each follows. On a board that comes to 4 to 6 bits a cell.
import { bit, get, lowest, set } from "./arrays";
import { COLOUR_ROW_BYTES, hashOfShape, mayPair } from "./colours";
import { KeyKind, key } from "./key";
import { NO_CELL, ROWS, rowOf } from "./local";
import { root } from "./root";
import { Method, settings } from "./settings";

/** The cells of the component that was last keyed, in order. */
export const WALK: usize = memory.data(NO_CELL + 32, 16);
/** Entry i is the length of the queue once i cells have been visited. */
const QUEUED: usize = memory.data(NO_CELL + 1, 16);

@unmanaged
class Shape {
  /** Whether its colours allow Theorem 1's automorphism. */
  mayPair: bool;
}

export const shape: Shape = changetype<Shape>(memory.data(offsetof<Shape>(), 8));

// @inline
function colourOf(colours: usize, cell: i32): u32 {
  return load<u32>(colours + cell * COLOUR_ROW_BYTES);
}

/** A cell of least degree. */
// @inline
function chooseStart(colours: usize, cells: u64): i32 {
  // A vertex's weight falls with its degree, and an end's rises.
  const flip: u32 = settings.method === Method.EdgeShapes ? 0xff000000 : 0;
  let best: u64 = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1)
    best = max(best, ((<u64>(colourOf(colours, lowest(rest)) ^ flip)) << 8) | ctz(rest));
  return <i32>best & 0xff;
}

/** Of two cells of one colour, the one with the earlier neighbour goes first: once a mirror is chosen, all ties follow it. */
function comesFirst(a: i32, b: i32, queued: i32): bool {
  for (let place = 0; place < queued; place++) {
    const row = rowOf(get<u8>(WALK, place));
    if ((((row >> a) ^ (row >> b)) & 1) !== 0) return ((row >> a) & 1) !== 0;
  }
  return false;
}

function queueSorted(colours: usize, cells: u64, queued: i32): void {
  let end = queued;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const cell = lowest(rest);
    const colour = colourOf(colours, cell);
    let to = end++;
    for (; to > queued; to--) {
      const before = <i32>get<u8>(WALK, to - 1);
      const rival = colourOf(colours, before);
      if (rival > colour || (rival === colour && !comesFirst(cell, before, queued))) break;
      set<u8>(WALK, to, <u8>before);
    }
    set<u8>(WALK, to, <u8>cell);
  }
}

// @inline
function walk(colours: usize, cells: u64): void {
  const start = chooseStart(colours, cells);
  let unseen = cells ^ bit(start);
  let queued = 1;
  set<u8>(WALK, 0, <u8>start);
  set<u8>(QUEUED, 0, 1);
  for (let place = 0; place < queued; place++) {
    const fresh = rowOf(get<u8>(WALK, place)) & unseen;
    const count = <i32>popcnt(fresh);
    unseen ^= fresh;
    // Most cells add at most two, which are ordered without a branch. With fewer, the spare bytes are overwritten.
    const a = lowest(fresh) & 63;
    const b = (63 - <i32>clz(fresh)) & 63;
    const colourA = colourOf(colours, a);
    const colourB = colourOf(colours, b);
    if (count + <i32>(colourA === colourB) > 2) queueSorted(colours, fresh, queued);
    else {
      set<u8>(WALK, queued, <u8>select<i32>(a, b, colourA > colourB));
      set<u8>(WALK, queued + 1, <u8>select<i32>(b, a, colourA > colourB));
    }
    queued += count;
    set<u8>(QUEUED, place + 1, <u8>queued);
  }
}

/** Which of the 16 cells of the walk from `first` on are the cell's neighbours. */
// @inline
function neighboursFrom(cell: i32, first: i32): u32 {
  const columns = v128.load(first, WALK);
  const seven = i8x16.splat(7);
  const bits = i8x16.swizzle(i64x2.splat(0x8040201008040201), v128.and(columns, seven));
  const bytes = i8x16.swizzle(v128.load64_zero(cell << 3, ROWS), v128.and(i16x8.shr_u(columns, 3), seven));
  return i8x16.bitmask(i8x16.eq(v128.and(bytes, bits), bits));
}

/** The cells must be connected. */
export function keyShape(colours: usize, cells: u64): void {
  const count = <i32>popcnt(cells);
  walk(colours, cells);
  // In a bipartite graph no cell has a neighbour on its own level of the walk, so those bits are left out.
  const bipartite = root.shapeKind === KeyKind.BipartiteEdgeShape;
  let levelEnd = 1;
  let sums = i8x16.splat(0);
  let xors: u32 = 0;
  let weight: u32 = 0;
  let marks: u64 = 0;
  // Bits are gathered in a word of their own, which is far quicker than a `put` for each cell.
  let gathered: u64 = 0;
  let bits = 0;
  key.begin(root.shapeKind);
  for (let place = 0; place < count; place++) {
    const cell = <i32>get<u8>(WALK, place);
    const colour = colourOf(colours, cell);
    sums = i8x16.add(sums, i32x4.splat(colour));
    xors ^= colour;
    weight += colour >> 24;
    marks |= (<u64>((colour >> 24) & 1)) << place;
    const queued = <i32>get<u8>(QUEUED, place);
    const added = <i32>get<u8>(QUEUED, place + 1) - queued;
    levelEnd = select<i32>(queued, levelEnd, place === levelEnd);
    let first = select<i32>(levelEnd, place + 1, bipartite);
    if (bits + queued - first + added >= 63 || queued - first > 16) {
      key.put(gathered, bits);
      for (; queued - first > 16; first += 16) key.put(neighboursFrom(cell, first), 16);
      key.put(neighboursFrom(cell, first) & ((1 << (queued - first)) - 1), queued - first);
      key.put(0, added);
      gathered = 1;
      bits = 1;
      continue;
    }
    const waiting = queued - first;
    gathered |= (<u64>(neighboursFrom(cell, first) & ((1 << waiting) - 1)) | bit(waiting + added)) << bits;
    bits += waiting + added + 1;
  }
  key.put(gathered, bits);
  if (settings.method === Method.EdgeShapes) {
    key.put(marks & 0xffffffff, min(count, 32));
    if (count > 32) key.put(marks >> 32, count - 32);
  }
  key.hash = hashOfShape(i32x4.extract_lane(sums, 0), xors, weight, count);
  shape.mayPair = mayPair(xors, count);
}
