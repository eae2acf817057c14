// The engine of any heap game, from its options alone: each value is the mex of their sums.
import type { Values } from "../periods/guy-smith.js";
import type { ProofSearch } from "../periods/proof.js";
import type { SequenceEngine } from "../sequences/recurrence.js";
import { forASlice } from "../sequences/slices.js";

/** It must give only smaller heaps. */
export type HeapOptions = (heap: number) => Iterable<readonly number[]>;

export function plainMex(options: Iterable<readonly number[]>, values: ArrayLike<number>): number {
  const seen: boolean[] = [];
  for (const option of options) {
    let sum = 0;
    for (let at = 0; at < option.length; at++) sum ^= values[option[at]];
    seen[sum] = true;
  }
  let least = 0;
  while (seen[least]) least++;
  return least;
}

export class OptionsEngine implements SequenceEngine {
  length: number = 0;
  private all: Uint32Array = new Uint32Array(256);

  constructor(private readonly options: HeapOptions) {}

  get values(): Values {
    return this.all.subarray(0, this.length);
  }

  get bytes(): number {
    return this.all.byteLength * (this.length < this.all.length ? 1 : 3);
  }

  advance(count: number): void {
    if (this.length >= count) return;
    this.makeRoom(this.length + 1);
    forASlice(() => {
      this.all[this.length] = plainMex(this.options(this.length), this.all);
      return ++this.length < Math.min(count, this.all.length);
    });
  }

  append(values: Values): void {
    this.makeRoom(this.length + values.length);
    this.all.set(values, this.length);
    this.length += values.length;
  }

  truncate(length: number): void {
    this.length = Math.min(this.length, length);
  }

  /** No finite stretch of values says what arbitrary rules do further on. */
  searchProof(): ProofSearch {
    return { proved: null, needed: Number.MAX_SAFE_INTEGER };
  }

  private makeRoom(count: number): void {
    if (count <= this.all.length) return;
    const larger = new Uint32Array(Math.max(count, 2 * this.all.length));
    larger.set(this.all);
    this.all = larger;
  }
}
