// The values that this thread has lately proved, by their whole set of the local graph's cells. A look here costs a
// tenth of a key, and stays in the processor's cache.
import { local } from "./local";

const SLOT_BITS: u64 = 14;
const SLOT_BYTES: i32 = 32;
const RECENT_BYTES: i32 = SLOT_BYTES << 14;

@unmanaged
class Slot {
  cells: u64;
  marks: u64;
  /** The local graph's serial number, over a byte for the value. */
  tagged: u64;
}

@unmanaged
class Recent {
  slots: usize;
}

const recent: Recent = changetype<Recent>(memory.data(offsetof<Recent>(), 8));

/** Returns the end of the memory that it needs. */
export function placeRecent(address: usize): usize {
  recent.slots = address;
  return address + RECENT_BYTES;
}

// @inline
function slotOf(cells: u64, marks: u64): Slot {
  const hash = (cells ^ (cells >> 29) ^ (marks * 3)) * 0x9e3779b97f4a7c15;
  return changetype<Slot>(recent.slots + <usize>(hash >> (64 - SLOT_BITS)) * SLOT_BYTES);
}

/** The position's value, or -1. Marks outside its cells do not count. */
// @inline
export function recentValue(cells: u64, marks: u64): i32 {
  const slot = slotOf(cells, marks & cells);
  const differs = (slot.cells ^ cells) | (slot.marks ^ (marks & cells)) | ((slot.tagged >> 8) ^ local.serial);
  return select<i32>(<i32>slot.tagged & 0xff, -1, differs === 0);
}

/** A position of at most 128 moves has a value that fits the byte. */
// @inline
export function noteValue(cells: u64, marks: u64, value: i32): void {
  const slot = slotOf(cells, marks & cells);
  slot.cells = cells;
  slot.marks = marks & cells;
  slot.tagged = (local.serial << 8) | value;
}
