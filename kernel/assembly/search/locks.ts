// Which positions the other solvers of a team are at work on. A lock only orders the moves, so hashes will do.
import { get, set } from "./arrays";

// A lock is a position's hash, with these in place of its lowest bits.
const HELD: u32 = 1;
/** Its solver thinks that it has the value sought, so that work on its siblings would be wasted. */
export const PROMISING: u32 = 2;
/** Its solver has the right of way over this one. */
export const SENIOR: u32 = 4;
/** Both of those, of one solver. */
export const PROMISING_TO_SENIOR: u32 = 8;
const FLAGS: u32 = 15;

const SLOTS: i32 = 2048;
const LOCKS: usize = memory.data(4 * SLOTS, 16);

let anyLocks: bool = false;

// @inline
function slotOf(hash: u32): i32 {
  return (hash >> 4) & (SLOTS - 1);
}

export function lockFor(hash: u32, promising: bool): u32 {
  return (hash & ~FLAGS) | HELD | (promising ? PROMISING : 0);
}

export function dropLocks(): void {
  if (anyLocks) memory.fill(LOCKS, 0, 4 * SLOTS);
  anyLocks = false;
}

export function addLock(lock: u32, senior: bool): void {
  const rank = senior ? SENIOR | ((lock & PROMISING) !== 0 ? PROMISING_TO_SENIOR : 0) : 0;
  set<u32>(LOCKS, slotOf(lock), lock | lockOn(lock) | rank);
  anyLocks = true;
}

/** The flags of the locks on a position, or 0. */
// @inline
function lockOn(hash: u32): u32 {
  if (!anyLocks) return 0;
  const lock = get<u32>(LOCKS, slotOf(hash));
  return (lock ^ hash) <= FLAGS ? lock & FLAGS : 0;
}

/** Whether a position is better left to the solver that is in it. */
// @inline
export function isTaken(hash: u32): bool {
  return (lockOn(hash) & (HELD | PROMISING)) === HELD;
}

// @inline
export function isFlagged(hash: u32, flag: u32): bool {
  return (lockOn(hash) & flag) !== 0;
}
