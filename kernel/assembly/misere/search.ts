// A position has the value k if, beside a heap of k, it has no option that is lost.
import { optionsOf, recordOf } from "./games";
import { order, takenBy } from "./graph";
import { noteResult, promiseOf } from "./history";
import { countNode } from "./host";
import { answerFrom, EXACT, knowledgeOf, learn } from "./knowledge";
import { mex } from "./lists";
import { popTo, push, top } from "./memory";
import { keepSets, playedSet, playVertex, pushImages, recordBytes } from "./options";
import { bonusFor, IN_HEAP, IN_TREE, missedFrom, nextMove, pushMoves, vertexOf, weightOf } from "./order";
import { askedOf, gameAt, pushParts, writeQuestion } from "./question";
import { SMALL_HEAPS } from "./reduce";
import { has, isEmpty, nextIn, sizeOf } from "./sets";
import { balanceTrees } from "./trees";

let nodes: u64 = 0;

/** It follows each option's record. */
@unmanaged
class Open {
  /** A vertex, IN_TREE or IN_HEAP. */
  move: i32 = 0;
  weight: i32 = 0;
  missed: u32 = 0;
}

// @inline
function openBytes(): i32 {
  return recordBytes() + (offsetof<Open>() as i32);
}

// @inline
function openOf(option: usize): Open {
  return changetype<Open>(option + recordBytes());
}

/**
 * Moves commute. If b, after a, leaves a lost position, then b alone leaves a won one, provided that it does not take a.
 * So a position passes to its options this list, with 16 bits for each vertex b. Bit 0 is that proof; bit d says that
 * b after some a missed the value by d, which only guides the order.
 */
// @inline
function noteReply(replies: usize, a: i32, b: i32, miss: u32): void {
  if (a < 0 || b < 0 || has(takenBy(b), a)) return;
  store<u16>(replies + 2 * b, (load<u16>(replies + 2 * b) as u32) | ((1 as u32) << min<u32>(miss, 15)));
}

/** Whether the table shows that the option on top of the stack is lost. The option stays there only if it is open. */
// @inline
function isKnownLost(option: usize, move: i32, replies: usize, lastMove: i32): bool {
  const knowledge = knowledgeOf(option);
  const k = askedOf(option);
  if (knowledge & EXACT) noteReply(replies, lastMove, move, knowledge ^ EXACT ^ k);
  const answer = answerFrom(knowledge, k);
  if (answer >= 0) popTo(option);
  else {
    openOf(option).move = move;
    openOf(option).missed = missedFrom(knowledge, k);
  }
  return answer === 1;
}

/** Searches the open options, which lie on the stack from `first`, and gives the one that is lost, or 0. */
function lostOptionFrom(first: usize, set: usize, lastMove: i32): usize {
  let end = top;
  for (let option = first; option < end; option += openBytes()) {
    const move = openOf(option).move;
    openOf(option).weight = weightOf(option, move, move < 0 ? 0 : promiseOf(set, lastMove, move));
  }
  const replies = push(2 * order);
  memory.fill(replies, 0, 2 * order);
  while (end > first) {
    let best = first;
    let least = i32.MAX_VALUE;
    for (let option = first; option < end && least !== i32.MIN_VALUE; option += openBytes()) {
      const open = openOf(option);
      const replied: u32 = open.move < 0 ? 0 : load<u16>(replies + 2 * open.move);
      const score = replied & 1 ? i32.MIN_VALUE : open.weight - bonusFor(open.missed | replied);
      if (score >= least) continue;
      least = score;
      best = option;
    }
    if (least !== i32.MIN_VALUE) {
      const move = openOf(best).move;
      const isLost = hasValue(best, replies, move);
      if (move >= 0) noteResult(set, lastMove, move, isLost);
      if (isLost) return best;
    } else if (askedOf(best) < SMALL_HEAPS) learn(best, 1 << askedOf(best), 0);
    end -= openBytes();
    memory.copy(best, end, openBytes());
  }
  return 0;
}

