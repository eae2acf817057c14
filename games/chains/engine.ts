// The values of all of a chain's shapes, computed together. Index 0 is one cell.
import { type ChainKernel, chainKernel } from "../../kernel/chain.js";
import { growTo } from "../../kernel/grow.js";
import { type Period, provesPeriod, searchPeriod, type Values } from "../periods/guy-smith.js";
import { leastPeriod, lookLater, type ProofSearch } from "../periods/proof.js";
import type { SequenceEngine } from "../sequences/recurrence.js";
import { forASlice } from "../sequences/slices.js";
import { SHORT_CELLS } from "./shapes.js";
import type { System } from "./system.js";

/** Guy and Smith's t, as indices count from one cell: a move costs at most three. */
const MOST_TAKEN: number = SHORT_CELLS + 1;

export class ChainEngine implements SequenceEngine {
  length: number = 0;
  /** The period that all shapes have together, once it is proved. */
  joint: Period | null = null;
  private readonly kernel: ChainKernel = chainKernel();
  /** The equations, as the kernel reads them. */
  private readonly words: Int32Array;
  private readonly valuesAt: number;
  /** The memory holds a row for each equation, and then as many as the kernel needs to list the splits of one. */
  private readonly rows: number;
  private room: number = 0;

  constructor(readonly system: System) {
    this.words = Int32Array.from(
      system.equations.flatMap(({ terms, splits }) => [
        terms.length,
        splits.length,
        ...terms.flat(),
        ...splits.flat(),
      ]),
    );
    this.rows =
      system.equations.reduce((most, { splits }) => Math.max(most, splits.length), 0) +
      system.equations.length +
      1;
    this.valuesAt = this.kernel.FREE_FROM.value + this.words.byteLength;
    growTo(this.kernel.memory, this.valuesAt);
    new Int32Array(this.kernel.memory.buffer, this.kernel.FREE_FROM.value).set(this.words);
  }

  get values(): Values {
    return this.row(this.system.shapes[0].equation);
  }

  get bytes(): number {
    return this.valuesAt + 2 * this.rows * this.roomFor(this.length + 1);
  }

  /** One equation's values. */
  row(equation: number, length: number = this.length): Uint16Array {
    return new Uint16Array(this.kernel.memory.buffer, this.valuesAt + 2 * equation * this.room, length);
  }

  advance(count: number): void {
    if (this.length >= count) return;
    this.makeRoom(this.length + 1);
    const { kernel, system, valuesAt, room } = this;
    const listAt = valuesAt + 2 * system.equations.length * room;
    forASlice(() => {
      const index = this.length;
      if (index < SHORT_CELLS) {
        for (const [equation, { short }] of system.equations.entries())
          this.row(equation, index + 1)[index] = short[index];
      } else if (
        !kernel.extend(kernel.FREE_FROM.value, system.equations.length, valuesAt, 2 * room, index, listAt)
      )
        throw new Error(`with ${index + 1} cells a value passes 65,535, which is the limit for chains`);
      return ++this.length < Math.min(count, room);
    });
  }

  /** The equations, so that no other version's shapes are taken for these, and then each one's values. */
  stateFrom(from: number): Uint8Array {
    const count = this.length - from;
    const state = new Uint16Array(2 * this.words.length + this.system.equations.length * count);
    state.set(new Uint16Array(this.words.buffer));
    for (const equation of this.system.equations.keys())
      state.set(this.row(equation).subarray(from), 2 * this.words.length + equation * count);
    return new Uint8Array(state.buffer);
  }

  append({ length: count }: Values, bytes: Uint8Array = new Uint8Array()): void {
    const head = new Uint16Array(this.words.buffer);
    if (bytes.length !== 2 * (head.length + this.system.equations.length * count)) return;
    const state = new Uint16Array(new Uint8Array(bytes).buffer);
    if (!head.every((half, at) => half === state[at])) return;
    this.makeRoom(this.length + count);
    for (const equation of this.system.equations.keys()) {
      const start = head.length + equation * count;
      this.row(equation, this.length + count).set(state.subarray(start, start + count), this.length);
    }
    this.length += count;
  }

  truncate(length: number): void {
    this.length = Math.min(this.length, length);
  }

  /** A hash of all shapes' values finds the period, and then each shape's own values must bear it out. */
  searchProof(): ProofSearch {
    const rows = [...this.system.equations.keys()].map((equation) => this.row(equation));
    const hashes = new Uint32Array(this.length);
    for (const row of rows) {
      for (let at = 0; at < row.length; at++)
        hashes[at] = Math.imul(hashes[at] ^ (hashes[at] >>> 15) ^ row[at], 0x9e3779b1);
    }
    const { proved, needed } = searchPeriod(hashes, MOST_TAKEN);
    if (proved === null) return { proved: null, needed };
    if (!rows.every((row) => provesPeriod(row, proved, MOST_TAKEN))) return lookLater(this.length);
    this.joint = proved;
    return { proved: { ...leastPeriod(this.values, proved), saltus: 0, heaps: needed }, needed };
  }

  private roomFor(count: number): number {
    return count > this.room ? 2 * count + 256 : this.room;
  }

  /** From the last row, so that none is overwritten before it has moved. */
  private makeRoom(count: number): void {
    if (count <= this.room) return;
    const [before, rows] = [this.room, this.system.equations.length];
    this.room = this.roomFor(count);
    growTo(this.kernel.memory, this.valuesAt + 2 * this.rows * this.room);
    const all = new Uint16Array(this.kernel.memory.buffer, this.valuesAt);
    for (let row = rows - 1; row > 0; row--)
      all.copyWithin(row * this.room, row * before, row * before + this.length);
  }
}
