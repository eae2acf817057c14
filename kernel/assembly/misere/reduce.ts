// Reduced canonical trees (Grundy and Smith; Conway, On Numbers and Games, chapter 12). G equals H if G has all of
// H's options, and each of its other options has H as an option. If H has no move, G must also be a win for the
// player to move. A reduction that is missed only leaves two numbers for one game.
import {
  add,
  FICKLE,
  FIRM,
  GAMES,
  heightOf,
  isTame,
  nimberOf,
  optionsOf,
  pushOptions,
  recordOf,
  tameValue,
  WILD,
} from "./games";
import { mixed } from "./interning";
import { includes, mex, sortDistinct } from "./lists";
import { popTo, push, top } from "./memory";

const NONE: u32 = u32.MAX_VALUE;

/** Nim heaps below this size are made at the start. */
export const SMALL_HEAPS: i32 = 24;
const HEAPS: usize = memory.data(4 * SMALL_HEAPS);

// @inline
export function smallHeap(size: i32): u32 {
  return load<u32>(HEAPS + 4 * size);
}

export function makeSmallHeaps(): void {
  for (let size = 0; size < SMALL_HEAPS; size++) {
    const options = push(4 * size);
    memory.copy(options, HEAPS, 4 * size);
    store<u32>(HEAPS + 4 * size, gameWithOptions(options, size));
    popTo(options);
  }
}

function hasOption(game: u32, option: u32): bool {
  const record = recordOf(game);
  if (game & 1 && option === (game ^ 1)) return true;
  if (game < 2 || nimberOf(game) === nimberOf(option)) return false;
  if (record.rest === 0) return includes(optionsOf(record.first), record.optionCount, option ^ (game & 1));
  const list = top;
  const found = includes(list, sortDistinct(list, pushOptions(game)), option);
  popTo(list);
  return found;
}

/** Only tame options are looked at, since the outcome of a wild one takes a search. */
function hasLostOption(options: usize, count: i32): bool {
  for (let at = 0; at < count; at++) {
    const option = load<u32>(options + 4 * at);
    if (isTame(option) && tameValue(recordOf(option).temper, nimberOf(option)) === 0) return true;
  }
  return false;
}

/** The options that are lower than `simpler` must be its own, and the others must have it as an option. */
function reducesTo(options: usize, count: i32, simpler: u32): bool {
  const height = heightOf(simpler);
  const lower = push(4 * count);
  let lowerCount = 0;
  let holds = simpler !== 0 || hasLostOption(options, count);
  for (let at = 0; holds && at < count; at++) {
    const option = load<u32>(options + 4 * at);
    if (heightOf(option) < height) store<u32>(lower + 4 * lowerCount++, option);
    else holds = hasOption(option, simpler);
  }
  if (holds && lowerCount >= (simpler < 2 ? 0 : recordOf(recordOf(simpler).first).optionCount)) {
    const own = top;
    holds =
      sortDistinct(own, pushOptions(simpler)) === lowerCount &&
      memory.compare(own, lower, 4 * lowerCount) === 0;
  } else holds = false;
  popTo(lower);
  return holds;
}

/** If any option is reversible, the highest is. */
function afterReversal(options: usize, count: i32, nimber: i32, highest: u32): u32 {
  const replies = top;
  let found = NONE;
  for (let at = pushOptions(highest) - 1; at >= 0 && found === NONE; at--) {
    const reply = load<u32>(replies + 4 * at);
    if (nimberOf(reply) === nimber && reducesTo(options, count, reply)) found = reply;
  }
  popTo(replies);
  return found;
}

/** The game as the sum of one of its options and a heap of 1 or 2. */
function asSumWithHeap(options: usize, count: i32, nimber: i32, height: i32): u32 {
  for (let at = 0; at < count; at++) {
    const option = load<u32>(options + 4 * at);
    const size = height - heightOf(option);
    if (size > 2 || (nimberOf(option) ^ size) !== nimber) continue;
    const sum = size === 1 ? option ^ 1 : add(option, smallHeap(2));
    if (reducesTo(options, count, sum)) return sum;
  }
  return NONE;
}

function temperOf(options: usize, count: i32, nimber: i32): i32 {
  for (let at = 0; at < count; at++) if (!isTame(load<u32>(options + 4 * at))) return WILD;
  const values = push(4 * count);
  for (let at = 0; at < count; at++) {
    const option = load<u32>(options + 4 * at);
    store<i32>(values + 4 * at, tameValue(recordOf(option).temper, nimberOf(option)));
  }
  const value = mex(values, count);
  popTo(values);
  return value === nimber ? FIRM : value + nimber === 1 ? FICKLE : WILD;
}

function newPart(options: usize, count: i32, hash: u32, nimber: i32, height: i32): u32 {
  const temper = temperOf(options, count, nimber);
  let isHeap = count === nimber;
  for (let at = 0; isHeap && at < count; at++) {
    const option = load<u32>(options + 4 * at);
    isHeap = option < 2 || recordOf(option).isHeap;
  }
  const part = GAMES.add(hash, optionsOf(0) + 4 * count);
  const record = recordOf(part);
  record.first = part;
  record.nimber = nimber;
  record.height = height;
  record.temper = temper as u8;
  record.isHeap = isHeap;
  record.optionCount = count;
  memory.copy(optionsOf(part), options, 4 * count);
  return part;
}

/** The list may be in any order, and is overwritten. */
export function gameWithOptions(options: usize, given: i32): u32 {
  if (given === 0) return 0;
  const count = sortDistinct(options, given);
  let hash: u32 = 0;
  for (let at = 0; at < count; at++) hash = mixed(hash, load<u32>(options + 4 * at));
  for (let game = GAMES.first(hash); game !== 0; game = recordOf(game).nextInBucket) {
    const record = recordOf(game);
    if (record.hash !== hash || record.rest !== 0 || record.optionCount !== count) continue;
    if (memory.compare(optionsOf(game), options, 4 * count) === 0) return game;
  }

  const nimbers = push(4 * count);
  let highest = load<u32>(options);
  for (let at = 0; at < count; at++) {
    const option = load<u32>(options + 4 * at);
    store<i32>(nimbers + 4 * at, nimberOf(option));
    if (heightOf(option) > heightOf(highest)) highest = option;
  }
  const nimber = mex(nimbers, count);
  popTo(nimbers);
  const height = heightOf(highest) + 1;
  let game = afterReversal(options, count, nimber, highest);
  if (game === NONE) game = asSumWithHeap(options, count, nimber, height);
  return game === NONE ? newPart(options, count, hash, nimber, height) : game;
}