/** Every option is looked up before any is searched. */
function hasLostOption(record: usize, k: i32, replies: usize, lastMove: i32): bool {
  const parts = top;
  const partCount = pushParts(record);
  const set = playedSet(record);
  const images = pushImages(set);
  const moves = top;
  pushMoves(set, lastMove);
  const first = top;
  for (let smaller = 0; smaller < k; smaller++) {
    const option = push(openBytes());
    keepSets(option, record);
    writeQuestion(option, parts, partCount, -1, 0, smaller);
    if (isKnownLost(option, IN_HEAP, replies, lastMove)) return true;
  }
  for (let at = 0; at < partCount; at++) {
    const part = load<u32>(parts + 4 * at);
    if (at > 0 && part === load<u32>(parts + 4 * (at - 1))) continue;
    for (let index = 0; index < recordOf(part).optionCount; index++) {
      const option = push(openBytes());
      keepSets(option, record);
      writeQuestion(option, parts, partCount, at, load<u32>(optionsOf(part) + 4 * index), k);
      if (isKnownLost(option, IN_TREE, replies, lastMove)) return true;
    }
  }
  for (let left = sizeOf(set), move = i32.MAX_VALUE; left > 0; left--) {
    move = nextMove(moves, first, move);
    const vertex = vertexOf(move);
    const option = push(openBytes());
    writeQuestion(option, parts, partCount, -1, playVertex(option, record, images, vertex), k);
    const isLost = isKnownLost(option, vertex, replies, lastMove);
    noteResult(set, lastMove, vertex, isLost);
    if (isLost) return true;
  }
  const lost = lostOptionFrom(first, set, lastMove);
  if (lost !== 0) noteReply(replies, lastMove, openOf(lost).move, 0);
  return lost !== 0;
}

/** `lastMove` led here, from a position whose list is `replies`. */
export function hasValue(record: usize, replies: usize = 0, lastMove: i32 = IN_HEAP): bool {
  const k = askedOf(record);
  const known = answerFrom(knowledgeOf(record), k);
  if (known >= 0) return known === 1;
  if (k >= SMALL_HEAPS) return misereValue(record) === k;
  countNode(sizeOf(record) + recordOf(gameAt(record, 0)).optionCount);
  if (!isEmpty(record)) balanceTrees();
  const before = nodes++;
  const start = top;
  const holds = !hasLostOption(record, k, replies, lastMove);
  popTo(start);
  learn(record, holds ? EXACT | k : 1 << k, nodes - before);
  return holds;
}

/** The value of an option whose question was written for a heap of SMALL_HEAPS. */
export function valueBesideHeap(option: usize): i32 {
  // No other heap changes places with so large a one, and its lowest bit is the option's own heap of 1.
  return misereValue(option) ^ (askedOf(option) & 1);
}

/** By the definition, for a large value, where asking about each smaller one would cost more. */
function mexOfOptions(record: usize, parts: usize, partCount: i32): i32 {
  const set = playedSet(record);
  const images = pushImages(set);
  const option = push(recordBytes());
  const values = top;
  for (let vertex = nextIn(set, 0); vertex >= 0; vertex = nextIn(set, vertex + 1)) {
    writeQuestion(option, parts, partCount, -1, playVertex(option, record, images, vertex), SMALL_HEAPS);
    const value = valueBesideHeap(option);
    store<i32>(push(4), value);
  }
  keepSets(option, record);
  for (let at = 0; at < partCount; at++) {
    const part = load<u32>(parts + 4 * at);
    for (let index = 0; index < recordOf(part).optionCount; index++) {
      writeQuestion(option, parts, partCount, at, load<u32>(optionsOf(part) + 4 * index), SMALL_HEAPS);
      const value = valueBesideHeap(option);
      store<i32>(push(4), value);
    }
  }
  const count = ((top - values) >> 2) as i32;
  countNode(count);
  return mex(values, count);
}

function misereValue(record: usize): i32 {
  const knowledge = knowledgeOf(record);
  if (knowledge & EXACT) return knowledge ^ EXACT;
  const before = nodes++;
  const parts = top;
  const partCount = pushParts(record);
  const asked = push(recordBytes());
  keepSets(asked, record);
  let value = 0;
  for (; value < SMALL_HEAPS; value++) {
    writeQuestion(asked, parts, partCount, -1, 0, value);
    if (hasValue(asked)) break;
  }
  if (value === SMALL_HEAPS) value = mexOfOptions(record, parts, partCount);
  popTo(parts);
  learn(record, EXACT | value, nodes - before);
  return value;
}
