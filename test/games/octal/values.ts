import { unshifted } from "../../../games/octal/heap.js";
import { reach } from "../../../games/sequences/kept.js";
import { defaultContext } from "../../../games/solvers/context.js";

/** The engine's values of the first heaps, on this thread. */
export async function valuesOf(code: string, count: number): Promise<number[]> {
  const { value } = await reach(unshifted(code), count, defaultContext());
  return Array.from({ length: count }, (_, n) => value(n));
}
