// The search of a connected position of up to 64 cells. In a search by shapes, nearly all the time goes here.
import { get, lowest, set } from "./arrays";
import { bestChoice, choices, isConfined } from "./choices";
import { colourLanes, describeShapes } from "./colours";
import { conclude, outboxIsFull } from "./exchange";
import { ANY, decides, exactly, exactValue, isExact, question } from "./facts";
import { Kind, pop, push, stack, takeAnswer } from "./frame";
import { beginOption, guessAgain, guessedAs } from "./hints";
import { key } from "./key";
import { LANES, listCells, setTaken } from "./lanes";
import { LEAF_MOVES, loadAround, local, MAX_MOVES, needs, takes, vertexOf } from "./local";
import { memoIsFull } from "./memo";
import { NarrowFrame, NOT_GUESSED } from "./narrow-frame";
import { factsOfPart, openOption } from "./parts";
import { leadOf, NO_SETBACK, NOT_PROBED, setbackOf } from "./probe";
import { noteValue } from "./recent";
import { findDiagonals, findTwins } from "./reduce";
import { noteTry, root } from "./root";
import {
  bestOption,
  doubt,
  LIKELY,
  optionOf,
  scoreOf,
  scoreOptions,
  setScore,
  TRIED,
  UNLIKELY,
} from "./scores";
import { enabled, Method, REPLIES, settings, work } from "./settings";
import { WALK } from "./shape-key";
import { describeSubsets, prepareSubsets } from "./subsets";

/** Larger positions are seldom asked a second question. */
const REVISITED_ORDER: i32 = 32;
/** The values below 7, as a set: few questions are about a larger one. */
const COMMON_VALUES: u32 = 0x7f;

/** Starts on the part that was last keyed. */
function enterNarrow(parent: NarrowFrame, cells: u64, facts: u32, asked: i32): void {
  const lead = leadOf(parent, asked);
  const frame = push<NarrowFrame>(Kind.Narrow, asked);
  const marks = parent.pendingMarks & cells;
  const moves = frame.reserve(parent.order + 1);
  let order = 0;
  for (let at = parent.sorted, end = at + parent.order; at < end; at++) {
    set<u8>(moves, order, load<u8>(at));
    order += <i32>((needs(load<u8>(at)) & ~cells) === 0);
  }
  for (let rest = marks & ~parent.marks; rest !== 0; rest &= rest - 1)
    set<u8>(moves, order++, <u8>(LEAF_MOVES + lowest(rest)));
  frame.begin(key, facts, order);
  frame.cells = cells;
  frame.marks = marks;
  frame.moves = moves;
  frame.lead = lead;
  frame.setback = NO_SETBACK;
  frame.reserveOptions(order);
  work.fuel--;
  if (settings.method === Method.Sets) return;
  listCells(cells, WALK);
  if (root.seeksTwins) findTwins(cells);
}

/** The option that was last opened has no part left. */
// @inline
function settle(frame: NarrowFrame, index: i32): void {
  frame.option(index).proved = true;
  frame.setGuess(index, min(frame.offset, NOT_GUESSED - 1));
  frame.ruleOut(frame.offset);
  noteValue(frame.cells & ~takes(frame.move(index)), frame.marks, frame.offset);
}

/** Proves the option's value, if the table has all its parts. Returns the value, or -1. */
function confirm(frame: NarrowFrame, index: i32): i32 {
  openOption(frame, index);
  if (frame.pendingCount > 0) return -1;
  settle(frame, index);
  return frame.offset;
}

/** Rules the value out, if the hints give it to an option from `first` on and the table bears them out. */
// @inline
function confirmValue(frame: NarrowFrame, first: i32, value: i32): void {
  if (frame.isRuledOut(value)) return;
  for (let from = first; from < frame.described; from += 16) {
    const likely = guessedAs(frame, from, value);
    if (likely !== 0 && confirm(frame, from + ctz(likely)) === value) return;
  }
}

/** Most questions are settled by an option that the table knows, and then the others need not even be described. */
// @inline
function beginValue(frame: NarrowFrame): void {
  frame.current = -1;
  if (work.nodes > frame.firstNode + 1) guessAgain(frame);
  confirmValue(frame, 0, frame.testing);
  while (!frame.needsValue() && frame.described < frame.order) {
    const first = frame.described;
    if (settings.method === Method.Sets) describeSubsets(frame);
    else describeShapes(frame);
    if (!frame.needsValue()) confirmValue(frame, first, frame.testing);
  }
  if (frame.needsValue()) return;
  for (let index = 0; index < frame.order; index++) frame.option(index).probed = false;
  scoreOptions(frame);
}

/**
 * Works on the open option until its value is known, or is known not to be `sought`. The smaller parts are worked out,
 * and the largest gets the question. False if it had to start a search above this frame.
 */
function pursue(frame: NarrowFrame, sought: i32): bool {
  while (frame.pendingCount > 0) {
    const cells = get<u64>(frame.pending, frame.pendingCount - 1);
    const asked = frame.pendingCount === 1 && sought !== ANY ? question(sought ^ frame.offset) : ANY;
    const facts = factsOfPart(frame, cells, asked);
    if (!decides(facts, asked)) {
      enterNarrow(frame, cells, facts, asked);
      return false;
    }
    if (!isExact(facts)) break;
    noteValue(cells, frame.pendingMarks, exactValue(facts));
    frame.offset ^= exactValue(facts);
    frame.pendingCount--;
  }
  return true;
}

