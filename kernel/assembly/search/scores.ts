// The order in which a narrow position tries its options. Only TRIED bears on a value: it is set
// for an option that is proved not to have the value under test, and for no other.
import { bit, copyWords, get, lowest, set } from "./arrays";
import { exactValue, isExact, partnerOf, SET_BITS } from "./facts";
import { Kind } from "./frame";
import { guess, recordHint } from "./hints";
import { NarrowFrame, Option, PART_BYTES } from "./options";
import { moveBias } from "./root";

// A score stands over the option's number, in the low 6 bits. The least goes first.

/** The hints say that it has the value under test. */
export const LIKELY: i32 = 0;
const UNKNOWN: i32 = 1 << 16;
/** Another solver is at work on it. */
export const LOCKED: i32 = 1 << 23;
/** The hints say that it has not the value, which only matters once all else has failed. */
export const UNLIKELY: i32 = 1 << 24;
export const TRIED: i32 = (1 << 25) - 1;

/** Each value that a part is known not to have makes the one that is sought more likely. */
const RULED_OUT_BONUS: i32 = 160;
/** The partner of that value does so the most: when the hints rule it out, and for each reply that leaves it. */
const PARTNER_HINT_BONUS: i32 = 100;
const PARTNER_REPLY_BONUS: i32 = 150;
/** A reply that is still open as a move of the frame below would settle that move too. */
const OPEN_BELOW_BONUS: i32 = 100;

const SPARE_PART: usize = memory.data(PART_BYTES, 8);

// @inline
export function scoreOf(frame: NarrowFrame, index: i32): i32 {
  return get<i32>(frame.scores, index) >> 6;
}

// @inline
export function setScore(frame: NarrowFrame, index: i32, score: i32): void {
  set<i32>(frame.scores, index, (score << 6) | index);
}

/** Takes the option's value from the hints. False if they lack one of its parts. */
function guessSum(frame: NarrowFrame, index: i32): bool {
  const option = frame.option(index);
  let value = option.offset;
  let known = true;
  for (let at = 0; at < option.count; at++) {
    const part = option.part(at);
    part.guess = guess(part.hint);
    value ^= exactValue(part.guess);
    known = known && isExact(part.guess);
  }
  set<u8>(frame.guesses, index, <u8>value);
  return known;
}

/** Reads the hints of every option. */
export function guessOptions(frame: NarrowFrame): void {
  let guessed: u64 = 0;
  for (let rest = (bit(frame.order - 1) * 2 - 1) & ~frame.irregular; rest !== 0; rest &= rest - 1) {
    const option = frame.option(lowest(rest));
    const part = option.part(0);
    const facts = guess(part.hint);
    part.guess = facts;
    set<u8>(frame.guesses, lowest(rest), <u8>(facts ^ option.offset));
    guessed |= (<u64>(facts >> 31)) << lowest(rest);
  }
  for (let rest = frame.irregular; rest !== 0; rest &= rest - 1)
    guessed |= (<u64>guessSum(frame, lowest(rest))) << lowest(rest);
  frame.guessed = guessed;
}

/** The options that the hints give this value. */
// @inline
export function guessedAs(frame: NarrowFrame, value: i32): u64 {
  const wanted = i8x16.splat(<i8>value);
  let equal = <u64>equalBytes(frame.guesses, wanted) | ((<u64>equalBytes(frame.guesses + 16, wanted)) << 16);
  equal |=
    ((<u64>equalBytes(frame.guesses + 32, wanted)) << 32) |
    ((<u64>equalBytes(frame.guesses + 48, wanted)) << 48);
  return equal & frame.guessed;
}

// @inline
function equalBytes(address: usize, wanted: v128): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(address), wanted));
}

