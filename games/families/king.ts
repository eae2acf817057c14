// The domination game on the strong product of two paths: place kings so that none attacks another.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import type { Graph } from "../graph/graph.js";
import { type Board, boardGraph, boardParams, halfTurn, squareAt, squareMove } from "./common/board.js";
import { MAX_LENGTH } from "./common/parameters.js";

export function kingGraph(rows: number, cols: number): Graph {
  return boardGraph({ rows, cols }, [
    [0, 1],
    [1, -1],
    [1, 0],
    [1, 1],
  ]);
}

export const king: Game<Board> = graphGame({
  name: "king",
  summary: "the domination game on the strong product of two paths",
  example: "--rows 3 --cols 4",
  params: boardParams(MAX_LENGTH),
  order: ({ rows, cols }) => rows * cols,
  graph: ({ rows, cols }) => kingGraph(rows, cols),
  move: ({ cols }, vertex) => squareMove("place a king on", squareAt(vertex, cols)),
  path: ({ rows, cols }) => (rows === 1 || cols === 1 ? { n: rows * cols, k: 1 } : null),
  reversal: halfTurn,
});
