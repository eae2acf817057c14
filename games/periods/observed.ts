import { checkValues, longestRepeat } from "./repeat.js";

/** How many steps must agree where a period is seen three times, and where only twice. Fewer are often chance. */
const EVIDENCE_OF_THREE: number = 4;
const EVIDENCE_OF_TWO: number = 16;

/** From index `preperiod` on, values[i + period] = values[i] + saltus, as far as the values go. */
export interface ObservedPeriod {
  readonly period: number;
  readonly preperiod: number;
  readonly saltus: number;
  /** Whole periods seen. */
  readonly repeats: number;
}

/**
 * The period, plain or arithmetic, that explains the most of the values. It must be seen twice in full
 * and hold for the last half of them. Both kinds are plain periods of the steps between neighbours.
 */
export function observePeriod(values: ArrayLike<number>): ObservedPeriod | null {
  checkValues(values);
  const steps = new Float64Array(Math.max(0, values.length - 1));
  for (let at = 0; at < steps.length; at++) steps[at] = values[at + 1] - values[at];
  const { shift: period, length } = longestRepeat(steps);
  const tail = length + period + 1;
  const repeats = Math.floor(tail / period);
  const evidence = repeats > 2 ? EVIDENCE_OF_THREE : EVIDENCE_OF_TWO;
  if (length < evidence || repeats < 2 || 2 * tail < values.length) return null;
  const preperiod = values.length - tail;
  const saltus = values[preperiod + period] - values[preperiod];
  // No value is negative, so a falling pattern cannot last.
  return saltus < 0 ? null : { period, preperiod, saltus, repeats };
}
