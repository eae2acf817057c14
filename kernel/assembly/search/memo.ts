// The thread's own memo of small sets of the local graph's cells. A slot holds its whole set, and the newest set wins it.
import { exactly, FACT_BITS } from "./facts";
import { local } from "./local";
import { root } from "./root";
import { work } from "./settings";
import { tinyValue } from "./tiny";

const SLOT_SHIFT: u64 = 4;
/** Each local graph begins with a memo of 1 MiB, which the processor's cache holds. */
const FIRST_SHIFT: u64 = 64 - 16;

@unmanaged
class Slot {
  cells: u64;
  /** The local graph's identity, over the facts. */
  tagged: u64;
}

@unmanaged
class Memo {
  slots: usize;
  /** 64 less the base 2 logarithm of their count. */
  shift: u64;
  /** The least that the memory allows. */
  leastShift: u64;
  /** The local graph that it has grown for, and the count of nodes when that was loaded. */
  identity: u64;
  firstNode: u64;
}

const memo: Memo = changetype<Memo>(memory.data(offsetof<Memo>(), 8));

/** Takes up to `bytes`, and returns their end. */
export function placeMemo(address: usize, bytes: usize): usize {
  const bits = 63 - clz(<u64>bytes);
  memo.slots = address;
  memo.leastShift = 64 - (bits - SLOT_SHIFT);
  memo.shift = max(FIRST_SHIFT, memo.leastShift);
  return address + (1 << (<i32>bits));
}

// @inline
function slotOf(cells: u64): Slot {
  const hash = (cells ^ (cells >> 29)) * 0x9e3779b97f4a7c15;
  return changetype<Slot>(memo.slots + <usize>((hash >> memo.shift) << SLOT_SHIFT));
}

/** Doubles the memo once the search has visited half as many nodes as it has slots. A slot is checked whole, wherever it lies. */
export function fitMemo(): void {
  if (memo.identity !== local.identity) {
    memo.identity = local.identity;
    memo.firstNode = work.nodes;
    memo.shift = max(FIRST_SHIFT, memo.leastShift);
  }
  const slots = (<u64>1) << (64 - memo.shift);
  if (memo.shift === memo.leastShift || 2 * (work.nodes - memo.firstNode) < slots) return;
  memo.shift--;
  // Slot i goes to 2i or 2i + 1, so the last moves first.
  for (
    let at = memo.slots + <usize>((slots - 1) << SLOT_SHIFT);
    at >= memo.slots;
    at -= 1 << (<usize>SLOT_SHIFT)
  ) {
    const slot = changetype<Slot>(at);
    if (slot.tagged >> 16 === local.identity)
      v128.store(changetype<usize>(slotOf(slot.cells)), v128.load(at));
  }
}

/** What is known at once of a set of cells, connected or not. */
// @inline
export function smallFacts(cells: u64): u32 {
  if (<i32>popcnt(cells) <= root.tinyCells)
    return exactly(root.tinyCells === 1 ? <i32>popcnt(cells) : tinyValue(cells));
  const slot = slotOf(cells);
  return (
    <u32>slot.tagged &
    FACT_BITS &
    -(<i32>(((slot.cells ^ cells) | ((slot.tagged >> 16) ^ local.identity)) === 0))
  );
}

// @inline
export function noted(cells: u64, facts: u32): u32 {
  const slot = slotOf(cells);
  slot.cells = cells;
  slot.tagged = (local.identity << 16) | facts;
  return facts;
}
