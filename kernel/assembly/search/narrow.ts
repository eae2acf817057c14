// The search of a connected graph of up to 64 vertices, where nearly all the time goes.
import { bit, copyWords, get, lowest, set } from "./arrays";
import { prefetch } from "./buckets";
import { COLOUR_ROW_BYTES } from "./colours";
import { Entry } from "./entry";
import { ANY, decides, exactValue, isExact, question } from "./facts";
import { conclude } from "./findings";
import { Kind, push, stack, takeAnswer } from "./frame";
import { recordHint } from "./hints";
import { isFlagged, isTaken } from "./locks";
import { NARROW_ENTRY_BYTES, PLACED, writeNarrowKey, writePlacedRows } from "./narrow-key";
import { listOptions, NarrowFrame, Option, Part } from "./options";
import { isPaired } from "./pairing";
import { leadOf, NO_SETBACK, NOT_PROBED, setbackOf } from "./probe";
import { noteTry } from "./root";
import {
  bestOption,
  doubt,
  guessedAs,
  guessOptions,
  LIKELY,
  LOCKED,
  scoreOf,
  scoreOptions,
  setAnswered,
  setScore,
  TRIED,
  UNLIKELY,
} from "./scores";
import { enabled, PAIRING, settings } from "./settings";
import { find } from "./table";

/** Below this a search costs less than looking for a pairing. */
const PAIRING_ORDER: i32 = 40;
/** Larger positions are seldom asked a second question. */
const REVISITED_ORDER: i32 = 32;
/** The values below 7, as a set: few questions are about a larger one. */
const COMMON_VALUES: u32 = 0x7f;

export const narrowKey: Entry = changetype<Entry>(memory.data(NARROW_ENTRY_BYTES, 8));
const otherKey: Entry = changetype<Entry>(memory.data(NARROW_ENTRY_BYTES, 8));

/** Writes the part's key to `narrowKey`. */
// @inline
export function keyPart(frame: NarrowFrame, option: Option, part: Part): void {
  prefetch(<u32>part.hint);
  writeNarrowKey(frame.rows, part.members, option.colours, narrowKey);
  narrowKey.hint = part.hint;
  narrowKey.hash = <u32>part.hint;
}

/** Theorem 1's automorphism would match the colours up in pairs, which is far quicker to check. */
function coloursPairUp(option: Option, part: Part): bool {
  let odd: u16 = 0;
  for (let rest = part.members; rest !== 0; rest &= rest - 1)
    odd ^= load<u16>(option.colours + lowest(rest) * COLOUR_ROW_BYTES);
  return odd === 0;
}

/** For an option of one part. */
// @inline
export function hasPairing(frame: NarrowFrame, option: Option): bool {
  const part = option.part(0);
  if (!part.paired || !enabled(PAIRING) || !coloursPairUp(option, part)) return false;
  return isPaired(frame.rows, 1, changetype<usize>(part));
}

// @inline
function dropPart(option: Option, index: i32): void {
  copyWords(changetype<usize>(option.part(index)), changetype<usize>(option.part(--option.count)), 4);
}

function cancelEqualParts(frame: NarrowFrame, option: Option): void {
  for (let later = option.count - 1; later > 0; later--) {
    const part = option.part(later);
    for (let earlier = 0; earlier < later; earlier++) {
      if (option.part(earlier).hint !== part.hint) continue;
      keyPart(frame, option, option.part(earlier));
      narrowKey.copyTo(changetype<usize>(otherKey));
      keyPart(frame, option, part);
      if (!narrowKey.sameKey(otherKey)) continue;
      dropPart(option, later--);
      dropPart(option, earlier);
      break;
    }
  }
}

function dropPairedOptions(frame: NarrowFrame): void {
  for (let index = 0; index < frame.order; index++) {
    const option = frame.option(index);
    const part = option.part(0);
    if (
      !part.paired ||
      option.count !== 1 ||
      <i32>popcnt(part.members) < PAIRING_ORDER ||
      !hasPairing(frame, option)
    )
      continue;
    option.count = 0;
    frame.irregular |= bit(index);
  }
}

