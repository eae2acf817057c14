// The shapes that play leads to: a chain's cell between other ends. docs/periods.md has the argument.
import { type Edge, edgesOf, type Graph, induced } from "../graph/graph.js";
import { OpenShapes } from "../sequences/recurrence.js";
import { componentsOf } from "../theory/components.js";
import { type Chain, chainGraph, type End, mirrored, NO_END } from "./chain.js";

/** With more cells than this, every move is near just one end or in the middle. */
export const SHORT_CELLS: number = 3;
export const MAX_SHAPES: number = 20_000;

/** A move near an end leaves another shape with fewer cells, and some loose pieces. */
export interface Shortening {
  readonly loose: readonly Graph[];
  readonly shape: number;
  readonly fewer: number;
}

/** A move in the middle leaves two shapes. Together they have fewer cells, and each has at least its `least`. */
export interface Split {
  readonly loose: readonly Graph[];
  readonly shapes: readonly [number, number];
  readonly least: readonly [number, number];
  readonly fewer: number;
}

export interface Shape {
  /** Its ends. Each is seen as a left end, so the right one's link starts in it. */
  readonly ends: readonly [End, End];
  readonly shortenings: Shortening[];
  readonly splits: Split[];
}

/** Each move as the vertices that it deletes. The first is the one that it is played at, or an edge's smaller end. */
function movesOn({ take }: Chain, graph: Graph): (readonly number[])[] {
  return take === "edges" ? edgesOf(graph) : graph.neighbours.map((list, vertex) => [vertex, ...list]);
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

function piecesOf(graph: Graph, vertices: readonly number[]): number[][] {
  return componentsOf(induced(graph, vertices)).map((part) => part.map((index) => vertices[index]));
}

/** The end that these vertices make, in their order, for the whole cell `cell`. */
function endOf(graph: Graph, vertices: readonly number[], cell: readonly number[]): End {
  const link = vertices.flatMap((vertex, index) =>
    graph.neighbours[vertex]
      .filter((other) => cell.includes(other))
      .map((other): Edge => [index, other - cell[0]]),
  );
  return { order: vertices.length, edges: edgesOf(induced(graph, vertices)), link };
}

function touches(graph: Graph, piece: readonly number[], cell: readonly number[]): boolean {
  return piece.some((vertex) => graph.neighbours[vertex].some((other) => cell.includes(other)));
}

const ascending = (a: number, b: number): number => a - b;

interface NearEnd extends Omit<Shortening, "shape"> {
  readonly end: End;
}

/** The moves in the left end and in the first two cells. They reach the third at most, and the fourth stays whole. */
function movesNear(chain: Chain, left: End): NearEnd[] {
  const graph = chainGraph({ ...chain, left, right: NO_END }, SHORT_CELLS + 1);
  const start = (cell: number): number => left.order + cell * chain.cell.order;
  return movesOn(chain, graph)
    .filter(([at]) => at < start(2))
    .map((deleted) => {
      const fewer = Math.max(0, Math.floor((Math.max(...deleted) - left.order) / chain.cell.order) + 1);
      const whole = range(start(fewer), start(fewer + 1));
      const pieces = piecesOf(
        graph,
        range(0, start(fewer)).filter((vertex) => !deleted.includes(vertex)),
      );
      const held = pieces.filter((piece) => touches(graph, piece, whole));
      const loose = pieces.filter((piece) => !held.includes(piece)).map((piece) => induced(graph, piece));
      return { end: endOf(graph, held.flat().sort(ascending), whole), fewer, loose };
    });
}

interface InMiddle extends Omit<Split, "shapes"> {
  /** The right end of the left part, and the left end of the right part. */
  readonly ends: readonly [End, End];
}

/** The moves in the middle one of five cells. Throws OpenShapes if one of them does not cut the chain. */
export function movesInMiddle(chain: Chain): InMiddle[] {
  const { order } = chain.cell;
  const graph = chainGraph({ ...chain, left: NO_END, right: NO_END }, 5);
  const cellOf = (vertex: number): number => Math.floor(vertex / order);
  const cell = (index: number): number[] => range(index * order, (index + 1) * order);
  return movesOn(chain, graph)
    .filter(([at]) => cellOf(at) === 2)
    .map((deleted) => {
      const [first, last] = [cellOf(Math.min(...deleted)), cellOf(Math.max(...deleted))];
      const pieces = piecesOf(
        graph,
        range(first * order, (last + 1) * order).filter((vertex) => !deleted.includes(vertex)),
      );
      const [onLeft, onRight] = [first - 1, last + 1].map((index) =>
        pieces.filter((piece) => touches(graph, piece, cell(index))),
      );
      if (onLeft.some((piece) => onRight.includes(piece)))
        throw new OpenShapes(`a move at vertex ${deleted[0] % order} of a cell does not cut the chain`);
      const inwards = (a: number, b: number): number => cellOf(b) - cellOf(a) || a - b;
      return {
        ends: [
          endOf(graph, onLeft.flat().sort(inwards), cell(first - 1)),
          endOf(graph, onRight.flat().sort(ascending), cell(last + 1)),
        ],
        loose: pieces
          .filter((piece) => !onLeft.includes(piece) && !onRight.includes(piece))
          .map((piece) => induced(graph, piece)),
        least: [first, 4 - last],
        fewer: last - first + 1,
      };
    });
}

/** The chain with a shape's ends. */
export function withEnds(chain: Chain, [left, right]: Shape["ends"]): Chain {
  return { ...chain, left, right: mirrored({ ...chain, left: right }).right };
}

/** Gives each shape as its moves are known, the chain's own first, until no new one appears. */
export function* shapesOf(chain: Chain): Generator<Shape> {
  const middle = movesInMiddle(chain);
  const sides = [chain, mirrored(chain)];
  const shapes: Shape[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (...ends: [End, End]): number => {
    const key = JSON.stringify(ends);
    if (!numbers.has(key)) numbers.set(key, shapes.push({ ends, shortenings: [], splits: [] }) - 1);
    if (shapes.length > MAX_SHAPES) throw new OpenShapes(`play leads to more than ${MAX_SHAPES} shapes`);
    return numbers.get(key) as number;
  };
  const near = sides.map(() => new Map<string, NearEnd[]>());

  const [left, right] = sides.map((side) => {
    const { order } = side.left ?? NO_END;
    return endOf(
      chainGraph({ ...side, right: NO_END }, 1),
      range(0, order),
      range(order, order + chain.cell.order),
    );
  });
  numberOf(left, right);
  for (const shape of shapes) {
    const { ends } = shape;
    for (const [side, own] of ends.entries()) {
      const key = JSON.stringify(own);
      if (!near[side].has(key)) near[side].set(key, movesNear(sides[side], own));
      for (const { end, ...move } of near[side].get(key) as NearEnd[])
        shape.shortenings.push({
          ...move,
          shape: side === 0 ? numberOf(end, ends[1]) : numberOf(ends[0], end),
        });
    }
    for (const { ends: inner, ...move } of middle)
      shape.splits.push({ ...move, shapes: [numberOf(ends[0], inner[0]), numberOf(inner[1], ends[1])] });
    yield shape;
  }
}
