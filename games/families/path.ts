// The domination game on P(n,k): vertices 0 … n-1, joined when they are at most k apart.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { integer } from "../definitions/parameters.js";
import { fromRelation, type Graph } from "../graph/graph.js";
import { MAX_LENGTH, upTo } from "./common/parameters.js";
import { MAX_POWER, type PathPower } from "./common/rows.js";

export function pathGraph(n: number, k: number = 1): Graph {
  return fromRelation(upTo(n), (a, b) => Math.abs(a - b) <= k);
}

export const path: Game<PathPower> = graphGame({
  name: "path",
  summary: "the domination game on the k-th power of a path",
  example: "--n 20",
  params: {
    n: integer(0, MAX_LENGTH, { describe: "vertices" }),
    k: integer(1, MAX_POWER, { describe: "the power", default: 1 }),
  },
  graph: ({ n, k }) => pathGraph(n, k),
  order: ({ n }) => n,
  path: (params) => params,
  reversal: () => "the vertex as far from the other end",
});
