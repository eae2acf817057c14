// The search by sets, for questions that take few nodes. They are nearly all, and each is over so soon that a plain
// recursion with a memo of the thread's own beats the table and its keys.

import { MEMO_VALUES } from "../shard/memo-entry";
import { bit, set } from "./arrays";
import { componentAmong } from "./by-bytes";
import { outboxIsFull } from "./exchange";
import { ANY, decides, EXACT, exactly, exactValue, isExact, merged } from "./facts";
import { NO_CELL, vertexOf } from "./local";
import { centrality } from "./root";
import { settings, work } from "./settings";
import { noticeLines } from "./shared-memo";
import { lookUpShared, sharedFacts, shareFacts, sharesSets, tellFacts } from "./shared-sets";
import { lookUpOptions, noteFacts, OPTION_LIST_BYTES, OptionList, smallFacts } from "./small-options";

/** In place of facts, once the nodes are spent. */
const GAVE_UP: u32 = 0;

/** For each size of position: its options, and then their scores. */
const LEVEL_BYTES: i32 = OPTION_LIST_BYTES + 4 * (NO_CELL + 8);
const LEVELS: usize = memory.data(LEVEL_BYTES * NO_CELL, 32);
/** A score stands over the option's index. The least goes first. */
const INDEX_BITS: i32 = 6;
const TRIED: i32 = i32.MAX_VALUE;

// In the units of weights.ts. Set by trial; the order matters little here.
const CELL_WEIGHT: i32 = 500;
const RULED_OUT_BONUS: i32 = 160;

@unmanaged
class Recursion {
  lastNode: u64;
  /** Its caller records the facts about this one. */
  firstSet: u64;
}

const recursion: Recursion = changetype<Recursion>(memory.data(offsetof<Recursion>(), 8));

/** A "no" to a larger k could not be remembered, so the value is worked out instead. */
// @inline
function memoQuestion(k: i32): i32 {
  return k < MEMO_VALUES ? k : ANY;
}

/** Facts that answer the question about a set, or none if that takes too many nodes. The memo keeps what was found. */
export function trySolving(cells: u64, asked: i32): u32 {
  // The value of 64 cells may be 64, which is no bit of a word.
  if (<i32>popcnt(cells) === NO_CELL) return GAVE_UP;
  const firstNode = work.nodes;
  recursion.lastNode = firstNode + settings.recursionNodes;
  recursion.firstSet = cells;
  if (sharesSets()) noticeLines();
  const facts = solveSet(cells, memoQuestion(asked));
  work.fuel -= <i32>((work.nodes >> 3) - (firstNode >> 3));
  return facts;
}

function solveSet(cells: u64, asked: i32): u32 {
  const known = smallFacts(cells);
  if (decides(known, asked)) return known;
  if (work.nodes >= recursion.lastNode) return GAVE_UP;
  const first = componentAmong(cells, cells);
  let facts: u32;
  if (first !== cells) facts = solveSum(cells, first, known, asked);
  else facts = sharesSets() ? solveShared(cells, known, asked) : expand(cells, known, asked);
  if (facts !== GAVE_UP) noteFacts(cells, facts);
  return facts;
}

/** Expands a connected set only if the shared memo has no answer. */
function solveShared(cells: u64, own: u32, asked: i32): u32 {
  const known = merged(own, sharedFacts(cells));
  if (decides(known, asked)) return known;
  if (outboxIsFull()) return GAVE_UP;
  const firstNode = work.nodes;
  const facts = expand(cells, known, asked);
  if (facts === GAVE_UP) return GAVE_UP;
  shareFacts(cells, facts, firstNode);
  if (cells !== recursion.firstSet) tellFacts(cells, facts, firstNode);
  return facts;
}

/** Works out all components but the largest, and asks that one. `first` is one of them. */
function solveSum(cells: u64, first: u64, known: u32, asked: i32): u32 {
  let largest = first;
  let offset = 0;
  for (let rest = cells ^ first; rest !== 0; ) {
    let part = componentAmong(rest, rest);
    rest ^= part;
    if (popcnt(part) > popcnt(largest)) {
      const smaller = largest;
      largest = part;
      part = smaller;
    }
    const facts = solveSet(part, ANY);
    if (facts === GAVE_UP) return GAVE_UP;
    offset ^= exactValue(facts);
  }
  const facts = solveSet(largest, asked === ANY ? ANY : memoQuestion(asked ^ offset));
  if (facts === GAVE_UP) return GAVE_UP;
  return isExact(facts) ? facts ^ offset : known | (1 << asked);
}

/** An option that is known to have the value, or not to have it, counts as tried. */
// @inline
function scoreOptions(list: OptionList, scores: usize, testing: i32): void {
  for (let index = 0, count = list.count; index < count; index++) {
    const option = list.at(index);
    const facts = <u64>option.facts;
    const isSettled = <i32>(option.unknown === 0) | (<i32>(facts >> (testing ^ option.offset)) & 1);
    const score =
      CELL_WEIGHT * <i32>popcnt(option.unknown) +
      centrality(vertexOf(option.move)) -
      RULED_OUT_BONUS * <i32>popcnt(facts);
    set<i32>(scores, index, select<i32>(TRIED, (score << INDEX_BITS) | index, isSettled));
  }
  v128.store(scores + 4 * list.count, i32x4.splat(TRIED));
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
  const list = changetype<OptionList>(LEVELS + <i32>popcnt(cells) * LEVEL_BYTES);
  const scores = changetype<usize>(list) + OPTION_LIST_BYTES;
  const sought: u64 = asked === ANY ? 0 : bit(asked);
  let ruledOut = lookUpOptions(list, cells, sought) | known;
  if (sharesSets() && (ruledOut & sought) === 0) ruledOut |= lookUpShared(list);
  // No option has the value `asked`.
  let cleared = false;
  while ((ruledOut & sought) === 0) {
    const least = <i32>ctz(~ruledOut);
    if (cleared && least === asked) return exactly(asked);
    const testing = asked === ANY || cleared ? least : asked;
    scoreOptions(list, scores, testing);
    while ((ruledOut & bit(testing)) === 0) {
      const index = takeBest(scores, list.count);
      if (index < 0) break;
      const option = list.at(index);
      const facts = solveSet(option.unknown, memoQuestion(testing ^ option.offset));
      if (facts === GAVE_UP) return GAVE_UP;
      if (isExact(facts)) {
        ruledOut |= bit(exactValue(facts) ^ option.offset);
        option.unknown = 0;
      } else option.facts = <u16>facts;
    }
    if ((ruledOut & bit(testing)) !== 0) continue;
    if (testing === <i32>ctz(~ruledOut)) return exactly(testing);
    cleared = true;
  }
  return <u32>ruledOut & (EXACT - 1);
}
