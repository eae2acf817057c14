// The classes of graphs to which `--only` narrows a list of every graph.
import { edgesOf, type Graph } from "../graph/graph.js";
import { componentsOf } from "../theory/components.js";

export const GRAPH_CLASSES = ["trees", "connected", "bipartite"] as const;
export type GraphClass = (typeof GRAPH_CLASSES)[number];

function isBipartite({ order, neighbours }: Graph): boolean {
  const sides = new Int8Array(order);
  for (let root = 0; root < order; root++) {
    const reached = sides[root] === 0 ? [root] : [];
    sides[root] ||= 1;
    for (const vertex of reached) {
      for (const next of neighbours[vertex]) {
        if (sides[next] === sides[vertex]) return false;
        if (sides[next] === 0) reached.push(next);
        sides[next] = -sides[vertex];
      }
    }
  }
  return true;
}

/** Of the three, only `connected` is for digraphs too: their arcs may point either way. */
export function isInClass(graph: Graph, name: GraphClass): boolean {
  if (name === "bipartite") return isBipartite(graph);
  return (
    componentsOf(graph).length === 1 && (name === "connected" || edgesOf(graph).length === graph.order - 1)
  );
}