/** For an option whose value rests on its first part, of which the question is `wanted`. */
// @inline
function scorePart(frame: NarrowFrame, option: Option, index: i32, wanted: i32): i32 {
  const part = option.part(0);
  const ruledOut = part.guess | option.doubted;
  const bonus =
    <i32>popcnt(ruledOut) * RULED_OUT_BONUS +
    ((part.guess >> partnerOf(wanted)) & 1) * PARTNER_HINT_BONUS +
    ((option.doubted >> partnerOf(wanted)) & 1) * PARTNER_REPLY_BONUS;
  const open = UNKNOWN + part.weight + moveBias(get<u16>(frame.names, index)) - bonus;
  return select<i32>(UNLIKELY, open, (ruledOut >> wanted) & 1);
}

/** Puts the heaviest part without a guessed value first: it gets the question, the others are worked out. */
function scoreSum(frame: NarrowFrame, option: Option, index: i32): i32 {
  let value = option.offset;
  let heaviest = 0;
  let weight = -1;
  let others = 0;
  for (let at = 0; at < option.count; at++) {
    const part = option.part(at);
    if (isExact(part.guess)) value ^= exactValue(part.guess);
    else {
      others += max(0, min(weight, part.weight));
      if (part.weight > weight) heaviest = at;
      weight = max(weight, part.weight);
    }
  }
  if (heaviest > 0) {
    copyWords(SPARE_PART, option.parts, 4);
    copyWords(option.parts, changetype<usize>(option.part(heaviest)), 4);
    copyWords(changetype<usize>(option.part(heaviest)), SPARE_PART, 4);
  }
  if (others === 0) return scorePart(frame, option, index, value ^ frame.testing);
  return UNKNOWN + weight + (others >> 4) + moveBias(get<u16>(frame.names, index));
}

/** After `guessOptions`. */
export function scoreOptions(frame: NarrowFrame): void {
  const below = changetype<NarrowFrame>(frame.below);
  for (let index = 0, order = frame.order; index < order; index++) {
    const option = frame.option(index);
    let score = TRIED;
    if (((frame.guessed >> index) & 1) === 0) {
      score =
        option.count === 1
          ? scorePart(frame, option, index, option.offset ^ frame.testing)
          : scoreSum(frame, option, index);
      if (below.kind === Kind.Narrow)
        score -=
          OPEN_BELOW_BONUS *
          (<i32>(score < LOCKED) & <i32>(scoreOf(below, get<u8>(frame.origins, index)) < LOCKED));
    } else if (option.count > 0)
      score = <i32>get<u8>(frame.guesses, index) === frame.testing ? LIKELY : UNLIKELY;
    setScore(frame, index, score);
  }
  v128.store(frame.scores + 4 * frame.order, i32x4.splat(i32.MAX_VALUE));
}

/** Moves commute, so a value that b leaves after a is one that b alone does not leave. */
// @inline
export function doubt(frame: NarrowFrame, index: i32, value: i32): void {
  const option = frame.option(index);
  const own = (<u32>(option.count === 1)) << min(value ^ option.offset, 15);
  const isNews = (own & ~(option.doubted | option.part(0).guess)) !== 0;
  option.doubted |= own;
  const score = scoreOf(frame, index);
  const bonus =
    <i32>isNews * RULED_OUT_BONUS + <i32>(value === partnerOf(frame.testing)) * PARTNER_REPLY_BONUS;
  setScore(frame, index, score - bonus * (<i32>(score > LIKELY) & <i32>(score < LOCKED)));
}

/** The option is proved not to have the value under test. */
export function setAnswered(frame: NarrowFrame, index: i32): void {
  setScore(frame, index, TRIED);
  const option = frame.option(index);
  const own = frame.testing ^ option.offset;
  if (option.count !== 1 || own >= SET_BITS) return;
  const hint = option.part(0).hint;
  if (!isExact(guess(hint))) recordHint(hint, 1 << own);
}

/** The option to try next, or -1 when all have been tried. */
// @inline
export function bestOption(frame: NarrowFrame): i32 {
  let best = i32x4.splat(i32.MAX_VALUE);
  for (let at = frame.scores, end = at + 4 * frame.order; at < end; at += 16)
    best = i32x4.min_s(best, v128.load(at));
  best = i32x4.min_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const least = min(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  return least >> 6 === TRIED ? -1 : least & 63;
}
