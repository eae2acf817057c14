// The graph in hand, and the components of its sets of vertices.
import { spend } from "./host";
import { popTo, push } from "./memory";
import { clear, copy, firstOf, insert, nextIn, remove, setBytes, sizeOf, subtract, useSetsOf } from "./sets";

export let order: i32 = 0;
/** For each vertex: what its move takes, and the vertices joined to it in either direction. */
let taken: usize = 0;
let joined: usize = 0;
/** The image of each vertex under each symmetry. */
let images: usize = 0;
export let symmetryCount: i32 = 0;
export let isDirected: bool = false;

/** A graph with no edges yet. Gives the address of its symmetries. */
export function pushGraph(vertices: i32, directed: bool, symmetries: i32): usize {
  order = vertices;
  symmetryCount = symmetries;
  isDirected = directed;
  useSetsOf(order);
  taken = push(2 * order * setBytes);
  joined = taken + order * setBytes;
  memory.fill(taken, 0, 2 * order * setBytes);
  for (let vertex = 0; vertex < order; vertex++) insert(takenBy(vertex), vertex);
  images = push(4 * symmetries * order);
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
  for (let at = 0; at < setBytes; at += 8)
    for (let word = load<u64>(set + at); word !== 0; word &= word - 1)
      insert(to, imageOf(symmetry, firstOf(word, at)));
}

/** For up to 128 vertices, in registers. Where a set is one word, `high` is 0 and masks what is read past a row. */
// @inline
function takeNarrowComponent(component: usize, left: usize): void {
  const hasHigh = setBytes > 8;
  let low = load<u64>(left);
  let high = hasHigh ? load<u64>(left, 8) : 0;
  let openLow = low & -low;
  let openHigh = low === 0 ? high & -high : 0;
  low ^= openLow;
  high ^= openHigh;
  while ((openLow | openHigh) !== 0 && (low | high) !== 0) {
    let reached = i64x2.splat(0);
    for (; openLow !== 0; openLow &= openLow - 1)
      reached = v128.or(reached, v128.load(joinedTo(firstOf(openLow, 0))));
    for (; openHigh !== 0; openHigh &= openHigh - 1)
      reached = v128.or(reached, v128.load(joinedTo(firstOf(openHigh, 8))));
    openLow = low & i64x2.extract_lane(reached, 0);
    openHigh = high & i64x2.extract_lane(reached, 1);
    low ^= openLow;
    high ^= openHigh;
  }
  store<u64>(component, load<u64>(left) ^ low);
  store<u64>(left, low);
  if (!hasHigh) return;
  store<u64>(component, load<u64>(left, 8) ^ high, 8);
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
    for (let at = 0; at < setBytes; at += 8) {
      const reached = load<u64>(joinedTo(vertex) + at) & load<u64>(left + at);
      store<u64>(left + at, load<u64>(left + at) ^ reached);
      store<u64>(open + at, load<u64>(open + at) | reached);
    }
  }
  subtract(component, component, left);
  spend((sizeOf(component) * setBytes) >> 9);
  popTo(open);
}

/** Moves the component of the least vertex out of `left`. */
// @inline
export function takeComponent(component: usize, left: usize): void {
  if (setBytes <= 16) takeNarrowComponent(component, left);
  else takeWideComponent(component, left);
}
