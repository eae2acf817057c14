import type { Graph } from "./graph.js";

/** A simple graph whose edges are the vertices of its line graph. */
export interface Underlying {
  /** Vertex v of the line graph is the edge from `ends[2v]` to `ends[2v + 1]`. */
  readonly ends: readonly number[];
  readonly bipartite: boolean;
}

/**
 * The graph whose line graph this is, or null. Three edges that meet pairwise share an end if some other edge meets
 * an odd number of them (van Rooij and Wilf). That misses a few small graphs, and what it proposes is checked in full.
 */
export function underlyingGraph({ order, directed, neighbours }: Graph): Underlying | null {
  if (directed) return null;
  const around = neighbours.map((list) => new Set(list));
  const shareAnEnd = (triangle: readonly number[]): boolean =>
    triangle.some((corner) =>
      neighbours[corner].some(
        (other) => triangle.filter((vertex) => around[vertex].has(other)).length % 2 === 1,
      ),
    );
  /** For each end, the edges at it. */
  const stars: number[][] = [];
  const endsOf: number[][] = neighbours.map(() => []);
  const addStar = (star: number[]): void => {
    for (const edge of star) endsOf[edge].push(stars.length);
    stars.push(star);
  };
  for (let u = 0; u < order; u++) {
    for (const v of neighbours[u]) {
      if (endsOf[u].some((end) => endsOf[v].includes(end))) continue;
      if (endsOf[u].length >= 2) return null;
      addStar([u, v, ...neighbours[u].filter((w) => around[v].has(w) && shareAnEnd([u, v, w]))]);
    }
    while (endsOf[u].length < 2) addStar([u]);
    // The edges at its two ends must be its neighbours, each once.
    const met = endsOf[u].flatMap((end) => stars[end].filter((edge) => edge !== u)).sort((a, b) => a - b);
    if (met.length !== neighbours[u].length || met.some((edge, index) => edge !== neighbours[u][index]))
      return null;
  }
  if (endsOf.some((ends) => ends.length !== 2)) return null;
  return { ends: endsOf.flat(), bipartite: isBipartite(stars, endsOf) };
}

function isBipartite(stars: readonly (readonly number[])[], endsOf: readonly (readonly number[])[]): boolean {
  const sides: number[] = [];
  for (const first of stars.keys()) {
    if (sides[first] !== undefined) continue;
    sides[first] = 0;
    const queue = [first];
    for (const end of queue) {
      for (const edge of stars[end]) {
        const other = endsOf[edge][0] + endsOf[edge][1] - end;
        if (sides[other] === sides[end]) return false;
        if (sides[other] === undefined) queue.push(other);
        sides[other] = 1 - sides[end];
      }
    }
  }
  return true;
}
