// The graph in hand, and the splitting of its sets of vertices. A small component is replaced by its reduced tree.
import { add } from "./games";
import { countNode } from "./host";
import { emptyStack, popTo, push, top } from "./memory";
import { gameWithOptions } from "./reduce";
import { clear, copy, insert, isEmpty, nextIn, remove, setBytes, sizeOf, subtract, useSetsOf } from "./sets";
import { emptyTable, lookUp, remember } from "./table";

export let order: i32 = 0;
/** For each vertex: what its move takes, and the vertices joined to it in either direction. */
let taken: usize = 0;
let joined: usize = 0;
/** The image of each vertex under each symmetry. */
let images: usize = 0;
export let symmetryCount: i32 = 0;
/** Where the stack begins, above all that. */
export let stackBase: usize = 0;

/** Components of up to this many vertices are replaced by their trees. */
export let smallOrder: i32 = 0;
export let treeNodes: f64 = 0;

export function setSmallOrder(vertices: i32): void {
  smallOrder = vertices;
}

/** Gives the address at which the caller writes the symmetries. It then joins the vertices. */
export function beginGraph(vertices: i32, symmetries: i32): usize {
  order = vertices;
  symmetryCount = symmetries;
  treeNodes = 0;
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
  popTo(open);
}

/** Moves the component of the least vertex out of `left`. */
// @inline
export function takeComponent(component: usize, left: usize): void {
  if (setBytes === 16) takeNarrowComponent(component, left);
  else takeWideComponent(component, left);
}

/** No game has this number, so it marks the entries that hold a component's tree. */
const TREE: u32 = u32.MAX_VALUE;

/** In the word of such an entry, beside the tree. It also makes the table give those up last. */
const HAS_TREE: u32 = 1 << 31;

/** The reduced tree of a connected set. */
function treeOf(component: usize, size: i32): u32 {
  if (size === 1) return 1;
  const key = push(setBytes + 16);
  copy(key, component);
  v128.store(key + setBytes, i32x4(TREE, 0, 0, 0));
  let word = lookUp(key);
  if (word === 0) {
    countNode(size);
    treeNodes++;
    const left = push(setBytes);
    const options = push(4 * size);
    let count = 0;
    for (let vertex = nextIn(component, 0); vertex >= 0; vertex = nextIn(component, vertex + 1)) {
      subtract(left, component, takenBy(vertex));
      store<u32>(options + 4 * count++, takeSmallComponents(left, size));
    }
    word = gameWithOptions(options, count) | HAS_TREE;
    remember(key, word);
  }
  popTo(key);
  return word ^ HAS_TREE;
}

/** Removes from the set its components of up to `most` vertices, and gives the sum of their trees. */
export function takeSmallComponents(set: usize, most: i32): u32 {
  const left = push(2 * setBytes);
  const component = left + setBytes;
  copy(left, set);
  let sum: u32 = 0;
  while (!isEmpty(left)) {
    takeComponent(component, left);
    const size = sizeOf(component);
    if (size > most) continue;
    sum = add(sum, treeOf(component, size));
    subtract(set, set, component);
  }
  popTo(left);
  return sum;
}
