// The search by sets, for positions of a few cells. They are most of the nodes, and each is over so soon that a plain
// recursion with a memo of the thread's own beats the table, its keys and the move order.
import { get, lowest, set } from "./arrays";
import { ANY, decides, EXACT, exactly, exactValue, FACT_BITS, isExact, question } from "./facts";
import { RARE_VALUE } from "./frame";
import { componentIn, local, takes } from "./local";
import { root } from "./root";
import { work } from "./settings";
import { tinyValue } from "./tiny";

/** Values, and sums of two, then fit the bits of a word. */
export const MAX_SMALL_CELLS: i32 = 28;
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

/** For each size of position: its open options, each as a score over its move. */
const OPEN: usize = memory.data(4 * 32 * (MAX_SMALL_CELLS + 1), 16);
const MOVE_BITS: i32 = 6;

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
function fitMemo(): void {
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
function noted(cells: u64, facts: u32): u32 {
  const slot = slotOf(cells);
  slot.cells = cells;
  slot.tagged = (local.identity << 16) | facts;
  return facts;
}

/** Works out all components but the largest, and asks that one. `first` is one of them. */
function solveSum(cells: u64, first: u64, known: u32, asked: i32): u32 {
  let largest = first;
  let offset = 0;
  for (let rest = cells ^ first; rest !== 0; ) {
    let part = componentIn(rest);
    rest ^= part;
    if (popcnt(part) > popcnt(largest)) {
      const smaller = largest;
      largest = part;
      part = smaller;
    }
    offset ^= popcnt(part) === 1 ? 1 : exactValue(solvePart(part, ANY));
  }
  const facts = solvePart(largest, asked === ANY ? ANY : question(asked ^ offset));
  return isExact(facts) ? facts ^ offset : known | (1 << asked);
}

/** Facts that answer the question about a connected set. */
export function solvePart(cells: u64, asked: i32): u32 {
  const known = smallFacts(cells);
  if (decides(known, asked)) return known;
  fitMemo();
  return noted(cells, expand(cells, known, asked));
}

// @inline
function solveOption(cells: u64, asked: i32): u32 {
  const known = smallFacts(cells);
  if (decides(known, asked)) return known;
  const first = componentIn(cells);
  return noted(cells, first === cells ? expand(cells, known, asked) : solveSum(cells, first, known, asked));
}

/** The same reasoning as in frame.ts: the value asked is tried first, and then the smaller ones. */
function expand(cells: u64, known: u32, asked: i32): u32 {
  work.nodes++;
  work.fuel -= <i32>((work.nodes & 3) === 0);
  const open = OPEN + ((<usize>popcnt(cells)) << 7);
  let ruledOut = known;
  const sought = exactly(asked);
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const left = cells & ~takes(lowest(rest));
    const size = <i32>popcnt(left);
    const facts = smallFacts(left);
    ruledOut |= (facts >> 15) << facts;
    if (facts === sought) return ruledOut & (EXACT - 1);
    set<i32>(open, count, ((size + 16 - popcnt(facts)) << MOVE_BITS) | lowest(rest));
    count += 1 - <i32>(facts >> 15);
  }
  let sorted = 0;
  // No option has the value `asked`.
  let cleared = false;
  while (asked === ANY || ((ruledOut >> asked) & 1) === 0) {
    const least = <i32>ctz(~ruledOut);
    if (cleared && least === asked) return exactly(asked);
    const testing = asked === ANY || cleared || asked >= RARE_VALUE ? least : asked;
    for (let index = 0; index < count && ((ruledOut >> testing) & 1) === 0; index++) {
      if (index === sorted) bringBest(open, sorted++, count);
      const facts = solveOption(cells & ~takes(get<i32>(open, index) & 63), question(testing));
      ruledOut |= (facts >> 15) << facts;
    }
    if (((ruledOut >> testing) & 1) !== 0) continue;
    if (testing === <i32>ctz(~ruledOut)) return exactly(testing);
    cleared = true;
  }
  return ruledOut & (EXACT - 1);
}

/** One step of a selection sort: most positions need only their first few options. */
// @inline
function bringBest(open: usize, first: i32, count: i32): void {
  let best = get<i32>(open, first);
  for (let index = first + 1; index < count; index++) {
    const other = get<i32>(open, index);
    set<i32>(open, index, max(best, other));
    best = min(best, other);
  }
  set<i32>(open, first, best);
}
