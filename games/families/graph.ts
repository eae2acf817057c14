// The domination game (Node-Kayles): pick a vertex, and delete it and its out-neighbours.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { decodeGraph, decodeOrder, encodeGraph } from "../formats/graph6.js";
import { fromEdges, type Multigraph } from "../graph/graph.js";
import type { GraphParams } from "./common/input.js";
import { EVERY_GRAPH } from "./common/orders.js";
import { checkOrder } from "./common/parameters.js";

export const graph: Game<GraphParams> = graphGame({
  name: "graph",
  summary: "the domination game on each graph or digraph of the input",
  example: "--order 4",
  input: {
    ...EVERY_GRAPH,
    options: ["directed"],
    readsArcs: ({ directed }) => directed === true,
    given({ order, edges, directed }: Multigraph): GraphParams {
      checkOrder(order, "the graph");
      return { graph: encodeGraph(fromEdges(order, edges, directed)) };
    },
  },
  graph: (params) => decodeGraph(params.graph),
  order: (params) => decodeOrder(params.graph),
});