/** Starts on the part that was last keyed. */
export function enterNarrow(parent: NarrowFrame, part: Part, facts: u32, asked: i32): void {
  const frame = push<NarrowFrame>(Kind.Narrow, asked);
  const order = <i32>popcnt(part.members);
  frame.begin(narrowKey, facts, order);
  frame.reserveGraph();
  frame.fetched = false;
  frame.lead = NOT_PROBED;
  frame.setback = NO_SETBACK;
  writePlacedRows(parent.rows, order, frame.rows);
  for (let place = 0; place < order; place++)
    set<u16>(frame.names, place, get<u16>(parent.names, get<u8>(PLACED, place)));
  frame.scores = frame.reserve(4 * order + 16);
  frame.guesses = frame.reserve(64);
  frame.origins = frame.reserve(64);
  copyWords(frame.origins, PLACED, 8);
  listOptions(frame);
  if (order > PAIRING_ORDER) dropPairedOptions(frame);
  for (let rest = frame.irregular; rest !== 0; rest &= rest - 1) {
    const option = frame.option(lowest(rest));
    if (option.count > 1) cancelEqualParts(frame, option);
    if (option.count === 0) frame.ruleOut(option.offset);
  }
  guessOptions(frame);
  settings.fuel--;
}

/** Takes in proved facts about the option's last part. */
// @inline
function settle(frame: NarrowFrame, index: i32, facts: u32): void {
  const option = frame.option(index);
  if (!isExact(facts)) {
    option.part(option.count - 1).facts = facts;
    return;
  }
  option.offset ^= exactValue(facts);
  frame.irregular |= bit(index);
  if (--option.count === 0) frame.ruleOut(option.offset);
}

/** Proves the option's value, if the table has all its parts. */
function confirm(frame: NarrowFrame, index: i32): void {
  const option = frame.option(index);
  while (option.count > 0) {
    keyPart(frame, option, option.part(option.count - 1));
    const entry = find(narrowKey);
    if (!entry || !isExact(entry.facts)) return;
    settle(frame, index, entry.facts);
  }
}

/** Leaves the current option to another solver for now. False if that was done before. */
export function putOffNarrow(frame: NarrowFrame): bool {
  if (scoreOf(frame, frame.current) >= LOCKED) return false;
  setScore(frame, frame.current, LOCKED);
  frame.current = -1;
  return true;
}

/** Turns to an open option whose lock has the flag. False if there is none, or the current one has it. */
export function joinNarrow(frame: NarrowFrame, flag: u32): bool {
  if (isFlagged(<u32>frame.option(frame.current).part(0).hint, flag)) return false;
  for (let index = 0; index < frame.order; index++) {
    const option = frame.option(index);
    if (option.count === 0 || scoreOf(frame, index) >= UNLIKELY) continue;
    if (!isFlagged(<u32>option.part(0).hint, flag)) continue;
    frame.current = index;
    frame.probed |= bit(index);
    return true;
  }
  return false;
}

/** Works on the current option. False if it had to start a search above this frame. */
// @inline
function tryOption(frame: NarrowFrame): bool {
  const option = frame.option(frame.current);
  while (option.count > 0) {
    const part = option.part(option.count - 1);
    const wanted = frame.testing ^ option.offset;
    if (option.count === 1 && (wanted > <i32>popcnt(part.members) || decides(part.facts, wanted))) break;
    const asked = option.count === 1 ? question(wanted) : ANY;
    keyPart(frame, option, part);
    const entry = find(narrowKey);
    const facts = entry ? entry.facts : 0;
    if (!decides(facts, asked)) {
      if (isTaken(narrowKey.hash) && putOffNarrow(frame)) return true;
      enterNarrow(frame, part, facts, asked);
      changetype<NarrowFrame>(stack.top).lead = leadOf(frame, asked);
      return false;
    }
    if (part.guess === 0) recordHint(part.hint, facts);
    settle(frame, frame.current, facts);
  }
  setScore(frame, frame.current, TRIED);
  frame.current = -1;
  return true;
}

