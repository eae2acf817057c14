// How the search by sets uses the shared memo. The thread's own stays in front of it: it is the quicker, and keeps the
// sums, which would be most of the shared one.
import { bit } from "./arrays";
import { costOf, exchange, tell } from "./exchange";
import { exactValue, isExact, merged } from "./facts";
import { key } from "./key";
import { NO_CELL } from "./local";
import { root } from "./root";
import { hashOfSet, keySet } from "./set-key";
import { NAME_BYTES, Name, nameCells } from "./set-name";
import { work } from "./settings";
import { noteShared, placeInShared, prefetchShared, recallShared } from "./shared-memo";
import { noteFacts, OptionList } from "./small-options";

/** Facts that took so many nodes outlast the others in a full memo. */
const COSTLY_NODES: u64 = 4;
const NAMES: usize = memory.data(NAME_BYTES * NO_CELL, 16);

// @inline
export function sharesSets(): bool {
  return root.numberInMemo !== 0;
}

// @inline
function named(index: i32, cells: u64): Name {
  const name = changetype<Name>(NAMES + index * NAME_BYTES);
  nameCells(name, cells);
  placeInShared(name);
  return name;
}

// @inline
export function sharedFacts(cells: u64): u32 {
  return recallShared(named(0, cells));
}

/** The facts took the nodes since `firstNode`. */
// @inline
export function shareFacts(cells: u64, facts: u32, firstNode: u64): void {
  noteShared(named(0, cells), facts, work.nodes - firstNode >= COSTLY_NODES);
}

/** For other processes, which have no part in this memo. */
// @inline
export function tellFacts(cells: u64, facts: u32, firstNode: u64): void {
  const cost = costOf(facts, firstNode);
  if (cost < exchange.leastCost) return;
  keySet(cells, hashOfSet(cells));
  key.facts = <u16>facts;
  key.cost = <u16>cost;
  tell(key);
}

/** Adds what the shared memo has of the listed options to them, and to the thread's memo. Returns the values found. */
export function lookUpShared(list: OptionList): u64 {
  for (let index = 0; index < list.count; index++) named(index, list.at(index).unknown);
  prefetchShared(NAMES, NAMES + list.count * NAME_BYTES);
  let found: u64 = 0;
  for (let index = 0; index < list.count; index++) {
    const option = list.at(index);
    if (option.unknown === 0) continue;
    const facts = merged(option.facts, recallShared(changetype<Name>(NAMES + index * NAME_BYTES)));
    if (facts === <u32>option.facts) continue;
    noteFacts(option.unknown, facts);
    if (isExact(facts)) {
      found |= bit(exactValue(facts) ^ option.offset);
      option.unknown = 0;
    } else option.facts = <u16>facts;
  }
  return found;
}
