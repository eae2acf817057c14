// Wythoff's game: take any number of counters from one of two heaps, or the same number from both.
// It has no move-graph here, because the one that the paper describes plays a different game.

import type { Game } from "../definitions/game.js";
import { integer } from "../definitions/parameters.js";
import { ruleGame } from "../definitions/rule-game.js";
import { type Solution, type SolveContext, solved } from "../solvers/context.js";
import { solveWythoff } from "../solvers/wythoff.js";
import type { Move, WinningMoves } from "./family.js";

type Wythoff = { readonly a: number; readonly b: number };
type Heaps = readonly [a: number, b: number];

const MAX_HEAP: number = 1_000_000_000;
const PHI: number = (1 + Math.sqrt(5)) / 2;

/** floor(d × phi), exactly: x <= d × phi just when x² <= xd + d². */
function lowerHeap(d: number): number {
  const nearest = Math.round(d * PHI);
  const error = nearest - d * PHI;
  if (Math.abs(error) > 1e-3) return error > 0 ? nearest - 1 : nearest;
  const [x, y] = [BigInt(nearest), BigInt(d)];
  return x * x <= x * y + y * y ? nearest : nearest - 1;
}

/** Wythoff's theorem: the second player wins just when heaps d apart start at floor(d × phi). */
function isLost(a: number, b: number): boolean {
  return Math.min(a, b) === lowerHeap(Math.abs(a - b));
}

/** The one size that makes a lost position with this one. It is near size × phi, or near size / phi. */
function partnerOf(size: number): number {
  const near = [Math.round(size * PHI), Math.round(size / PHI)].flatMap((x) => [x - 1, x, x + 1]);
  return near.find((other) => isLost(size, other)) as number;
}

async function solve({ a, b }: Wythoff, context: SolveContext): Promise<Solution> {
  if (isLost(a, b)) return solved(0, 0);
  const solution = solveWythoff(a, b, context);
  return solution.grundy === null ? { ...solution, outcome: "N", ruledOut: [0] } : solution;
}

function move([a, b]: Heaps, leave: Heaps): Move {
  const take = [a - leave[0], b - leave[1]];
  const from = take[1] === 0 ? "heap a" : take[0] === 0 ? "heap b" : "both heaps";
  return { take, leave, text: `take ${Math.max(...take)} from ${from}, leaving (${leave})` };
}

async function winningMoves({ a, b }: Wythoff): Promise<WinningMoves> {
  const both = Math.min(a, b) - lowerHeap(Math.abs(a - b));
  const lost: Heaps[] = [
    [partnerOf(b), b],
    [a, partnerOf(a)],
    [a - both, b - both],
  ];
  const moves = lost.filter((leave) => leave[0] + leave[1] < a + b).map((leave) => move([a, b], leave));
  return { moves, complete: true };
}

export const wythoff: Game<Wythoff> = ruleGame({
  name: "wythoff",
  summary: "Wythoff's game",
  example: "--a 5 --b 2",
  params: {
    a: integer(0, MAX_HEAP, { describe: "the first heap" }),
    b: integer(0, MAX_HEAP, { describe: "the second heap" }),
  },
  start: ({ a, b }): Heaps => [a, b],
  startingAt: ([a, b]) => ({ a, b }),
  *options([a, b]: Heaps): Generator<Heaps> {
    for (let take = 1; take <= a; take++) yield [a - take, b];
    for (let take = 1; take <= b; take++) yield [a, b - take];
    for (let take = 1; take <= Math.min(a, b); take++) yield [a - take, b - take];
  },
  move,
  solve,
  winningMoves,
});
