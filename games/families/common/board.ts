import { integer, type ParameterSpecs } from "../../definitions/parameters.js";
import { fromEdges, type Graph } from "../../graph/graph.js";
import type { Move } from "../family.js";

export type Board = { readonly rows: number; readonly cols: number };

export function boardParams(maxSide: number): ParameterSpecs<Board> {
  return {
    rows: integer(1, maxSide, { describe: "rows of the board" }),
    cols: integer(1, maxSide, { describe: "columns of the board" }),
  };
}

/** Rows and columns count from 1, from the top left. */
export type Square = readonly [row: number, col: number];

/** Squares are numbered row by row, from 0. */
export function squareAt(index: number, cols: number): Square {
  return [Math.floor(index / cols) + 1, (index % cols) + 1];
}

export function squareMove(verb: string, [row, col]: Square): Move {
  return { row, col, text: `${verb} (${row},${col})` };
}

/** The graph on the squares in which each is joined to those that lie one of `steps` away. */
export function boardGraph(
  { rows, cols }: Board,
  steps: readonly (readonly [down: number, right: number])[],
): Graph {
  const edges: [number, number][] = [];
  for (let from = 0; from < rows * cols; from++) {
    const [row, col] = squareAt(from, cols);
    for (const [down, right] of steps) {
      const onBoard = row + down >= 1 && row + down <= rows && col + right >= 1 && col + right <= cols;
      if (onBoard) edges.push([from, from + down * cols + right]);
    }
  }
  return fromEdges(rows * cols, edges);
}

/** The symmetry that reverses the numbering of a board's moves. */
export function halfTurn(): string {
  return "its image under a half-turn of the board";
}
