// The values of any game on heaps, from heap 0 upwards: each is the mex of its options' sums.
import type { Shortfall, SolveContext } from "./context.js";

const OPTIONS_PER_SLICE: number = 256;

export class HeapValues {
  length: number = 0;
  private values: Int32Array = new Int32Array(256);
  /** For each value, one more than the last heap that had an option of it. */
  private seenAt: Int32Array = new Int32Array(256);

  get bytes(): number {
    return this.values.byteLength + this.seenAt.byteLength;
  }

  sumOf(heaps: readonly number[]): number {
    let sum = 0;
    for (let at = 0; at < heaps.length; at++) sum ^= this.values[heaps[at]];
    return sum;
  }

  /** Computes up to heap `n`. `options` must give only smaller heaps. */
  reach(
    n: number,
    options: (heap: number) => Iterable<readonly number[]>,
    context: SolveContext,
  ): Shortfall | undefined {
    let [steps, reported] = [0, this.length];
    const isStopped = (): boolean => {
      if (++steps % OPTIONS_PER_SLICE > 0) return false;
      const nodes = this.length - reported;
      reported = this.length;
      return !context.keepGoing(nodes);
    };
    for (; this.length <= n; this.length++) {
      const heap = this.length;
      if (heap === this.values.length) {
        if (this.bytes + 2 * this.values.byteLength > context.memoryBytes) return "memory-limit";
        const larger = new Int32Array(2 * heap);
        larger.set(this.values);
        this.values = larger;
      }
      for (const option of options(heap)) {
        this.seenAt[this.sumOf(option)] = heap + 1;
        if (isStopped()) return "stopped";
      }
      if (isStopped()) return "stopped";
      let least = 0;
      while (this.seenAt[least] === heap + 1) least++;
      this.values[heap] = least;
      // A power of two above every value is above every sum too.
      if (least === this.seenAt.length) this.seenAt = new Int32Array(2 * least);
    }
    return undefined;
  }
}
