// The domination game on a grid: squares are joined when they share a side.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import type { Graph } from "../graph/graph.js";
import { type Board, boardGraph, boardParams, halfTurn, squareAt, squareMove } from "./common/board.js";
import { MAX_LENGTH } from "./common/parameters.js";

export function gridGraph(rows: number, cols: number): Graph {
  return boardGraph({ rows, cols }, [
    [0, 1],
    [1, 0],
  ]);
}

export const grid: Game<Board> = graphGame({
  name: "grid",
  summary: "the domination game on a grid graph",
  example: "--rows 3 --cols 7",
  params: boardParams(MAX_LENGTH),
  order: ({ rows, cols }) => rows * cols,
  graph: ({ rows, cols }) => gridGraph(rows, cols),
  move: ({ cols }, vertex) => squareMove("pick", squareAt(vertex, cols)),
  path: ({ rows, cols }) => (rows === 1 || cols === 1 ? { n: rows * cols, k: 1 } : null),
  reversal: halfTurn,
});
