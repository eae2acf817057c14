import { InputError } from "../input-error.js";
import type { Edge, Graph, Multigraph } from "./graph.js";

/** Holds a graph from a user's program, given by its `neighbours` or by its `edges`, to what its type promises. */
export function checkedGraph(value: unknown, arcs: boolean = false): Multigraph {
  const { order, directed = arcs, neighbours, edges, labels } = (value ?? {}) as Partial<Graph & Multigraph>;
  const lists = neighbours ?? edges;
  if (!Number.isSafeInteger(order) || Number(order) < 0 || typeof directed !== "boolean" || !isTable(lists))
    throw new InputError("that is no graph; make one with fromEdges(order, edges)");
  const count = order as number;
  if (neighbours !== undefined && neighbours.length !== count)
    throw new InputError(`the graph has ${count} vertices, but neighbours for ${neighbours.length}`);
  if (labels !== undefined && !(Array.isArray(labels) && labels.length === count))
    throw new InputError(`the graph has ${count} vertices, and needs as many labels`);

  const pairs = neighbours?.flatMap((list, from) => list.map((to): Edge => [from, to])) ?? (edges as Edge[]);
  const isVertex = (end: number): boolean => Number.isInteger(end) && end >= 0 && end < count;
  const stray = pairs.find((pair) => pair.length !== 2 || !pair.every(isVertex));
  if (stray !== undefined)
    throw new InputError(
      `the edge ${JSON.stringify(stray)} does not join two of the vertices 0 to ${count - 1}`,
    );
  const graph = { order: count, directed, edges: pairs, labels: labels?.map(String) };
  if (neighbours === undefined || directed) return graph;

  const sets = neighbours.map((list) => new Set(list));
  const oneWay = pairs.find(([from, to]) => !sets[to].has(from));
  if (oneWay !== undefined)
    throw new InputError(
      `the graph is not directed, but ${oneWay[0]} is no neighbour of its neighbour ${oneWay[1]}`,
    );
  return { ...graph, edges: pairs.filter(([from, to]) => from <= to) };
}

function isTable(value: unknown): boolean {
  return Array.isArray(value) && Array.from(value).every(Array.isArray);
}
