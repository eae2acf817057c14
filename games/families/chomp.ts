// Chomp: bite a square, and with it all squares below it and to its right. The poisoned square (1,1) is
// never taken, so whoever is left with it alone has lost.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { tuple } from "../definitions/parameters.js";
import { fromRelation } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import { hookValue, type Staircase, solveChomp } from "../solvers/chomp.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { type Board, boardParams, type Square, squareMove } from "./common/board.js";
import { perPosition, upTo } from "./common/parameters.js";
import type { Move, WinningMoves } from "./family.js";

type Chomp = Board | { readonly shape: Staircase };

const MAX_SIDE: number = 10_000;

function shapeOf(params: Chomp): Staircase {
  return "shape" in params ? params.shape : new Array(params.rows).fill(params.cols);
}

/** Row by row, without the poisoned one. */
function squaresOf(shape: Staircase): Square[] {
  return shape.flatMap((length, row) => upTo(length).map((col): Square => [row + 1, col + 1])).slice(1);
}

function afterBite(shape: Staircase, [row, col]: Square): Staircase {
  if (col === 1) return shape.slice(0, row - 1);
  return shape.map((length, index) => (index + 1 >= row ? Math.min(length, col - 1) : length));
}

function check(params: Chomp): void {
  if (!("shape" in params)) return;
  const { shape } = params;
  if (shape.length < 1 || shape.length > MAX_SIDE) {
    throw new InputError(`--shape has ${shape.length} rows; it takes 1 to ${MAX_SIDE}`);
  }
  const row = shape.findIndex((length, index) => length > shape[index - 1]);
  if (row < 0) return;
  throw new InputError(
    `--shape lists rows longest first, but row ${row + 1} has ${shape[row]} after ${shape[row - 1]}`,
  );
}

async function solve(params: Chomp, context: SolveContext): Promise<Solution> {
  const shape = shapeOf(params);
  const solution = solveChomp(shape, context);
  // Gale's strategy stealing: on a full bar, any good reply to the corner bite is a good first bite.
  const full = shape[0] === shape.at(-1);
  return solution.grundy === null && full ? { ...solution, outcome: "N", ruledOut: [0] } : solution;
}

function bite(square: Square): Move {
  return squareMove("bite", square);
}

async function winningMoves(params: Chomp, context: SolveContext): Promise<WinningMoves> {
  const shape = shapeOf(params);
  if (solveChomp(shape, context).grundy === null) {
    const equalArms = hookValue(afterBite(shape, [2, 2])) === 0;
    return { moves: equalArms ? [bite([2, 2])] : [], complete: false };
  }
  const values = squaresOf(shape).map((square) => solveChomp(afterBite(shape, square), context).grundy);
  const moves = squaresOf(shape)
    .filter((_, index) => values[index] === 0)
    .map(bite);
  return { moves, complete: !values.includes(null) };
}

const squares: (params: Chomp) => Square[] = perPosition((params) => squaresOf(shapeOf(params)));

function shapeLeft(params: Chomp, left: readonly number[]): Staircase {
  const shape = [1];
  for (const [row, col] of left.map((vertex) => squares(params)[vertex])) shape[row - 1] = col;
  return shape;
}

export const chomp: Game<Chomp> = graphGame({
  name: "chomp",
  summary: "Chomp; the poisoned square is never taken",
  example: "--rows 4 --cols 7",
  forms: [boardParams(MAX_SIDE), { shape: tuple(1, MAX_SIDE, "lengths of the rows, longest first") }],
  check,
  graph: (params) => fromRelation(squares(params), (a, b) => a[0] <= b[0] && a[1] <= b[1], true),
  move: (params, vertex) => bite(squares(params)[vertex]),
  order: (params) => shapeOf(params).reduce((sum, length) => sum + length, -1),
  solve,
  solveLeft: (params, left, context) => solve({ shape: shapeLeft(params, left) }, context),
  winningMoves,
});
