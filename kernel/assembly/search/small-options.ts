// What is known at once of the options of a set, for small-sets.ts. Whether an option is known is as good as random,
// so the loops have few branches.
import { bit, lowest } from "./arrays";
import { componentAmong, neighboursOf } from "./by-bytes";
import { exactly, isExact } from "./facts";
import { NO_CELL, takes } from "./local";
import { nameSet, note, prefetch, recall } from "./memo";
import { root } from "./root";
import { Name } from "./set-name";
import { tinyValue } from "./tiny";

/** An option, whose value is `offset` xor that of the `unknown` cells. Its `facts` are values that those have not. */
@unmanaged
export class SmallOption extends Name {
  offset: u8;
  move: u8;
  unknown: u64;
}

const OPTION_BYTES: i32 = 32;
export const OPTION_LIST_BYTES: i32 = 32 + OPTION_BYTES * NO_CELL;

@unmanaged
export class OptionList {
  count: i32;

  @inline at(index: i32): SmallOption {
    return changetype<SmallOption>(changetype<usize>(this) + 32 + index * OPTION_BYTES);
  }
}

const TINY_OPTIONS: usize = memory.data(OPTION_BYTES * NO_CELL, 32);
const NAME: Name = changetype<Name>(memory.data(offsetof<Name>(), 16));

// @inline
function optionAt(address: usize): SmallOption {
  return changetype<SmallOption>(address);
}

// @inline
function isTiny(cells: u64): bool {
  return <i32>popcnt(cells) <= root.tinyCells;
}

/** What is known at once of a set of cells, connected or not. */
// @inline
export function smallFacts(cells: u64): u32 {
  if (isTiny(cells)) return exactly(tinyValue(cells));
  nameSet(NAME, cells);
  return recall(NAME);
}

// @inline
export function noteFacts(cells: u64, facts: u32): void {
  nameSet(NAME, cells);
  note(NAME, facts);
}

/** Moves the values of the option's known components into its offset. If all are known, the memo gets their sum. */
// @inline
function lookUpComponents(option: SmallOption, taken: u64): void {
  const whole = option.unknown;
  // The position was connected, so each component is next to what the move took.
  const seeds = neighboursOf(taken);
  let part = componentAmong(whole, whole & seeds);
  if (part === whole) return;
  let unknown: u64 = 0;
  let ruledOut: u32 = 0;
  let sum = 0;
  for (let rest = whole ^ part; ; rest ^= part) {
    const facts = smallFacts(part);
    const exact = -(<i32>(facts >> 15));
    sum ^= facts & exact & 0xff;
    // What one unknown component has not says nothing of a sum of two.
    ruledOut = select<u32>(ruledOut, select<u32>(facts, 0, unknown === 0), exact);
    unknown |= part & ~(<i64>exact);
    if (rest === 0) break;
    part = componentAmong(rest, rest & seeds);
  }
  if (unknown === 0) note(option, exactly(sum));
  option.unknown = unknown;
  option.facts = <u16>ruledOut;
  option.offset ^= <u8>sum;
}

/** Looks the options up whole, but for their isolated cells, and lists those that are not tiny. Returns the values found. */
// @inline
function lookUpWholes(list: OptionList, cells: u64, sought: u64): u64 {
  const first = changetype<usize>(list.at(0));
  let end = first;
  let tinyEnd = TINY_OPTIONS;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    const left = cells & ~takes(lowest(rest));
    const joined = left & neighboursOf(left);
    const tiny = -(<i32>isTiny(joined));
    const option = optionAt(end ^ ((end ^ tinyEnd) & tiny));
    nameSet(option, joined);
    option.unknown = joined;
    option.offset = <u8>(popcnt(left ^ joined) & 1);
    option.move = <u8>lowest(rest);
    end += OPTION_BYTES & ~tiny;
    tinyEnd += OPTION_BYTES & tiny;
  }
  list.count = <i32>((end - first) / OPTION_BYTES);
  for (let at = first; at < end; at += OPTION_BYTES) prefetch(optionAt(at));
  let found: u64 = 0;
  for (let at = first; at < end; at += OPTION_BYTES) {
    const facts = recall(optionAt(at));
    optionAt(at).facts = <u16>facts;
    found |= (<u64>(facts >> 15)) << ((facts ^ optionAt(at).offset) & 63);
  }
  for (let at = TINY_OPTIONS; at < tinyEnd && (found & sought) === 0; at += OPTION_BYTES)
    found |= bit(tinyValue(optionAt(at).unknown) ^ optionAt(at).offset);
  return found;
}

// @inline
function dropKnown(list: OptionList): void {
  let kept = 0;
  for (let index = 0, count = list.count; index < count; index++) {
    const from = changetype<usize>(list.at(index));
    const to = changetype<usize>(list.at(kept));
    kept += <i32>!isExact(optionAt(from).facts);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
  }
  list.count = kept;
}

/** The values that options of a connected set are known to have. Unless one is `sought`, the other options are listed. */
// @inline
export function lookUpOptions(list: OptionList, cells: u64, sought: u64): u64 {
  let found = lookUpWholes(list, cells, sought);
  if ((found & sought) !== 0) return found;
  dropKnown(list);
  // Options of a dense or directed graph seldom fall apart, so they are split only if they must be searched.
  if (root.dense || root.directed) return found;
  for (let index = 0; index < list.count && (found & sought) === 0; index++) {
    const option = list.at(index);
    if (option.facts !== 0) continue;
    lookUpComponents(option, cells & takes(option.move));
    found |= (<u64>(option.unknown === 0)) << option.offset;
  }
  return found;
}
