// The graph that was handed in, and how promising each of its vertices is as a move.
import { get, include, scrambled, set } from "./arrays";
import { KeyKind } from "./key";
import {
  clear,
  copy,
  intersect,
  MAX_SET_BYTES,
  meet,
  nextMember,
  setBytes,
  sizeOf,
  sizeSets,
  subtract,
  unite,
} from "./sets";
import { MAX_ORDER } from "./settings";

@unmanaged
class Root {
  /** Begins the keys of its sets; see root-names.ts. */
  number: u64;
  /** Goes into their hashes. It is the same in every process. */
  seed: u64;
  order: i32;
  directed: bool;
  /** For each vertex, what its move takes. */
  taken: usize;
  /** For each vertex, itself and its neighbours in either direction. */
  linked: usize;
  hasTriangle: bool;
  /** Few enough arcs that the neighbours of a move can be visited one by one. */
  sparse: bool;
  /** Games on a dense graph are short, and the search leaves out what only pays in long ones. */
  dense: bool;
  historyWeight: i32;
  /** Whether few of its vertices look like two others. It is told only if the order is from CENTRAL_FROM to CENTRAL_TO. */
  hasFewSymmetries: bool;
  arcs: i32;
  // What method.ts derives.
  weights: usize;
  shapeKind: KeyKind;
  seeksTwins: bool;
  /** Whether each question goes to small-sets.ts first. */
  triesRecursion: bool;
  /** Its number in the shared memo, or 0 while the search does without that. */
  numberInMemo: u32;
  /** Sets of up to so many go to tiny.ts. */
  tinyCells: i32;
}

export const root: Root = changetype<Root>(memory.data(offsetof<Root>(), 8));

const SPARSE_DEGREE: i32 = 32;
const DENSE_DEGREE: i32 = 16;
/** Smaller graphs are not worth the distances, and larger ones make them expensive. */
export const CENTRAL_FROM: i32 = 24;
const CENTRAL_TO: i32 = 256;
const COLOUR_ROUNDS: i32 = 3;

// In the units of weights.ts, where a vertex weighs about 100. Set by trial.
const CENTRALITY_WEIGHT: f32 = 1300;
const HISTORY_WEIGHT: i32 = 9500;
const HISTORY_SPAN_BITS: i32 = 10;

const CENTRALITY: usize = memory.data(4 * MAX_ORDER, 16);
const HISTORY: usize = memory.data(4 * MAX_ORDER, 16);
/** If it is a line graph: for each vertex, the two ends of its edge, in 16 bits each. */
export const ENDS: usize = memory.data(4 * MAX_ORDER, 16);
const COLOURS: usize = memory.data(4 * CENTRAL_TO, 16);
const REFINED: usize = memory.data(4 * CENTRAL_TO, 16);
const SEEN: usize = memory.data(MAX_SET_BYTES, 16);
const LEVEL: usize = memory.data(MAX_SET_BYTES, 16);
const BEYOND: usize = memory.data(MAX_SET_BYTES, 16);

// @inline
export function takenBy(vertex: i32): usize {
  return root.taken + vertex * setBytes();
}

// @inline
export function linkedTo(vertex: i32): usize {
  return root.linked + vertex * setBytes();
}

// @inline
export function endOf(vertex: i32, side: i32): i32 {
  return get<u16>(ENDS, 2 * vertex + side);
}

// @inline
export function centrality(vertex: i32): i32 {
  return get<i32>(CENTRALITY, vertex);
}

/** Added to the weight of the option that the vertex leaves. */
// @inline
export function moveBias(vertex: i32): i32 {
  return centrality(vertex) - ((get<i32>(HISTORY, vertex) * root.historyWeight) >> 16);
}

/** Keeps a running share of the searched moves at this vertex that found what was sought. */
// @inline
export function noteTry(vertex: i32, success: bool): void {
  const share = get<i32>(HISTORY, vertex);
  set<i32>(HISTORY, vertex, share + ((((<i32>success) << 16) - share) >> HISTORY_SPAN_BITS));
}

