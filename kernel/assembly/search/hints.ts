// What the index hints about the options of a narrow position. It chooses which move to try, and no answer rests on it.
import { EXACT, exactValue, isExact } from "./facts";
import { NarrowFrame, NOT_GUESSED, Option } from "./narrow-frame";
import { guess, prefetch } from "./table";

/** A component of an option. */
@unmanaged
export class Part {
  hash: u64;
  option: Option;
  /** About the logarithm of the work that it will take. */
  weight: u16;
  /** What to suppose if the index has nothing. */
  presumed: u16;
}

export const PART_BYTES: i32 = 16;
/** The parts of the options that are being described: up to 64 for each of 16. */
export const PARTS: usize = memory.data((64 * 16 + 1) * PART_BYTES, 16);

// @inline
export function beginOption(option: Option, offset: i32): void {
  v128.store(changetype<usize>(option), i64x2.splat(0));
  v128.store(changetype<usize>(option), i64x2.splat(0), 16);
  option.offset = <u8>offset;
}

/** Looks up the parts up to `end`, which are those of the next `count` options. */
export function guessOptions(frame: NarrowFrame, count: i32, end: usize): void {
  for (let at = PARTS; at < end; at += PART_BYTES) prefetch(changetype<Part>(at).hash);
  for (let at = PARTS; at < end; at += PART_BYTES) {
    const part = changetype<Part>(at);
    const option = part.option;
    const hint = guess(part.hash);
    const facts = select<u32>(hint, part.presumed, hint !== 0);
    // Whether a part is known is as good as random, so there is no branch on it.
    const known = -(<i32>(facts >> 15));
    const weight = <i32>part.weight & ~known;
    const heaviest = weight > option.weight;
    option.offset ^= <u8>(facts & known);
    option.bulk = max(option.bulk, <i32>part.weight);
    option.others += min(weight, option.weight);
    option.hash = select<u64>(part.hash, option.hash, heaviest);
    option.hinted = select<u16>(<u16>facts, option.hinted, heaviest);
    option.weight = max(weight, option.weight);
  }
  for (let index = frame.described; index < frame.described + count; index++) {
    const option = frame.option(index);
    frame.setGuess(index, select<u8>(option.offset, NOT_GUESSED, option.weight === 0));
  }
  frame.described += count;
}

/** Takes in what the search has found since the options were described. */
export function guessAgain(frame: NarrowFrame): void {
  for (let index = 0; index < frame.described; index++) {
    const option = frame.option(index);
    if (frame.guess(index) !== <i32>NOT_GUESSED || option.others !== 0) continue;
    const facts = guess(option.hash);
    if (isExact(facts)) frame.setGuess(index, exactValue(facts) ^ option.offset);
    else option.hinted = <u16>(facts & ~EXACT);
  }
}

/** Which of the 16 options from `first` on have this guess, as a set. */
// @inline
export function guessedAs(frame: NarrowFrame, first: i32, value: i32): u32 {
  const equal = i8x16.bitmask(i8x16.eq(v128.load(frame.guesses + first), i8x16.splat(<i8>value)));
  return equal & ((1 << min(frame.described - first, 16)) - 1);
}

export function countGuessedAs(frame: NarrowFrame, value: i32): i32 {
  let count = 0;
  for (let first = 0; first < frame.described; first += 16) count += popcnt(guessedAs(frame, first, value));
  return count;
}