/**
 * Moves commute: if b answers a by leaving the value under test, then a answers b, and b needs no search.
 * The reductions keep the value of each remaining vertex's move, so `child` may stand for the option.
 */
function answerReplies(frame: NarrowFrame, child: NarrowFrame): void {
  const offset = frame.option(frame.current).offset;
  const wanted = frame.testing ^ offset;
  for (let rest = child.guessed; rest !== 0; rest &= rest - 1)
    doubt(frame, get<u8>(child.origins, lowest(rest)), <i32>get<u8>(child.guesses, lowest(rest)) ^ offset);
  for (let rest = guessedAs(child, wanted); rest !== 0; rest &= rest - 1) {
    const index = <i32>get<u8>(child.origins, lowest(rest));
    if (scoreOf(frame, index) >= UNLIKELY) continue;
    confirm(child, lowest(rest));
    const reply = child.option(lowest(rest));
    if (reply.count === 0 && reply.offset === wanted) setAnswered(frame, index);
  }
}

/** Confirming an option costs far less than expanding the position again for another value. */
function ruleOutGuessedValues(frame: NarrowFrame): void {
  for (let rest = ~frame.ruledOutFacts() & COMMON_VALUES; rest !== 0; rest &= rest - 1) {
    const options = guessedAs(frame, ctz(rest));
    if (options !== 0) confirm(frame, lowest(options));
  }
  frame.entry.facts = frame.ruledOutFacts();
}

/** All that is left is to check the hints, so the cache misses may as well overlap. */
function prefetchParts(frame: NarrowFrame): void {
  for (let index = 0; index < frame.order; index++) prefetch(<u32>frame.option(index).part(0).hint);
  frame.fetched = true;
}

/** Most questions are settled by an option that the table knows, and then the others need no order. */
// @inline
function beginValue(frame: NarrowFrame): void {
  if (settings.nodes > frame.firstNode + 1) guessOptions(frame);
  const likely = guessedAs(frame, frame.testing);
  if (likely !== 0) confirm(frame, lowest(likely));
  if (!frame.needsValue()) scoreOptions(frame);
  frame.current = -1;
  frame.probed = 0;
}

/** Ends a probe at the first option that the hints say nothing of. True if the frame is to be left for later. */
function fallsBehind(frame: NarrowFrame): bool {
  const score = scoreOf(frame, frame.current);
  if (score === LIKELY || score >= LOCKED) return false;
  const below = changetype<NarrowFrame>(frame.below);
  const setback = setbackOf(frame, below.option(below.current).part(0).weight);
  if (setback > frame.lead) frame.setback = setback;
  frame.lead = NOT_PROBED;
  return frame.setback !== NO_SETBACK;
}

// @inline
function readAnswer(frame: NarrowFrame): void {
  const child = changetype<NarrowFrame>(frame.end);
  if (frame.option(frame.current).count === 1) answerReplies(frame, child);
  settle(frame, frame.current, stack.answer);
  if (child.setback === NO_SETBACK) {
    noteTry(get<u16>(frame.names, frame.current), frame.needsValue());
    frame.failures++;
  } else {
    setScore(frame, frame.current, scoreOf(frame, frame.current) + child.setback);
    frame.current = -1;
  }
}

/** Runs until the frame is done or needs another above it. */
export function stepNarrow(frame: NarrowFrame): void {
  if (takeAnswer()) readAnswer(frame);
  for (;;) {
    if (frame.needsValue()) {
      if (!frame.chooseValue()) break;
      beginValue(frame);
      continue;
    }
    if (frame.current < 0) frame.current = bestOption(frame);
    if (frame.current >= 0 && frame.lead !== NOT_PROBED && fallsBehind(frame)) break;
    if (!frame.fetched && frame.current >= 0 && scoreOf(frame, frame.current) === UNLIKELY)
      prefetchParts(frame);
    if (frame.current < 0) frame.exhausted();
    else if (!tryOption(frame)) return;
  }
  if (!isExact(frame.entry.facts) && frame.order <= REVISITED_ORDER) ruleOutGuessedValues(frame);
  conclude(frame);
  recordHint(frame.entry.hint, stack.answer);
}
