// The values of any positions of one game, with what one question proves kept for the next.
import { ANY } from "../../kernel/search.js";
import type { RuleDefinition } from "../definitions/rule-game.js";
import { findMirror } from "../families/common/mirror.js";
import type { Params } from "../families/family.js";
import { type Graph, induced } from "../graph/graph.js";
import { setAfterMove, vertexSet } from "../graph/vertex-set.js";
import { misereSolver } from "../misere/solver.js";
import { symmetriesOf } from "../misere/symmetries.js";
import type { Shortfall, Solution, SolveContext } from "../solvers/context.js";
import { GraphSearch } from "../solvers/graph-search.js";
import { PositionTable } from "../solvers/position-table.js";
import { RuleSearch, type Rules, solutionOf } from "../solvers/rules.js";
import type { Play } from "./play.js";

export interface PositionSolver<Position = unknown> {
  solve(position: Position, context: SolveContext): Promise<Solution>;
  /** Sooner than `solve`: whether its value is 0. */
  isLost?(position: Position, context: SolveContext): boolean | Shortfall;
  /** Sooner than solving each option: the index of one of value 0, or null if there is none. */
  winningOption?(position: Position, context: SolveContext): Promise<number | null | Shortfall>;
  /** If the second player wins by Theorem 1: for the index of each option, that of the move which then answers it. */
  mirror?(position: Position, context: SolveContext): ReadonlyMap<number, number> | undefined;
}

type Vertices = readonly number[];

const MIRROR_EFFORT: number = 500_000;
const BUDGET_GROWTH: number = 8;

/** A search's table passes to the next as long as `context.cache` is the same. */
async function withSearch<Result>(
  graph: Graph,
  context: SolveContext,
  work: (search: GraphSearch) => Promise<Result>,
): Promise<Result> {
  const search = new GraphSearch(graph, context);
  await search.readLog();
  const result = await work(search);
  search.close();
  return result;
}

function solveVertices(graph: Graph, left: Vertices, context: SolveContext): Promise<Solution> {
  return withSearch(graph, context, async (search) => {
    const solution = solutionOf(await search.ask(vertexSet(graph.order, left), ANY), search.nodes);
    return solution.grundy === null && search.ruledOut().includes(0)
      ? { ...solution, outcome: "N" }
      : solution;
  });
}

/** A losing move may be far harder to refute than the winning one is to confirm, so all get the same, growing, budget. */
async function winningVertex(search: GraphSearch, left: Vertices): Promise<number | null | Shortfall> {
  const { graph, context } = search;
  const members = vertexSet(graph.order, left);
  const open = new Set(left.keys());
  for (let budget = 1; open.size > 0; budget *= BUDGET_GROWTH) {
    for (const index of open) {
      if (!context.keepGoing(0)) return "stopped";
      const value = await search.ask(setAfterMove(graph, members, left[index]), 0, search.nodes + budget);
      if (value === 0) return index;
      if (value === "memory-limit") return value;
      if (value !== "stopped") open.delete(index);
    }
    // The kernel's own order of moves finds a win soonest, and leaves it in the table for the next pass.
    const value = budget === 1 ? await search.ask(members, 0) : -1;
    if (typeof value === "string") return value;
    if (value === 0) break;
  }
  return null;
}

function mirrorOf(graph: Graph, left: Vertices, context: SolveContext): Map<number, number> | undefined {
  if (context.without.includes("pairing")) return undefined;
  const mirror = findMirror(induced(graph, left), { effort: MIRROR_EFFORT });
  return mirror ? new Map(mirror.pairs.flatMap(([a, b]) => [[a, b] as const, [b, a] as const])) : undefined;
}

function byRules(rules: Rules): PositionSolver["solve"] {
  let table = new PositionTable();
  return async (position: unknown, context: SolveContext): Promise<Solution> => {
    const search = new RuleSearch(rules, table, context);
    const value = search.grundyOf(structuredClone(position));
    if (value === "memory-limit") table = new PositionTable();
    return solutionOf(value, search.nodes);
  };
}

/** The start goes to the game's own `solve`, which knows its theorems. */
function normalSolver({ game, params, rules }: Play): PositionSolver {
  const { graph } = rules;
  const search: PositionSolver["solve"] = graph
    ? (left, context) => solveVertices(graph, left as Vertices, context)
    : byRules(rules);
  const solver: PositionSolver = {
    async solve(position: unknown, context: SolveContext): Promise<Solution> {
      if (position === rules.start) return game.solve(params, context);
      return (await rules.faster?.(position, context)) ?? search(position, context);
    },
  };
  if (graph === undefined) return solver;
  const winningOption = (left: Vertices, context: SolveContext): Promise<number | null | Shortfall> =>
    withSearch(graph, context, (within) => winningVertex(within, left));
  return {
    ...solver,
    mirror: (left, context) => mirrorOf(graph, left as Vertices, context),
    ...(!rules.faster && { winningOption }),
  };
}

/** Nothing of normal play is used: no mirror, and none of the rules' faster ways. */
function solverForMisere({ game, params }: Play): PositionSolver {
  const { misere, startingAt } = game.definition as RuleDefinition<Params, unknown>;
  if (misere && startingAt)
    return { solve: (position, context) => game.solve(startingAt(position, params), context) };
  const solver = misereSolver(game, params, symmetriesOf);
  return {
    solve: async (position, context) => solver.solve(structuredClone(position), context),
    isLost: (position, context) => solver.isLost(structuredClone(position), context),
  };
}

export function solverOf(play: Play): PositionSolver {
  return play.game.convention === "misere" ? solverForMisere(play) : normalSolver(play);
}
