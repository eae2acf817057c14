// Games on a row, in which a move takes some adjacent counters and leaves a row on either side.
import { digitsOf, LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO } from "../../octal/code.js";
import { solveHeap } from "../../octal/heap.js";
import type { Solution, SolveContext } from "../../solvers/context.js";
import { solveSum } from "../../solvers/sum.js";
import { MAX_LISTED } from "./parameters.js";

/** The most places in a row that are tried, once a winning move is known. */
const MAX_TRIED: number = 2 ** 20;

/** Takes `take` counters, and leaves `left` on one side and `right` on the other, with left <= right. */
export interface Split {
  readonly take: number;
  readonly left: number;
  readonly right: number;
}

/** The moves to 0 from one heap of an octal game, those nearest the end first. */
export async function winningSplits(
  code: string,
  n: number,
  context: SolveContext,
): Promise<{ splits: Split[]; complete: boolean }> {
  const splits: Split[] = [];
  const { grundy } = await solveHeap(code, n, context);
  if (grundy === null || grundy === 0) return { splits, complete: grundy === 0 };
  const digits = [...digitsOf(code).entries()].filter(([, digit]) => digit !== 0);
  const lastLeft = digits.some(([, digit]) => digit & LEAVES_TWO) ? n / 2 : 0;
  for (let left = 0; left <= lastLeft; left++) {
    const enough = splits.length >= MAX_LISTED / 2 || (left >= MAX_TRIED && splits.length > 0);
    if (enough || (left % 4096 === 4095 && !context.keepGoing(0))) return { splits, complete: false };
    const { grundy: leftValue } = await solveHeap(code, left, context);
    for (const [take, digit] of digits) {
      const right = n - take - left;
      if (right < left || !(digit & (left > 0 ? LEAVES_TWO : right > 0 ? LEAVES_ONE : LEAVES_NOTHING)))
        continue;
      const { grundy: rightValue } = await solveHeap(code, right, context);
      if (leftValue === null || rightValue === null) return { splits, complete: false };
      if (leftValue === rightValue) splits.push({ take, left, right });
    }
  }
  return { splits, complete: true };
}

/** The k-th power of the path on n vertices. */
export type PathPower = { readonly n: number; readonly k: number };

/** The octal engine takes codes of up to 4000 digits. */
export const MAX_POWER: number = 3999;

/**
 * P(n,k) is the move-graph of "remove k + 1 adjacent squares" on a row of n + k: vertex i is the block
 * that has i squares to its left, and two blocks overlap when they start at most k apart.
 */
export function asOctalHeap({ n, k }: PathPower): { code: string; n: number } {
  return { code: `.${"0".repeat(k)}7`, n: n + k };
}

export function solvePathPower(path: PathPower, context: SolveContext): Promise<Solution> {
  const { code, n } = asOctalHeap(path);
  return solveHeap(code, n, context);
}

/** The lengths of the stretches of consecutive numbers in an ascending list. */
export function runsOf(vertices: readonly number[]): number[] {
  const runs: number[] = [];
  for (const [at, vertex] of vertices.entries())
    runs.push(vertex - 1 === vertices[at - 1] ? Number(runs.pop()) + 1 : 1);
  return runs;
}

/** What play leaves of the k-th power of a path or a cycle is a sum of such paths. */
export async function solveRuns(
  runs: readonly number[],
  k: number,
  context: SolveContext,
): Promise<Solution | undefined> {
  if (context.without.includes("octal")) return undefined;
  return solveSum(runs, (n) => solvePathPower({ n, k }, context));
}

export async function winningPathVertices(
  path: PathPower,
  context: SolveContext,
): Promise<{ vertices: number[]; complete: boolean }> {
  const { code, n } = asOctalHeap(path);
  const { splits, complete } = await winningSplits(code, n, context);
  const vertices = new Set(splits.flatMap(({ left, right }) => [left, right]));
  return { vertices: [...vertices].sort((a, b) => a - b), complete };
}
