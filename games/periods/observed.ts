import { checkValues, longestRepeat } from "./repeat.js";

/** How many steps must agree where a period is seen three times, and where only twice. Fewer are often chance. */
const EVIDENCE_OF_THREE: number = 4;
const EVIDENCE_OF_TWO: number = 16;

/** From index `preperiod` on, values[i + period] = values[i] + saltus, as far as the values go. */
export interface Pattern {
  readonly period: number;
  readonly preperiod: number;
  readonly saltus: number;
}

export interface ObservedPeriod extends Pattern {
  /** Whole periods seen. */
  readonly repeats: number;
}

/** The pattern that explains the most of the values. Plain or arithmetic, it is a plain period of the steps between neighbours. */
export function longestPattern(values: ArrayLike<number>): Pattern | null {
  const steps = new Float64Array(Math.max(0, values.length - 1));
  for (let at = 0; at < steps.length; at++) steps[at] = values[at + 1] - values[at];
  const { shift: period, length } = longestRepeat(steps);
  if (length === 0) return null;
  const preperiod = steps.length - length - period;
  return { period, preperiod, saltus: values[preperiod + period] - values[preperiod] };
}

/** The longest pattern, if it is seen twice in full and holds for the last half of the values. */
export function observePeriod(values: ArrayLike<number>): ObservedPeriod | null {
  checkValues(values);
  const pattern = longestPattern(values);
  // No value is negative, so a falling pattern cannot last.
  if (pattern === null || pattern.saltus < 0) return null;
  const tail = values.length - pattern.preperiod;
  const repeats = Math.floor(tail / pattern.period);
  const evidence = repeats > 2 ? EVIDENCE_OF_THREE : EVIDENCE_OF_TWO;
  if (tail - pattern.period - 1 < evidence || repeats < 2 || 2 * tail < values.length) return null;
  return { ...pattern, repeats };
}
