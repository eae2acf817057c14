// Removes twins (Lemma 2) and undoes twin and match (Theorem 2) in all options of a narrow graph at once.

import { firstEnd, secondEnd } from "./adjacency";
import { bit, get, lowest, set } from "./arrays";
import { ALIVE, alive } from "./lanes";
import { enabled, TWINS } from "./settings";

/** For each vertex, the options in which a neighbour would be its twin but for one of its own edges. */
const NEARLY_TWINNED: usize = memory.data(64 * 8, 16);
/** The edges that may be a side of a square, in 16 bytes each: the options in which they may, and the edge. */
const SQUARES: usize = memory.data(16 * 32 * 64, 16);

/** The options in which any of the vertices is alive. The first three need no branch. */
// @inline
function anyAlive(vertices: u64, wanted: u64): u64 {
  const second = vertices & (vertices - 1);
  const third = second & (second - 1);
  let any = alive(lowest(vertices)) | alive(lowest(second)) | alive(lowest(third));
  for (let rest = third & (third - 1); rest !== 0 && (wanted & ~any) !== 0; rest &= rest - 1)
    any |= alive(lowest(rest));
  return any;
}

// @inline
function remove(vertex: i32, options: u64): void {
  set<u64>(ALIVE, vertex, alive(vertex) & ~options);
}

export function removeTwins(rows: usize, edges: i32): void {
  for (let edge = 0; edge < edges; edge++) {
    const u = firstEnd(edge);
    const v = secondEnd(edge);
    const ownU = get<u64>(rows, u) & ~get<u64>(rows, v);
    const ownV = get<u64>(rows, v) & ~get<u64>(rows, u);
    const both = alive(u) & alive(v);
    remove(v, both & ~anyAlive(ownU, both) & ~anyAlive(ownV, both));
  }
}

/** The options in which both ends of the edge are alive, and nothing but `matched` tells them apart. */
// @inline
function twinsButFor(rows: usize, u: i32, v: i32, matched: u64, wanted: u64): u64 {
  const both = wanted & alive(u) & alive(v);
  return both & ~anyAlive((get<u64>(rows, u) ^ get<u64>(rows, v)) & ~matched, both);
}

/** A square u v b a, where u v and a b are twins but for the square's other two sides, becomes u and b. */
function undoTwoMatches(rows: usize, u: i32, v: i32, options: u64): void {
  const ownU = get<u64>(rows, u) & ~get<u64>(rows, v);
  const ownV = get<u64>(rows, v) & ~get<u64>(rows, u);
  for (let restA = ownU; restA !== 0; restA &= restA - 1) {
    const a = lowest(restA);
    for (let restB = ownV & get<u64>(rows, a); restB !== 0; restB &= restB - 1) {
      const b = lowest(restB);
      const far = twinsButFor(rows, a, b, bit(u) | bit(v), options);
      if (far === 0) continue;
      const square = twinsButFor(rows, u, v, bit(a) | bit(b), far);
      remove(v, square);
      remove(a, square);
    }
  }
}

/** A path a u v b, where a u and v b are twins but for the edge u v, becomes a and b. */
function undoOneMatch(rows: usize, u: i32, v: i32, options: u64): void {
  let nearU: u64 = 0;
  for (let rest = get<u64>(rows, u) & ~get<u64>(rows, v); rest !== 0; rest &= rest - 1)
    nearU |= twinsButFor(rows, u, lowest(rest), bit(v), options);
  if (nearU === 0) return;
  let path: u64 = 0;
  for (let rest = get<u64>(rows, v) & ~get<u64>(rows, u); rest !== 0; rest &= rest - 1)
    path |= twinsButFor(rows, v, lowest(rest), bit(u), nearU);
  remove(u, path);
  remove(v, path);
}

/**
 * Counts of the neighbours that tell an edge's ends apart give the twins, and pick out the edges of likely matches.
 * The two functions above then check a match's whole pattern afresh.
 */
export function removeTwinsAndMatches(rows: usize, order: i32, edges: i32): void {
  for (let vertex = 0; vertex < order; vertex++) set<u64>(NEARLY_TWINNED, vertex, 0);
  const twins = select<u64>(-1, 0, enabled(TWINS));
  let squares: usize = 0;
  for (let edge = 0; edge < edges; edge++) {
    const u = firstEnd(edge);
    const v = secondEnd(edge);
    let ownU = get<u64>(rows, u) & ~get<u64>(rows, v);
    let ownV = get<u64>(rows, v) & ~get<u64>(rows, u);
    let near = alive(u) & alive(v);
    let anyU: u64 = 0;
    let anyV: u64 = 0;
    do {
      const a = alive(lowest(ownU));
      ownU &= ownU - 1;
      const b = alive(lowest(ownU));
      ownU &= ownU - 1;
      const c = alive(lowest(ownU));
      ownU &= ownU - 1;
      near &= ~((anyU & a) | ((anyU | a) & b) | ((anyU | a | b) & c));
      anyU |= a | b | c;
      const d = alive(lowest(ownV));
      ownV &= ownV - 1;
      const e = alive(lowest(ownV));
      ownV &= ownV - 1;
      const f = alive(lowest(ownV));
      ownV &= ownV - 1;
      near &= ~((anyV & d) | ((anyV | d) & e) | ((anyV | d | e) & f));
      anyV |= d | e | f;
    } while ((ownU | ownV) !== 0 && near !== 0);
    remove(v, near & ~anyU & ~anyV & twins);
    set<u64>(NEARLY_TWINNED, u, get<u64>(NEARLY_TWINNED, u) | (near & ~anyV));
    set<u64>(NEARLY_TWINNED, v, get<u64>(NEARLY_TWINNED, v) | (near & ~anyU));
    const options = near & anyU & anyV;
    store<u64>(squares, options, SQUARES);
    store<i32>(squares, edge, SQUARES + 8);
    squares += (<usize>(options !== 0)) << 4;
  }
  for (let at: usize = 0; at < squares; at += 16) {
    const edge = load<i32>(at, SQUARES + 8);
    const u = firstEnd(edge);
    const v = secondEnd(edge);
    // A square is met at its least vertex.
    const first = get<u64>(rows, u) & ~get<u64>(rows, v) & ((<u64>-2) << u);
    const second = first & (first - 1);
    const beyond =
      get<u64>(rows, lowest(first)) | get<u64>(rows, lowest(second)) | select<u64>(-1, 0, popcnt(first) > 2);
    if ((beyond & get<u64>(rows, v) & ~get<u64>(rows, u)) !== 0)
      undoTwoMatches(rows, u, v, load<u64>(at, SQUARES));
  }
  for (let edge = 0; edge < edges; edge++) {
    const u = firstEnd(edge);
    const v = secondEnd(edge);
    const options = get<u64>(NEARLY_TWINNED, u) & get<u64>(NEARLY_TWINNED, v) & alive(u) & alive(v);
    if (options !== 0) undoOneMatch(rows, u, v, options);
  }
}
