// The domination game on any graph or digraph; docs/search.md tells the method and kernel/search.ts calls it.
import { aligned, include } from "./arrays";
import { exactValue, isExact } from "./facts";
import { messageIsFull, NEVER, placeMessage, reportFrom, takeMessage } from "./findings";
import { Frame, freeAddress, Kind, stack } from "./frame";
import { LIST_ENTRY_BYTES } from "./lists";
import { dropLocks } from "./locks";
import { stepNarrow } from "./narrow";
import { NARROW_FRAME_BYTES, NarrowFrame } from "./options";
import { PIECE_BYTES, placeLoose } from "./pieces";
import { planRestarts, restartIsDue, unwindForRestart } from "./restarts";
import { placeRoot, root, takenBy } from "./root";
import { clear, MAX_SET_BYTES, setBytes, subtract } from "./sets";
import { settings } from "./settings";
import { placeSweeps } from "./split";
import { placeTable } from "./table";
import { placeTiny, TINY_BYTES } from "./tiny";
import { enterSum, MOVE_BYTES, SumFrame, stepSum, stepWide, WideFrame } from "./wide";

export { absorb, beginPacking, messageAddress, packEntries, reportFrom, takeMessage } from "./findings";
export { addLock, dropLocks } from "./locks";
export { studyRoot } from "./root";
export { clearTable, evictionCount } from "./table";
export { review, writeLocks } from "./team";

enum Status {
  Done,
  Paused,
  MessageFull,
  OutOfStack,
}

const POSITION: usize = memory.data(MAX_SET_BYTES, 16);

/** The question about POSITION. */
let asked: i32 = 0;
let workspace: usize = 0;
/** The most that one step adds to the stack. */
let headroom: usize = 0;

/** The workspace holds the root's rows and the stack. */
export function setUp(workspaceBytes: usize, tableBytes: usize, narrowOrder: i32, tinyOrder: i32): void {
  const start = aligned(__heap_base);
  placeTiny(start);
  workspace = placeLoose(placeMessage(start + TINY_BYTES));
  stack.end = workspace + workspaceBytes;
  placeTable(stack.end, tableBytes);
  settings.narrowOrder = narrowOrder;
  settings.tinyOrder = tinyOrder;
}

/** Returns the empty rows, of whole 128-bit vectors, to fill with out-neighbours; or 0 if they do not fit. */
export function openRoot(order: i32, flags: i32): usize {
  settings.flags = flags;
  stack.start = placeSweeps(placeRoot(workspace, order), order);
  headroom = NARROW_FRAME_BYTES + LIST_ENTRY_BYTES + order * (MOVE_BYTES + PIECE_BYTES + setBytes);
  if (stack.start + headroom > stack.end) return 0;
  memory.fill(workspace, 0, order * setBytes);
  dropLocks();
  reportFrom(NEVER);
  takeMessage();
  return workspace;
}

/** Asks whether the root has the value k, or for ANY its value; after a move, unless that is -1. */
export function ask(move: i32, k: i32): void {
  clear(POSITION);
  for (let vertex = 0; vertex < root.order; vertex++) include(POSITION, vertex);
  if (move >= 0) subtract(POSITION, POSITION, takenBy(move));
  asked = k;
  planRestarts();
  enterQuestion();
}

function enterQuestion(): void {
  stack.top = null;
  stack.answered = false;
  enterSum(POSITION, asked);
}

export function run(fuel: i32): Status {
  if (restartIsDue()) {
    unwindForRestart();
    enterQuestion();
  }
  settings.fuel = fuel;
  for (let top: Frame | null = stack.top; top; top = stack.top) {
    if (messageIsFull()) return Status.MessageFull;
    if (settings.fuel <= 0) return Status.Paused;
    if (freeAddress() + headroom > stack.end) return Status.OutOfStack;
    if (top.kind === Kind.Narrow) stepNarrow(changetype<NarrowFrame>(top));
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
  return <f64>settings.nodes;
}

/** While a question is open: whether the search has shown that the value is not this one. */
export function isRuledOut(value: i32): bool {
  const sum = changetype<SumFrame>(stack.start);
  if (sum.pieces.count !== 1 || stack.top === sum) return false;
  const frame = changetype<Frame>(sum.end);
  const own = value ^ sum.pieces.offset;
  return own <= frame.order && frame.isRuledOut(own);
}
