// The superset game P(n,k), searched as simplicial complexes up to renaming of the points.
import { MAX_POINTS, type SupersetKernel, supersetKernel } from "../../kernel/superset.js";
import { type Shortfall, type Solution, type SolveContext, solved } from "./context.js";
import { solutionOf } from "./rules.js";

const MIN_TABLE_BYTES: number = 2 ** 12;

/** There are 16,000 complexes on 6 points, and 490 million on 7. */
function openKernel(n: number, k: number, context: SolveContext): SupersetKernel | null {
  if (n > MAX_POINTS || context.memoryBytes < MIN_TABLE_BYTES) return null;
  const wanted = n < MAX_POINTS || k <= 2 ? 2 ** 21 : k === 3 ? 2 ** 30 : 3 * 2 ** 30;
  return supersetKernel(Math.min(wanted, Math.floor(context.memoryBytes)));
}

/** Deleting mirror points is the pairing strategy, played on a part of the position. */
function useMirrors(context: SolveContext): boolean {
  return !context.without.includes("pairing");
}

/**
 * For k = 1 each move takes one point. For k = 2, taking a pair leaves its ends as mirror points, so a move
 * in effect takes one point or two. Either way the value is n modulo k + 1.
 */
function isSubtractionGame(n: number, k: number, context: SolveContext): boolean {
  return n > MAX_POINTS && (k === 1 || (k === 2 && useMirrors(context)));
}

export async function solveSuperset(n: number, k: number, context: SolveContext): Promise<Solution> {
  if (isSubtractionGame(n, k, context)) return solved(n % (k + 1), 0);
  // With a largest set the first player wins, by stealing any answer to taking it.
  const least = n > 0 && k >= n ? 1 : 0;
  const unsolved = (shortfall: Shortfall, below: number, nodes: number): Solution => {
    const ruledOut = [...Array(Math.max(least, below)).keys()];
    return { grundy: null, outcome: ruledOut.length > 0 ? "N" : null, shortfall, ruledOut, nodes };
  };
  const kernel = openKernel(n, k, context);
  if (!kernel) return unsolved(n > MAX_POINTS && least > 0 ? "outcome-only" : "memory-limit", 0, 0);
  const { result, nodes } = kernel.metered(
    (count) => context.keepGoing(count),
    ({ ask }) => {
      for (let value = least; ; value++) {
        const answer = ask(n, Math.min(k, n), 0, value, useMirrors(context));
        if (answer !== 0) return { value, stopped: answer < 0 };
      }
    },
  );
  const solution = result.stopped ? unsolved("stopped", result.value, nodes) : solved(result.value, nodes);
  return { ...solution, evictions: kernel.exports.evictions.value };
}

/** The kernel of the start whose positions are being analysed. It goes with that start. */
const kept: WeakMap<object, SupersetKernel | null> = new WeakMap();

/** The value of the sets that play has left of P(n,k). Undefined where there are too many points for the kernel. */
export function solveSets(
  start: { readonly n: number; readonly k: number },
  sets: readonly (readonly number[])[],
  context: SolveContext,
): Solution | undefined {
  if (!kept.has(start)) kept.set(start, openKernel(start.n, start.k, context));
  const kernel = kept.get(start);
  if (!kernel) return undefined;
  const masks = sets.map((set) => set.reduce((mask, point) => mask | (1 << (point - 1)), 0));
  const complex = masks.reduce((bits, mask) => bits | (1n << BigInt(mask)), 0n);
  const { result, nodes } = kernel.metered(
    (count) => context.keepGoing(count),
    ({ askComplex }): number | Shortfall => {
      for (let value = 0; ; value++) {
        const answer = askComplex(complex, complex >> 64n, value, useMirrors(context));
        if (answer !== 0) return answer < 0 ? "stopped" : value;
      }
    },
  );
  return solutionOf(result, nodes);
}

export interface WinningSizes {
  /** Taking any set of one of these sizes wins. */
  readonly sizes: number[];
  /** False if there may be others. */
  readonly complete: boolean;
}

export async function winningSizes(n: number, k: number, context: SolveContext): Promise<WinningSizes> {
  if (isSubtractionGame(n, k, context))
    return { sizes: n % (k + 1) > 0 ? [n % (k + 1)] : [], complete: true };
  const kernel = openKernel(n, k, context);
  if (!kernel) return { sizes: [], complete: false };
  const largest = Math.min(k, n);
  return kernel.metered(
    (count) => context.keepGoing(count),
    ({ ask }): WinningSizes => {
      const sizes: number[] = [];
      for (let size = 1; size <= largest; size++) {
        const answer = ask(n, largest, size, 0, useMirrors(context));
        if (answer < 0) return { sizes, complete: false };
        if (answer > 0) sizes.push(size);
      }
      return { sizes, complete: true };
    },
  ).result;
}
