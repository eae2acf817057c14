// Which positions the other solvers of a team are at work on. A claim only orders the moves, so hashes will do.
import { get, set } from "./arrays";

// A claim is a position's hash, with these in place of its lowest bits.
const HELD: u32 = 1;
/** Its solver thinks that it has the value sought, so that work on its siblings would be wasted. */
export const PROMISING: u32 = 2;
/** Its solver has the right of way over this one. */
export const SENIOR: u32 = 4;
/** Both of those, of one solver. */
export const PROMISING_TO_SENIOR: u32 = 8;
const FLAGS: u32 = 15;

const SLOTS: i32 = 2048;
const CLAIMS: usize = memory.data(4 * SLOTS, 16);

let anyClaims: bool = false;

// @inline
function slotOf(hash: u32): i32 {
  return (hash >> 4) & (SLOTS - 1);
}

export function claimFor(hash: u32, promising: bool): u32 {
  return (hash & ~FLAGS) | HELD | (promising ? PROMISING : 0);
}

export function dropClaims(): void {
  if (anyClaims) memory.fill(CLAIMS, 0, 4 * SLOTS);
  anyClaims = false;
}

export function addClaim(claim: u32, senior: bool): void {
  const rank = senior ? SENIOR | ((claim & PROMISING) !== 0 ? PROMISING_TO_SENIOR : 0) : 0;
  set<u32>(CLAIMS, slotOf(claim), claim | claimOn(claim) | rank);
  anyClaims = true;
}

/** The flags of the claims on a position, or 0. */
// @inline
function claimOn(hash: u32): u32 {
  if (!anyClaims) return 0;
  const claim = get<u32>(CLAIMS, slotOf(hash));
  return (claim ^ hash) <= FLAGS ? claim & FLAGS : 0;
}

/** Whether a position is better left to the solver that is in it. */
// @inline
export function isTaken(hash: u32): bool {
  return (claimOn(hash) & (HELD | PROMISING)) === HELD;
}

// @inline
export function isFlagged(hash: u32, flag: u32): bool {
  return (claimOn(hash) & flag) !== 0;
}
