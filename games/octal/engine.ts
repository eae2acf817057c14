import { METHODS, type Method, type OctalKernel, octalKernel, reserve } from "../../kernel/octal.js";
import { searchPeriod, type Values } from "../periods/guy-smith.js";
import type { ProofSearch } from "../periods/proof.js";
import type { SequenceEngine } from "../sequences/recurrence.js";
import { digitsOf } from "./code.js";
import { MethodChooser } from "./method.js";
import { bestSpace, countRare, rareParity, type SparseSpace } from "./sparse-space.js";

/** Work for one call of the kernel, in marks: some tens of milliseconds. */
const SLICE: number = 3e7;
const NARROW_BOUND: number = 2 ** 16;

export interface EngineOptions {
  /** For tests and benchmarks: always this method, whatever the measure says. */
  readonly method?: Method;
  /** As in Grundy's game: a split that takes nothing may not leave equal heaps. No theorem then proves a period. */
  readonly unequal?: boolean;
}

export interface Outlook extends SparseSpace {
  readonly lastRare: number;
}

/** The values of one octal game from heap 0, and the kernel that extends them. */
export class Engine implements SequenceEngine {
  readonly digits: readonly number[];
  length: number = 0;
  method: Method = "search";
  private readonly kernel: OctalKernel;
  private readonly chooser: MethodChooser;
  private readonly unequal: boolean;
  private readonly forced: Method | undefined;
  private space: SparseSpace = { mask: 0, flipped: "none" };
  /** A power of two above every value. */
  private bound: number = 64;
  /** How many values, and how many listed heaps, the kernel has room for. */
  private room: number = 0;
  private listRoom: number = 2 ** 10;
  /** The kernel's list covers this many heaps; -1 if it must be configured anew. */
  private listedTo: number = -1;
  private nextReview: number = 0;

  constructor(code: string, options: EngineOptions = {}) {
    this.digits = digitsOf(code);
    this.unequal = options.unequal ?? false;
    this.kernel = octalKernel(this.digits, this.unequal);
    this.chooser = new MethodChooser(this.kernel.workPerListed(), this.kernel.workPerCounter());
    this.forced = options.method;
  }

  get wide(): boolean {
    return this.bound > NARROW_BOUND;
  }

  /** A view, good until the engine next changes. */
  get values(): Values {
    const { memory, VALUES } = this.kernel;
    return new (this.wide ? Uint32Array : Uint16Array)(memory.buffer, VALUES.value, this.length);
  }

  /** Memory in use: the values, the lists, and an allowance for the other tables. */
  get bytes(): number {
    return this.length * (this.wide ? 4 : 2) + 24 * this.listRoom + 2 ** 20;
  }

  /** Work so far, in marks. Unlike time, it is the same on every run. */
  get work(): number {
    const { listWork, scanWork, probeWork, foundWork, absentWork } = this.kernel;
    return listWork.value + scanWork.value + probeWork.value + foundWork.value + absentWork.value;
  }

  /** The space to speculate in and its last rare heap, if the sparse method is the one that pays. */
  get outlook(): Outlook | null {
    if (this.method !== "sparse" || this.listedTo !== this.length || this.bound > NARROW_BOUND / 4)
      return null;
    return { mask: this.space.mask, flipped: this.space.flipped, lastRare: this.kernel.lastListed() };
  }

