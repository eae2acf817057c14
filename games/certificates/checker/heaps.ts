// The built-in games on heaps. The steps list g(0), g(1), …. Each is held to the rules, and a period to its theorem
// in docs/periods.md.
import { demand, type Fields, natural, naturals } from "./demand.js";
import { checkOctalValues } from "./octal.js";
import { checkPeriod, isMex, type Repetition, type Sequence } from "./period.js";
import type { OwnRules } from "./positions.js";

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

/** JavaScript's own ^ would keep only 32 bits. */
export function xorOf(values: readonly number[]): number {
  return Number(values.reduce((sum, value) => sum ^ BigInt(value), 0n));
}

function heapsOf({ n, heaps }: Fields): number[] {
  demand(n === undefined || heaps === undefined, "there is both a heap and a sum of heaps");
  return heaps === undefined ? [natural(n, "n")] : naturals(heaps, "heaps");
}

/** Calls `leave` with the three heaps that each move leaves of a heap of n. Those that it does not leave are 0. */
type Moves = (n: number, leave: (a: number, b: number, c: number) => void) => void;

function setOf({ set }: Fields): Set<number> {
  const takes = new Set(naturals(set, "set"));
  demand(takes.size > 0 && !takes.has(0), "the set must hold positive numbers");
  return takes;
}

/** For each number that may be taken, what may be left: 1 nothing, 2 one heap, 4 two and 8 three. */
function digitsOf(family: unknown, { code }: Fields): number[] {
  if (family === "grundys-game") return [4];
  demand(
    typeof code === "string" && (family === "octal" ? /^4?\.[0-7]+$/ : /^4?\.[0-9a-f]+$/).test(code),
    "code is not an octal code",
  );
  const after = [...code.split(".")[1].replace(/0+$/, "")].map((digit) => Number.parseInt(digit, 16));
  return [code[0] === "4" ? 4 : 0, ...after];
}

function movesOf(family: unknown, { n: _, heaps: __, ...params }: Fields): Moves {
  demand(
    String(Object.keys(params)) === (HEAP_GAMES.get(family) ?? ""),
    "the game has a stray parameter, or lacks one",
  );
  if (family === "subtraction") {
    const set = setOf(params);
    return (n, leave) => {
      for (const take of set) if (take <= n) leave(n - take, 0, 0);
    };
  }
  if (family === "all-but" || family === "nim") {
    const set = family === "nim" ? new Set() : setOf(params);
    return (n, leave) => {
      for (let take = 1; take <= n; take++) if (!set.has(take)) leave(n - take, 0, 0);
    };
  }
  const digits = digitsOf(family, params);
  return (n, leave) => {
    for (const [take, digit] of digits.entries()) {
      const rest = n - take;
      if ((digit & 1 && rest === 0) || (digit & 2 && rest > 0)) leave(rest, 0, 0);
      for (let a = 1; 2 * a <= rest; a++) {
        if (digit & 4 && !(family === "grundys-game" && 2 * a === rest)) leave(a, rest - a, 0);
        for (let b = a; digit & 8 && a + 2 * b <= rest; b++) leave(a, b, rest - a - b);
      }
    }
  };
}

/** For misère play. A position is a list of heaps, and only one of a single heap is asked for its options. */
export function heapRules(family: unknown, params: Fields): OwnRules {
  const moves = movesOf(family, params);
  return {
    start: heapsOf(params),
    parts: (heaps) => (heaps as number[]).map((heap) => [heap]),
    options(part: unknown): number[][] {
      const options: number[][] = [];
      moves(naturals(part, "a part")[0], (...left) => options.push(left.filter((heap) => heap > 0)));
      return options;
    },
  };
}

type ValueOfHeaps = (params: Fields) => number | undefined;

function sumsOf(sequence: Sequence): ValueOfHeaps {
  return (params) => {
    const values = heapsOf(params).map(sequence);
    return values.includes(undefined) ? undefined : xorOf(values as number[]);
  };
}

function listedValues(steps: Iterable<Fields>): number[] {
  const g: number[] = [];
  for (const step of steps) for (const value of naturals(step.values, "values")) g.push(value);
  return g;
}

