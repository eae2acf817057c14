import { instantiate } from "./load.js";

/** The exports of kernel/assembly/chain, where each is described. */
export interface ChainKernel {
  readonly memory: WebAssembly.Memory;
  readonly FREE_FROM: { readonly value: number };
  extend(
    equations: number,
    count: number,
    values: number,
    rowBytes: number,
    index: number,
    room: number,
  ): number;
}

export function chainKernel(): ChainKernel {
  return instantiate<ChainKernel>("chain");
}
