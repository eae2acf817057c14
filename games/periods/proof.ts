import { type Period, reduceHeap } from "./guy-smith.js";

/** From the preperiod on, g(n + period) = g(n) + saltus, for ever. */
export interface Proof extends Period {
  readonly saltus: number;
  /** How many values, from index 0, the theorem reads. */
  readonly heaps: number;
}

export interface ProofSearch {
  readonly proved: Proof | null;
  /** Without a proof, the count at which to look again. */
  readonly needed: number;
}

/** Where no bound says when a proof is first possible, the searches together still take linear time. */
export function lookLater(length: number): ProofSearch {
  return { proved: null, needed: length + Math.max(16, length >>> 2) };
}

/** The value at any index. `values` must reach it, or hold a whole period of the proof. */
export function valueAt(values: ArrayLike<number>, proof: Proof | null, index: number): number {
  if (index < values.length) return values[index];
  if (proof === null) throw new RangeError(`the value at ${index} is not known`);
  const reduced = reduceHeap(index, proof);
  return values[reduced] + ((index - reduced) / proof.period) * proof.saltus;
}

/** The least period, and its exact start, of values that repeat with this one to their end. */
export function leastPeriod(values: ArrayLike<number>, { period: known, preperiod: start }: Period): Period {
  const holds = (shift: number): boolean => {
    for (let at = start; at < start + known; at++) if (values[at] !== values[at + shift]) return false;
    return true;
  };
  let [period, preperiod] = [1, start];
  while (known % period !== 0 || !holds(period)) period++;
  while (preperiod > 0 && values[preperiod - 1] === values[preperiod - 1 + period]) preperiod--;
  return { period, preperiod };
}
