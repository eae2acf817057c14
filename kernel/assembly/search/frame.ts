// The explicit stack, and the reasoning from options to values that all positions share.
import { aligned, clearWords, get, has, include, lowest, set } from "./arrays";
import { Entry } from "./entry";
import { ANY, EXACT, exactly, exactValue, isExact } from "./facts";
import { settings } from "./settings";

export enum Kind {
  /** A connected graph of up to 64 vertices, with rows of its own. */
  Narrow,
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
  /** How many options have been searched for `testing` in vain. */
  failures: i32;
  /** No option has the value `asked`. */
  cleared: bool;
  order: i32;
  /** The values that the position is proved not to have, as a bit set. */
  ruledOut: usize;
  /** Its key, and its facts once it is done. */
  entry: Entry;
  firstNode: u64;

  @inline reserve(bytes: usize): usize {
    const address = this.end;
    this.end = aligned(address + bytes);
    return address;
  }

  /** Starts on a position from what the table says of it. */
  @inline begin(key: Entry, facts: u32, order: i32): void {
    this.order = order;
    this.entry = key.copyTo(this.reserve(key.bytes));
    const words = (order >> 6) + 1;
    this.ruledOut = this.reserve(words << 3);
    clearWords(this.ruledOut, words);
    set<u64>(this.ruledOut, 0, facts);
    this.firstNode = settings.nodes++;
  }

  @inline ruleOut(value: i32): void {
    include(this.ruledOut, value);
  }

  @inline isRuledOut(value: i32): bool {
    return has(this.ruledOut, value);
  }

  @inline ruledOutFacts(): u32 {
    return get<u32>(this.ruledOut, 0) & ~EXACT;
  }

  @inline leastPossible(): i32 {
    let word = 0;
    while (~get<u64>(this.ruledOut, word) === 0) word++;
    return (word << 6) + lowest(~get<u64>(this.ruledOut, word));
  }

  /** Picks the next value to test. False when the question is answered instead. */
  @inline chooseValue(): bool {
    if (isExact(this.entry.facts)) return false;
    const asked = this.asked;
    const least = this.leastPossible();
    this.failures = 0;
    if (asked !== ANY && this.isRuledOut(asked)) {
      this.entry.facts = this.ruledOutFacts();
      return false;
    }
    if (this.cleared && least === asked) {
      this.entry.facts = exactly(asked);
      return false;
    }
    this.testing = asked === ANY || this.cleared || asked >= RARE_VALUE ? least : asked;
    return true;
  }

  /** No option has the value `testing`, so the position's value is at most that. */
  @inline exhausted(): void {
    if (this.testing === this.leastPossible()) this.entry.facts = exactly(this.testing);
    else this.cleared = true;
    this.testing = NONE;
  }

  /** Takes in facts that another solver has proved about this position. */
  learn(facts: u32): void {
    if (!isExact(facts)) {
      set<u64>(this.ruledOut, 0, get<u64>(this.ruledOut, 0) | facts);
      if (this.asked !== ANY && this.isRuledOut(this.asked)) this.testing = NONE;
    } else if (exactValue(facts) > this.order || this.isRuledOut(exactValue(facts))) abort();
    else {
      this.entry.facts = facts;
      this.testing = NONE;
    }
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
  frame.failures = 0;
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
