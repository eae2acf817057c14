// The exponents of a genus are the misère values of G, G + *2, G + *2 + *2, and so on. A wild game's are kept as
// their number and then their list, whose last two alternate for ever.
import { FICKLE, isTame, nimberOf, pushOptions, recordOf, without } from "./games";
import { countNode } from "./host";
import { mex } from "./lists";
import { allocate, popTo, push, top } from "./memory";
import { smallHeap } from "./reduce";

/** `findGenus` must have been called. */
export function exponentCount(game: u32): i32 {
  if (isTame(game)) return recordOf(game).temper === FICKLE ? 3 : 2;
  return load<i32>(recordOf(game).genus);
}

export function exponent(game: u32, index: i32): i32 {
  if (isTame(game))
    return nimberOf(game) ^ (index === 0 && recordOf(game).temper === FICKLE ? 1 : (index & 1) << 1);
  const count = load<i32>(recordOf(game).genus);
  const at = index < count ? index : count - 2 + ((index - count) & 1);
  return load<i32>(recordOf(game).genus + 4 * at, 4) ^ (game & 1);
}

/** Takes the exponents from the stack. */
function keep(game: u32, exponents: usize): void {
  let count = ((top - exponents) >> 2) as i32;
  while (count > 2 && load<i32>(exponents + 4 * (count - 1)) === load<i32>(exponents + 4 * (count - 3)))
    count--;
  const genus = allocate(4 + 4 * count);
  store<i32>(genus, count);
  memory.copy(genus + 4, exponents, 4 * count);
  recordOf(game).genus = genus as u32;
}

function hasHeapOfTwo(game: u32): bool {
  while (recordOf(game).rest !== 0) game = recordOf(game).rest;
  return game === smallHeap(2);
}

export function findGenus(game: u32): void {
  game &= ~1;
  if (isTame(game) || recordOf(game).genus !== 0) return;
  const start = top;
  if (hasHeapOfTwo(game)) {
    const others = without(game, smallHeap(2));
    findGenus(others);
    for (let index = 1; index <= exponentCount(others); index++) store<i32>(push(4), exponent(others, index));
    keep(game, start);
  } else fromOptions(game, start, pushOptions(game));
  popTo(start);
}

function fromOptions(game: u32, options: usize, count: i32): void {
  countNode(count);
  let longest = 0;
  for (let at = 0; at < count; at++) {
    const option = load<u32>(options + 4 * at);
    findGenus(option);
    longest = max(longest, exponentCount(option));
  }
  const values = push(4 * (count + 2));
  const exponents = top;
  for (let index = 0; ; index++) {
    for (let at = 0; at < count; at++)
      store<i32>(values + 4 * at, exponent(load<u32>(options + 4 * at), index));
    if (index > 0) {
      // A heap of 2 may become 0 or 1.
      store<i32>(values + 4 * count, load<i32>(top - 4));
      store<i32>(values + 4 * count, load<i32>(top - 4) ^ 1, 4);
    }
    const value = mex(values, index > 0 ? count + 2 : count);
    store<i32>(push(4), value);
    // Each exponent follows from the one before and the options', so once those alternate, one repeat is for ever.
    if (index >= longest - 1 && index >= 2 && value === load<i32>(top - 12)) break;
  }
  keep(game, exponents);
}
