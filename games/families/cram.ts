// Cram, the paper's domino game: cover two free squares that share a side.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { type Graph, overlapGraph } from "../graph/graph.js";
import { halfTurn, type Square, squareAt } from "./common/board.js";
import {
  adjacentSquares,
  countAdjacent,
  isPlain,
  SHAPED_BOARDS,
  type ShapedBoard,
} from "./common/free-squares.js";
import { perPosition } from "./common/parameters.js";
import type { PathPower } from "./common/rows.js";
import type { Move } from "./family.js";

const dominoesOf: (board: ShapedBoard) => Square[][] = perPosition(adjacentSquares);

/** The move-graph: two dominoes are joined when they share a square. */
function dominoGraph(board: ShapedBoard): Graph {
  return overlapGraph(dominoesOf(board).map((squares) => squares.map(String)));
}

export function cramGraph(rows: number, cols: number): Graph {
  return dominoGraph({ rows, cols });
}

/** On a single row or column the dominoes form a path, which may be too long to list. */
function path(board: ShapedBoard): PathPower | null {
  return isPlain(board) && Math.min(board.rows, board.cols) === 1 ? { n: countAdjacent(board), k: 1 } : null;
}

function move(board: ShapedBoard, domino: number): Move {
  const squares =
    isPlain(board) && path(board)
      ? [domino, domino + 1].map((index) => squareAt(index, board.cols))
      : dominoesOf(board)[domino];
  return { squares, text: `cover (${squares[0]})-(${squares[1]})` };
}

export const cram: Game<ShapedBoard> = graphGame({
  name: "cram",
  summary: "Cram, the domino game",
  example: "--rows 3 --cols 6",
  forms: SHAPED_BOARDS,
  graph: dominoGraph,
  move,
  order: countAdjacent,
  path,
  reversal: (board) => (isPlain(board) ? halfTurn() : undefined),
});
