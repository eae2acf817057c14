// The domination game on the generalized Petersen graph: an outer cycle u0 … u(n-1), a spoke from each
// u(i) to v(i), and an edge from each v(i) to v(i+k), indices mod n. It needs k < n/2.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { integer } from "../definitions/parameters.js";
import { type Edge, fromEdges, type Graph, MAX_ORDER } from "../graph/graph.js";
import { vertexMove } from "./common/input.js";
import { upTo } from "./common/parameters.js";

type Petersen = { readonly n: number; readonly k: number };

/** u(i) is vertex i, and v(i) is vertex n + i. */
export function petersenGraph(n: number, k: number = 2): Graph {
  const edges = upTo(n).flatMap((i): Edge[] => [
    [i, (i + 1) % n],
    [i, n + i],
    [n + i, n + ((i + k) % n)],
  ]);
  return fromEdges(2 * n, edges);
}

export const petersen: Game<Petersen> = graphGame({
  name: "petersen",
  summary: "the domination game on a generalized Petersen graph",
  example: "--n 5",
  params: {
    n: integer(3, MAX_ORDER / 2, { describe: "vertices of the outer cycle" }),
    k: integer(1, MAX_ORDER / 4, { describe: "step of the inner edges, below n/2", default: 2 }),
  },
  exists: ({ n, k }) => 2 * k < n,
  order: ({ n }) => 2 * n,
  graph: ({ n, k }) => petersenGraph(n, k),
  symmetry: ({ n }) => [0, n].flatMap((ring) => upTo(n).map((i) => ring + ((i + (n >> 1)) % n))),
  move: ({ n }, vertex) => vertexMove(vertex < n ? `u${vertex}` : `v${vertex - n}`),
});
