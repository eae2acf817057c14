// The positions on which the search is judged: nine classes of graphs, drawn from a seed.
import { gridGraph } from "../games/families/grid.js";
import { kingGraph } from "../games/families/king.js";
import { type Edge, edgesOf, fromEdges, fromRelation, type Graph, induced } from "../games/graph/graph.js";
import { seededRandom, shuffled } from "../games/random.js";

type Random = () => number;

export interface MixedPosition {
  readonly kind: string;
  readonly name: string;
  readonly graph: Graph;
}

function permutation(count: number, random: Random): number[] {
  return shuffled(count, Math.floor(random() * 2 ** 31));
}

function withHoles(graph: Graph, holes: number, random: Random): Graph {
  return induced(graph, permutation(graph.order, random).slice(holes));
}

function lineGraph(graph: Graph): Graph {
  return fromRelation(edgesOf(graph), (a, b) => a.some((end) => b.includes(end)));
}

function randomGraph(order: number, edges: number, random: Random, directed: boolean = false): Graph {
  const pairs = edgesOf(fromRelation(permutation(order, random), () => true, directed));
  const chosen = permutation(pairs.length, random).slice(0, edges);
  return fromEdges(
    order,
    chosen.map((index) => pairs[index]),
    directed,
  );
}

/** Pairs the ends of edges at random, until no loop or double edge comes of it. */
function regularGraph(order: number, degree: number, random: Random): Graph {
  for (;;) {
    const ends = permutation(order * degree, random).map((end) => end % order);
    const graph = fromEdges(
      order,
      ends.flatMap((end, index): Edge[] => (index % 2 ? [[ends[index - 1], end]] : [])),
    );
    if (graph.neighbours.every((list) => list.length === degree)) return graph;
  }
}

/** The Gabriel graph of random points: two are joined if the disc between them holds no other. */
function planarGraph(order: number, random: Random): Graph {
  const points = Array.from({ length: order }, () => [random(), random()]);
  return fromRelation(points, ([ax, ay], [bx, by]) =>
    points.every(([x, y]) => (ax - x) * (bx - x) + (ay - y) * (by - y) >= 0),
  );
}

type Size = readonly [number, number, number?];

interface Kind {
  /** Chosen so that version 0.1.0 mostly takes 1 to 30 s. */
  readonly sizes: readonly Size[];
  readonly small: Size;
  draw(size: Required<Size>, random: Random): Graph;
}

// biome-ignore format: a table
const KINDS: Readonly<Record<string, Kind>> = {
  cram: {
    sizes: [[6, 7, 2], [5, 9, 2], [4, 12, 3]], small: [3, 5, 1],
    draw: ([rows, cols, holes], random) => lineGraph(withHoles(gridGraph(rows, cols), holes, random)),
  },
  grid: {
    sizes: [[7, 8, 3], [6, 10, 4], [5, 12, 3]], small: [4, 4, 1],
    draw: ([rows, cols, holes], random) => withHoles(gridGraph(rows, cols), holes, random),
  },
  king: {
    sizes: [[8, 9, 6], [7, 10, 4], [6, 12, 3]], small: [4, 5, 1],
    draw: ([rows, cols, holes], random) => withHoles(kingGraph(rows, cols), holes, random),
  },
  "arc-kayles": {
    sizes: [[34, 61], [30, 68], [40, 63]], small: [10, 14],
    draw: ([order, edges], random) => lineGraph(randomGraph(order, edges, random)),
  },
  sparse: {
    sizes: [[48, 72], [46, 92], [54, 160]], small: [16, 24],
    draw: ([order, edges], random) => randomGraph(order, edges, random),
  },
  dense: {
    sizes: [[88, 1150], [136, 3700], [240, 14300]], small: [24, 100],
    draw: ([order, edges], random) => randomGraph(order, edges, random),
  },
  regular: {
    sizes: [[40, 3], [42, 4], [46, 5]], small: [14, 3],
    draw: ([order, degree], random) => regularGraph(order, degree, random),
  },
  planar: {
    sizes: [[54, 0], [56, 0], [58, 0]], small: [16, 0],
    draw: ([order], random) => planarGraph(order, random),
  },
  directed: {
    sizes: [[31, 78], [36, 180], [48, 560]], small: [12, 30],
    draw: ([order, arcs], random) => randomGraph(order, arcs, random, true),
  },
};

/** Three graphs of each size, or one small one of each class. */
export function mixedPositions(seed: number, small: boolean = false): MixedPosition[] {
  return Object.entries(KINDS).flatMap(([kind, { sizes, small: least, draw }], place) =>
    (small ? [least] : [...sizes, ...sizes, ...sizes]).map(([a, b, c = 0], index) => {
      const graph = draw([a, b, c], seededRandom(1000 * seed + 10 * place + index));
      return { kind, name: `${kind} ${index + 1}, ${graph.order} vertices`, graph };
    }),
  );
}
