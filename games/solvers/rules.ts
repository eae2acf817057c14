// The value of any game from its rules alone: the mex definition, with a table and a stack of its own.
import { abridgedText } from "../families/describe.js";
import type { Move } from "../families/family.js";
import type { Graph } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import { messageOf } from "../message-of.js";
import { type Shortfall, type Solution, type SolveContext, solved } from "./context.js";
import { BadPosition, PositionTable, UNKNOWN } from "./position-table.js";

export type Faster = Solution | undefined | Promise<Solution | undefined>;

/** One game from one start. A position is any JSON value. */
export interface Rules<Position = unknown> {
  readonly start: Position;
  /** The positions that one move leads to, always in the same order. */
  options(position: Position): Iterable<Position>;
  /** Independent positions whose sum it is. */
  parts?(position: Position): Iterable<Position>;
  /** The move to an option, which has this index among them. */
  move(position: Position, option: Position, index: number): Move;
  /** Names the game and its start in a message. */
  place(): string;
  /** In a graph game: a position is the ascending list of this graph's vertices that are left, one for each option. */
  readonly graph?: Graph;
  /** A faster way than the rules to any position's value in normal play. Where it gives undefined, they are used. */
  faster?(position: Position, context: SolveContext): Faster;
}

/** Rules that pass either of these are taken never to end. */
export const MAX_PLAY: number = 2 ** 20;
export const MAX_OPTIONS: number = 50_000_000;

/** Marks the positions of the line of play in hand. */
const IN_PLAY: number = -2;
/** A frame and its generator, beside the position, as V8 lays them out. */
const FRAME_BYTES: number = 400;
const BYTES_PER_WORD: number = 8;
const STEPS_PER_SLICE: number = 256;

/** A position whose options are being gone through. */
interface Frame {
  readonly entry: number;
  options: Iterator<unknown>;
  readonly bytes: number;
  /** Where its options' values begin, in `RuleSearch.values`. */
  readonly from: number;
  /** The entries of the option in hand that are yet to be added to `sum`; null between options. */
  parts: number[] | null;
  sum: number;
}

function iterable<Item>(items: Iterable<Item>): Iterable<Item> {
  if (typeof items === "object" && typeof items?.[Symbol.iterator] === "function") return items;
  throw new TypeError(
    `it gave ${String(items)}, where it must return a list, or be a generator that yields each item`,
  );
}

/** A loop over a generator drops what it returns, which would make a list of options an empty one. */
function checkReturned(value: unknown): void {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return;
  throw new TypeError("it is a generator, and returns what it must yield");
}

/** The items that a rule gives, as a list or as a generator. */
export function* listed<Item>(items: Iterable<Item>): Generator<Item> {
  checkReturned(yield* iterable(items));
}

/** Ends a search from within. */
export class Interrupted extends Error {
  constructor(readonly shortfall: Shortfall) {
    super(shortfall);
  }
}

/** Gives the values of several positions of one game. The table must hold nothing of any other rules. */
export class RuleSearch {
  nodes: number = 0;
  private readonly line: Frame[] = [];
  private lineBytes: number = 0;
  private values: Int32Array = new Int32Array(256);
  private valueCount: number = 0;
  private steps: number = 0;
  private reportedNodes: number = 0;
  /** Which of the rules was called last, for an error to name. */
  private calling: "options" | "parts" = "options";

  constructor(
    private readonly rules: Rules,
    private readonly table: PositionTable,
    private readonly context: SolveContext,
    /** Hears of each entry as its value is found. */
    private readonly onValue?: (entry: number) => void,
  ) {}

  grundyOf(position: unknown): number | Shortfall {
    let sum = 0;
    try {
      for (const first of this.entriesOf(position)) {
        if (this.table.valueAt(first) === UNKNOWN && !this.search(first)) return "stopped";
        sum = this.add(sum, this.table.valueAt(first));
      }
      return sum;
    } catch (error) {
      if (error instanceof Interrupted) return error.shortfall;
      const entry = this.line.at(-1)?.entry;
      throw this.fault(error, entry === undefined ? "the start" : `position ${this.describe(entry)}`);
    } finally {
      for (const { entry } of this.line.splice(0)) this.table.setValue(entry, UNKNOWN);
      this.lineBytes = this.valueCount = 0;
    }
  }

  /** The value of a sum, from those of its parts. That of no part is 0. */
  protected add(a: number, b: number): number {
    return a ^ b;
  }

  /** The value of a position, from those of its options, which lie in [from, to). */
  protected valueFrom(values: Int32Array, from: number, to: number): number {
    return mexOf(values, from, to);
  }

