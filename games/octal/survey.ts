import { heapsForProof, type Period, reduceHeap, type Values } from "../periods/guy-smith.js";
import type { Survey } from "../sequences/recurrence.js";
import { digitsOf } from "./code.js";
import { bestSpace, isRare } from "./sparse-space.js";
import { standardForm } from "./standard-form.js";

/**
 * How many heaps of the standard form settle the first `count` of a game, its period included. Where the
 * standard form repeats from heap 0, its proof reads up to `shift` heaps more than the game's own.
 */
export function standardHeapsFor(code: string, count: number): number {
  return count + standardForm(code).shift;
}

/**
 * What the first `limit` heaps show of a game. `values` are its standard form's, with their period if
 * that is proved. The proof is made again on the game itself, whose preperiod and last digit differ.
 */
export function surveyGame(code: string, limit: number, values: Values, proved: Period | null): Survey {
  const { shift } = standardForm(code);
  const digits = digitsOf(code);
  const stored = values.length;
  if (proved === null && limit - shift > stored)
    throw new RangeError(`${code} is not known to ${limit} heaps`);
  const value = (n: number): number =>
    n < shift ? 0 : values[n - shift < stored ? n - shift : reduceHeap(n - shift, proved as Period)];

  let own: Period | null = null;
  let computed = limit;
  if (proved !== null) {
    const { period } = proved;
    let preperiod = proved.preperiod + shift;
    while (preperiod > 0 && value(preperiod - 1) === value(preperiod - 1 + period)) preperiod--;
    const needed = heapsForProof({ period, preperiod }, digits.length - 1);
    if (needed <= limit) {
      for (let n = preperiod; n + period < needed; n++) {
        if (value(n) !== value(n + period))
          throw new Error(`${code} breaks its standard form's period at ${n}`);
      }
      own = { period, preperiod };
      computed = needed;
    }
  }

  return {
    status: own ? "proved" : "none",
    period: own?.period ?? null,
    preperiod: own?.preperiod ?? null,
    computed,
    ...rarityOf(value, computed, digits),
  };
}

/** The largest of the first `computed` values, and their best sparse space. */
export function rarityOf(
  value: (n: number) => number,
  computed: number,
  digits: readonly number[],
): Partial<Survey> {
  let tally = new Int32Array(2);
  let [largest, largestIndex] = [0, 0];
  for (let n = 0; n < computed; n++) {
    const each = value(n);
    if (each > largest) {
      [largest, largestIndex] = [each, n];
      const larger = new Int32Array(2 << (32 - Math.clz32(each)));
      larger.set(tally);
      tally = larger;
    }
    tally[2 * each + (n & 1)]++;
  }
  const space = bestSpace(tally, digits);
  const rare = Uint8Array.from(tally, (_, at) => (isRare(space, at & 1, at >>> 1) ? 1 : 0));
  let lastRare = computed - 1;
  while (lastRare >= 0 && !rare[2 * value(lastRare) + (lastRare & 1)]) lastRare--;

  return {
    largest,
    largestIndex,
    mask: space.mask,
    flipped: space.flipped,
    rareCount: space.rare,
    lastRare: lastRare < 0 ? undefined : lastRare,
  };
}
