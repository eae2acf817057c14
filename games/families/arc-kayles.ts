// Arc-Kayles: take an edge, and delete both its ends. It is the domination game on the line graph.

import type { Game } from "../definitions/game.js";
import { graphGame } from "../definitions/graph-game.js";
import { decodeGraph } from "../formats/graph6.js";
import { type Edge, edgesOf, type Multigraph, overlapGraph } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import { edgeName, type GraphParams, type Labels, nameOf } from "./common/input.js";
import { simpleGraphs } from "./common/orders.js";
import { perPosition } from "./common/parameters.js";
import type { GraphInput, Move } from "./family.js";

const SIMPLE: GraphInput<GraphParams> = simpleGraphs("arc-kayles");

const edges: (params: GraphParams) => Edge[] = perPosition(({ graph }) => edgesOf(decodeGraph(graph)));

/** Some authors count a loop as a move and others do not, and the values differ. */
function given(graph: Multigraph): GraphParams {
  const loop = graph.edges.find(([from, to]) => from === to);
  if (loop === undefined) return SIMPLE.given(graph, {});
  throw new InputError(
    `arc-kayles is played without loops, and vertex ${nameOf(loop[0], graph.labels)} has one`,
  );
}

function move(params: GraphParams, index: number, labels: Labels): Move {
  const edge = edgeName(edges(params)[index], labels);
  return { edge, text: `take ${edge.join("-")}` };
}

export const arcKayles: Game<GraphParams> = graphGame({
  name: "arc-kayles",
  summary: "take an edge of each graph of the input, and delete both its ends",
  example: "--order 4",
  input: { ...SIMPLE, given },
  graph: (params) => overlapGraph(edges(params)),
  move,
  order: (params) => edges(params).length,
});
