// A search that shares its position with others chooses among some of its options, and stops when those are done.
// That changes only the order of the options and where the search stops, so no answer rests on it.
import { get } from "./arrays";
import { Frame, Kind, stack } from "./frame";
import { NarrowFrame } from "./narrow-frame";
import { bestOption, LIKELY, scoreOf, UNLIKELY } from "./scores";
import { MAX_ORDER } from "./settings";

const HASHES: usize = memory.data(4 * MAX_ORDER, 16);

@unmanaged
class Choices {
  /** With none, the search may choose any option. */
  count: i32;
  /** They hold only while this value is sought. */
  testing: i32;
  spent: bool;
}

export const choices: Choices = changetype<Choices>(memory.data(offsetof<Choices>(), 8));

/** Takes the options' hashes, of 32 bits each. */
export function setChoices(hashes: usize, count: i32, testing: i32): void {
  choices.testing = testing;
  choices.count = min(count, MAX_ORDER);
  choices.spent = false;
  memory.copy(HASHES, hashes, 4 * choices.count);
}

/** Whether the choices are of this frame's options: it is the position that was asked about. */
// @inline
export function isConfined(frame: Frame): bool {
  if (choices.count === 0 || frame.testing !== choices.testing) return false;
  const below = changetype<Frame>(frame.below);
  return changetype<usize>(below.kind === Kind.Whole ? below.below : below) === stack.start;
}

/** Whether this frame holds the whole question, and that has choices. It is then known to be too hard for the recursion. */
// @inline
export function isSharedOut(frame: Frame): bool {
  return choices.count !== 0 && frame.kind === Kind.Whole && changetype<usize>(frame.below) === stack.start;
}

export function isChoice(hash: u32): bool {
  for (let index = 0; index < choices.count; index++) if (get<u32>(HASHES, index) === hash) return true;
  return false;
}

/** As `bestOption`, unless it finds the choices spent. Options that the hints answer are cheap, and anybody's. */
export function bestChoice(frame: NarrowFrame): i32 {
  const best = bestOption(frame);
  if (best < 0 || scoreOf(frame, best) === LIKELY || scoreOf(frame, best) >= UNLIKELY) return best;
  let chosen = best;
  let least = UNLIKELY;
  for (let index = 0; index < frame.order; index++) {
    if (scoreOf(frame, index) >= least || !isChoice(<u32>frame.option(index).hash)) continue;
    chosen = index;
    least = scoreOf(frame, index);
  }
  choices.spent = least === UNLIKELY;
  return chosen;
}