/** Takes the answer of the frame above as what the table has of the part, which a full table may have lost already. */
// @inline
function takePart(frame: NarrowFrame): void {
  frame.keyed = get<u64>(frame.pending, frame.pendingCount - 1);
  frame.keyedFacts = stack.answer;
}

/**
 * Moves commute: if b answers a by leaving the value under test, then a answers b, and b needs no search.
 * The reductions keep the value of each remaining move, so `child` may stand for the option.
 */
function answerReplies(frame: NarrowFrame, child: NarrowFrame): void {
  const first = needs(frame.move(frame.current));
  const wanted = frame.testing ^ frame.offset;
  for (let from = 0; from < child.described; from += 16) {
    const described = (1 << min(child.described - from, 16)) - 1;
    for (let rest = described & ~guessedAs(child, from, NOT_GUESSED); rest !== 0; rest &= rest - 1) {
      const reply = from + ctz(rest);
      const move = child.move(reply);
      // In a digraph, b may take a although a does not take b. And a new mark is no move of the frame's.
      if ((takes(move) & first) !== 0 || (move >= LEAF_MOVES && (needs(move) & frame.marks) === 0)) continue;
      const index = optionOf(frame, move);
      const value = child.guess(reply);
      doubt(frame, index, value ^ frame.offset);
      if (value !== wanted || scoreOf(frame, index) >= UNLIKELY || !enabled(REPLIES)) continue;
      if (child.option(reply).proved || confirm(child, reply) === wanted) setScore(frame, index, TRIED);
    }
  }
}

/** Confirming an option costs far less than expanding the position again for another value. */
function ruleOutGuessedValues(frame: NarrowFrame): void {
  for (let rest = ~frame.ruledOutFacts() & COMMON_VALUES; rest !== 0; rest &= rest - 1)
    confirmValue(frame, 0, ctz(rest));
  frame.key.facts = <u16>frame.ruledOutFacts();
}

/** Ends a probe at the first option that the hints say nothing of. True if the frame is to be left for later. */
function fallsBehind(frame: NarrowFrame): bool {
  const score = scoreOf(frame, frame.current);
  if (score === LIKELY || score >= UNLIKELY) return false;
  const below = changetype<NarrowFrame>(frame.below);
  const setback = setbackOf(frame, below.option(below.current).weight);
  if (setback > frame.lead) frame.setback = setback;
  frame.lead = NOT_PROBED;
  return frame.setback !== NO_SETBACK;
}

// @inline
function readAnswer(frame: NarrowFrame): void {
  const child = changetype<NarrowFrame>(frame.end);
  if (frame.pendingCount === 1) answerReplies(frame, child);
  if (child.setback !== NO_SETBACK && !decides(stack.answer, child.asked)) {
    setScore(frame, frame.current, scoreOf(frame, frame.current) + child.setback);
    frame.current = -1;
    return;
  }
  takePart(frame);
  const found = stack.answer === exactly(frame.testing ^ frame.offset);
  noteTry(vertexOf(frame.move(frame.current)), found && frame.pendingCount === 1);
}

/** Runs until the frame is done or needs another above it, or the slice ends. */
export function stepNarrow(frame: NarrowFrame): void {
  if (takeAnswer()) readAnswer(frame);
  for (;;) {
    if (frame.needsValue()) {
      if (!frame.chooseValue()) break;
      beginValue(frame);
      continue;
    }
    if (frame.current < 0) {
      // The recursion may answer many options in a row.
      if (work.fuel <= 0 || outboxIsFull() || memoIsFull()) return;
      frame.current = isConfined(frame) ? bestChoice(frame) : bestOption(frame);
      if (choices.spent) return;
      if (frame.current < 0) {
        frame.exhausted();
        continue;
      }
      if (frame.lead !== NOT_PROBED && fallsBehind(frame)) {
        frame.key.facts = <u16>frame.ruledOutFacts();
        break;
      }
      openOption(frame, frame.current);
    }
    if (!pursue(frame, frame.testing)) return;
    if (frame.pendingCount === 0) settle(frame, frame.current);
    setScore(frame, frame.current, TRIED);
    frame.current = -1;
  }
  if (!isExact(frame.key.facts) && frame.order <= REVISITED_ORDER) ruleOutGuessedValues(frame);
  conclude(frame);
}

/** Loads a component that `fitsNarrow` as the local graph, and opens it as the one option of a frame. */
export function enterWhole(members: usize, asked: i32): NarrowFrame {
  const cells = loadAround(members);
  const frame = push<NarrowFrame>(Kind.Whole, asked);
  frame.cells = cells;
  frame.marks = 0;
  frame.order = local.moves;
  frame.reserveOptions(1);
  frame.current = 0;
  frame.sorted = frame.reserve(MAX_MOVES);
  for (let move = 0; move < MAX_MOVES; move++) set<u8>(frame.sorted, move, <u8>move);
  beginOption(frame.option(0), 0);
  if (settings.method === Method.Sets) prepareSubsets();
  else {
    if (settings.method === Method.EdgeShapes) findDiagonals();
    listCells(frame.cells, frame.sorted);
    for (let lane = 0; lane < LANES; lane++) setTaken(lane, 0);
    frame.option(0).lone = <u8>(colourLanes(frame) & 1);
  }
  openOption(frame, 0);
  // The caller may write other keys before the next step.
  frame.keyed = 0;
  work.fuel -= 2;
  return frame;
}

export function stepWhole(frame: NarrowFrame): void {
  if (takeAnswer()) takePart(frame);
  if (pursue(frame, frame.asked))
    pop(frame, frame.pendingCount === 0 ? exactly(frame.offset) : 1 << frame.asked);
}
