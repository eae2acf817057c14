// Node-Kayles on graphs that end in a long path, or repeat one cell. With `--take edges` it is Arc-Kayles.
import type { Chain, End, Piece } from "../chains/chain.js";
import { type ChainDefinition, chainGame } from "../definitions/chain-game.js";
import type { Game } from "../definitions/game.js";
import { integer, type ParameterSpecs, text } from "../definitions/parameters.js";
import type { Edge } from "../graph/graph.js";
import { InputError } from "../input-error.js";
import { upTo } from "./common/parameters.js";
import type { Params } from "./family.js";

function normaliseTake(given: string): string {
  if (given.toLowerCase() === "edges") return "edges";
  throw new InputError(`${JSON.stringify(given)} is not edges; without it a move takes a vertex`);
}

function withArcKayles<P extends Params>({ params, chain, ...rest }: ChainDefinition<P>): Game {
  const take: ParameterSpecs = { take: text(normaliseTake, "edges, for Arc-Kayles") };
  return chainGame<P>({
    ...rest,
    forms: [{ ...params }, { ...params, ...take }],
    chain: (given) => ({ ...chain(given), take: given.take === undefined ? "vertices" : "edges" }),
  });
}

/** A path of n vertices that hangs from vertex 0 of the head. */
function tail(head: Piece): Chain {
  const left: End = { ...head, link: [[0, 0]] };
  return { left, cell: { order: 1, edges: [] }, link: [[0, 0]] };
}

export const spider: Game = withArcKayles({
  name: "spider",
  summary: "three paths of a, b and n vertices, joined to one centre",
  example: "--a 1 --b 3 --n 20",
  params: {
    a: integer(1, 99, { describe: "the first leg" }),
    b: integer(1, 99, { describe: "the second leg" }),
  },
  chain: ({ a, b }) =>
    tail({ order: 1 + a + b, edges: upTo(a + b).map((v): Edge => [v === a ? 0 : v, v + 1]) }),
});

export const tadpole: Game = withArcKayles({
  name: "tadpole",
  summary: "a cycle with a tail of n vertices",
  example: "--head 6 --n 20",
  params: { head: integer(3, 150, { describe: "vertices of the cycle" }) },
  chain: ({ head }) => tail({ order: head, edges: upTo(head).map((v): Edge => [v, (v + 1) % head]) }),
});

export const lollipop: Game = withArcKayles({
  name: "lollipop",
  summary: "a complete graph with a tail of n vertices",
  example: "--head 4 --n 20",
  params: { head: integer(1, 30, { describe: "vertices of the complete graph" }) },
  chain: ({ head }) =>
    tail({ order: head, edges: upTo(head).flatMap((v) => upTo(v).map((u): Edge => [u, v])) }),
});

export const caterpillar: Game = withArcKayles({
  name: "caterpillar",
  summary: "a path of n vertices, each with some leaves",
  example: "--legs 2 --n 20",
  params: { legs: integer(1, 15, { describe: "leaves at each vertex of the path" }) },
  chain: ({ legs }) => ({
    cell: { order: 1 + legs, edges: upTo(legs).map((v): Edge => [0, v + 1]) },
    link: [[0, 0]],
  }),
});

export const ladder: Game = withArcKayles({
  name: "ladder",
  summary: "the 2 x n grid",
  example: "--n 20",
  chain: () => ({
    cell: { order: 2, edges: [[0, 1]] },
    link: [
      [0, 0],
      [1, 1],
    ],
  }),
});
