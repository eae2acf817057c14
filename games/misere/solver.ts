// The misère solver that suits a game's shape.
import type { Game } from "../definitions/game.js";
import type { Params } from "../families/family.js";
import type { Graph } from "../graph/graph.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { withKeptTable } from "../solvers/tables-by-parameters.js";
import { misereGraphSolver } from "./graph.js";
import { type MisereSolver, unsolved } from "./questions.js";
import { MisereTable } from "./rules.js";

/** Stands for a game among the kept tables, where its normal values have the game itself. */
const owners: WeakMap<object, object> = new WeakMap();

function ownerOf({ definition }: Game): object {
  if (!owners.has(definition)) owners.set(definition, {});
  return owners.get(definition) as object;
}

/** The last heap whose genus did not fit. Every larger one needs it, so a sweep need not fill the memory for each. */
let unfit: { readonly owner: object; readonly under: string; readonly heap: number } | undefined;

function solveHeaps(game: Game, params: Params, heaps: readonly number[], context: SolveContext): Solution {
  const { n: _, heaps: __, ...own } = params;
  const [owner, under] = [ownerOf(game), JSON.stringify([own, context.memoryBytes])];
  const largest = heaps.reduce((a, b) => Math.max(a, b), 0);
  if (unfit?.owner === owner && unfit.under === under && largest >= unfit.heap)
    return unsolved("memory-limit", 0);
  let reached = 0;
  const solution = withKeptTable(owner, MisereTable, {}, context, (table, _, within) => {
    const found = table.solveHeaps(game.rules(params), under, heaps, within);
    reached = table.heaps;
    return found;
  });
  if (solution.shortfall === "memory-limit" && reached <= largest) unfit = { owner, under, heap: reached };
  return solution;
}

/** The move-graphs of other games may keep only the normal value. */
export function isPlayedOnGraph({ shape }: Game): boolean {
  return shape === "graphGame" || shape === "chainGame";
}

/** For the positions of `game.rules(params)`. `symmetriesOf` lists automorphisms, which only save time. */
export function misereSolver(
  game: Game,
  params: Params,
  symmetriesOf?: (graph: Graph) => number[][],
): MisereSolver {
  const graph = isPlayedOnGraph(game) ? game.moveGraph?.(params).graph : undefined;
  if (graph !== undefined) return misereGraphSolver(graph, { symmetries: () => symmetriesOf?.(graph) ?? [] });

  function solve(position: unknown, context: SolveContext): Solution {
    if (game.shape !== "heapGame") {
      return withKeptTable(ownerOf(game), MisereTable, params, context, (table, seen, within) =>
        table.solve(game.rules(params, undefined, seen), position, within),
      );
    }
    return solveHeaps(game, params, position as number[], context);
  }
  return {
    solve,
    isLost(position, context) {
      const { grundy, shortfall } = solve(position, context);
      return shortfall ?? grundy === 0;
    },
  };
}
