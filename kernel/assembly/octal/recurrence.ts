import { emptySlots, GATHER_WORK, gather, isGathered, reviewMarked, scanWork, toGather } from "./gathered";
import { bound, ENTRY, LANES, NARROW_BOUND, PROBES, rankedAt, VALUES, value } from "./layout";
import { admit, DENSE, listed, listedBelow, markListed, method, near, partLimit } from "./listed";
import { absentWork, foundWork, leastAbsent, probes, refreshProbes, reviewProbes } from "./probes";
import { rank } from "./ranked";
import { clearLanes, gaps, laneRow, markLanes, openRow, ringRow, shareSplits } from "./rows";
import { markUnsplit, reachesZeroUnequally, splitTake, splitTakes, unequal } from "./rules";

/** Work so far on the marks of listed heaps with the upkeep of rows, and on the marks of probes. */
export let listWork: f64 = 0;
export let probeWork: f64 = 0;
/** Set when `extend` stops at a value equal to the bound. That is stored, unless it needs 17 bits. */
export let boundReached: bool = false;
/** Set when `extend` stops after a heap that the list has no room for. */
export let listFull: bool = false;
/** The heap for which the ring holds every listed split, or -1. */
let ringHeap: i32 = -1;

export function forgetRing(): void {
  ringHeap = -1;
}

// @inline
function work(): f64 {
  return listWork + scanWork + probeWork + foundWork + absentWork;
}

// @inline
function upkeep(): f64 {
  return <f64>(LANES * (40 + <i32>(bound >> 4) * (1 + splitTakes)));
}

function primeRing(n: i32, withListed: bool): void {
  if (splitTakes < 2) return;
  emptySlots();
  for (let size = n - splitTake(splitTakes - 1); size < n - splitTake(0); size++) {
    memory.fill(ringRow(size), 0, bound);
    if (withListed) markListed(ringRow(size), size, 0, listed);
  }
}

/** The least closed value that is no option, or the bound, which no option reaches. */
// @inline
function leastClosed(row: usize, n: i32, marked: i32): u32 {
  const open = openRow(n);
  for (let base: u32 = 0; base < bound; base += 64) {
    for (let bits = gaps(row + base, open + base, i8x16.splat(0)); bits !== 0; bits &= bits - 1) {
      const unmarked = base + <u32>ctz(bits);
      if (!isGathered(n, unmarked, marked)) return unmarked;
    }
  }
  return bound;
}

/**
 * Computes heaps from `from` until `to` or until the budget of work is spent, and returns the next heap.
 * Unless `exact`, it assumes that every open value is an option, and `verify` must bear that out.
 */
export function extend(from: i32, to: i32, budget: f64, exact: bool): i32 {
  const stop = work() + budget;
  const take = splitTake(0);
  const probing = exact && method !== DENSE;
  if (ringHeap !== from) primeRing(from, true);
  refreshProbes(from - take);
  ringHeap = -1;
  let n = from;
  do {
    const first = n - take;
    const far = max(near, listedBelow(partLimit(first)));
    clearLanes();
    const gathered = toGather(far - near);
    const marked = far - near - gathered;
    rank(near, far);
    markLanes(rankedAt, marked, first);
    gather(rankedAt + <usize>marked * ENTRY, gathered, first);
    listWork += upkeep() + <f64>LANES * (<f64>(near + marked) + GATHER_WORK * <f64>gathered);
    if (probing) {
      markLanes(PROBES, probes, first);
      probeWork += <f64>(LANES * probes);
    }
    for (let lane = 0; lane < LANES && n < to; lane++, n++) {
      const row = laneRow(lane);
      markListed(row, first + lane, 0, near);
      markListed(row, first + lane, max(far, near), listed);
      if (splitTakes > 1) shareSplits(row, n);
      markUnsplit(row, n);
      let least = leastClosed(row, n, marked);
      if (probing) least = leastAbsent(row, n, least);
      if (unequal && (n & 1) === 0 && !reachesZeroUnequally(n)) least = 0;
      boundReached = least === bound;
      if (least === NARROW_BOUND) return n;
      store<u16>((<usize>n) << 1, least, VALUES);
      listFull = !boundReached && !admit(n);
      if (boundReached || listFull) return n + 1;
    }
    reviewMarked(marked);
    if (probing) reviewProbes();
  } while (n < to && work() < stop);
  ringHeap = n;
  return n;
}

/**
 * Checks what `extend` assumed: that every open value below a heap's own is an option. Returns the next
 * heap to check, or the complement of the first heap for which that fails.
 */
export function verify(from: i32, to: i32, budget: f64): i32 {
  const stop = work() + budget;
  const take = splitTake(0);
  primeRing(from, false);
  refreshProbes(from - take);
  ringHeap = -1;
  let n = from;
  do {
    clearLanes();
    markLanes(PROBES, probes, n - take);
    probeWork += upkeep() + <f64>(LANES * probes);
    for (let lane = 0; lane < LANES && n < to; lane++, n++) {
      const row = laneRow(lane);
      if (splitTakes > 1) shareSplits(row, n);
      markUnsplit(row, n);
      if (leastAbsent(row, n, value(n)) !== value(n)) return ~n;
    }
    reviewProbes();
  } while (n < to && work() < stop);
  return n;
}
