// Green Hackenbush: cut an edge, and whatever is no longer joined to the ground falls away.
// Loops and parallel edges count. What is not joined to the ground at the start has already fallen.

import { orbits } from "../canon/canonical.js";
import { canonicalRootedKey } from "../canon/rooted.js";
import type { Game } from "../definitions/game.js";
import { ruleGame } from "../definitions/rule-game.js";
import { decodeGraph, decodeMultigraph, decodeOrder, encodeSparse6 } from "../formats/graph6.js";
import { type Edge, edgesOf, type Multigraph } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import type { SolveContext } from "../solvers/context.js";
import { hackenbushValue, standingEdges, winningCuts } from "../solvers/hackenbush.js";
import { checkUndirected, edgeName, type Labels } from "./common/input.js";
import { EVERY_GRAPH } from "./common/orders.js";
import { checkOrder } from "./common/parameters.js";
import type { InputOptions, Move, MoveGraph, WinningMoves } from "./family.js";

type Hackenbush = { readonly graph: string; readonly ground: number };

function pictureOf({ graph, ground }: Hackenbush): Multigraph {
  const picture = decodeMultigraph(graph);
  checkUndirected(picture, "hackenbush");
  if (!Number.isInteger(ground) || ground < 0 || ground >= picture.order) {
    throw new InputError(`the ground ${ground} is not among the graph's ${picture.order} vertices`);
  }
  return picture;
}

function given(graph: Multigraph, { ground: name = "0" }: InputOptions): Hackenbush {
  checkUndirected(graph, "hackenbush");
  const ground = graph.labels?.indexOf(name) ?? (/^\d+$/.test(name) ? Number(name) : -1);
  if (ground < 0 || ground >= graph.order) {
    throw new InputError(
      `the graph has no vertex ${JSON.stringify(name)} to be the ground; name one with --ground`,
    );
  }
  return { graph: encodeSparse6(graph), ground };
}

function canonical(picture: Multigraph, ground: number): Hackenbush {
  return { graph: canonicalRootedKey(picture, ground), ground: 0 };
}

/** Every simple graph, with every choice of ground. */
function* ofOrder(order: number, options: InputOptions): Iterable<Hackenbush> {
  for (const each of EVERY_GRAPH.ofOrder(order, options)) {
    const graph = decodeGraph(each.graph);
    const picture: Multigraph = { order, directed: false, edges: edgesOf(graph) };
    for (const ground of new Set(orbits(graph))) yield canonical(picture, ground);
  }
}

/** A position is the list of the edges that are still joined to the ground. */
function standing(edges: readonly Edge[], params: Hackenbush): Edge[] {
  const stands = standingEdges({ order: decodeOrder(params.graph), directed: false, edges }, params.ground);
  return edges.filter((_, index) => stands[index]);
}

function* options(edges: readonly Edge[], params: Hackenbush): Generator<Edge[]> {
  for (const index of edges.keys()) yield standing(edges.toSpliced(index, 1), params);
}

function cut(edge: Edge, labels: Labels): Move {
  const names = edgeName(edge, labels);
  return { edge: names, text: `cut ${names.join("-")}` };
}

async function winningMoves(
  params: Hackenbush,
  context: SolveContext,
  labels?: Labels,
): Promise<WinningMoves> {
  const picture = pictureOf(params);
  const { edges, complete } = winningCuts(picture, params.ground, context);
  // Parallel edges make one move.
  const distinct = new Map(edges.map((index) => [picture.edges[index].join(), picture.edges[index]]));
  return { moves: [...distinct.values()].map((edge) => cut(edge, labels)), complete };
}

/** An arc goes from an edge to those that fall when it alone is cut. With cycles, only the value is the same. */
function moveGraph(params: Hackenbush, labels?: Labels): MoveGraph {
  const whole = pictureOf(params);
  const edges = standing(whole.edges, params);
  checkOrder(edges.length, "the Hackenbush graph");
  const neighbours = edges.map((_, index) =>
    standingEdges({ ...whole, edges }, params.ground, index).flatMap((stands, other) =>
      stands || other === index ? [] : [other],
    ),
  );
  return {
    graph: { order: edges.length, directed: true, neighbours },
    moves: edges.map((edge) => cut(edge, labels)),
  };
}

export const hackenbush: Game<Hackenbush> = ruleGame({
  name: "hackenbush",
  summary: "green Hackenbush; loops and parallel edges count",
  example: "--order 3",
  input: {
    options: ["ground"],
    readsArcs: () => false,
    given,
    canonical: (params) => canonical(pictureOf(params), params.ground),
    ofOrder,
    maxOrder: EVERY_GRAPH.maxOrder,
  },
  start: (params) => standing(pictureOf(params).edges, params),
  options,
  move: (edges, _option, _params, labels, index) => cut(edges[index], labels),
  startingAt: (edges, { graph, ground }) => ({
    graph: encodeSparse6({ order: decodeOrder(graph), directed: false, edges }),
    ground,
  }),
  solve: (params) => hackenbushValue(pictureOf(params), params.ground),
  winningMoves,
  moveGraph,
});
