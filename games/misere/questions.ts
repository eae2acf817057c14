// The misère value of a position in the kernel, asked as "is it 0?", "is it 1?" and so on.
import { Ended, type MisereKernel } from "../../kernel/misere.js";
import { type Shortfall, type Solution, type SolveContext, solved } from "../solvers/context.js";

/** Asks about any position of one game's rules. The thread keeps the tables from one call to the next. */
export interface MisereSolver<Position = unknown> {
  solve(position: Position, context: SolveContext): Solution;
  /** Whether the player to move loses, which is often far quicker to tell than the value. */
  isLost(position: Position, context: SolveContext): boolean | Shortfall;
}

/** Past these the kernel takes the mex of all options. */
const ASKED_VALUES: number = 24;

export function orShortfall<Result>(work: () => Result): Result | Shortfall {
  try {
    return work();
  } catch (error) {
    if (error instanceof Ended) return error.why;
    throw error;
  }
}

export function unsolved(shortfall: Shortfall, nodes: number, ruledOut: readonly number[] = []): Solution {
  return { grundy: null, outcome: ruledOut.includes(0) ? "N" : null, shortfall, ruledOut, nodes };
}

/** Of a set of the kernel's graph, beside a game. */
export function solveInKernel(kernel: MisereKernel, set: Uint8Array, game: number): Solution {
  const before = { nodes: kernel.nodes, evictions: kernel.evictions };
  const ruledOut: number[] = [];
  const value = orShortfall(() => {
    for (let k = 0; k < ASKED_VALUES; ruledOut.push(k++)) if (kernel.hasValue(set, game, k)) return k;
    return kernel.value(set, game);
  });
  const nodes = kernel.nodes - before.nodes;
  return {
    ...(typeof value === "number" ? solved(value, nodes) : unsolved(value, nodes, ruledOut)),
    evictions: kernel.evictions - before.evictions,
  };
}
