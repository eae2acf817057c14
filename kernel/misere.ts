import { FREE_FROM, growTo } from "./grow.js";
import { instantiate } from "./load.js";

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly unreported: WebAssembly.Global;
  readonly evictions: WebAssembly.Global;
  start(stackBytes: number, gameBytes: number, tableBytes: number): void;
  argument(bytes: number): number;
  add(a: number, b: number): number;
  gameWithOptions(options: number, count: number): number;
  nimberOf(game: number): number;
  genus(game: number): number;
  exponent(game: number, index: number): number;
  beginGraph(order: number, directed: boolean, symmetries: number): number;
  join(from: number, to: number): void;
  setSmallOrder(vertices: number, balanced: boolean): void;
  ask(set: number, game: number, k: number): number;
  value(set: number, game: number): number;
}

const MIB: number = 2 ** 20;
/** Games are numbered by their addresses, which must fit 31 bits. */
const MOST_GAME_BYTES: number = 1920 * MIB;
const MOST_BYTES: number = 4096 * MIB - 2 * FREE_FROM;
/** The kernel claims the rest when it needs it. Gigabytes at once make V8 collect garbage, which a short search would feel. */
const FIRST_TABLE_BYTES: number = 32 * MIB;

/** Ends a call. What the kernel has found so far stays true. */
export class Ended extends Error {
  constructor(readonly why: "stopped" | "memory-limit") {
    super(why);
  }
}

/**
 * A game is a number: 0 has no move, and equal numbers are equal in every misère sum. They stay good from one graph to
 * the next. A set has vertex v in bit v mod 8 of byte v div 8.
 */
export class MisereKernel {
  keepGoing: (nodes: number) => boolean = () => true;
  private reported: number = 0;
  private setBytes: number = 8;
  private readonly exports: Exports = instantiate<Exports>("misere", {
    report: (nodes: number): void => {
      this.reported += nodes;
      if (!this.keepGoing(nodes)) throw new Ended("stopped");
    },
    outOfMemory(): never {
      throw new Ended("memory-limit");
    },
  });

  /** Pages are touched only as they are needed. The games get `gameShare` of the memory, and the table the rest. */
  constructor(
    readonly bytes: number,
    gameShare: number,
  ) {
    const whole = Math.min(Math.max(bytes, MIB), MOST_BYTES);
    const rounded = (part: number): number => 64 * Math.floor(part / 64);
    const stack = rounded(Math.min(whole / 8, 128 * MIB));
    const games = rounded(Math.min(gameShare * (whole - stack), MOST_GAME_BYTES));
    const table = rounded(whole - stack - games);
    this.guarded(() =>
      growTo(this.exports.memory, FREE_FROM + stack + games + Math.min(table, FIRST_TABLE_BYTES)),
    );
    this.exports.start(stack, games, table);
  }

  get nodes(): number {
    return this.reported + this.exports.unreported.value;
  }

  get evictions(): number {
    return this.exports.evictions.value;
  }

  add(a: number, b: number): number {
    return this.guarded(() => this.exports.add(a, b));
  }

  gameWithOptions(options: Int32Array): number {
    const list = this.exports.argument(options.byteLength);
    new Int32Array(this.exports.memory.buffer, list >>> 0, options.length).set(options);
    return this.guarded(() => this.exports.gameWithOptions(list, options.length));
  }

  /** The value in normal play, and the exponents up to where they alternate. */
  genus(game: number): { readonly nimber: number; readonly exponents: number[] } {
    const length = this.guarded(() => this.exports.genus(game));
    const exponents = Array.from({ length }, (_, index) => this.exports.exponent(game, index));
    return { nimber: this.exports.nimberOf(game), exponents };
  }

  /** Forgets the positions of the last graph. Each symmetry lists the image of every vertex. */
  useGraph(
    neighbours: readonly (readonly number[])[],
    directed: boolean,
    symmetries: readonly (readonly number[])[],
  ): void {
    const { exports } = this;
    const order = neighbours.length;
    const images = exports.beginGraph(order, directed, symmetries.length);
    this.setBytes = 8 * Math.max(1, Math.ceil(order / 64));
    new Int32Array(exports.memory.buffer, images, symmetries.length * order).set(symmetries.flat());
    for (const [from, list] of neighbours.entries()) for (const to of list) exports.join(from, to);
  }

  /** Components of up to this many vertices are replaced by their trees. */
  setSmallOrder(vertices: number, balanced: boolean): void {
    this.exports.setSmallOrder(vertices, balanced);
  }

  /** Whether the set of vertices, beside the game, has the misère value k. */
  hasValue(set: Uint8Array, game: number, k: number): boolean {
    return this.guarded(() => this.exports.ask(this.written(set), game, k) === 1);
  }

  value(set: Uint8Array, game: number): number {
    return this.guarded(() => this.exports.value(this.written(set), game));
  }

  private written(set: Uint8Array): number {
    const at = this.exports.argument(this.setBytes);
    new Uint8Array(this.exports.memory.buffer, at, this.setBytes).fill(0).set(set);
    return at;
  }

  /** A RangeError is memory that was refused, or a play too long for the call stack. */
  private guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof RangeError ? new Ended("memory-limit") : error;
    }
  }
}
