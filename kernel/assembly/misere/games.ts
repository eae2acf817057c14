// A game is a number, and equal numbers are equal games in every misère sum. An even number is the address of
// a record, which is one part with its options, or a part beside the sum of some others. 0 is the game with no move.
// The lowest bit adds a nim heap of 1, since two of those cancel.
import { Index, Indexed, mixed } from "./interning";
import { push, top } from "./memory";

/** Conway's tame games play like Nim: a fickle one like heaps of 1, a firm one like a position with a larger heap. */
export const FICKLE: i32 = 0;
export const FIRM: i32 = 1;
export const WILD: i32 = 2;

// asconfig.json keeps the lowest memory free, so the record at address 0 is all zeros: that of the game with no move.
@unmanaged
export class Record extends Indexed {
  /** The part with the greatest number, and the sum of the others. A part is its own first. */
  first: u32 = 0;
  rest: u32 = 0;
  /** The value in normal play, which equal games share. */
  nimber: i32 = 0;
  /** The length of the longest play. */
  height: i32 = 0;
  temper: u8 = 0;
  isHeap: bool = false;
  genus: u32 = 0;
  /** Only a part has this, and then its options, ascending. */
  optionCount: i32 = 0;
}

const SUM_BYTES: usize = offsetof<Record>("optionCount");

// @inline
export function recordOf(game: u32): Record {
  return changetype<Record>(game & ~1);
}

// @inline
export function optionsOf(part: u32): usize {
  return part + offsetof<Record>();
}

// @inline
export function nimberOf(game: u32): i32 {
  return recordOf(game).nimber ^ (game & 1);
}

// @inline
export function heightOf(game: u32): i32 {
  return recordOf(game).height + (game & 1);
}

// @inline
export function isTame(game: u32): bool {
  return recordOf(game).temper !== WILD;
}

/** The misère value of a tame game. */
// @inline
export function tameValue(temper: i32, nimber: i32): i32 {
  return nimber ^ i32(temper === FICKLE);
}

export const GAMES: Index = changetype<Index>(memory.data(offsetof<Index>()));

/** `part` must be no less than any part of `rest`, which is even. */
export function prepended(part: u32, rest: u32): u32 {
  if (rest === 0) return part;
  const hash = mixed(part, rest);
  for (let game = GAMES.first(hash); game !== 0; game = recordOf(game).nextInBucket) {
    if (recordOf(game).first === part && recordOf(game).rest === rest) return game;
  }
  const sum = GAMES.add(hash, SUM_BYTES);
  const record = recordOf(sum);
  record.first = part;
  record.rest = rest;
  record.nimber = nimberOf(part) ^ nimberOf(rest);
  record.height = heightOf(part) + heightOf(rest);
  record.temper = max(recordOf(part).temper, recordOf(rest).temper);
  return sum;
}

function merged(a: u32, b: u32): u32 {
  if (a === 0 || b === 0) return a | b;
  if (recordOf(a).first < recordOf(b).first) return prepended(recordOf(b).first, merged(a, recordOf(b).rest));
  return prepended(recordOf(a).first, merged(recordOf(a).rest, b));
}

export function add(a: u32, b: u32): u32 {
  return merged(a & ~1, b & ~1) | ((a ^ b) & 1);
}

/** The game less one of its parts. */
export function without(game: u32, part: u32): u32 {
  const record = recordOf(game);
  return (
    (record.first === part ? record.rest : prepended(record.first, without(record.rest, part))) | (game & 1)
  );
}

/** Puts the options on the stack, in no order and perhaps with repeats, and gives their number. */
export function pushOptions(game: u32): i32 {
  const start = top;
  if (game & 1) store<u32>(push(4), game ^ 1);
  let previous: u32 = 0;
  for (let left = game & ~1; left !== 0; left = recordOf(left).rest) {
    const part = recordOf(left).first;
    if (part === previous) continue;
    previous = part;
    const others = without(game, part);
    const count = recordOf(part).optionCount;
    const list = push(4 * count);
    for (let at = 0; at < count; at++)
      store<u32>(list + 4 * at, add(others, load<u32>(optionsOf(part) + 4 * at)));
  }
  return ((top - start) >> 2) as i32;
}
