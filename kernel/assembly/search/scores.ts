// The order in which a narrow position tries its options. Only TRIED bears on a value: it is set
// for an option that is proved not to have the value under test, and for no other.
import { get, set } from "./arrays";
import { partnerOf } from "./facts";
import { MAX_MOVES, MOVE_NUMBERS, vertexOf } from "./local";
import { NarrowFrame, NOT_GUESSED, Option } from "./narrow-frame";
import { moveBias } from "./root";

// A score stands over the option's number. The least goes first.
const INDEX_BITS: i32 = 7;

/** The hints say that it has the value under test. */
export const LIKELY: i32 = 0;
const UNKNOWN: i32 = 1 << 16;
/** The hints say that it has not the value, which only matters once all else has failed. */
export const UNLIKELY: i32 = 1 << 23;
export const TRIED: i32 = (1 << 24) - 1;

/** Each value that a part is known not to have makes the one that is sought more likely. */
const RULED_OUT_BONUS: i32 = 160;
/** The partner of that value does so the most: when the hints rule it out, and for each reply that leaves it. */
const PARTNER_HINT_BONUS: i32 = 100;
const PARTNER_REPLY_BONUS: i32 = 150;

// @inline
export function scoreOf(frame: NarrowFrame, index: i32): i32 {
  return get<i32>(frame.scores, index) >> INDEX_BITS;
}

// @inline
export function setScore(frame: NarrowFrame, index: i32, score: i32): void {
  set<i32>(frame.scores, index, (score << INDEX_BITS) | index);
}

// @inline
export function optionOf(frame: NarrowFrame, move: i32): i32 {
  return get<u8>(frame.optionOf, move);
}

// @inline
function scoreOpen(option: Option, move: i32, testing: i32): i32 {
  const open = UNKNOWN + option.weight + moveBias(vertexOf(move));
  if (option.others !== 0) return open + (option.others >> 4);
  const wanted = min(testing ^ option.offset, 30);
  const hinted = <i32>option.hinted;
  const doubted = <i32>option.doubted;
  const bonus =
    popcnt(hinted | doubted) * RULED_OUT_BONUS +
    ((hinted >> partnerOf(wanted)) & 1) * PARTNER_HINT_BONUS +
    ((doubted >> partnerOf(wanted)) & 1) * PARTNER_REPLY_BONUS;
  return select<i32>(UNLIKELY, open - bonus, ((hinted | doubted) >> wanted) & 1);
}

/** The frame's children take their moves in this order, so that those likeliest to be known are described first. */
function sortMoves(frame: NarrowFrame): void {
  const order = frame.order;
  frame.scores = frame.reserve(4 * order + 16);
  frame.sorted = frame.reserve(order);
  frame.optionOf = frame.reserve(MOVE_NUMBERS);
  for (let index = 0; index < order; index++) setScore(frame, index, frame.option(index).bulk);
  v128.store(frame.scores + 4 * order, i32x4.splat(i32.MAX_VALUE));
  for (let index = 0; index < order; index++) {
    const own = v128.load32_splat(frame.scores + 4 * index);
    let below = i32x4.splat(0);
    for (let at = frame.scores, end = at + 4 * order; at < end; at += 16)
      below = i32x4.sub(below, i32x4.lt_s(v128.load(at), own));
    below = i32x4.add(below, i32x4.shuffle(below, below, 2, 3, 0, 1));
    set<u8>(frame.sorted, i32x4.extract_lane(below, 0) + i32x4.extract_lane(below, 1), <u8>frame.move(index));
    set<u8>(frame.optionOf, frame.move(index), <u8>index);
  }
}

/** Once all options are described. */
export function scoreOptions(frame: NarrowFrame): void {
  if (frame.sorted === 0) sortMoves(frame);
  for (let index = 0, order = frame.order; index < order; index++) {
    const option = frame.option(index);
    let score = TRIED;
    if (frame.guess(index) === <i32>NOT_GUESSED) {
      score = scoreOpen(option, frame.move(index), frame.testing);
    } else if (!option.proved) score = frame.guess(index) === frame.testing ? LIKELY : UNLIKELY;
    setScore(frame, index, score);
  }
}

/** Moves commute, so a value that b leaves after a is one that b alone does not leave. */
// @inline
export function doubt(frame: NarrowFrame, index: i32, value: i32): void {
  const option = frame.option(index);
  const own = (<u32>(option.others === 0)) << min(value ^ option.offset, 15);
  const isNews = (own & ~(<u32>(option.doubted | option.hinted))) !== 0;
  option.doubted |= <u16>own;
  const score = scoreOf(frame, index);
  const bonus =
    <i32>isNews * RULED_OUT_BONUS + <i32>(value === partnerOf(frame.testing)) * PARTNER_REPLY_BONUS;
  setScore(frame, index, score - bonus * (<i32>(score > LIKELY) & <i32>(score < UNLIKELY)));
}

/** The option to try next, or -1 when all have been tried. */
// @inline
export function bestOption(frame: NarrowFrame): i32 {
  let best = i32x4.splat(i32.MAX_VALUE);
  for (let at = frame.scores, end = at + 4 * frame.order; at < end; at += 16)
    best = i32x4.min_s(best, v128.load(at));
  best = i32x4.min_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  const least = min(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  return least >> INDEX_BITS === TRIED ? -1 : least & (MAX_MOVES - 1);
}
