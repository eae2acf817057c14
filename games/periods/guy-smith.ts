import { InputError } from "../input-error.js";
import { checkValues, longestRepeat } from "./repeat.js";

export type Values = Uint8Array | Uint16Array | Uint32Array;

export interface Period {
  /** The least period. */
  readonly period: number;
  /** The first n from which g(n + period) = g(n) always holds. */
  readonly preperiod: number;
}

/**
 * Guy and Smith's theorem. If no move takes more than t counters, v >= 1, and g(n + p) = g(n) for
 * v <= n < 2v + p + t, then it holds for every n >= v: in any larger heap, each split has a part that
 * can gain or lose p counters and keep its value. That part must not become empty, which is why v is
 * at least 1. A split that takes nothing, as in the codes `4.`, changes none of this.
 *
 * This is how many heaps, from 0, the theorem reads.
 */
export function heapsForProof({ period, preperiod }: Period, t: number): number {
  return 2 * (Math.max(preperiod, 1) + period) + t;
}

/** Compares the theorem's whole range. */
export function provesPeriod(values: ArrayLike<number>, claim: Period, t: number): boolean {
  const needed = heapsForProof(claim, t);
  if (claim.period < 1 || needed > values.length) return false;
  for (let n = claim.preperiod; n + claim.period < needed; n++) {
    if (values[n + claim.period] !== values[n]) return false;
  }
  return true;
}

export interface PeriodSearch {
  readonly proved: Period | null;
  /** The heaps that the proof read; without one, a count below which there can be none. */
  readonly needed: number;
}

/**
 * A shift under which the last L of N values repeat needs 2(N - L) + t heaps, whatever the shift is.
 * So the longest repeat decides whether there is a proof, and if not, when to look again.
 */
export function searchPeriod(values: Values, t: number): PeriodSearch {
  const { shift, length } = longestRepeat(values.subarray(1));
  const needed = 2 * Math.max(values.length - length, 2) + t;
  if (needed > values.length) return { proved: null, needed };
  const start = values.length - length - shift;
  const proved = { period: shift, preperiod: start === 1 && values[0] === values[shift] ? 0 : start };
  if (!provesPeriod(values, proved, t)) throw new Error(`period ${shift} was found but does not check`);
  return { proved, needed };
}

/**
 * The period that the theorem proves from the values of heaps 0, 1, 2, …, if there are enough. It holds only for
 * an octal game, in which no move takes more than `t` counters.
 */
export function provePeriod(values: ArrayLike<number>, t: number): Period | null {
  checkValues(values);
  if (!Number.isInteger(t) || t < 0)
    throw new InputError("a proof needs the most counters that one move takes");
  return searchPeriod(Uint32Array.from(values), t).proved;
}

/** The heap below preperiod + period that has the value of heap n. */
export function reduceHeap(n: number, { period, preperiod }: Period): number {
  return n < preperiod ? n : preperiod + ((n - preperiod) % period);
}
