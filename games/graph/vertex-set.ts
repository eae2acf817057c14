import type { Graph } from "./graph.js";

/** Some of a graph's vertices: vertex v is bit v mod 8 of byte v div 8. */
export type VertexSet = Uint8Array;

export function vertexSet(order: number, vertices: Iterable<number>): VertexSet {
  const set = new Uint8Array(Math.ceil(order / 8));
  for (const vertex of vertices) set[vertex >> 3] |= 1 << (vertex & 7);
  return set;
}

export function allVertices({ order, neighbours }: Graph): VertexSet {
  return vertexSet(order, neighbours.keys());
}

/** What a move of the domination game leaves of the set. */
export function setAfterMove({ neighbours }: Graph, set: VertexSet, vertex: number): VertexSet {
  const left = Uint8Array.from(set);
  for (const taken of [vertex, ...neighbours[vertex]]) left[taken >> 3] &= ~(1 << (taken & 7));
  return left;
}
