// The components of a set of the root's vertices.
// After a move in a long graph most of each component is far from the move. Every start of a breadth-first
// order is connected, so the starts of two such orders, from opposite ends, are swallowed whole.
import { exclude, get, include, set } from "./arrays";
import { linkedTo, takenBy } from "./root";
import { clear, copy, intersect, MAX_SET_BYTES, nextMember, setBytes, subtract } from "./sets";
import { MAX_ORDER } from "./settings";

@unmanaged
class Sweep {
  /** Set i holds the first i vertices. */
  starts: usize;
  /** How many of the first vertices the current move leaves alone. */
  intact: i32;

  /** By vertex, its place in the order. */
  @inline get places(): usize {
    return changetype<usize>(this) + 16;
  }

  /** Entry i tells how many vertices the first i and their neighbours are. */
  @inline get reached(): usize {
    return this.places + 2 * MAX_ORDER;
  }

  @inline start(count: i32): usize {
    return this.starts + count * setBytes();
  }

  @inline covers(vertex: i32): bool {
    return <i32>get<u16>(this.places, vertex) < this.intact;
  }
}

const SWEEP_BYTES: i32 = 32 + 4 * MAX_ORDER;
const forward: Sweep = changetype<Sweep>(memory.data(SWEEP_BYTES, 16));
const backward: Sweep = changetype<Sweep>(memory.data(SWEEP_BYTES, 16));

@unmanaged
class Sweeps {
  /** One more than the node number of the frame that they were made for. */
  node: u64;
}

export const sweeps: Sweeps = changetype<Sweeps>(memory.data(offsetof<Sweeps>(), 8));

const QUEUE: usize = memory.data(2 * MAX_ORDER, 16);
const REST: usize = memory.data(MAX_SET_BYTES, 16);
const TODO: usize = memory.data(MAX_SET_BYTES, 16);
const NOTHING: usize = memory.data(MAX_SET_BYTES, 16);

/** Returns the end of the memory that it needs. */
export function placeSweeps(address: usize, order: i32): usize {
  forward.starts = address;
  backward.starts = forward.start(order + 1);
  return backward.start(order + 1);
}

/** Returns the last vertex of the order. */
function runSweep(sweep: Sweep, members: usize, first: i32): i32 {
  copy(REST, members);
  exclude(REST, first);
  clear(sweep.starts);
  set<u16>(QUEUE, 0, <u16>first);
  let count = 1;
  for (let place = 0; place < count; place++) {
    const vertex = <i32>get<u16>(QUEUE, place);
    set<u16>(sweep.places, vertex, <u16>place);
    copy(sweep.start(place + 1), sweep.start(place));
    include(sweep.start(place + 1), vertex);
    intersect(TODO, linkedTo(vertex), REST);
    subtract(REST, REST, TODO);
    for (let v = nextMember(TODO, 0); v >= 0; v = nextMember(TODO, v + 1)) set<u16>(QUEUE, count++, <u16>v);
    set<u16>(sweep.reached, place + 1, <u16>count);
  }
  return get<u16>(QUEUE, count - 1);
}

/** Prepares for moves in this connected set. */
export function sweepAcross(members: usize): void {
  const end = runSweep(forward, members, nextMember(members, 0));
  runSweep(forward, members, runSweep(backward, members, end));
}

export function beginSplit(members: usize): void {
  copy(REST, members);
  forward.intact = 0;
  backward.intact = 0;
}

export function beginSplitAfter(members: usize, move: i32, swept: bool): void {
  subtract(REST, members, takenBy(move));
  forward.intact = swept ? MAX_ORDER : 0;
  backward.intact = forward.intact;
  if (!swept) return;
  intersect(TODO, members, takenBy(move));
  for (let v = nextMember(TODO, 0); v >= 0; v = nextMember(TODO, v + 1)) {
    forward.intact = min(forward.intact, <i32>get<u16>(forward.places, v));
    backward.intact = min(backward.intact, <i32>get<u16>(backward.places, v));
  }
}

/** Adds `reach` to the component, where `done` needs no visit. False once no vertex is left outside. */
// @inline
function swallow(reach: usize, done: usize): bool {
  let left = i64x2.splat(0);
  for (let at = 0; at < setBytes(); at += 16) {
    const fresh = v128.and(v128.load(reach + at), v128.load(REST + at));
    const rest = v128.xor(v128.load(REST + at), fresh);
    v128.store(REST + at, rest);
    v128.store(TODO + at, v128.andnot(v128.or(v128.load(TODO + at), fresh), v128.load(done + at)));
    left = v128.or(left, rest);
  }
  return v128.any_true(left);
}

/** Writes the next component. False if there is none. */
export function nextComponent(out: usize): bool {
  let vertex = nextMember(REST, 0);
  if (vertex < 0) return false;
  copy(out, REST);
  clear(TODO);
  for (; vertex >= 0; vertex = nextMember(TODO, 0)) {
    const sweep = forward.covers(vertex) ? forward : backward;
    const whole = sweep.covers(vertex);
    const reach = whole ? sweep.start(get<u16>(sweep.reached, sweep.intact)) : linkedTo(vertex);
    if (!swallow(reach, whole ? sweep.start(sweep.intact) : NOTHING)) break;
    exclude(TODO, vertex);
  }
  subtract(out, out, REST);
  return true;
}
