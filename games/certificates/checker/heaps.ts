// The built-in games on heaps. The steps list g(0), g(1), …. Each is held to the rules, and a period to its theorem
// in docs/periods.md.
import { demand, type Fields, natural, naturals } from "./demand.js";
import { checkOctalValues } from "./octal.js";
import { checkStatement, isMex, type Repetition } from "./period.js";

/** Each game's parameter beside n. */
export const HEAP_GAMES: ReadonlyMap<unknown, string> = new Map(
  Object.entries({
    octal: "code",
    hexadecimal: "code",
    subtraction: "set",
    "all-but": "set",
    "grundys-game": "",
  }),
);

const NEVER: number = Number.POSITIVE_INFINITY;

export function checkHeaps(header: Fields, { n, ...params }: Fields, steps: Iterable<Fields>): void {
  demand(
    String(Object.keys(params)) === HEAP_GAMES.get(header.family),
    "the game has a stray parameter, or lacks one",
  );
  const g: number[] = [];
  for (const step of steps) for (const value of naturals(step.values, "values")) g.push(value);
  checkStatement(header, n, g, 0, checkValues(header, params, g));
}

/** Gives the game's theorem. */
function checkValues({ family, mask }: Fields, params: Fields, g: number[]): (claim: Repetition) => number {
  const byRules = (options: (n: number, see: (option: number) => void) => void): void => {
    for (const [n, value] of g.entries())
      demand(
        isMex(value, (see) => options(n, see)),
        `the value of a heap of ${n} is not ${value}`,
      );
  };
  if (family === "grundys-game") {
    checkOctalValues([4], g, natural(mask, "mask"), true);
    return () => NEVER;
  }
  if ("set" in params) {
    const set = new Set(naturals(params.set, "set"));
    demand(set.size > 0 && !set.has(0), "the set must hold positive numbers");
    const t = [...set].reduce((a, b) => Math.max(a, b));
    if (family === "subtraction") {
      byRules((n, see) => {
        for (const take of set) if (take <= n) see(g[n - take]);
      });
      return ({ p, start, s }) => (s === 0 ? start + p + t : NEVER);
    }
    byRules((n, see) => {
      for (let take = 1; take <= n; take++) if (take > t || !set.has(take)) see(g[n - take]);
    });
    const largest = [-1];
    for (const value of g) largest.push(Math.max(value, largest[largest.length - 1]));
    return ({ p, start, s }) => {
      const from = largest.findIndex((before, at) => at >= start && largest[at + p] === before + s);
      return from < 0 ? NEVER : from + p + t;
    };
  }

  const { code } = params;
  demand(
    typeof code === "string" && (family === "octal" ? /^4?\.[0-7]+$/ : /^4?\.[0-9a-f]+$/).test(code),
    "code is not an octal code",
  );
  const digits = [
    code[0] === "4" ? 4 : 0,
    ...[...code.split(".")[1].replace(/0+$/, "")].map((digit) => Number.parseInt(digit, 16)),
  ];
  const t = digits.length - 1;
  const parts = digits.some((digit) => digit & 8) ? 3 : 2;
  if (parts === 2) checkOctalValues(digits, g, natural(mask, "mask"), false);
  else
    byRules((n, see) => {
      for (const [take, digit] of digits.entries()) {
        const rest = n - take;
        if ((digit & 1 && rest === 0) || (digit & 2 && rest > 0)) see(rest === 0 ? 0 : g[rest]);
        for (let a = 1; 2 * a <= rest; a++) {
          if (digit & 4) see(g[a] ^ g[rest - a]);
          for (let b = a; digit & 8 && a + 2 * b <= rest; b++) see(g[a] ^ g[b] ^ g[rest - a - b]);
        }
      }
    });
  return (claim) =>
    claim.s === 0 ? parts * (Math.max(claim.start, 1) + claim.p) + t : arithmeticWindow(digits, g, claim);
}

/** The heaps that the theorem for hexadecimal games reads. */
function arithmeticWindow(
  digits: readonly number[],
  g: readonly number[],
  { p, start, s }: Repetition,
): number {
  demand(Number.isInteger(Math.log2(s)), "the theorem needs a saltus that is a power of two");
  const opening = g.slice(1, Math.max(start, 1) + p);
  const offsets = opening.map((value, at) => at + 1 - p * Math.floor(value / s));
  const [lo, hi] = [offsets.reduce((a, b) => Math.min(a, b)), offsets.reduce((a, b) => Math.max(a, b))];
  const levels = 1 + Math.floor(opening.reduce((a, b) => Math.max(a, b)) / s);
  const depth = Math.ceil((hi - lo + digits.length + 1) / p) - 1;
  let block = 1;
  while (block < levels || 2 * block <= depth + (hi - Math.min(lo, 3 * lo)) / p) block *= 2;

  const reached = new Set<number>();
  for (const [take, digit] of digits.entries())
    for (let x = 1; digit & 8 && x < g.length; x++) reached.add(2 * g[x] + ((x + take) % 2));
  for (let pair = 0; pair < 2 * s * (levels + 2); pair++)
    demand(reached.has(pair), `the value ${pair >> 1} is not shown to be left beside two equal heaps`);
  return Math.max(Math.max(start, 1) + p, p * (8 * block + depth) + hi + 1);
}
