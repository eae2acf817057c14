// Every graph or digraph of an order, for the families that take `--order` and `--only`.
import { canonicalKey } from "../../canon/canonical.js";
import { isInClass } from "../../canon/classes.js";
import { countConnected, countGraphs, countTrees } from "../../canon/count.js";
import {
  bipartiteGraphsOfOrder,
  digraphsOfOrder,
  graphsOfOrder,
  MAX_BIPARTITE_ORDER,
  MAX_DIGRAPH_ORDER,
  MAX_GRAPH_ORDER,
} from "../../canon/enumerate.js";
import { MAX_TREE_ORDER, treesOfOrder } from "../../canon/trees.js";
import { decodeGraph, encodeGraph, encodeSparse6 } from "../../formats/graph6.js";
import { edgesOf, fromEdges, type Graph, type Multigraph } from "../../graph/graph.js";
import type { GraphInput, InputOptions } from "../family.js";
import { checkUndirected, type GraphParams } from "./input.js";

/** Beyond this a position is written in sparse6, as graph6 grows with the square of the order. */
const MAX_DENSE_ORDER: number = 62;

/** Keeps those of a list of canonical forms that `only` names. */
export function* keysOf(graphs: Iterable<Graph>, { only }: InputOptions): Generator<GraphParams> {
  for (const graph of graphs)
    if (only === undefined || isInClass(graph, only)) yield { graph: encodeGraph(graph) };
}

export const EVERY_GRAPH: Required<
  Pick<GraphInput<GraphParams>, "canonical" | "ofOrder" | "count" | "maxOrder">
> = {
  canonical: ({ graph }) => ({ graph: canonicalKey(decodeGraph(graph)) }),
  *ofOrder(order: number, options: InputOptions): Generator<GraphParams> {
    const { only, directed } = options;
    if (only === "trees") for (const tree of treesOfOrder(order)) yield { graph: canonicalKey(tree) };
    else if (only === "bipartite") yield* keysOf(bipartiteGraphsOfOrder(order), {});
    else yield* keysOf(directed ? digraphsOfOrder(order) : graphsOfOrder(order), options);
  },
  count(order: number, { only, directed = false }: InputOptions): number | null {
    if (only === "bipartite") return null;
    return only === "trees" ? countTrees(order) : (only ? countConnected : countGraphs)(order, directed);
  },
  maxOrder({ only, directed }: InputOptions): number {
    if (only === "trees") return MAX_TREE_ORDER;
    return only === "bipartite" ? MAX_BIPARTITE_ORDER : directed ? MAX_DIGRAPH_ORDER : MAX_GRAPH_ORDER;
  },
};

/** For a game on the edges of a simple graph: loops are dropped, and a repeated edge counts once. */
export function simpleGraphs(family: string): GraphInput<GraphParams> {
  return {
    ...EVERY_GRAPH,
    options: [],
    readsArcs: () => false,
    given(input: Multigraph): GraphParams {
      checkUndirected(input, family);
      const graph = fromEdges(input.order, input.edges);
      if (graph.order <= MAX_DENSE_ORDER) return { graph: encodeGraph(graph) };
      return { graph: encodeSparse6({ ...input, edges: edgesOf(graph) }) };
    },
  };
}
