import { mex } from "../solvers/plain.js";
import { digitsOf, LEAVES_NOTHING, LEAVES_ONE, LEAVES_THREE, LEAVES_TWO } from "./code.js";

/** A move on one heap. `leaves` holds the heaps that remain, the smaller first. */
export interface HeapMove {
  readonly take: number;
  readonly leaves: readonly number[];
}

/** The rules of an octal or hexadecimal game. */
export function* heapMoves(code: string, n: number): Generator<HeapMove> {
  for (const [take, digit] of digitsOf(code).entries()) {
    const rest = n - take;
    if (digit & LEAVES_NOTHING && rest === 0) yield { take, leaves: [] };
    if (digit & LEAVES_ONE && rest > 0) yield { take, leaves: [rest] };
    if (digit & LEAVES_TWO) for (let a = 1; 2 * a <= rest; a++) yield { take, leaves: [a, rest - a] };
    for (let a = 1; digit & LEAVES_THREE && 3 * a <= rest; a++)
      for (let b = a; a + 2 * b <= rest; b++) yield { take, leaves: [a, b, rest - a - b] };
  }
}

/** The value of a heap of n by the definition alone, given those of the smaller heaps. */
export function plainHeapValue(code: string, n: number, values: ArrayLike<number>): number {
  const options = new Set<number>();
  for (const [take, digit] of digitsOf(code).entries()) {
    const rest = n - take;
    if (digit & LEAVES_NOTHING && rest === 0) options.add(0);
    if (digit & LEAVES_ONE && rest > 0) options.add(values[rest]);
    if (digit & LEAVES_TWO) for (let a = 1; 2 * a <= rest; a++) options.add(values[a] ^ values[rest - a]);
  }
  return mex(options);
}

/** The values of heaps 0 to count - 1: the oracle that the kernel is held to. */
export function plainHeapValues(code: string, count: number): number[] {
  const values: number[] = [];
  for (let n = 0; n < count; n++) values.push(plainHeapValue(code, n, values));
  return values;
}
