// One heap of an octal game. Digit i of the code says what may remain after taking i adjacent counters:
// it has 1 for nothing, 2 for one heap and 4 for two.

import type { Game } from "../definitions/game.js";
import { heapGame, heapMove } from "../definitions/heap-game.js";
import { InputError } from "../input-error.js";
import { digitsOf } from "../octal/code.js";
import { octalRecurrence, solveHeap } from "../octal/heap.js";
import { heapMoves } from "../octal/plain.js";
import type { SolveContext } from "../solvers/context.js";
import { blockGraph } from "./common/blocks.js";
import { checkOrder, upTo } from "./common/parameters.js";
import { type Split, winningSplits } from "./common/rows.js";
import type { Move, MoveGraph, WinningMoves } from "./family.js";
import { pathGraph } from "./path.js";

type Octal = { readonly code: string; readonly n: number };

function splitMove({ take, left, right }: Split): Move {
  return heapMove(take + left + right, [left, right]);
}

async function winningMoves({ code, n }: Octal, context: SolveContext): Promise<WinningMoves> {
  const { splits, complete } = await winningSplits(code, n, context);
  return { moves: splits.map(splitMove), complete };
}

/** A vertex is a move of the whole heap, named as `winningMoves` names it, with its place in the row. */
function moveGraph({ code, n }: Octal): MoveGraph {
  const placed = (from: number, to: number): Move => {
    const [left, right] = [Math.min(from - 1, n - to), Math.max(from - 1, n - to)];
    return { ...splitMove({ take: to - from + 1, left, right }), from, to };
  };
  const digits = digitsOf(code);
  // With digits 0 and 7 alone, whether a block may go never depends on what lies beside it.
  if (digits.every((digit) => digit === 0 || digit === 7)) {
    const places = digits.map((digit, take) => (digit === 7 ? Math.max(0, n - take + 1) : 0));
    checkOrder(
      places.reduce((sum, count) => sum + count),
      `a heap of ${n} in ${code}`,
    );
    const blocks = places.flatMap((count, take) =>
      upTo(count).map((left) => ({ from: left + 1, to: left + take })),
    );
    return { graph: blockGraph(blocks), moves: blocks.map(({ from, to }) => placed(from, to)) };
  }
  // .137, .11337 and so on: pick a counter, and take with it those up to k places away.
  const k = (digits.length - 2) / 2;
  if (Number.isInteger(k) && code === `.${"1".repeat(k)}${"3".repeat(k)}7`) {
    checkOrder(n, `a heap of ${n} in ${code}`);
    const moves = upTo(n).map((vertex) => placed(Math.max(1, vertex + 1 - k), Math.min(n, vertex + 1 + k)));
    return { graph: pathGraph(n, k), moves };
  }
  throw new InputError(
    `no move-graph is known for ${code}: it takes a code of 0s and 7s, or .137, .11337 and so on`,
  );
}

export const octal: Game<Octal> = heapGame<{ readonly code: string }>({
  name: "octal",
  summary: "one heap of an octal game",
  example: "--code .137 --n 20",
  params: { code: { kind: "code", describe: "the game, such as .137 or 4.7" } },
  *options(n: number, { code }: Pick<Octal, "code">): Generator<readonly number[]> {
    for (const { leaves } of heapMoves(code, n)) yield leaves;
  },
  recurrence: ({ code }) => octalRecurrence(code),
  usualLimit: 1_000_000,
  solve: ({ code, n }, context) => solveHeap(code, n, context),
  winningMoves,
  moveGraph,
});
