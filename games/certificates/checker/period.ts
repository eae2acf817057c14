// What the checks of all sequences share: from values that are known to be right, to what the first line says.
import { demand, type Fields, natural } from "./demand.js";

/** From `start` on, g(n + p) = g(n) + s. */
export interface Repetition {
  readonly p: number;
  readonly start: number;
  readonly s: number;
}

export function repeats(g: readonly number[], { p, start, s }: Repetition): boolean {
  for (let n = start; n + p < g.length; n++) if (g[n + p] !== g[n] + s) return false;
  return true;
}

export function claimsPeriod(header: Fields): boolean {
  return ["period", "preperiod", "saltus"].some((name) => name in header);
}

/** The value at n, if it is proved. */
export type Sequence = (n: unknown) => number | undefined;

/**
 * Checks the period that the header claims, if it claims one. `g` holds the values from n = `first`. `needed` says how
 * many of them, from index 0, prove that a repetition in them goes on for ever; it may demand more.
 */
export function checkPeriod(
  header: Fields,
  g: readonly number[],
  first: number,
  needed: (claim: Repetition) => number,
): Sequence {
  const place = (n: unknown): number => {
    demand(natural(n, "n") >= first, `n starts at ${first}`);
    return Number(n);
  };
  if (!claimsPeriod(header)) return (n) => g[place(n)];
  const [p, start, s] = [
    natural(header.period, "period"),
    natural(header.preperiod, "preperiod"),
    natural(header.saltus ?? 0, "saltus"),
  ];
  const unproved = `a period of ${p} from ${start} is not proved by ${g.length - first} values`;
  demand(p > 0 && start >= first && g.length >= start + p, unproved);
  demand(repeats(g, { p, start, s }), `the values do not repeat with period ${p} from ${start}`);
  demand(g.length >= needed({ p, start, s }), unproved);
  const far = (m: number): number =>
    m < start ? g[m] : g[start + ((m - start) % p)] + s * Math.floor((m - start) / p);
  demand(start === first || far(start - 1 + p) !== g[start - 1] + s, `the period starts before ${start}`);
  for (let q = 1; q < p; q++) {
    let m = start;
    while (p % q === 0 && m < start + p && (far(m + q) - far(m)) * p === s * q) m++;
    demand(m < start + p, "there is a shorter period");
  }
  return (n) => natural(far(place(n)), "a value that large");
}

/** Whether `value` is the mex of those that `options` shows to its argument. */
export function isMex(value: number, options: (see: (option: number) => void) => void): boolean {
  const seen: boolean[] = [];
  options((option) => {
    seen[option] = true;
  });
  let least = 0;
  while (seen[least]) least++;
  return least === value;
}
