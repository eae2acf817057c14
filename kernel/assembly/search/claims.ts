// Which positions the other solvers of a team are at work on. A claim only orders the moves, so hashes will do.
import { get, set } from "./arrays";

// A claim is a position's hash, with these in place of its lowest bits.
const CLAIMED: u32 = 1;
/** Its solver thinks that it has the value sought, so that work on its siblings would be wasted. */
export const PROMISING: u32 = 2;
/** Its solver has the right of way over this one. */
export const SENIOR: u32 = 4;
const FLAGS: u32 = 7;

const SLOTS: i32 = 2048;
const CLAIMS: usize = memory.data(4 * SLOTS, 16);

let anyClaims: bool = false;

// @inline
function slotOf(hash: u32): i32 {
  return (hash >> 3) & (SLOTS - 1);
}

export function claimFor(hash: u32, promising: bool): u32 {
  return (hash & ~FLAGS) | CLAIMED | (promising ? PROMISING : 0);
}

export function dropClaims(): void {
  if (anyClaims) memory.fill(CLAIMS, 0, 4 * SLOTS);
  anyClaims = false;
}

export function addClaim(claim: u32, senior: bool): void {
  set<u32>(CLAIMS, slotOf(claim), claim | claimOn(claim) | (senior ? SENIOR : 0));
  anyClaims = true;
}

/** The flags of the claims on a position, or 0. */
// @inline
export function claimOn(hash: u32): u32 {
  if (!anyClaims) return 0;
  const claim = get<u32>(CLAIMS, slotOf(hash));
  return (claim ^ hash) <= FLAGS ? claim & FLAGS : 0;
}

/** Whether a position is better left to the solver that is in it. */
// @inline
export function isTaken(hash: u32): bool {
  return (claimOn(hash) & (CLAIMED | PROMISING)) === CLAIMED;
}

/** Whether a position has all these flags. */
// @inline
export function isFlagged(hash: u32, flags: u32): bool {
  return (claimOn(hash) & flags) === flags;
}
