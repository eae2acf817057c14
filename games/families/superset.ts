// The superset game, on the non-empty subsets of at most k of the points 1 … n: take a set and all its
// supersets.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { integer } from "../definitions/parameters.js";
import { fromRelation, MAX_ORDER } from "../graph/graph.js";
import type { SolveContext } from "../solvers/context.js";
import { solveSets, solveSuperset, winningSizes } from "../solvers/superset.js";
import { MAX_LISTED, perPosition, upTo } from "./common/parameters.js";
import type { Move, WinningMoves } from "./family.js";

type Superset = { readonly n: number; readonly k: number };

function setCount({ n, k }: Superset): number {
  let count = 0;
  for (let size = 1, ofSize = n; size <= k; ofSize = (ofSize * (n - size)) / ++size) count += ofSize;
  return count;
}

/** The sets of one size, in lexicographic order. */
function* setsOfSize(n: number, size: number, from: number = 1): Generator<number[]> {
  if (size === 0) yield [];
  for (let least = from; size > 0 && least + size - 1 <= n; least++) {
    for (const rest of setsOfSize(n, size - 1, least + 1)) yield [least, ...rest];
  }
}

function take(set: readonly number[]): Move {
  return { set, text: `take {${set}}` };
}

/** All sets of one size are alike, so they win or lose together. */
async function winningMoves({ n, k }: Superset, context: SolveContext): Promise<WinningMoves> {
  const { sizes, complete } = await winningSizes(n, k, context);
  const moves: Move[] = [];
  for (const size of sizes) {
    for (const set of setsOfSize(n, size)) {
      if (moves.length === MAX_LISTED) return { moves, complete: false };
      moves.push(take(set));
    }
  }
  return { moves, complete };
}

const sets: (params: Superset) => number[][] = perPosition(({ n, k }) =>
  upTo(k).flatMap((index) => [...setsOfSize(n, index + 1)]),
);

export const superset: Game<Superset> = graphGame({
  name: "superset",
  summary: "take a subset of at most k of n points, and its supersets",
  example: "--n 4",
  params: {
    n: integer(1, MAX_ORDER, { describe: "points" }),
    k: integer(1, MAX_ORDER, { describe: "the largest size of a set", default: "n" }),
  },
  exists: ({ n, k }) => k <= n,
  graph: (params) => fromRelation(sets(params), (a, b) => a.every((point) => b.includes(point)), true),
  move: (params, vertex) => take(sets(params)[vertex]),
  order: setCount,
  solve: ({ n, k }, context) => solveSuperset(n, k, context),
  solveLeft: (params, left, context) =>
    solveSets(
      params,
      left.map((vertex) => sets(params)[vertex]),
      context,
    ),
  winningMoves,
});
