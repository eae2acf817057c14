// Forest removal: delete any non-empty set of edges that holds no cycle. It is played on simple graphs,
// so loops are dropped and a repeated edge counts once.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { decodeGraph } from "../formats/graph6.js";
import { type Edge, edgesOf, fromEdges, fromRelation, type Graph, MAX_ORDER } from "../graph/graph.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { solveForest } from "../solvers/forest.js";
import { winningForests } from "../solvers/forest-moves.js";
import { cyclesAndForest } from "../theory/cycles-and-forest.js";
import { abridged, checkUndirected, edgeName, type GraphParams, type Labels } from "./common/input.js";
import type { Strategy } from "./common/mirror.js";
import { simpleGraphs } from "./common/orders.js";
import { checkOrder, perPosition } from "./common/parameters.js";
import type { Move, WinningMoves } from "./family.js";

function graphOf(params: GraphParams): Graph {
  const graph = decodeGraph(params.graph);
  checkUndirected(graph, "forest");
  return graph;
}

function remove(forest: readonly Edge[], labels: Labels): Move {
  const edges = forest.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]).map((edge) => edgeName(edge, labels));
  return {
    edges,
    text: `remove ${abridged(
      edges.map((ends) => ends.join("-")),
      " ",
      40,
    )}`,
  };
}

/** Theorem 4: the winner is whoever keeps leaving all degrees even. */
function strategyOf(graph: Graph, labels: Labels): Strategy {
  const { forest } = cyclesAndForest(graph);
  const reply = "answer each move by removing a forest that makes all degrees even again";
  if (forest.length === 0)
    return { name: "even-degrees", edges: [], text: `the second player wins: ${reply}` };
  const { edges, text } = remove(forest, labels);
  return { name: "even-degrees", edges, text: `${text}, which leaves only cycles, then ${reply}` };
}

async function winningMoves(
  params: GraphParams,
  context: SolveContext,
  labels?: Labels,
): Promise<WinningMoves> {
  const graph = graphOf(params);
  const { forests, complete } = await winningForests(graph, context);
  const moves = forests.map((forest) => remove(forest, labels));
  if (context.without.includes("even-degrees")) return { moves, complete };
  return { moves, complete, strategy: strategyOf(graph, labels) };
}

function forestsOf(params: GraphParams): Edge[][] {
  // Each forest is kept with a map from a vertex to a name for its tree.
  const forests = [{ edges: [] as Edge[], trees: new Map<number, number>() }];
  for (const edge of edgesOf(graphOf(params))) {
    for (const { edges, trees } of [...forests]) {
      const [kept, merged] = edge.map((end) => trees.get(end) ?? end);
      if (kept === merged) continue;
      const renamed = [...trees, [merged, merged]].map(
        ([vertex, tree]) => [vertex, tree === merged ? kept : tree] as const,
      );
      forests.push({ edges: [...edges, edge], trees: new Map(renamed) });
    }
    if (forests.length - 1 > MAX_ORDER) checkOrder(Number.POSITIVE_INFINITY, "the graph");
  }
  return forests.slice(1).map(({ edges }) => edges);
}

const allForests: (params: GraphParams) => Edge[][] = perPosition(forestsOf);

export const forest: Game<GraphParams> = graphGame({
  name: "forest",
  summary: "forest removal: delete a non-empty acyclic set of edges",
  example: "--order 4",
  input: simpleGraphs("forest"),
  // A move rules out those that share an edge with it.
  graph: (params) => fromRelation(allForests(params), (a, b) => a.some((edge) => b.includes(edge))),
  move: (params, vertex, labels) => remove(allForests(params)[vertex], labels),
  solve: (params, context) => solveForest(graphOf(params), context),
  solveLeft(params: GraphParams, left: readonly number[], context: SolveContext): Promise<Solution> {
    const edges = left.map((vertex) => allForests(params)[vertex]).filter(({ length }) => length === 1);
    return solveForest(fromEdges(graphOf(params).order, edges.flat()), context);
  },
  winningMoves,
});
