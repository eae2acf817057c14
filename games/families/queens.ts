// The domination game on the queens graph: place queens so that none attacks another.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { integer } from "../definitions/parameters.js";
import { fromRelation, type Graph, MAX_ORDER } from "../graph/graph.js";
import { halfTurn, squareAt, squareMove } from "./common/board.js";
import { upTo } from "./common/parameters.js";

type Queens = { readonly n: number };

export function queensGraph(n: number): Graph {
  return fromRelation(
    upTo(n * n).map((index) => squareAt(index, n)),
    (a, b) => a[0] === b[0] || a[1] === b[1] || Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]),
  );
}

export const queens: Game<Queens> = graphGame({
  name: "queens",
  summary: "the domination game on the queens graph",
  example: "--n 6",
  params: { n: integer(1, Math.floor(Math.sqrt(MAX_ORDER)), { describe: "side of the board" }) },
  order: ({ n }) => n * n,
  graph: ({ n }) => queensGraph(n),
  move: ({ n }, vertex) => squareMove("place a queen on", squareAt(vertex, n)),
  reversal: halfTurn,
});
