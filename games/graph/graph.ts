export type Edge = readonly [from: number, to: number];

/** A simple graph or digraph on the vertices 0 … order-1. */
export interface Graph {
  readonly order: number;
  readonly directed: boolean;
  /** Out-neighbours of each vertex, ascending, with no loop and no repeat. */
  readonly neighbours: readonly (readonly number[])[];
}

/** A graph as a file gives it: loops and parallel edges are kept. */
export interface Multigraph {
  readonly order: number;
  readonly directed: boolean;
  readonly edges: readonly Edge[];
  /** The file's names for the vertices; absent where it numbers them from 0. */
  readonly labels?: readonly string[];
}

/** The most vertices that the search and the canonical form take. */
export const MAX_ORDER: number = 4096;

/** Drops loops and repeated edges, which mean nothing in the domination game. */
export function fromEdges(order: number, edges: Iterable<Edge>, directed: boolean = false): Graph {
  const lists: number[][] = [];
  for (let vertex = 0; vertex < order; vertex++) lists.push([]);
  for (const [from, to] of edges) {
    if (lists[from] === undefined || lists[to] === undefined)
      throw new RangeError(`the edge [${from},${to}] does not join two of the vertices 0 to ${order - 1}`);
    if (from === to) continue;
    lists[from].push(to);
    if (!directed) lists[to].push(from);
  }
  return { order, directed, neighbours: lists.map(ascendingWithoutRepeats) };
}

function ascendingWithoutRepeats(list: number[]): number[] {
  if (list.every((vertex, index) => index === 0 || list[index - 1] < vertex)) return list;
  return [...new Set(list)].sort((a, b) => a - b);
}

/** The graph on `items` in which a is joined to b when `joined(a, b)`. */
export function fromRelation<Item>(
  items: readonly Item[],
  joined: (a: Item, b: Item) => boolean,
  directed: boolean = false,
): Graph {
  const neighbours = items.map((a, from) => {
    const list: number[] = [];
    for (let to = 0; to < items.length; to++) if (to !== from && joined(a, items[to])) list.push(to);
    return list;
  });
  return { order: items.length, directed, neighbours };
}

/** Each arc of a digraph; each edge of a graph once, smaller end first. */
export function edgesOf(graph: Graph): Edge[] {
  return graph.neighbours.flatMap((list, from) =>
    list.filter((to) => graph.directed || from < to).map((to): Edge => [from, to]),
  );
}

/** The subgraph on `vertices`, with `vertices[i]` renamed i. Given every vertex, it relabels. */
export function induced(graph: Graph, vertices: readonly number[]): Graph {
  const renamed: number[] = new Array(graph.order).fill(-1);
  for (const [index, vertex] of vertices.entries()) renamed[vertex] = index;
  const neighbours = vertices.map((vertex) =>
    graph.neighbours[vertex]
      .map((other) => renamed[other])
      .filter((other) => other >= 0)
      .sort((a, b) => a - b),
  );
  return { order: vertices.length, directed: graph.directed, neighbours };
}

/** What a move of the domination game leaves: all but the vertex and its out-neighbours. */
export function afterMove(graph: Graph, vertex: number): Graph {
  const gone = new Set([vertex, ...graph.neighbours[vertex]]);
  return induced(
    graph,
    [...graph.neighbours.keys()].filter((other) => !gone.has(other)),
  );
}

/** The graph on sets of things, in which two are joined when they share one. On a graph's edges it is the line graph. */
export function overlapGraph(sets: readonly (readonly unknown[])[]): Graph {
  const holders = new Map<unknown, number[]>();
  for (const [index, set] of sets.entries()) {
    for (const thing of set) if (!holders.get(thing)?.push(index)) holders.set(thing, [index]);
  }
  const neighbours = sets.map((set, index) =>
    ascendingWithoutRepeats(
      set.flatMap((thing) => holders.get(thing) ?? []).filter((other) => other !== index),
    ),
  );
  return { order: sets.length, directed: false, neighbours };
}
