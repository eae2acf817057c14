// The graph in hand, and the components of its sets of vertices.
import { spend } from "./host";
import { emptyStack, popTo, push, top } from "./memory";
import { clear, copy, insert, nextIn, remove, setBytes, sizeOf, subtract, useSetsOf } from "./sets";
import { emptyTable } from "./table";

export let order: i32 = 0;
/** For each vertex: what its move takes, and the vertices joined to it in either direction. */
let taken: usize = 0;
let joined: usize = 0;
/** The image of each vertex under each symmetry. */
let images: usize = 0;
export let symmetryCount: i32 = 0;
/** Where the stack begins, above all that. */
export let stackBase: usize = 0;

export let isDirected: bool = false;

/** Gives the address at which the caller writes the symmetries. It then joins the vertices. */
export function beginGraph(vertices: i32, directed: bool, symmetries: i32): usize {
  order = vertices;
  symmetryCount = symmetries;
  isDirected = directed;
  useSetsOf(order);
  emptyTable();
  emptyStack();
  taken = push(2 * order * setBytes);
  joined = taken + order * setBytes;
  memory.fill(taken, 0, 2 * order * setBytes);
  for (let vertex = 0; vertex < order; vertex++) insert(takenBy(vertex), vertex);
  images = push(4 * symmetries * order);
  stackBase = top;
  return images;
}

export function join(from: i32, to: i32): void {
  insert(takenBy(from), to);
  insert(joined + from * setBytes, to);
  insert(joined + to * setBytes, from);
}

// @inline
export function takenBy(vertex: i32): usize {
  return taken + vertex * setBytes;
}

// @inline
export function joinedTo(vertex: i32): usize {
  return joined + vertex * setBytes;
}

// @inline
export function imageOf(symmetry: i32, vertex: i32): i32 {
  return load<i32>(images + 4 * (symmetry * order + vertex));
}

export function writeImage(to: usize, symmetry: i32, set: usize): void {
  clear(to);
  for (let vertex = nextIn(set, 0); vertex >= 0; vertex = nextIn(set, vertex + 1))
    insert(to, imageOf(symmetry, vertex));
}

/** For up to 128 vertices, in registers. */
function takeNarrowComponent(component: usize, left: usize): void {
  let low = load<u64>(left);
  let high = load<u64>(left, 8);
  let openLow = low & -low;
  let openHigh = low === 0 ? high & -high : 0;
  low ^= openLow;
  high ^= openHigh;
  while ((openLow | openHigh) !== 0 && (low | high) !== 0) {
    let reached = i64x2.splat(0);
    for (; openLow !== 0; openLow &= openLow - 1)
      reached = v128.or(reached, v128.load(joined + ((ctz(openLow) as usize) << 4)));
    for (; openHigh !== 0; openHigh &= openHigh - 1)
      reached = v128.or(reached, v128.load(joined + ((ctz(openHigh) as usize) << 4), 1024));
    openLow = low & i64x2.extract_lane(reached, 0);
    openHigh = high & i64x2.extract_lane(reached, 1);
    low ^= openLow;
    high ^= openHigh;
  }
  store<u64>(component, load<u64>(left) ^ low);
  store<u64>(component, load<u64>(left, 8) ^ high, 8);
  store<u64>(left, low);
  store<u64>(left, high, 8);
}

function takeWideComponent(component: usize, left: usize): void {
  const open = push(setBytes);
  copy(component, left);
  clear(open);
  const first = nextIn(left, 0);
  remove(left, first);
  for (let vertex = first; vertex >= 0; vertex = nextIn(open, 0)) {
    remove(open, vertex);
    for (let at = 0; at < setBytes; at += 16) {
      const reached = v128.and(v128.load(joined + vertex * setBytes + at), v128.load(left + at));
      v128.store(left + at, v128.xor(v128.load(left + at), reached));
      v128.store(open + at, v128.or(v128.load(open + at), reached));
    }
  }
  subtract(component, component, left);
  spend((sizeOf(component) * setBytes) >> 9);
  popTo(open);
}

/** Moves the component of the least vertex out of `left`. */
// @inline
export function takeComponent(component: usize, left: usize): void {
  if (setBytes === 16) takeNarrowComponent(component, left);
  else takeWideComponent(component, left);
}
