// When the values so far prove a period of a heap game. docs/periods.md has the arguments.
import type { Values } from "./guy-smith.js";
import { longestPattern, type Pattern } from "./observed.js";
import { lookLater, type ProofSearch, valueAt } from "./proof.js";

/** How many values prove that the pattern holds for ever; Infinity if the theorem does not apply. */
type Theorem = (pattern: Pattern, values: Values) => number;

export function searchProof(values: Values, theorem: Theorem): ProofSearch {
  const pattern = longestPattern(values);
  const heaps = pattern === null || pattern.saltus < 0 ? Number.POSITIVE_INFINITY : theorem(pattern, values);
  if (pattern === null || heaps > values.length) return lookLater(values.length);
  const { period, preperiod, saltus } = pattern;
  for (let at = preperiod; at + period < heaps; at++) {
    if (values[at + period] !== values[at] + saltus)
      throw new Error(`period ${period} was found but does not check`);
  }
  return { proved: { period, preperiod, saltus, heaps }, needed: heaps };
}

/** Guy and Smith's induction, where a move takes at most t counters and leaves at most so many heaps. */
export function takeAndBreak(parts: number, t: number): Theorem {
  return ({ period, preperiod, saltus }) =>
    saltus === 0 ? parts * (Math.max(preperiod, 1) + period) + Math.max(t, 1) : Number.POSITIVE_INFINITY;
}

/** A heap's value follows from the last t values and the largest one before them. */
export function allBut(t: number): Theorem {
  return ({ period, preperiod, saltus }, values) => {
    let [before, after] = [-1, -1];
    for (let at = 0; at < period; at++) after = Math.max(after, values[at]);
    for (let from = 1; from + period <= values.length; from++) {
      before = Math.max(before, values[from - 1]);
      after = Math.max(after, values[from - 1 + period]);
      if (from >= preperiod && after === before + saltus) return from + period + t;
    }
    return Number.POSITIVE_INFINITY;
  };
}

/** For a code with a digit that leaves three heaps. */
export function hexadecimal(digits: readonly number[]): Theorem {
  const t = digits.length - 1;
  return (pattern, values) => {
    const { period, saltus } = pattern;
    if (saltus === 0) return takeAndBreak(3, t)(pattern, values);
    if ((saltus & (saltus - 1)) !== 0) return Number.POSITIVE_INFINITY;

    const opening = Math.max(pattern.preperiod, 1) + period;
    let [levels, lowest, highest] = [1, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (let n = 1; n < opening; n++) {
      const level = Math.floor(valueAt(values, { ...pattern, heaps: 0 }, n) / saltus);
      levels = Math.max(levels, level + 1);
      lowest = Math.min(lowest, n - period * level);
      highest = Math.max(highest, n - period * level);
    }
    const depth = Math.ceil((highest - lowest + t + 2) / period) - 1;
    const carry = (depth + (highest - Math.min(lowest, 3 * lowest)) / period) / 2;
    let block = 1;
    while (block < levels || block <= carry) block *= 2;
    const heaps = Math.max(opening + period, period * (8 * block + depth) + highest + 1);
    if (heaps > values.length) return heaps;

    // For each small value, the parities of the heaps from which a move leaves it beside two equal heaps.
    const parities = new Uint8Array(saltus * (levels + 2));
    const takes = [...digits.keys()].filter((take) => digits[take] & 8);
    for (let n = 1; n < heaps; n++) {
      if (values[n] < parities.length) for (const take of takes) parities[values[n]] |= 1 << ((n + take) % 2);
    }
    return parities.every((both) => both === 3) ? heaps : Number.POSITIVE_INFINITY;
  };
}
