// A chain is a left end, n copies of a cell, and a right end, each joined to the next by its links.
import { type Edge, edgesOf, fromEdges, type Graph, overlapGraph } from "../graph/graph.js";
import { InputError } from "../input-error.js";

export interface Piece {
  readonly order: number;
  readonly edges: readonly Edge[];
}

/** A link is [a vertex on the left, a vertex on the right]. */
export interface End extends Piece {
  readonly link: readonly Edge[];
}

export interface Chain {
  readonly cell: Piece;
  /** From a vertex of one cell to a vertex of the next. */
  readonly link: readonly Edge[];
  readonly left?: End;
  readonly right?: End;
  /** A move takes a vertex and its neighbours (Node-Kayles), or with "edges" the two ends of an edge (Arc-Kayles). */
  readonly take?: "vertices" | "edges";
}

/** Chains of three cells are solved by search, so cells must stay small. */
export const MAX_CELL: number = 16;
export const MAX_END: number = 200;
export const NO_END: End = { order: 0, edges: [], link: [] };

/** Holds what a definition gives to the type, and to the limits. */
export function checkChain(chain: Chain): void {
  const fields = (value: unknown, name: string, known: readonly string[]): void => {
    if (typeof value !== "object" || value === null)
      throw new InputError(`${name} must be { ${known.join(", ")} }`);
    const stray = Object.keys(value).find((key) => !known.includes(key));
    if (stray !== undefined)
      throw new InputError(`${name} has ${JSON.stringify(stray)}, which is none of ${known.join(", ")}`);
  };
  const pairs = (list: readonly Edge[], name: string, ...orders: [number, number]): void => {
    if (!Array.isArray(list)) throw new InputError(`${name} must be a list of pairs of vertices`);
    for (const pair of list) {
      const fits =
        Array.isArray(pair) &&
        pair.length === 2 &&
        orders.every((order, at) => Number.isInteger(pair[at]) && pair[at] >= 0 && pair[at] < order);
      if (!fits)
        throw new InputError(
          `${name} has ${JSON.stringify(pair)}, which names a missing vertex: its two sides have ${orders.join(" and ")}, from 0`,
        );
    }
  };
  const piece = ({ order, edges }: Piece, name: string, least: number, most: number): void => {
    if (!Number.isInteger(order) || order < least || order > most)
      throw new InputError(`${name} has ${order} vertices; it may have ${least} to ${most}`);
    pairs(edges, `${name}.edges`, order, order);
    if (edges.some(([from, to]) => from === to)) throw new InputError(`${name}.edges has a loop`);
  };

  fields(chain, "the chain", ["cell", "link", "left", "right", "take"]);
  const { cell, link, take = "vertices" } = chain;
  if (take !== "vertices" && take !== "edges") throw new InputError('take must be "vertices" or "edges"');
  fields(cell, "cell", ["order", "edges"]);
  piece(cell, "cell", 1, MAX_CELL);
  pairs(link, "link", cell.order, cell.order);
  for (const name of ["left", "right"] as const) {
    const end = chain[name] ?? NO_END;
    fields(end, name, ["order", "edges", "link"]);
    piece(end, name, 0, MAX_END);
    pairs(
      end.link,
      `${name}.link`,
      ...((name === "left" ? [end.order, cell.order] : [cell.order, end.order]) as [number, number]),
    );
  }
}

/** The vertices are numbered from the left. */
export function chainGraph({ cell, link, left = NO_END, right = NO_END }: Chain, cells: number): Graph {
  const start = (index: number): number => left.order + index * cell.order;
  const edges: Edge[] = [];
  const add = (pairs: readonly Edge[], from: number, to: number): void => {
    for (const [a, b] of pairs) edges.push([from + a, to + b]);
  };
  add(left.edges, 0, 0);
  add(left.link, 0, start(0));
  for (let index = 0; index < cells; index++) {
    add(cell.edges, start(index), start(index));
    add(index + 1 < cells ? link : right.link, start(index), start(index + 1));
  }
  add(right.edges, start(cells), start(cells));
  return fromEdges(start(cells) + right.order, edges);
}

/** The graph whose domination game is the game on this one. */
export function playedGraph({ take }: Chain, graph: Graph): Graph {
  return take === "edges" ? overlapGraph(edgesOf(graph)) : graph;
}

/** The same chain, seen from its other end. */
export function mirrored({
  cell,
  link,
  left = NO_END,
  right = NO_END,
  take,
}: Chain): Required<Pick<Chain, "left" | "right">> & Chain {
  const turned = (pairs: readonly Edge[]): Edge[] => pairs.map(([a, b]) => [b, a]);
  return {
    cell,
    link: turned(link),
    left: { ...right, link: turned(right.link) },
    right: { ...left, link: turned(left.link) },
    take,
  };
}
