// The domination game on any graph or digraph; docs/search.md tells the method and kernel/search.ts calls it.
import { aligned } from "./arrays";
import { placeBuckets } from "./buckets";
import { choices, setChoices } from "./choices";
import { BUFFER_BYTES, exchange, outboxIsFull, placeExchange } from "./exchange";
import { exactValue, isExact } from "./facts";
import { Frame, freeAddress, Kind, stack } from "./frame";
import { MAX_KEY_BYTES } from "./key";
import { prepareLanes } from "./lanes";
import { dropOthersGrowth, growMemo, memoIsFull, placeMemo } from "./memo";
import { stepNarrow, stepWhole } from "./narrow";
import { NARROW_FRAME_BYTES, NarrowFrame } from "./narrow-frame";
import { PIECE_BYTES } from "./pieces";
import { placeRecent } from "./recent";
import { placeRecords, records } from "./records";
import { ENDS, placeRoot, root } from "./root";
import { setBytes } from "./sets";
import { settings, work } from "./settings";
import { sizeShards } from "./shards";
import { placeLines } from "./shared-memo";
import { placeSweeps } from "./split";
import { placeTiny } from "./tiny";
import { enterSum, MOVE_BYTES, SumFrame, stepSum, stepWide, WideFrame } from "./wide";

export { absorb } from "./exchange";
export { knownMove } from "./known-moves";
export { forgetMemo, shareSets } from "./memo";
export { chooseMethod, suitsSets } from "./method";
export { abandonFrame, describeStack, isRuledOut } from "./progress";
export { releaseChunk } from "./records";
export { studyRoot } from "./root";
export { newRootNumber, numberOfText } from "./root-names";

enum Status {
  Done,
  Paused,
  OutboxFull,
  OutOfStack,
  OutOfChoices,
}

// @inline
function workspace(): usize {
  return exchange.outbox + BUFFER_BYTES;
}

/** The workspace holds the root's rows and the stack. Returns the end of the memory that the caller must provide. */
export function setUp(workspaceBytes: usize, memoBytes: usize): usize {
  prepareLanes();
  stack.end =
    placeExchange(placeRecent(placeMemo(placeTiny(aligned(__heap_base)), memoBytes))) + workspaceBytes;
  return stack.end;
}

/** The same for every thread of the table; kernel/search-table.ts works them out. */
export function useTable(
  shardBits: i32,
  reservedLines: u32,
  mostLines: u32,
  indexStart: f64,
  firstBucketBits: i32,
  mostBuckets: f64,
  recordsStart: f64,
  chunkBytes: f64,
  chunks: f64,
): void {
  sizeShards(shardBits);
  placeLines(reservedLines, mostLines);
  placeBuckets(<u64>indexStart, firstBucketBits, <u64>mostBuckets);
  placeRecords(<u64>recordsStart, <u64>chunkBytes, <u64>chunks);
}

export function useRealm(realm: u32): void {
  records.realm = realm;
}

/** Returns the empty rows, of whole 128-bit vectors, to fill with out-neighbours; or 0 if they do not fit. */
export function openRoot(order: i32, directed: bool, rules: i32): usize {
  settings.rules = rules;
  root.numberInMemo = 0;
  stack.top = null;
  stack.start = placeSweeps(placeRoot(workspace(), order, directed), order);
  stack.headroom = NARROW_FRAME_BYTES + MAX_KEY_BYTES + (order + 1) * (MOVE_BYTES + PIECE_BYTES + setBytes());
  if (stack.start + stack.headroom > stack.end) return 0;
  memory.fill(workspace(), 0, order * setBytes());
  return workspace();
}

export function nameRoot(number: u64, seed: u32): void {
  root.number = number;
  root.seed = (<u64>seed) << 16;
  dropOthersGrowth();
}

export function endsAddress(): usize {
  return ENDS;
}

export function bufferAddress(): usize {
  return exchange.buffer;
}

export function outboxAddress(): usize {
  return exchange.outbox;
}

/** Empties the outbox, and returns how long it was. The caller must read it before the search goes on. */
export function takeOutbox(): usize {
  const bytes = exchange.outboxEnd - exchange.outbox;
  exchange.outboxEnd = exchange.outbox;
  return bytes;
}

/** From now on, whatever took at least 2^cost nodes goes into the outbox. */
export function reportFrom(cost: i32): void {
  exchange.leastCost = cost;
}

/** Asks whether the set of vertices in the buffer has the value k, or for ANY its value. Its choices follow it. */
export function ask(k: i32, choiceCount: i32): void {
  setChoices(exchange.buffer + setBytes(), choiceCount, k);
  stack.top = null;
  stack.answered = false;
  enterSum(exchange.buffer, k);
}

export function run(fuel: i32): Status {
  work.fuel = fuel;
  for (let top: Frame | null = stack.top; top; top = stack.top) {
    if (choices.spent) return Status.OutOfChoices;
    if (outboxIsFull()) return Status.OutboxFull;
    if (work.fuel <= 0) return Status.Paused;
    if (freeAddress() + stack.headroom > stack.end) return Status.OutOfStack;
    if (memoIsFull()) growMemo();
    else if (top.kind === Kind.Narrow) stepNarrow(changetype<NarrowFrame>(top));
    else if (top.kind === Kind.Whole) stepWhole(changetype<NarrowFrame>(top));
    else if (top.kind === Kind.Wide) stepWide(changetype<WideFrame>(top));
    else stepSum(changetype<SumFrame>(top));
  }
  return Status.Done;
}

/** The value that the question came upon, or -1 if it only found that it is not k. */
export function answer(): i32 {
  return isExact(stack.answer) ? exactValue(stack.answer) : -1;
}

export function nodeCount(): f64 {
  return <f64>work.nodes;
}

export function evictionCount(): f64 {
  return <f64>records.evictions;
}

/** The records that this thread has written. */
export function recordCount(): f64 {
  return <f64>records.written;
}
