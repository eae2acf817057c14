import type { Catalogue } from "../../definitions/catalogue.js";
import type { Game } from "../../definitions/game.js";
import { completed } from "../../definitions/parameters.js";
import type { Params } from "../../families/family.js";
import { BUILT_IN_GAMES } from "../../families/registry.js";
import { type Graph, MAX_ORDER } from "../../graph/graph.js";
import { at, InputError } from "../../input-error.js";
import { normaliseCode } from "../../octal/code.js";
import { solveHeap } from "../../octal/heap.js";
import { type Cache, SHORTCUTS, type Solution, type SolveContext } from "../../solvers/context.js";
import { solveForest } from "../../solvers/forest.js";
import { solveGraph } from "../../solvers/graph.js";
import type { Claim, Solver } from "../claim.js";

export interface Limits extends Pick<SolveContext, "memoryBytes" | "keepGoing"> {
  /** The games that a claim may name; the built-in ones by default. */
  readonly catalogue?: Catalogue;
  /** Hears what each value cost. */
  spent?(nodes: number): void;
}

const emptyCaches: WeakMap<object, Cache> = new WeakMap();

/**
 * The search keeps its table for as long as it is handed the same cache. This one holds nothing, so the cases
 * of a claim build on each other, and on nothing that was computed elsewhere or with other shortcuts.
 */
function emptyCacheFor(claim: object): Cache {
  const cache = emptyCaches.get(claim) ?? {};
  emptyCaches.set(claim, cache);
  return cache;
}

export function positionIn(catalogue: Catalogue, name: string, given: Params = {}): [Game, Params] {
  const game = catalogue.named(name);
  return at(name, () => {
    if (game.input) throw new InputError("its positions are graphs, and have no parameters");
    const params = completed(game.forms, given);
    if (game.exists?.(params) === false) throw new InputError("there is no such position");
    game.check?.(params);
    return [game, params];
  });
}

/** The fast solvers, with no stored value and no shortcut but those that the claim allows. */
export function fastSolver(
  claim: Pick<Claim, "mayUse">,
  { memoryBytes, keepGoing, spent, catalogue = BUILT_IN_GAMES }: Limits,
): Solver {
  const without = SHORTCUTS.filter((shortcut) => !claim.mayUse?.includes(shortcut));
  const context: SolveContext = { memoryBytes, keepGoing, without, cache: emptyCacheFor(claim) };
  const known = new WeakMap<Graph, number>();
  const valueFrom = (solution: Solution): number => {
    spent?.(solution.nodes);
    return knownValue(solution);
  };
  return {
    async grundy(graph) {
      if (graph.order > MAX_ORDER)
        throw new RangeError(`${graph.order} vertices are too many; the most is ${MAX_ORDER}`);
      if (!known.has(graph)) known.set(graph, valueFrom(await solveGraph(graph, context)));
      return known.get(graph) as number;
    },
    async heap(code, n) {
      if (!Number.isInteger(n) || n < 0) throw new RangeError(`there is no heap of ${n}`);
      return valueFrom(await solveHeap(normaliseCode(code), n, context));
    },
    forestRemoval: async (graph) => valueFrom(await solveForest(graph, context)),
    async game(name: string, given?: Params): Promise<number> {
      const [game, params] = positionIn(catalogue, name, given);
      return valueFrom(await game.solve(params, context));
    },
  };
}

export function knownValue({ grundy, shortfall }: Solution): number {
  if (grundy !== null) return grundy;
  throw new Error(
    shortfall === "stopped" ? "the time limit was reached" : "the position is too large for the memory",
  );
}
