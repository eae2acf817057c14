// The game of the paper's Figure 9, on a row of n squares: remove two adjacent squares, or three that
// start at an index of 2 or 3 mod 4. The paper does not say whether the first index is 0 or 1.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { integer } from "../definitions/parameters.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { solveSum } from "../solvers/sum.js";
import { solveTriminoRow } from "../solvers/trimino-row.js";
import { type Block, blockGraph, blockMove } from "./common/blocks.js";
import { perPosition } from "./common/parameters.js";
import type { WinningMoves } from "./family.js";

type TriminoRow = { readonly n: number; readonly "first-index": number };

function blocksOf({ n, "first-index": first }: TriminoRow): Block[] {
  const blocks: Block[] = [];
  for (let from = first; from < first + n; from++) {
    blocks.push({ from, to: from + 1 });
    if (from % 4 >= 2) blocks.push({ from, to: from + 2 });
  }
  return blocks.filter(({ to }) => to < first + n);
}

async function winningMoves(params: TriminoRow, context: SolveContext): Promise<WinningMoves> {
  const { n, "first-index": first } = params;
  const value = (start: number, end: number): number | null =>
    solveTriminoRow(start, end - start, context).grundy;
  if (value(first, first + n) === null) return { moves: [], complete: false };
  const wins = blocksOf(params).filter(({ from, to }) => value(first, from) === value(to + 1, first + n));
  return { moves: wins.map(blockMove), complete: true };
}

function blockCount({ n, "first-index": first }: TriminoRow): number {
  const starts = Math.max(0, first + n - 2);
  return Math.max(0, n - 1) + 2 * Math.floor(starts / 4) + Math.max(0, (starts % 4) - 2);
}

const blocks: (params: TriminoRow) => Block[] = perPosition(blocksOf);

/** The blocks that are left cover some shorter rows. */
function solveLeft(params: TriminoRow, left: readonly number[], context: SolveContext): Promise<Solution> {
  const rows: { from: number; to: number }[] = [];
  for (const block of left.map((vertex) => blocks(params)[vertex])) {
    const last = rows.at(-1);
    if (last && block.from <= last.to) last.to = Math.max(last.to, block.to);
    else rows.push({ ...block });
  }
  return solveSum(rows, ({ from, to }) => solveTriminoRow(from, to + 1 - from, context));
}

export const triminoRow: Game<TriminoRow> = graphGame({
  name: "trimino-row",
  summary: "dominoes on a row, and triminoes that start at 2 or 3 mod 4",
  example: "--n 20",
  params: {
    n: integer(0, 1_000_000, { describe: "squares" }),
    "first-index": integer(0, 1, { describe: "index of the first square", default: 1 }),
  },
  graph: (params) => blockGraph(blocks(params)),
  move: (params, vertex) => blockMove(blocks(params)[vertex]),
  order: blockCount,
  solve: (params, context) => solveTriminoRow(params["first-index"], params.n, context),
  solveLeft,
  winningMoves,
});
