import type { Game } from "../games/definitions/game.js";
import type { Params } from "../games/families/family.js";
import { decodeMultigraph } from "../games/formats/graph6.js";
import { type Edge, induced } from "../games/graph/graph.js";
import { misereGraphSolver } from "../games/misere/graph.js";
import { symmetriesOf } from "../games/misere/symmetries.js";
import { shuffled } from "../games/random.js";
import type { Solution, SolveContext } from "../games/solvers/context.js";
import { solveGraph } from "../games/solvers/graph.js";
import { solveRules } from "../games/solvers/rules.js";

/** Solves a position with its vertices shuffled, where it has any, so that an audit takes other paths. */
export async function solveRelabelled(
  family: Game,
  params: Params,
  seed: number,
  context: SolveContext,
): Promise<Solution> {
  if (family.input !== undefined) {
    const graph = decodeMultigraph(params.graph as string);
    const names = shuffled(graph.order, seed);
    const edges = graph.edges.map(([from, to]): Edge => [names[from], names[to]]);
    const ground = typeof params.ground === "number" ? String(names[params.ground]) : undefined;
    return family.solve(
      family.input.given({ ...graph, edges }, { directed: graph.directed, ground }),
      context,
    );
  }
  if (family.convention === "misere") {
    const graph = family.moveGraph?.(params).graph;
    if (graph === undefined) return family.solve(params, context);
    const vertices = shuffled(graph.order, seed);
    const copy = induced(graph, vertices);
    return misereGraphSolver(copy, { symmetries: () => symmetriesOf(copy) }).solve(vertices, context);
  }
  if (family.moveGraph === undefined || !family.searchesMoveGraph?.(params, context)) {
    // No test of ours holds a user's own solver to the rules, or their rules to what a kept table assumes.
    return family.file === undefined
      ? family.solve(params, context)
      : solveRules(family.rules(params), context);
  }
  const { graph } = family.moveGraph(params);
  return solveGraph(induced(graph, shuffled(graph.order, seed)), context);
}