  /** False if it was stopped. */
  private search(start: number): boolean {
    const { line, table } = this;
    this.open(start);
    while (line.length > 0) {
      const frame = line[line.length - 1];
      if (!this.step()) return false;
      if (frame.parts === null) this.takeOption(frame);
      else if (frame.parts.length === 0) {
        frame.parts = null;
        this.record(frame, frame.sum);
      } else {
        const value = table.valueAt(frame.parts[frame.parts.length - 1]);
        if (value < 0) this.open(frame.parts[frame.parts.length - 1]);
        else {
          frame.sum = this.add(frame.sum, value);
          frame.parts.pop();
        }
      }
    }
    return true;
  }

  private takeOption(frame: Frame): void {
    this.calling = "options";
    const next = frame.options.next();
    if (next.done) {
      checkReturned(next.value);
      this.close(frame);
    } else if (this.rules.parts !== undefined) {
      frame.parts = this.entriesOf(next.value);
      frame.sum = 0;
    } else {
      // Most options are known, and need no list.
      const entry = this.enter(next.value);
      const value = this.table.valueAt(entry);
      if (value >= 0) this.record(frame, value);
      else [frame.parts, frame.sum] = [[entry], 0];
    }
  }

  private open(entry: number): void {
    if (this.table.valueAt(entry) === IN_PLAY)
      throw new BadPosition(`the earlier position ${this.describe(entry)}, so play need never end`);
    if (this.line.length === MAX_PLAY)
      throw new BadPosition(`a move after ${MAX_PLAY} others, which is the limit; does play always end?`);
    const position = this.table.positionAt(entry);
    const bytes = FRAME_BYTES + BYTES_PER_WORD * this.table.lengthAt(entry);
    const frame: Frame = { entry, options: NO_OPTIONS, bytes, from: this.valueCount, parts: null, sum: 0 };
    this.line.push(frame);
    this.lineBytes += bytes;
    if (this.tableRoom < this.table.bytes) throw new Interrupted("memory-limit");
    this.table.setValue(entry, IN_PLAY);
    this.calling = "options";
    frame.options = iterable(this.rules.options(position))[Symbol.iterator]();
    this.nodes++;
  }

  private record(frame: Frame, value: number): void {
    if (this.valueCount - frame.from === MAX_OPTIONS)
      throw new BadPosition(`more than ${MAX_OPTIONS} options, which is the limit; do they ever end?`);
    if (this.valueCount === this.values.length) {
      if (this.tableRoom - 2 * this.values.byteLength < this.table.bytes)
        throw new Interrupted("memory-limit");
      const larger = new Int32Array(2 * this.valueCount);
      larger.set(this.values);
      this.values = larger;
    }
    this.values[this.valueCount++] = value;
  }

  private close(frame: Frame): void {
    this.table.setValue(frame.entry, this.valueFrom(this.values, frame.from, this.valueCount));
    this.onValue?.(frame.entry);
    this.valueCount = frame.from;
    this.lineBytes -= frame.bytes;
    this.line.pop();
  }

  private get tableRoom(): number {
    return this.context.memoryBytes - this.lineBytes - this.values.byteLength;
  }

  private enter(position: unknown): number {
    const entry = this.table.enter(position, this.tableRoom);
    if (entry === 0) throw new Interrupted("memory-limit");
    return entry;
  }

  private entriesOf(position: unknown): number[] {
    if (this.rules.parts === undefined) return [this.enter(position)];
    this.calling = "parts";
    const entries: number[] = [];
    for (const part of listed(this.rules.parts(position))) {
      if (entries.push(this.enter(part)) > MAX_PLAY) throw new BadPosition(`more than ${MAX_PLAY} parts`);
    }
    return entries;
  }

  private step(): boolean {
    if (++this.steps < STEPS_PER_SLICE) return true;
    const nodes = this.nodes - this.reportedNodes;
    [this.steps, this.reportedNodes] = [0, this.nodes];
    return this.context.keepGoing(nodes);
  }

  private describe(entry: number): string {
    return abridgedText(JSON.stringify(this.table.positionAt(entry)));
  }

  private fault(error: unknown, where: string): InputError {
    const what = error instanceof BadPosition ? "the rules give" : `${this.calling} failed:`;
    return new InputError(`${this.rules.place()}: at ${where}, ${what} ${messageOf(error)}`);
  }
}

const NO_OPTIONS: Iterator<unknown> = [].values();

function mexOf(values: Int32Array, from: number, to: number): number {
  const seen = new Uint8Array(to - from);
  for (let at = from; at < to; at++) if (values[at] < seen.length) seen[values[at]] = 1;
  const least = seen.indexOf(0);
  return least < 0 ? seen.length : least;
}

export function solutionOf(value: number | Shortfall, nodes: number): Solution {
  return typeof value === "number"
    ? solved(value, nodes)
    : { grundy: null, outcome: null, shortfall: value, nodes };
}

/** With a table of its own, so that it rests on nothing computed before. A node is a position. */
export function solveRules(rules: Rules, context: SolveContext): Solution {
  const search = new RuleSearch(rules, new PositionTable(), context);
  const value = search.grundyOf(rules.start);
  return solutionOf(value, search.nodes);
}
