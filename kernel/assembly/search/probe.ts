// A look one move into a heavy option shows how much of it the table has already, which foretells its cost and
// its value far better than its weight does. If it then ranks behind another option, it is left for later.
import { ANY, partnerOf } from "./facts";
import { Kind } from "./frame";
import { countGuessedAs } from "./hints";
import { NarrowFrame, NOT_GUESSED } from "./narrow-frame";
import { root } from "./root";
import { bestOption, LIKELY, scoreOf, setScore, TRIED, UNLIKELY } from "./scores";

/** The `lead` of a frame that is to be searched to the end. */
export const NOT_PROBED: i32 = i32.MAX_VALUE;
/** The `setback` of a frame that was not left for later. */
export const NO_SETBACK: i32 = i32.MAX_VALUE;

// In the units of the scores. Set by trial.
const LEAST_WEIGHT: i32 = 2400;
const NEUTRAL_WEIGHT: i32 = 1915;
const WEIGHT_PERCENT: i32 = 70;
const ANSWERED_BONUS: i32 = 84;
/** An option of known value speaks for the value that was asked if it has that value's partner, and else hardly. */
const PARTNER_BONUS: i32 = 270;
const VALUED_PENALTY: i32 = 55;
const MISSING_VALUE_PENALTY: i32 = 280;

/** How far the current option is ahead of the next, if it is to be probed. Each is, once for each value. */
export function leadOf(frame: NarrowFrame, asked: i32): i32 {
  if (root.dense || frame.kind === Kind.Whole || asked === ANY) return NOT_PROBED;
  const index = frame.current;
  const option = frame.option(index);
  const score = scoreOf(frame, index);
  if (option.probed || option.weight < LEAST_WEIGHT || score === LIKELY || score >= UNLIKELY)
    return NOT_PROBED;
  option.probed = true;
  setScore(frame, index, TRIED);
  const next = bestOption(frame);
  setScore(frame, index, score);
  return next < 0 ? NOT_PROBED : scoreOf(frame, next) - score;
}

/** What the frame's scored options add to its own score in the frame below. */
export function setbackOf(frame: NarrowFrame, weight: i32): i32 {
  let setback =
    ((weight - NEUTRAL_WEIGHT) * WEIGHT_PERCENT) / 100 +
    (frame.order - countGuessedAs(frame, NOT_GUESSED)) * VALUED_PENALTY -
    countGuessedAs(frame, partnerOf(frame.asked)) * PARTNER_BONUS;
  for (let index = 0; index < frame.order; index++)
    setback -= <i32>(scoreOf(frame, index) >= UNLIKELY) * ANSWERED_BONUS;
  for (let value = 0; value < frame.asked; value++)
    if (!frame.isRuledOut(value) && countGuessedAs(frame, value) === 0) setback += MISSING_VALUE_PENALTY;
  return setback;
}
