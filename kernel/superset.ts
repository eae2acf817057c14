import { MeteredKernel } from "./metered.js";

interface Exports {
  readonly evictions: WebAssembly.Global;
  allocateTable(bytes: number): number;
  /** 1 if P(n,k), less a set of `taken` points (0 for none), has the value; 0 if not; -1 if stopped. */
  ask(n: number, k: number, taken: number, value: number, mirrors: boolean): number;
  /** The same for any complex: bit s of the 128 is set if the subset with the bit mask s is left. */
  askComplex(low: bigint, high: bigint, value: number, mirrors: boolean): number;
}

export const MAX_POINTS: number = 7;

export type SupersetKernel = MeteredKernel<Exports>;

/** Null if the table's memory is refused. */
export function supersetKernel(tableBytes: number): SupersetKernel | null {
  const kernel = new MeteredKernel<Exports>("superset");
  return kernel.exports.allocateTable(tableBytes) ? kernel : null;
}
