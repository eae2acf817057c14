// A small component is replaced by its reduced tree.
import { add } from "./games";
import { takeComponent, takenBy } from "./graph";
import { countNode } from "./host";
import { popTo, push, sixteenthsUsed } from "./memory";
import { gameWithOptions } from "./reduce";
import { copy, isEmpty, nextIn, setBytes, sizeOf, subtract } from "./sets";
import { shapeOf } from "./shapes";
import { lookUp, remember } from "./table";

/** Components of up to this many vertices are small. */
export let smallOrder: i32 = 0;
let isBalanced: bool = false;
/** The nodes of the search in the graph; and those since the last rise, less the trees that the table lacked. */
let searched: i64 = 0;
let credit: i64 = 0;
let fullness: i32 = 0;

const LEAST_CREDIT: i64 = 500;

export function setSmallOrder(vertices: i32, balanced: bool): void {
  smallOrder = vertices;
  isBalanced = balanced;
  searched = credit = 0;
  fullness = max(8, sixteenthsUsed());
}

/**
 * A larger tree saves search, and costs more to find. At each node with a large component, this keeps the two in
 * proportion. The cost of a rise shows late, so the longer the search, the longer it waits for the next. Trees are never
 * freed, so the bound falls again as their memory runs out.
 */
export function balanceTrees(): void {
  if (!isBalanced) return;
  const used = sixteenthsUsed();
  if (used > fullness) {
    fullness = used;
    smallOrder -= smallOrder >> 3;
  }
  if (++credit < max(LEAST_CREDIT, ++searched >> 5) || used >= 4) return;
  smallOrder++;
  credit = 0;
}

/** No game has this number, so it marks the entries that hold a component's tree. */
const TREE: u32 = u32.MAX_VALUE;

function treeFromOptions(component: usize, size: i32): u32 {
  countNode(size);
  const left = push(setBytes);
  const options = push(4 * size);
  let count = 0;
  for (let vertex = nextIn(component, 0); vertex >= 0; vertex = nextIn(component, vertex + 1)) {
    subtract(left, component, takenBy(vertex));
    store<u32>(options + 4 * count++, takeSmallComponents(left, size));
  }
  return gameWithOptions(options, count);
}

/** The reduced tree of a connected set. */
function treeOf(component: usize, size: i32): u32 {
  if (size === 1) return 1;
  const key = push(setBytes + 16);
  copy(key, component);
  store<u64>(key + setBytes, TREE);
  store<u64>(key + setBytes, 0, 8);
  let word = lookUp(key);
  if (word === 0) {
    credit--;
    const shape = shapeOf(component);
    word = shape === null ? 0 : shape.tree;
    if (word === 0) word = treeFromOptions(component, size) + 1;
    if (shape !== null) shape.tree = word;
    remember(key, word);
  }
  popTo(key);
  return word - 1;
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
