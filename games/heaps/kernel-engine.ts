// The engine of the heap games that kernel/assembly/heaps computes.
import { FREE_FROM, growTo } from "../../kernel/grow.js";
import { type HeapsKernel, heapsKernel } from "../../kernel/heaps.js";
import type { Values } from "../periods/guy-smith.js";
import type { ProofSearch } from "../periods/proof.js";
import { allBut, hexadecimal, searchProof, takeAndBreak } from "../periods/theorems.js";
import type { SequenceEngine } from "../sequences/recurrence.js";
import { forASlice } from "../sequences/slices.js";

export type HeapRule = "subtraction" | "allBut" | "hexadecimal";

export class KernelEngine implements SequenceEngine {
  length: number = 0;
  private readonly kernel: HeapsKernel = heapsKernel();
  private readonly valuesAt: number;
  /** How many values there is room for, and a power of two above each. */
  private room: number = 0;
  private bound: number = 128;
  /** The heaps that the kernel's table covers; -1 if it must be laid out anew. */
  private covered: number = -1;

  /** `numbers` are the ascending set, or the digits by place. */
  constructor(
    private readonly rule: HeapRule,
    private readonly numbers: readonly number[],
  ) {
    this.valuesAt = FREE_FROM + 4 * numbers.length;
    growTo(this.kernel.memory, this.valuesAt);
    new Int32Array(this.kernel.memory.buffer, FREE_FROM).set(numbers);
  }

  get values(): Values {
    return new Uint32Array(this.kernel.memory.buffer, this.valuesAt, this.length);
  }

  get bytes(): number {
    const room = this.roomFor(this.length + 1);
    return 4 * room + this.tableBytes(room);
  }

  advance(count: number): void {
    if (this.length >= count) return;
    this.makeRoom(this.length + 1);
    const { kernel, numbers, valuesAt, bound } = this;
    const table = valuesAt + 4 * this.room;
    if (this.covered < 0) {
      growTo(kernel.memory, table + this.tableBytes(this.room));
      new Uint8Array(kernel.memory.buffer, table, this.tableBytes(this.room)).fill(0);
      this.covered = 0;
    }
    const end = Math.min(count, this.room);
    const stride = this.rule === "hexadecimal" ? 1 : Math.ceil(2 ** 16 / numbers.length);
    forASlice(() => {
      const [from, to] = [this.covered, Math.min(end, this.covered + stride)];
      this.covered = kernel[this.rule](
        FREE_FROM,
        numbers.length,
        valuesAt,
        table,
        from,
        to,
        this.length,
        bound,
      );
      this.length = Math.max(this.length, this.covered);
      this.admit(this.values.subarray(-1));
      return this.covered >= 0 && this.length < end;
    });
  }

  append(values: Values): void {
    this.makeRoom(this.length + values.length);
    this.length += values.length;
    this.values.set(values, this.length - values.length);
    this.admit(values);
  }

  truncate(length: number): void {
    if (length >= this.length) return;
    this.length = length;
    this.covered = -1;
  }

  searchProof(): ProofSearch {
    const { rule, numbers } = this;
    const last = numbers[numbers.length - 1];
    return searchProof(
      this.values,
      rule === "hexadecimal"
        ? hexadecimal(numbers)
        : rule === "allBut"
          ? allBut(last)
          : takeAndBreak(1, last),
    );
  }

  private tableBytes(room: number): number {
    if (this.rule === "hexadecimal") return this.kernel.hexadecimalBytes(room, this.bound);
    return 4 * (this.rule === "allBut" ? room + 2 : this.numbers.length + 2);
  }

  private roomFor(count: number): number {
    return count > this.room ? Math.ceil(1.5 * count) + 1024 : this.room;
  }

  /** The table stands after the values, so more room for those means building it anew. */
  private makeRoom(count: number): void {
    if (count <= this.room) return;
    this.room = this.roomFor(count);
    this.covered = -1;
    growTo(this.kernel.memory, this.valuesAt + 4 * this.room);
  }

  /** Only the rows of a hexadecimal game depend on how large the values are. */
  private admit(values: Values): void {
    if (this.rule !== "hexadecimal") return;
    for (const value of values) {
      for (; value >= this.bound; this.bound *= 2) this.covered = -1;
    }
  }
}
