// Entries on their way to and from other solvers, through one buffer.
import { ALIAS, Entry, HEADER_BYTES, ROOT_SET } from "./entry";
import { isExact } from "./facts";
import { Frame, pop } from "./frame";
import { recordHint } from "./hints";
import { LIST_ENTRY_BYTES } from "./lists";
import { root } from "./root";
import { settings } from "./settings";
import { entryAfter, oldestEntry, remember } from "./table";

export const MESSAGE_BYTES: i32 = 1 << 20;
const PACKING_STEPS: i32 = 1 << 18;
/** Proving a value takes a look at every option, which is the work of about this many nodes. */
const VALUE_NODES: u64 = 7;
export const NEVER: i32 = 255;

let messageStart: usize = 0;
let messageEnd: usize = 0;
let reportedCost: i32 = NEVER;
/** Where `packEntries` goes on. */
let cursor: Entry | null = null;

export function placeMessage(address: usize): usize {
  messageStart = address;
  messageEnd = address;
  return address + MESSAGE_BYTES;
}

export function messageAddress(): usize {
  return messageStart;
}

export function messageIsFull(): bool {
  return messageEnd + LIST_ENTRY_BYTES > messageStart + MESSAGE_BYTES;
}

/** Returns the length of the message, which the caller must read before the next call of any kind. */
export function takeMessage(): usize {
  const bytes = messageEnd - messageStart;
  messageEnd = messageStart;
  return bytes;
}

/** From now on, whatever took at least 2^cost nodes goes into the message. */
export function reportFrom(cost: i32): void {
  reportedCost = cost;
}

// @inline
function post(entry: Entry): void {
  messageEnd += entry.copyTo(messageEnd).bytes;
}

/** Stores what the top frame has proved, and hands it to the frame below. */
export function conclude(frame: Frame): void {
  const work = settings.nodes - frame.firstNode + (isExact(frame.entry.facts) ? VALUE_NODES : 0);
  frame.entry.cost = <u8>(63 - clz(work));
  const entry = remember(frame.entry);
  if (<i32>frame.entry.cost >= reportedCost) post(entry);
  pop(frame, entry.facts);
}

/** Stores the entries that the caller wrote to the message. Sets must come from this same root. */
export function absorb(bytes: usize): void {
  const end = messageStart + bytes;
  for (let address = messageStart; address < end; address += changetype<Entry>(address).bytes) {
    const entry = changetype<Entry>(address);
    if (address + HEADER_BYTES > end || address + entry.bytes > end || entry.kind === ALIAS) abort();
    if (entry.kind === ROOT_SET) {
      entry.nameRoot(ROOT_SET, root.serial);
      entry.rehash();
    }
    const facts = remember(entry).facts;
    if (entry.hint !== 0) recordHint(entry.hint, facts);
  }
}

export function beginPacking(): void {
  cursor = oldestEntry();
}

/** Goes on through the table, posting the entries of at least this cost that hold on any root. False at the end. */
export function packEntries(cost: i32): bool {
  let entry: Entry | null = cursor;
  for (let steps = 0; entry && steps < PACKING_STEPS && !messageIsFull(); steps++) {
    if (<i32>entry.cost >= cost && entry.kind < ROOT_SET) post(entry);
    entry = entryAfter(entry);
  }
  cursor = entry;
  return entry !== null;
}
