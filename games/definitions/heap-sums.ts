// `--heaps 5,7,9`: several heaps of one heap game, of which a move takes any one.
import { checkOrder } from "../families/common/parameters.js";
import type { Move, MoveGraph, Params, WinningMoves } from "../families/family.js";
import { MAX_HEAP } from "../octal/heap.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { solveSum } from "../solvers/sum.js";
import { type WithN, withoutN } from "./along-n.js";
import type { Game } from "./game.js";
import type { ParameterSpec } from "./parameters.js";

export type Heaps = readonly number[];

export const HEAPS: ParameterSpec<Heaps> = {
  kind: "tuple",
  isSum: true,
  min: 0,
  max: MAX_HEAP,
  describe: "sizes of the heaps of a sum",
};

/** The heaps that `--n` or `--heaps` names. */
export function heapsOf(params: Params): Heaps {
  return (params.heaps as Heaps | undefined) ?? [params.n as number];
}

/** Names the heap that a move is made in, from 1, where there are several. */
export function inSum(move: Move, index: number, heaps: Heaps): Move {
  return heaps.length === 1 ? move : { heap: index + 1, ...move, text: `heap ${index + 1}: ${move.text}` };
}

/** A game of one heap, extended to sums. `winningMoves` gives the wins of a sum. */
export function withSums<P extends Params>(
  single: Game<WithN<P>>,
  winningMoves: (params: Params, context: SolveContext) => Promise<WinningMoves>,
): Game<WithN<P>> {
  const isSum = (params: Params): boolean => params.heaps !== undefined;
  const alone = (params: Params, n: number): WithN<P> => ({ ...withoutN<P>(params), n });

  const solveHeaps = (params: Params, context: SolveContext): Promise<Solution> =>
    solveSum(heapsOf(params), (heap) => single.solve(alone(params, heap), context));

  function moveGraphOfSum(params: Params): MoveGraph {
    const heaps = heapsOf(params);
    const [neighbours, moves]: [number[][], Move[]] = [[], []];
    for (const [index, heap] of heaps.entries()) {
      const part = single.moveGraph?.(alone(params, heap)) as MoveGraph;
      const first = moves.length;
      checkOrder(first + part.graph.order, "the sum");
      neighbours.push(...part.graph.neighbours.map((list) => list.map((vertex) => first + vertex)));
      moves.push(...part.moves.map((move) => inSum(move, index, heaps)));
    }
    return { graph: { order: moves.length, directed: false, neighbours }, moves };
  }

  return {
    ...single,
    rules: (params) => ({
      ...single.rules(params),
      faster: (heaps, context) => solveHeaps({ ...params, heaps: heaps as Heaps }, context),
    }),
    solve: (params, context) => (isSum(params) ? solveHeaps : single.solve)(params, context),
    winningMoves: (params, context) => (isSum(params) ? winningMoves : single.winningMoves)(params, context),
    moveGraph:
      single.moveGraph &&
      ((params) => (isSum(params) ? moveGraphOfSum(params) : (single.moveGraph?.(params) as MoveGraph))),
  };
}