/** Lays the rows out at `address`, and returns their end. */
export function placeRoot(address: usize, order: i32, directed: bool): usize {
  sizeSets(order);
  root.directed = directed;
  root.order = order;
  root.taken = address;
  root.linked = root.directed ? address + order * setBytes() : address;
  return root.linked + order * setBytes();
}

function distanceSum(from: i32): i32 {
  clear(SEEN);
  include(SEEN, from);
  copy(LEVEL, SEEN);
  let sum = 1;
  for (let distance = 1; meet(LEVEL, LEVEL); distance++) {
    clear(BEYOND);
    for (let v = nextMember(LEVEL, 0); v >= 0; v = nextMember(LEVEL, v + 1))
      unite(BEYOND, BEYOND, linkedTo(v));
    subtract(LEVEL, BEYOND, SEEN);
    unite(SEEN, SEEN, LEVEL);
    sum += distance * sizeOf(LEVEL);
  }
  return sum;
}

function findTriangle(): bool {
  for (let u = 0; u < root.order; u++)
    for (let v = nextMember(linkedTo(u), u + 1); v >= 0; v = nextMember(linkedTo(u), v + 1)) {
      intersect(SEEN, linkedTo(u), linkedTo(v));
      if (sizeOf(SEEN) > 2) return true;
    }
  return false;
}

/** Colour refinement, from the vertices' centrality. A symmetry keeps the colours. */
function countLookAlikes(): i32 {
  memory.copy(COLOURS, CENTRALITY, 4 * root.order);
  for (let round = 0; round < COLOUR_ROUNDS; round++) {
    for (let u = 0; u < root.order; u++) {
      let sum = (<u64>get<u32>(COLOURS, u)) << 32;
      for (let v = nextMember(takenBy(u), 0); v >= 0; v = nextMember(takenBy(u), v + 1))
        sum += get<u32>(COLOURS, v);
      set<u32>(REFINED, u, <u32>scrambled(sum));
    }
    memory.copy(COLOURS, REFINED, 4 * root.order);
  }
  let count = 0;
  for (let u = 0; u < root.order; u++) {
    let alike = 0;
    for (let v = 0; v < root.order; v++) alike += <i32>(get<u32>(COLOURS, u) === get<u32>(COLOURS, v));
    count += <i32>(alike > 2);
  }
  return count;
}

/** To be called once the rows are filled. Central moves go first: they bring a split nearer. */
export function studyRoot(keepHistory: bool): void {
  const order = root.order;
  let arcs = 0;
  for (let vertex = 0; vertex < order; vertex++) {
    arcs += sizeOf(takenBy(vertex));
    include(takenBy(vertex), vertex);
  }
  if (root.directed) {
    memory.copy(root.linked, root.taken, order * setBytes());
    for (let u = 0; u < order; u++)
      for (let v = nextMember(takenBy(u), 0); v >= 0; v = nextMember(takenBy(u), v + 1))
        include(linkedTo(v), u);
  }
  root.sparse = arcs <= SPARSE_DEGREE * order;
  root.dense = arcs > DENSE_DEGREE * order;
  root.historyWeight = root.dense ? 0 : HISTORY_WEIGHT;
  root.hasTriangle = !root.sparse || findTriangle();
  root.arcs = 0;
  const central = order >= CENTRAL_FROM && order <= CENTRAL_TO;
  for (let vertex = 0; vertex < order; vertex++) {
    root.arcs += sizeOf(linkedTo(vertex)) - 1;
    set<i32>(CENTRALITY, vertex, 0);
    if (!keepHistory) set<i32>(HISTORY, vertex, 1 << 13);
    if (central) set<i32>(CENTRALITY, vertex, <i32>(CENTRALITY_WEIGHT * Mathf.log(<f32>distanceSum(vertex))));
  }
  root.hasFewSymmetries = central && 8 * countLookAlikes() <= order;
}
