// Nim: take any number of counters from one heap. By Bouton's theorem the value is the heaps' XOR.

import type { Game } from "../definitions/game.js";
import { tuple } from "../definitions/parameters.js";
import { ruleGame } from "../definitions/rule-game.js";
import { fromRelation } from "../graph/graph.js";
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
  moveGraph,
});
