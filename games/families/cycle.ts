// The domination game on C(n,k): vertices 0 … n-1 in a ring, joined when they are at most k steps apart.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { integer } from "../definitions/parameters.js";
import { fromRelation, type Graph, MAX_ORDER } from "../graph/graph.js";
import type { PathDisguise } from "../periods/inherited.js";
import { type Solution, type SolveContext, solved } from "../solvers/context.js";
import type { Faster } from "../solvers/rules.js";
import { vertexMove } from "./common/input.js";
import type { Strategy } from "./common/mirror.js";
import { MAX_LENGTH, MAX_LISTED, upTo } from "./common/parameters.js";
import { MAX_POWER, runsOf, solvePathPower, solveRuns } from "./common/rows.js";
import type { WinningMoves } from "./family.js";

type CyclePower = { readonly n: number; readonly k: number };

export function cycleGraph(n: number, k: number = 1): Graph {
  return fromRelation(upTo(n), (a, b) => Math.abs(a - b) <= k || n - Math.abs(a - b) <= k);
}

/** Every move leaves P(n - 2k - 1, k), or nothing if the ring is no longer. So the value is 0 or 1. */
function followsPath({ n, k }: CyclePower): Required<PathDisguise> {
  return { n: n - 2 * k - 1, k, from: (option) => (option === 0 ? 1 : 0) };
}

async function solve(params: CyclePower, context: SolveContext): Promise<Solution | undefined> {
  if (context.without.includes("octal")) return undefined;
  if (isMirrored(params, context)) return solved(0, 0);
  const { n, k, from } = followsPath(params);
  const option = await solvePathPower({ n: Math.max(0, n), k }, context);
  return option.grundy === null ? option : solved(from(option.grundy), option.nodes);
}

/** The stretch that ends at the last vertex goes on into that which begins at the first. */
function solveLeft(params: CyclePower, left: readonly number[], context: SolveContext): Faster {
  if (left.length === params.n) return solve(params, context);
  const runs = runsOf(left);
  if (left[0] === 0 && left.at(-1) === params.n - 1) runs[0] += Number(runs.pop());
  return solveRuns(runs, params.k, context);
}

/** Theorem 1 applies when each vertex has an opposite that is not its neighbour. */
function isMirrored({ n, k }: CyclePower, context: SolveContext): boolean {
  return n % 2 === 0 && n / 2 > k && !context.without.includes("pairing");
}

async function winningMoves(params: CyclePower, context: SolveContext): Promise<WinningMoves> {
  const { n } = params;
  if (isMirrored(params, context)) {
    const pairs = n > MAX_ORDER ? [] : upTo(n / 2).map((vertex) => [vertex, vertex + n / 2].map(vertexMove));
    const text = "the second player wins: answer each move with the opposite vertex";
    return { moves: [], complete: true, strategy: { name: "mirror", pairs, text } satisfies Strategy };
  }
  const { outcome } = await cycle.solve(params, context);
  if (outcome !== "N") return { moves: [], complete: outcome === "P" };
  return { moves: upTo(Math.min(n, MAX_LISTED)).map(vertexMove), complete: n <= MAX_LISTED };
}

export const cycle: Game<CyclePower> = graphGame({
  name: "cycle",
  summary: "the domination game on the k-th power of a cycle",
  example: "--n 14 --k 2",
  params: {
    n: integer(1, MAX_LENGTH, { describe: "vertices" }),
    k: integer(1, MAX_POWER, { describe: "the power", default: 1 }),
  },
  graph: ({ n, k }) => cycleGraph(n, k),
  order: ({ n }) => n,
  solve,
  solveLeft,
  winningMoves,
  followsPath,
  searchesMoveGraph: (_, { without }) => without.includes("octal"),
});