  private get tally(): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, this.kernel.TALLY.value, 2 * this.bound);
  }

  /** Takes the next heaps' values on trust. */
  append(values: Values): void {
    let largest = 0;
    for (let at = 0; at < values.length; at++) if (values[at] > largest) largest = values[at];
    this.admit(largest);
    const from = this.length;
    this.makeRoom(from + values.length);
    this.length += values.length;
    this.values.set(values, from);
    if (!this.wide) this.kernel.tally(from, this.length, 1);
    this.chooser.restart(this.length, this.work);
  }

  /** Forgets the heaps from `length` on. */
  truncate(length: number): void {
    if (length >= this.length) return;
    if (!this.wide) this.kernel.tally(length, this.length, -1);
    this.length = length;
    this.listedTo = Math.min(this.listedTo, length);
    this.nextReview = 0;
    this.chooser.restart(length, this.work);
  }

  /** Computes one slice of heaps towards `count`. */
  advance(count: number): void {
    if (this.length >= count) return;
    if (this.wide) this.advanceWide();
    else {
      if (this.length >= this.nextReview) this.review();
      this.run(Math.min(count, this.nextReview), true);
    }
  }

  searchProof(): ProofSearch {
    if (this.unequal) return { proved: null, needed: Number.MAX_SAFE_INTEGER };
    const { proved, needed } = searchPeriod(this.values, this.digits.length - 1);
    return { proved: proved && { ...proved, saltus: 0, heaps: needed }, needed };
  }

  /** Like `advance`, but assumes that no further heap is rare. The values stand only once `verify` agrees. */
  speculate(count: number, space: SparseSpace): void {
    this.use("sparse", space);
    if (this.length < count) this.run(count, false);
    this.chooser.restart(this.length, this.work);
  }

  /**
   * Checks one slice of the heaps `from` to `to`, which `speculate` computed in this space. Those before
   * `next` are right if all before `from` are. If `refuted`, heap `next` is rare and its value too large.
   */
  verify(from: number, to: number, space: SparseSpace): { next: number; refuted: boolean } {
    if (from >= to || to > this.length)
      throw new RangeError(`cannot verify heaps ${from} to ${to} of ${this.length}`);
    this.use("sparse", space);
    this.configure();
    const next = this.kernel.verify(from, to, SLICE);
    this.chooser.restart(this.length, this.work);
    return next < 0 ? { next: ~next, refuted: true } : { next, refuted: false };
  }

  private use(method: Method, space: SparseSpace): void {
    if (this.wide) throw new RangeError("values over 16 bits have no sparse space");
    const sameSpace = space.mask === this.space.mask && space.flipped === this.space.flipped;
    if (method !== this.method || (method === "sparse" && !sameSpace)) this.listedTo = -1;
    this.method = method;
    this.space = space;
  }

  /** The kernel's tables stand after the values, so more room for those means building them anew. */
  private makeRoom(count: number): void {
    if (count > this.room) {
      this.room = 2 ** 15 * Math.ceil((count + Math.min(count, 2 ** 26)) / 2 ** 15);
      this.listedTo = -1;
    }
    reserve(this.kernel, this.room * (this.wide ? 4 : 2));
  }

  private configure(): void {
    if (this.listedTo >= 0) return;
    const { method, bound, space } = this;
    reserve(this.kernel, this.kernel.place(this.room, bound, this.listRoom));
    this.kernel.configure(METHODS.indexOf(method), space.mask, rareParity(space, 0), rareParity(space, 1));
    this.listedTo = 0;
  }

  private review(): void {
    const best = bestSpace(this.tally, this.digits);
    const rare = countRare(this.tally, this.space);
    // A new space means listing every heap again, so it must be clearly better.
    const space = best.rare < 0.97 * rare ? best : { ...this.space, rare };
    const method = this.chooser.choose(this.method, this.length, space.rare, this.work);
    this.use(this.forced ?? method, space);
    this.nextReview = this.length + Math.max(64, Math.min(this.length >>> 4, 2 ** 18));
  }

  private run(count: number, exact: boolean): void {
    const { kernel, length: from } = this;
    const to = Math.min(count, from + 2 ** 20);
    this.makeRoom(to);
    for (this.configure(); !kernel.list(this.listedTo, from); this.configure()) this.growList();
    this.length = this.listedTo = kernel.extend(from, to, SLICE, exact);
    kernel.tally(from, this.length, 1);
    if (kernel.boundReached.value) {
      this.admit(this.bound);
      this.nextReview = 0;
    } else if (kernel.listFull.value) this.growList();
  }

  private growList(): void {
    this.listRoom *= 2;
    this.listedTo = -1;
  }

  private advanceWide(): void {
    this.makeRoom(this.length + 1);
    reserve(this.kernel, 4 * this.room + this.bound + 1);
    this.kernel.extendWide(this.length++, this.bound);
    this.admit(this.values[this.length - 1]);
  }

  private admit(value: number): void {
    if (value < this.bound) return;
    if (!this.wide && value >= NARROW_BOUND) {
      reserve(this.kernel, 4 * this.length);
      this.kernel.widen(this.length);
    }
    while (this.bound <= value) this.bound *= 2;
    this.listedTo = -1;
  }
}
