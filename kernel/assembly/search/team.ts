// Several solvers on one root: each tells which positions it is in, and leaves those that another has settled.
import { set } from "./arrays";
import { messageAddress } from "./findings";
import { Frame, Kind, stack } from "./frame";
import { isFlagged, isTaken, lockFor, PROMISING, PROMISING_TO_SENIOR, SENIOR } from "./locks";
import { joinNarrow, putOffNarrow } from "./narrow";
import { NarrowFrame } from "./options";
import { find } from "./table";
import { joinWide, putOffWide, WideFrame } from "./wide";

/** Frames deeper than this are over before anyone hears of them. */
const MAX_LOCKS: i32 = 64;
const PROMISING_AFTER: i32 = 12;

function bottom(): Frame | null {
  return stack.top ? changetype<Frame>(stack.start) : null;
}

function above(frame: Frame): Frame | null {
  return frame === stack.top ? null : changetype<Frame>(frame.end);
}

/** The position that the frame is waiting for. */
function childOf(frame: Frame): Frame | null {
  const child = above(frame);
  return child && child.kind === Kind.Sum ? above(child) : child;
}

/** Whether the position is likely to have the value that was asked: its options keep failing to refute that. */
function isPromising(frame: Frame): bool {
  if (frame.cleared) return true;
  if (frame.failures < PROMISING_AFTER) return false;
  const child = childOf(frame);
  return !child || !isPromising(child);
}

/** Writes locks on the open positions to the message, which must be empty, and returns how many. */
export function writeLocks(): i32 {
  let count = 0;
  for (let frame = bottom(); frame && count < MAX_LOCKS; frame = above(frame as Frame))
    if (frame.kind !== Kind.Sum)
      set<u32>(messageAddress(), count++, lockFor(frame.entry.hash, isPromising(frame as Frame)));
  return count;
}

/** Turns to an option that another solver finds promising. Of two such, the senior's is taken. */
function joinsOther(frame: Frame, child: Frame): bool {
  const flag = isPromising(child) ? PROMISING_TO_SENIOR : PROMISING;
  return frame.kind === Kind.Narrow
    ? joinNarrow(changetype<NarrowFrame>(frame), flag)
    : joinWide(changetype<WideFrame>(frame), flag);
}

function givesWay(frame: Frame, child: Frame): bool {
  if (!isTaken(child.entry.hash) || !isFlagged(child.entry.hash, SENIOR) || isPromising(child)) return false;
  return frame.kind === Kind.Narrow
    ? putOffNarrow(changetype<NarrowFrame>(frame))
    : putOffWide(changetype<WideFrame>(frame));
}

function changesCourse(frame: Frame): bool {
  const child = childOf(frame);
  return child !== null && (joinsOther(frame, child as Frame) || givesWay(frame, child as Frame));
}

/** After news has come in: drops the frames whose answer is no longer needed, or is another solver's job. */
export function review(): void {
  for (let frame = bottom(); frame; frame = above(frame as Frame)) {
    if (frame.kind === Kind.Sum) continue;
    const entry = find(frame.entry);
    if (entry) frame.learn(entry.facts);
    if (!frame.needsValue() && !changesCourse(frame as Frame)) continue;
    stack.top = frame;
    stack.answered = false;
    return;
  }
}
