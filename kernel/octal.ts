import { growTo } from "./grow.js";
import { instantiate } from "./load.js";

/** In the order of the kernel's numbers for them; kernel/assembly/octal/listed.ts defines each. */
export const METHODS = ["search", "sparse", "dense"] as const;
export type Method = (typeof METHODS)[number];

type Global = { readonly value: number };

/** The exports of kernel/assembly/octal, where each is described. */
export interface OctalKernel {
  readonly memory: WebAssembly.Memory;
  readonly DIGITS: Global;
  readonly TALLY: Global;
  readonly VALUES: Global;
  readonly MAX_PLACES: Global;
  readonly boundReached: Global;
  readonly listFull: Global;
  readonly listWork: Global;
  readonly scanWork: Global;
  readonly probeWork: Global;
  readonly foundWork: Global;
  readonly absentWork: Global;
  setRules(places: number, unequal: boolean): void;
  workPerListed(): number;
  workPerCounter(): number;
  place(heaps: number, bound: number, entries: number): number;
  configure(method: number, mask: number, evenRare: number, oddRare: number): void;
  list(from: number, to: number): number;
  lastListed(): number;
  tally(from: number, to: number, step: number): void;
  extend(from: number, to: number, budget: number, exact: boolean): number;
  verify(from: number, to: number, budget: number): number;
  widen(count: number): void;
  extendWide(n: number, bound: number): void;
}

/** Makes room for this many bytes from VALUES on. Growing detaches every view of the memory. */
export function reserve(kernel: OctalKernel, bytes: number): void {
  growTo(kernel.memory, kernel.VALUES.value + bytes);
}

/** A kernel for the game with these digits, the one before the point first. */
export function octalKernel(digits: readonly number[], unequal: boolean = false): OctalKernel {
  const kernel = instantiate<OctalKernel>("octal");
  if (digits.length > kernel.MAX_PLACES.value)
    throw new RangeError(`an octal code of ${digits.length} digits`);
  reserve(kernel, 2 ** 18);
  new Uint8Array(kernel.memory.buffer, kernel.DIGITS.value).set(digits);
  kernel.setRules(digits.length, unequal);
  return kernel;
}