function holdToMex(g: readonly number[], options: (n: number, see: (option: number) => void) => void): void {
  for (const [n, value] of g.entries())
    demand(
      isMex(value, (see) => options(n, see)),
      () => `the value of a heap of ${n} is not ${value}`,
    );
}

export function checkHeaps(header: Fields, params: Fields, steps: Iterable<Fields>): ValueOfHeaps {
  return sumsOf(checkSequence(header, params, steps));
}

export function checkOwnHeaps(rules: OwnRules, steps: Iterable<Fields>): ValueOfHeaps {
  const g = listedValues(steps);
  holdToMex(g, (n, see) => {
    for (const left of rules.options([n])) see((left as number[]).reduce((sum, heap) => sum ^ g[heap], 0));
  });
  return sumsOf((n) => g[n as number]);
}

/**
 * A vertex of the k-th power of a path on n vertices is a block of k + 1 counters in a row of n + k, so the game is the
 * octal game .0…07. A cycle's every move leaves the same path. The header's `octal` has the claims about that game.
 */
export function checkRow(
  { family, octal }: Fields,
  params: Fields,
  steps: Iterable<Fields>,
): { free: string[]; grundyOf(params: Fields): number | undefined } {
  const form = `${family}(${Object.keys(params).sort()})`;
  const isBoard = ["cram(cols,rows)", "grid(cols,rows)", "king(cols,rows)"].includes(form);
  demand(isBoard || form === "path(k,n)" || form === "cycle(k,n)", "the game is not played on a row");
  const k = isBoard ? 1 : natural(params.k, "k");
  demand(k >= 1 && k < 4096, "k is out of range");
  const sequence = checkSequence(
    { ...(octal as Fields), family: "octal" },
    { code: `.${"0".repeat(k)}7` },
    steps,
  );
  const path = (n: number): number | undefined => (n > 0 ? sequence(n + k) : 0);
  const grundyOf = ({ n, rows, cols }: Fields): number | undefined => {
    if (isBoard) {
      const squares = natural(rows, "rows") * natural(cols, "cols");
      return rows === 1 || cols === 1 ? path(family === "cram" ? squares - 1 : squares) : undefined;
    }
    if (family === "path" || n === 0) return path(natural(n, "n"));
    const option = path(natural(n, "n") - 2 * k - 1);
    return option === undefined ? undefined : Number(option === 0);
  };
  return { free: isBoard ? ["rows", "cols"] : ["n"], grundyOf };
}

function checkSequence(header: Fields, params: Fields, steps: Iterable<Fields>): Sequence {
  const { family, mask } = header;
  const moves = movesOf(family, params);
  const g = listedValues(steps);
  const digits = "set" in params ? undefined : digitsOf(family, params);
  if (digits?.every((digit) => digit < 8))
    checkOctalValues(digits, g, natural(mask, "mask"), family === "grundys-game");
  else holdToMex(g, (n, see) => moves(n, (a, b, c) => see(g[a] ^ g[b] ^ g[c])));
  return checkPeriod(header, g, 0, (claim) => {
    if (family === "grundys-game") return NEVER;
    if (digits === undefined) return subtractionWindow(family, setOf(params), g, claim);
    if (claim.s > 0) return arithmeticWindow(digits, g, claim);
    const mostParts = digits.some((digit) => digit & 8) ? 3 : 2;
    return mostParts * (Math.max(claim.start, 1) + claim.p) + digits.length - 1;
  });
}

/** The heaps that the theorems for subtraction and all-but games read. */
function subtractionWindow(
  family: unknown,
  set: ReadonlySet<number>,
  g: readonly number[],
  { p, start, s }: Repetition,
): number {
  const t = [...set].reduce((a, b) => Math.max(a, b));
  if (family === "subtraction") return s === 0 ? start + p + t : NEVER;
  const largest = [-1];
  for (const value of g) largest.push(Math.max(value, largest[largest.length - 1]));
  const from = largest.findIndex((before, at) => at >= start && largest[at + p] === before + s);
  return from < 0 ? NEVER : from + p + t;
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
