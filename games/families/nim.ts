// Nim: take any number of counters from one heap. By Bouton's theorem the value is the heaps' XOR.

import type { Game } from "../definitions/game.js";
import { tuple } from "../definitions/parameters.js";
import { ruleGame } from "../definitions/rule-game.js";
import { fromRelation } from "../graph/graph.js";
import { genusText } from "../misere/genus.js";
import { type Solution, solved } from "../solvers/context.js";
import { checkOrder, upTo } from "./common/parameters.js";
import type { Move, MoveGraph, WinningMoves } from "./family.js";

type Nim = { readonly heaps: readonly number[] };

/** JavaScript's own ^ would keep only 32 bits. */
function xor(a: number, b: number): number {
  return Number(BigInt(a) ^ BigInt(b));
}

/** Heaps count from 1. */
function reduceHeap({ heaps }: Nim, index: number, leave: number): Move {
  const take = heaps[index] - leave;
  return { heap: index + 1, take, leave, text: `take ${take} from heap ${index + 1}, leaving ${leave}` };
}

/** Bouton's rule for misère play: it differs only where no heap has more than one counter. */
async function solveMisere({ heaps }: Nim): Promise<Solution> {
  const total = heaps.reduce(xor, 0);
  const exponents = heaps.every((size) => size < 2) ? [1 - total, total + 2, total] : [total, xor(total, 2)];
  return { ...solved(exponents[0], 0), genus: genusText(total, exponents) };
}

async function winningMisereMoves(params: Nim): Promise<WinningMoves> {
  const large = params.heaps.filter((size) => size > 1).length;
  const total = params.heaps.reduce(xor, 0);
  const moves = params.heaps.flatMap((size, index) => {
    const leave = xor(xor(size, total), large === (size > 1 ? 1 : 0) && xor(size, total) < 2 ? 1 : 0);
    return leave < size ? [reduceHeap(params, index, leave)] : [];
  });
  return { moves, complete: true };
}

async function winningMoves(params: Nim): Promise<WinningMoves> {
  const total = params.heaps.reduce(xor, 0);
  const moves = params.heaps.flatMap((size, index) =>
    xor(size, total) < size ? [reduceHeap(params, index, xor(size, total))] : [],
  );
  return { moves, complete: true };
}

/** A move is named by what it leaves, and rules out leaving more in the same heap. */
function moveGraph(params: Nim): MoveGraph {
  checkOrder(
    params.heaps.reduce((sum, size) => sum + size, 0),
    "the Nim position",
  );
  const cuts = params.heaps.flatMap((size, index) => upTo(size).map((leave) => ({ index, leave })));
  return {
    graph: fromRelation(cuts, (a, b) => a.index === b.index && a.leave < b.leave, true),
    moves: cuts.map(({ index, leave }) => reduceHeap(params, index, leave)),
  };
}

export const nim: Game<Nim> = ruleGame({
  name: "nim",
  summary: "Nim",
  example: "--heaps 3,4,5",
  params: { heaps: tuple(0, Number.MAX_SAFE_INTEGER, "sizes of the heaps") },
  start: ({ heaps }) => heaps,
  startingAt: (heaps) => ({ heaps }),
  *options(heaps: readonly number[]): Generator<number[]> {
    for (const [index, size] of heaps.entries())
      for (let leave = 0; leave < size; leave++) yield heaps.with(index, leave);
  },
  parts: (heaps) => heaps.map((size) => [size]),
  move(heaps: readonly number[], option: readonly number[]): Move {
    const index = heaps.findIndex((size, at) => size !== option[at]);
    return reduceHeap({ heaps }, index, option[index]);
  },
  solve: ({ heaps }) => heaps.reduce(xor, 0),
  winningMoves,
  misere: { solve: solveMisere, winningMoves: winningMisereMoves },
  moveGraph,
});
