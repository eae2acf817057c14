import { instantiate } from "./load.js";

/** In turn: the rule's numbers and their count, the values, the table, and the heaps to go through. */
type Steps = (
  numbers: number,
  count: number,
  values: number,
  table: number,
  from: number,
  to: number,
  known: number,
  bound: number,
) => number;

/** The exports of kernel/assembly/heaps, where each is described. */
export interface HeapsKernel {
  readonly memory: WebAssembly.Memory;
  readonly subtraction: Steps;
  readonly allBut: Steps;
  readonly hexadecimal: Steps;
  hexadecimalBytes(heaps: number, bound: number): number;
}

export function heapsKernel(): HeapsKernel {
  return instantiate<HeapsKernel>("heaps");
}
