// The search by sets, for positions of a few cells. They are most of the nodes, and each is over so soon that a plain
// recursion with a memo of the thread's own beats the table and its keys.
import { lowest, set } from "./arrays";
import { ANY, decides, EXACT, exactly, exactValue, isExact, question } from "./facts";
import { RARE_VALUE } from "./frame";
import { componentIn, takes, vertexOf } from "./local";
import { fitMemo, noted, smallFacts } from "./memo";
import { moveBias, noteTry, root } from "./root";
import { work } from "./settings";
import { firstComponent, subset } from "./subsets";

/** Values, and sums of two, then fit the bits of a word. */
export const MAX_SMALL_CELLS: i32 = 28;

/** An option, whose value is `offset` xor that of the `unknown` cells. */
@unmanaged
class SmallOption {
  unknown: u64;
  weight: i16;
  /** Values that `unknown` has not. */
  facts: u16;
  offset: u8;
  move: u8;
}

const OPTION_BYTES: i32 = 16;
/** A score stands over the option's index. The least goes first. */
const INDEX_BITS: i32 = 5;
/** For each size of position: its options of unknown value, and then their scores. */
const SCORES: i32 = OPTION_BYTES << 5;
const LEVEL_BYTES: i32 = SCORES + 4 * 36;
const LEVELS: usize = memory.data(LEVEL_BYTES * (MAX_SMALL_CELLS + 1), 16);
const TRIED: i32 = i32.MAX_VALUE;

// In the units of weights.ts. Set by trial.
const CELL_WEIGHT: i32 = 1000;
const RULED_OUT_BONUS: i32 = 160;

// @inline
function optionAt(level: usize, index: i32): SmallOption {
  return changetype<SmallOption>(level + index * OPTION_BYTES);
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
function solveSet(cells: u64, asked: i32): u32 {
  const known = smallFacts(cells);
  if (decides(known, asked)) return known;
  const first = componentIn(cells);
  return noted(cells, first === cells ? expand(cells, known, asked) : solveSum(cells, first, known, asked));
}

/** Options of a dense or directed graph seldom fall apart, so they are split only if they must be searched. */
// @inline
function lookUpWhole(option: SmallOption, cells: u64): void {
  const facts = smallFacts(cells);
  const exact = -(<i32>(facts >> 15));
  option.unknown = cells & ~(<i64>exact);
  option.weight = <i16>(CELL_WEIGHT * <i32>popcnt(cells));
  option.facts = <u16>facts;
  option.offset = <u8>(facts & exact);
}

/** In a sparse graph, many an option that is new has only components that are known. */
// @inline
function lookUpComponents(option: SmallOption, cells: u64): void {
  let unknown: u64 = 0;
  let weight = 0;
  let ruledOut: u32 = 0;
  let offset = 0;
  for (let rest = cells; rest !== 0; ) {
    const part = firstComponent(rest);
    rest ^= part;
    const facts = popcnt(part) === 1 ? exactly(1) : smallFacts(part);
    const exact = -(<i32>(facts >> 15));
    offset ^= facts & exact;
    // What one unknown component has not says nothing of a sum of two.
    ruledOut = select<u32>(ruledOut, select<u32>(facts, 0, unknown === 0), exact);
    unknown |= part & ~(<i64>exact);
    weight += <i32>(<u16>subset.total) & ~exact;
  }
  option.unknown = unknown;
  option.weight = <i16>weight;
  option.facts = <u16>ruledOut;
  option.offset = <u8>offset;
}

/** The index of the least score, which is then marked as tried; or -1. */
// @inline
function takeBest(scores: usize, count: i32): i32 {
  let best = i32x4.splat(TRIED);
  for (let at = scores, end = at + 4 * count; at < end; at += 16) best = i32x4.min_s(best, v128.load(at));
  best = i32x4.min_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const least = min(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  if (least === TRIED) return -1;
  const index = least & ((1 << INDEX_BITS) - 1);
  set<i32>(scores, index, TRIED);
  return index;
}

/** The same reasoning as in frame.ts: the value asked is tried first, and then the smaller ones. */
function expand(cells: u64, known: u32, asked: i32): u32 {
  work.nodes++;
  work.fuel -= <i32>((work.nodes & 3) === 0);
  const level = LEVELS + <i32>popcnt(cells) * LEVEL_BYTES;
  let ruledOut = known;
  const sought: u32 = asked === ANY ? 0 : 1 << asked;
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const option = optionAt(level, count);
    option.move = <u8>lowest(rest);
    const left = cells & ~takes(lowest(rest));
    if (root.dense || root.directed) lookUpWhole(option, left);
    else lookUpComponents(option, left);
    const isKnown = <u32>(option.unknown === 0);
    ruledOut |= isKnown << option.offset;
    if ((ruledOut & sought) !== 0) return ruledOut & (EXACT - 1);
    count += 1 - isKnown;
  }
  const scores = level + SCORES;
  // No option has the value `asked`.
  let cleared = false;
  while ((ruledOut & sought) === 0) {
    const least = <i32>ctz(~ruledOut);
    if (cleared && least === asked) return exactly(asked);
    const testing = asked === ANY || cleared || asked >= RARE_VALUE ? least : asked;
    for (let index = 0; index < count; index++) {
      const option = optionAt(level, index);
      const facts = <i32>option.facts;
      const isSettled = <i32>(option.unknown === 0) | ((facts >> (testing ^ option.offset)) & 1);
      const score = option.weight + moveBias(vertexOf(option.move)) - RULED_OUT_BONUS * popcnt(facts);
      set<i32>(scores, index, select<i32>(TRIED, (score << INDEX_BITS) | index, isSettled));
    }
    v128.store(scores + 4 * count, i32x4.splat(TRIED));
    while (((ruledOut >> testing) & 1) === 0) {
      const index = takeBest(scores, count);
      if (index < 0) break;
      const option = optionAt(level, index);
      const facts = solveSet(option.unknown, question(testing ^ option.offset));
      if (isExact(facts)) {
        ruledOut |= 1 << (exactValue(facts) ^ option.offset);
        option.unknown = 0;
      } else option.facts = <u16>facts;
      noteTry(vertexOf(option.move), ((ruledOut >> testing) & 1) !== 0);
    }
    if (((ruledOut >> testing) & 1) !== 0) continue;
    if (testing === <i32>ctz(~ruledOut)) return exactly(testing);
    cleared = true;
  }
  return ruledOut & (EXACT - 1);
}
