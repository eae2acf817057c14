// A poset game: take an element and everything above it. An arc from a to b says a < b.

import { canonicalKey } from "../canon/canonical.js";
import { MAX_POSET_ORDER, posetsOfOrder } from "../canon/enumerate.js";
import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { decodeGraph, decodeOrder, encodeGraph } from "../formats/graph6.js";
import { transitiveClosure } from "../graph/closure.js";
import { fromEdges, type Graph, type Multigraph } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import { abridged, type GraphParams, type Labels, nameOf } from "./common/input.js";
import { keysOf } from "./common/orders.js";
import { checkOrder } from "./common/parameters.js";

/** The move-graph: an arc from each element to all that are above it, directly or not. */
export function posetGraph(relation: Graph, labels?: Labels): Graph {
  if (!relation.directed && relation.neighbours.some((list) => list.length > 0)) {
    throw new InputError("a poset needs arcs: give lines `a b` for a < b, or digraph6");
  }
  const result = transitiveClosure(relation);
  if ("closure" in result) return result.closure;
  const names = [...result.cycle, result.cycle[0]].map((element) => nameOf(element, labels));
  throw new InputError(`not a poset: it has the cycle ${abridged(names, " < ")}`);
}

export const poset: Game<GraphParams> = graphGame({
  name: "poset",
  summary: "take an element of a poset and everything above it",
  example: "--order 3",
  input: {
    options: [],
    readsArcs: () => true,
    given({ order, edges, directed, labels }: Multigraph): GraphParams {
      checkOrder(order, "the poset");
      const relation = fromEdges(order, edges, directed);
      posetGraph(relation, labels);
      return { graph: encodeGraph({ ...relation, directed: true }) };
    },
    canonical: ({ graph }) => ({ graph: canonicalKey(posetGraph(decodeGraph(graph))) }),
    ofOrder: (order, options) => keysOf(posetsOfOrder(order), options),
    maxOrder: () => MAX_POSET_ORDER,
  },
  order: ({ graph }) => decodeOrder(graph),
  graph: ({ graph }) => posetGraph(decodeGraph(graph)),
  move: (_, element, labels) => ({
    vertex: nameOf(element, labels),
    text: `take ${nameOf(element, labels)}`,
  }),
});
