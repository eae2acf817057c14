// Facts on their way to and from other processes: keys, one after another.
import { set } from "./arrays";
import { isExact } from "./facts";
import { malformedFacts } from "./faults";
import { Frame, pop } from "./frame";
import { Key, KeyKind, KIND_BITS, MAX_KEY_BYTES, MAX_KEY_WORDS, WORD_MASK } from "./key";
import { root } from "./root";
import { numberInMemo } from "./root-names";
import { hasVertexBits, verticesInKey } from "./set-key";
import { work } from "./settings";
import { MOST_QUEUED, noteQueued, openShared, queue } from "./shared-memo";
import { prefetch, remember } from "./table";

export const BUFFER_BYTES: i32 = 1 << 18;
/** Proving a value takes a look at every option, which is the work of about this many nodes. */
const VALUE_NODES: u64 = 7;
/** Facts about sets that cost less go only to the shared memo, where the recursion looks. */
const RECORD_COST: i32 = 7;

@unmanaged
class Exchange {
  /** Whatever the caller hands in or is handed back, but for the facts that the search proves. */
  buffer: usize;
  outbox: usize;
  outboxEnd: usize;
  /** Facts that took at least 2 to this power of nodes go to the outbox. */
  leastCost: i32;
}

export const exchange: Exchange = changetype<Exchange>(memory.data(offsetof<Exchange>(), 8));

/** Returns the end of the memory that it needs. */
export function placeExchange(address: usize): usize {
  exchange.buffer = address;
  exchange.outbox = address + BUFFER_BYTES;
  exchange.outboxEnd = exchange.outbox;
  return exchange.outbox + BUFFER_BYTES;
}

export function outboxIsFull(): bool {
  return exchange.outboxEnd + MAX_KEY_BYTES > exchange.outbox + BUFFER_BYTES;
}

/** The base 2 logarithm of the work for facts that took the nodes since `firstNode`. */
// @inline
export function costOf(facts: u32, firstNode: u64): i32 {
  return 63 - <i32>clz((work.nodes - firstNode + (isExact(facts) ? VALUE_NODES : 0)) | 1);
}

// @inline
export function tell(proved: Key): void {
  exchange.outboxEnd += proved.copyTo(exchange.outboxEnd).bytes;
}

/** Stores the key's facts, which took the nodes since `firstNode`. Returns all that is known of it. */
export function record(proved: Key, firstNode: u64): u32 {
  proved.cost = <u16>costOf(proved.facts, firstNode);
  if (proved.facts === 0) return 0;
  if (<i32>proved.cost >= exchange.leastCost) tell(proved);
  return remember(proved);
}

/** Stores what the top frame has proved, and hands it to the frame below. */
// @inline
export function conclude(frame: Frame): void {
  pop(frame, record(frame.key, frame.firstNode));
}

function isSound(fact: Key, end: usize): bool {
  if (fact.data > end || fact.words === 0 || <i32>fact.words > MAX_KEY_WORDS) return false;
  if (fact.data + ((<i32>fact.words) << 3) > end || fact.kind >= KeyKind.RootText) return false;
  for (let index = 0; index < <i32>fact.words; index++) if (fact.word(index) > WORD_MASK) return false;
  return true;
}

/** `inMemo` is the `numberInMemo` of the batch's root, and `order` its count of vertices. */
// @inline
function suitsMemo(fact: Key, inMemo: u32, order: i32): bool {
  return inMemo !== 0 && hasVertexBits(fact, order);
}

// @inline
function suitsRecords(fact: Key, inMemo: u32, order: i32): bool {
  return <i32>fact.cost >= RECORD_COST || !suitsMemo(fact, inMemo, order);
}

/** Stores the facts in the buffer. Its sets are of the root with this number here, and so many vertices; with 0 they are passed over. */
export function absorb(bytes: usize, rootNumber: u64, order: i32): void {
  const inMemo = rootNumber !== 0 ? numberInMemo(rootNumber, order) : 0;
  openShared(inMemo, order);
  const end = exchange.buffer + bytes;
  for (let at = exchange.buffer; at < end; ) {
    let ahead = at;
    for (let count = 0; count < MOST_QUEUED && ahead < end; count++) {
      const fact = changetype<Key>(ahead);
      if (!isSound(fact, end)) malformedFacts(ahead - exchange.buffer);
      if (suitsMemo(fact, inMemo, order)) queue(verticesInKey(fact), fact.facts);
      if (suitsRecords(fact, inMemo, order)) prefetch(fact.hash);
      ahead += fact.bytes;
    }
    noteQueued();
    for (; at < ahead; at += changetype<Key>(at).bytes) {
      const fact = changetype<Key>(at);
      if (fact.kind === KeyKind.RootSet) {
        if (rootNumber === 0) continue;
        set<u64>(fact.data, 0, (rootNumber << KIND_BITS) | KeyKind.RootSet);
      }
      if (suitsRecords(fact, inMemo, order)) remember(fact);
    }
  }
  openShared(root.numberInMemo, root.order);
}
