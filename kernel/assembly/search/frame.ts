// The explicit stack, and the reasoning from options to values that all positions share.
import { aligned, clearWords, get, has, include, lowest, set } from "./arrays";
import { ANY, EXACT, exactly, isExact } from "./facts";
import { Key } from "./key";
import { work } from "./settings";

export enum Kind {
  /** A connected set of the local graph's cells. */
  Narrow,
  /** The whole local graph, as the one option of a narrow frame. */
  Whole,
  /** A connected set of the root's vertices. */
  Wide,
  /** Any set of the root's vertices: the sum of its components. */
  Sum,
}

/** `testing` when no value is being tested. */
const NONE: i32 = -2;

/** From here on, a question is usually settled by finding that the value is smaller. */
const RARE_VALUE: i32 = 4;

@unmanaged
export class Frame {
  below: Frame | null;
  kind: Kind;
  /** The first free address above it. */
  end: usize;
  /** The k of "is the value k?", or ANY. */
  asked: i32;
  /** The value that is being sought among the options. */
  testing: i32;
  /** No option has the value `asked`. */
  cleared: bool;
  /** How many moves it has. */
  order: i32;
  /** The values that the position is proved not to have, as a bit set. */
  ruledOut: usize;
  /** Its key, and its facts once it is done. */
  key: Key;
  firstNode: u64;

  @inline reserve(bytes: usize): usize {
    const address = this.end;
    this.end = aligned(address + bytes);
    return address;
  }

  /** Starts on a position from what the table says of it. */
  @inline begin(key: Key, facts: u32, order: i32): void {
    this.order = order;
    this.key = key.copyTo(this.reserve(key.bytes));
    // An option's value is a sum of values below `order`, so it is below twice that; and k may be up to 15.
    const words = (order >> 5) + 1;
    this.ruledOut = this.reserve(words << 3);
    clearWords(this.ruledOut, words);
    set<u64>(this.ruledOut, 0, facts);
    this.firstNode = work.nodes++;
  }

  @inline ruleOut(value: i32): void {
    include(this.ruledOut, value);
  }

  @inline isRuledOut(value: i32): bool {
    return has(this.ruledOut, value);
  }

  @inline ruledOutFacts(): u32 {
    return get<u32>(this.ruledOut, 0) & (EXACT - 1);
  }

  @inline leastPossible(): i32 {
    let word = 0;
    while (~get<u64>(this.ruledOut, word) === 0) word++;
    return (word << 6) + lowest(~get<u64>(this.ruledOut, word));
  }

  /** Picks the next value to test. False when the question is answered instead. */
  @inline chooseValue(): bool {
    if (isExact(this.key.facts)) return false;
    const asked = this.asked;
    const least = this.leastPossible();
    if (asked !== ANY && this.isRuledOut(asked)) {
      this.key.facts = <u16>this.ruledOutFacts();
      return false;
    }
    if (this.cleared && least === asked) {
      this.key.facts = <u16>exactly(asked);
      return false;
    }
    this.testing = asked === ANY || this.cleared || asked >= RARE_VALUE ? least : asked;
    return true;
  }

  /** No option has the value `testing`, so the position's value is at most that. */
  @inline exhausted(): void {
    if (this.testing === this.leastPossible()) this.key.facts = <u16>exactly(this.testing);
    else this.cleared = true;
    this.testing = NONE;
  }

  @inline needsValue(): bool {
    return this.testing === NONE || this.isRuledOut(this.testing);
  }
}

@unmanaged
class Stack {
  top: Frame | null;
  start: usize;
  end: usize;
  /** Whether the top frame has yet to read `answer`, the facts of the frame that was above it. */
  answered: bool;
  answer: u32;
  /** The most that one step adds to the stack. */
  headroom: usize;
}

export const stack: Stack = changetype<Stack>(memory.data(offsetof<Stack>(), 8));

// @inline
export function freeAddress(): usize {
  const top = stack.top;
  return top ? top.end : stack.start;
}

// @inline
export function push<T>(kind: Kind, asked: i32): T {
  const frame = changetype<Frame>(freeAddress());
  frame.below = stack.top;
  frame.kind = kind;
  frame.end = aligned(changetype<usize>(frame) + offsetof<T>());
  frame.asked = asked;
  frame.testing = NONE;
  frame.cleared = false;
  stack.top = frame;
  return changetype<T>(frame);
}

// @inline
export function pop(frame: Frame, answer: u32): void {
  stack.top = frame.below;
  stack.answer = answer;
  stack.answered = true;
}

// @inline
export function takeAnswer(): bool {
  const answered = stack.answered;
  stack.answered = false;
  return answered;
}
