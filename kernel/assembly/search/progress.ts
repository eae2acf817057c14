// What an unfinished search has shown, and where it stands.
import { copyWords, set } from "./arrays";
import { BUFFER_BYTES, exchange, record } from "./exchange";
import { isExact } from "./facts";
import { Frame, freeAddress, Kind, stack } from "./frame";
import { writeVertices } from "./local";
import { NarrowFrame } from "./narrow-frame";
import { scoreOf, UNLIKELY } from "./scores";
import { setBytes, setWords } from "./sets";
import { work } from "./settings";
import { SumFrame, WideFrame } from "./wide";

/** While a question is open: whether the search has shown that the value is not this one. */
export function isRuledOut(value: i32): bool {
  const sum = changetype<SumFrame>(stack.start);
  if (sum.pieces.count !== 1 || stack.top === sum) return false;
  let own = value ^ sum.pieces.offset;
  let frame = changetype<Frame>(sum.end);
  if (frame.kind === Kind.Whole) {
    const whole = changetype<NarrowFrame>(frame);
    if (whole.pendingCount !== 1 || stack.top === frame) return false;
    own ^= whole.offset;
    frame = changetype<Frame>(frame.end);
  }
  return own <= frame.order && frame.isRuledOut(own);
}

/** A frame as kernel/search.ts reads it, in 32-bit words. Its set follows, and then its open options. */
@unmanaged
class Stand {
  hash: u32;
  asked: i32;
  testing: i32;
  moves: i32;
  /** How many options may yet leave the value `testing`, as far as the hints tell. */
  open: i32;

  @inline get members(): usize {
    return changetype<usize>(this) + offsetof<Stand>();
  }

  @inline get end(): usize {
    return this.members + setBytes() + 8 * this.open;
  }

  add(score: i32, hash: u32): void {
    set<i32>(this.end, 0, score);
    set<u32>(this.end, 1, hash);
    this.open++;
  }
}

/** In place of the score of the option that is being searched. */
const FIRST: i32 = -(1 << 30);

function hasScores(frame: Frame): bool {
  const wide = changetype<WideFrame>(frame);
  return !frame.needsValue() && (frame.kind === Kind.Narrow || wide.surveyed >= wide.count);
}

function describeNarrow(frame: NarrowFrame, stand: Stand): void {
  writeVertices(frame.cells, frame.marks, stand.members);
  for (let index = 0; index < frame.order; index++) {
    const score = index === frame.current && frame !== stack.top ? FIRST : scoreOf(frame, index);
    if (score < UNLIKELY) stand.add(score, <u32>frame.option(index).hash);
  }
}

function describeWide(frame: WideFrame, stand: Stand): void {
  copyWords(stand.members, frame.members, setWords());
  for (let index = frame.current; index < frame.count; index++) {
    const move = frame.move(index);
    if (frame.isOpen(move))
      stand.add(index === frame.current && frame !== stack.top ? FIRST : move.score, move.hash);
  }
}

/** Writes to the buffer the first position on the stack, and those above that have taken so many nodes. Returns the length. */
export function describeStack(leastNodes: f64): usize {
  let end = exchange.buffer;
  for (
    let frame = changetype<Frame>(stack.start);
    changetype<usize>(frame) < freeAddress();
    frame = changetype<Frame>(frame.end)
  ) {
    if (frame.kind === Kind.Sum || frame.kind === Kind.Whole) continue;
    const isSlight = end !== exchange.buffer && <f64>(work.nodes - frame.firstNode) < leastNodes;
    if (isSlight || !hasScores(frame)) break;
    if (end + offsetof<Stand>() + setBytes() + 8 * frame.order > exchange.buffer + BUFFER_BYTES) break;
    const stand = changetype<Stand>(end);
    stand.hash = <u32>frame.key.hash;
    stand.asked = frame.asked;
    stand.testing = frame.testing;
    stand.moves = frame.order;
    stand.open = 0;
    if (frame.kind === Kind.Narrow) describeNarrow(changetype<NarrowFrame>(frame), stand);
    else describeWide(changetype<WideFrame>(frame), stand);
    end = stand.end;
  }
  return end - exchange.buffer;
}

/** Stores what the top frame has ruled out, and drops it. False once the stack is empty. */
export function abandonFrame(): bool {
  const frame = stack.top;
  if (!frame) return false;
  stack.top = frame.below;
  if (frame.kind === Kind.Sum || frame.kind === Kind.Whole) return true;
  if (!isExact(frame.key.facts)) frame.key.facts = <u16>frame.ruledOutFacts();
  record(frame.key, frame.firstNode);
  return true;
}
