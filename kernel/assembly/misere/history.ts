// How often each move has lately left a lost position: after the same move before it, and among the same neighbours.
// Such moves tend to win again, and a search that keeps to them meets the same positions again. It only guides the
// order, so rates may share a slot.
import { order, takenBy } from "./graph";
import { push } from "./memory";
import { setBytes } from "./sets";

/** The rate of a move that always wins. */
const CERTAIN: i32 = 1 << 15;
/** A rate goes a sixteenth of the way to each new result. */
const FADING_BITS: i32 = 4;
const MOST_SLOT_BITS: i32 = 16;

let rates: usize = 0;
let slotBits: i32 = 0;

export function pushEmptyHistory(): void {
  slotBits = min(MOST_SLOT_BITS, 2 * (32 - clz(order)) + 3);
  rates = push(2 << slotBits);
  memory.fill(rates, 0, 2 << slotBits);
}

// @inline
function slotOf(context: u64, vertex: i32): usize {
  return rates + 2 * ((((context + vertex) * 0x9e3779b97f4a7c15) >> (64 - slotBits)) as usize);
}

// @inline
function slotAfter(lastMove: i32, vertex: i32): usize {
  return slotOf((lastMove + 2) * order, vertex);
}

// @inline
function slotAmong(set: usize, vertex: i32): usize {
  let hash: u64 = 0;
  for (let at = 0; at < setBytes; at += 8)
    hash = rotl<u64>(
      (hash ^ (load<u64>(set + at) & load<u64>(takenBy(vertex) + at))) * 0xd6e8feb86659fd93,
      32,
    );
  return slotOf(hash, vertex);
}

/** From 0 to 2^16. */
// @inline
export function promiseOf(set: usize, lastMove: i32, vertex: i32): i32 {
  return (load<u16>(slotAfter(lastMove, vertex)) as i32) + (load<u16>(slotAmong(set, vertex)) as i32);
}

// @inline
function moveRate(slot: usize, result: i32): void {
  const rate = load<u16>(slot) as i32;
  store<u16>(slot, rate + ((result - rate) >> FADING_BITS));
}

// @inline
export function noteResult(set: usize, lastMove: i32, vertex: i32, hasWon: bool): void {
  moveRate(slotAfter(lastMove, vertex), hasWon ? CERTAIN : 0);
  moveRate(slotAmong(set, vertex), hasWon ? CERTAIN : 0);
}
