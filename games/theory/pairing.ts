import { type Graph, induced } from "../graph/graph.js";
import { componentsOf } from "./components.js";

/** The hypothesis of Theorem 1: s is an automorphism, s(s(u)) = u, and s(u) is never in N[u]. */
export function isPairing(graph: Graph, s: readonly number[]): boolean {
  if (s.length !== graph.order) return false;
  if (!s.every((v, u) => v !== u && s[v] === u && !graph.neighbours[u].includes(v))) return false;
  return graph.neighbours.every((list, u) => {
    const image = list.map((v) => s[v]).sort((a, b) => a - b);
    const target = graph.neighbours[s[u]];
    return image.length === target.length && image.every((v, index) => v === target[index]);
  });
}

/** Theorem 1's automorphism as the list of s(u), or null if there is none. Exponential at worst. */
export function findPairing(graph: Graph): number[] | null {
  return tryPairing(graph, Number.POSITIVE_INFINITY);
}

/**
 * As `findPairing`, but gives up after visiting about `effort` vertices and arcs, so null proves nothing.
 * The default is some tens of milliseconds.
 */
export function tryPairing(graph: Graph, effort: number = 5_000_000): number[] | null {
  if (graph.order % 2 === 1) return null;
  const budget: Budget = { left: effort };
  const s: number[] = new Array(graph.order);
  const pairUp = (first: number[], second: number[]): boolean => {
    const vertices = [...first, ...second];
    const sides = Int32Array.from(vertices, (_, index) => (index < first.length ? 0 : 1));
    const images = second.length > 0 ? sides.map((side) => 1 - side) : sides;
    budget.left -= graph.order;
    const found = budget.left > 0 ? extend(induced(graph, vertices), sides, images, budget) : null;
    for (const [index, image] of found?.entries() ?? []) s[vertices[index]] = vertices[image];
    return found !== null;
  };
  // Isomorphic components may always be swapped, so only an odd one out needs a pairing of its own.
  const single: number[][] = [];
  for (const component of componentsOf(graph)) {
    const partner = single.findIndex(
      (other) => other.length === component.length && pairUp(other, component),
    );
    if (partner >= 0) single.splice(partner, 1);
    else single.push(component);
  }
  return single.every((component) => pairUp(component, [])) ? s : null;
}

/** False only if there is no pairing: that would give each colour an even number of vertices. */
export function mayHavePairing(graph: Graph): boolean {
  let colours: Int32Array = new Int32Array(graph.order);
  for (let round = 0; round < 3; round++) colours = refined(graph, colours, { left: 0 });
  return colours.reduce((odd, colour) => odd ^ colour, 0) === 0;
}

interface Budget {
  left: number;
}

/**
 * Looks for a pairing with after[s(u)] = before[u]. Colours are hashes: a collision can only widen the
 * search, and `isPairing` has the last word.
 */
function extend(graph: Graph, before: Int32Array, after: Int32Array, budget: Budget): number[] | null {
  for (let known = 0, count = new Set(before).size; count > known; count = new Set(before).size) {
    if (budget.left <= 0) return null;
    known = count;
    before = refined(graph, before, budget);
    after = refined(graph, after, budget);
  }
  const cells = new Map<string, number[]>();
  for (let u = 0; u < graph.order; u++) {
    const name = `${before[u]} ${after[u]}`;
    if (!cells.get(name)?.push(u)) cells.set(name, [u]);
  }
  const guess: number[] = new Array(graph.order);
  let branch: { u: number; images: number[] } | undefined;
  for (const cell of cells.values()) {
    const [u] = cell;
    // As s is its own inverse, s(u) has u's two colours the other way round.
    const opposite = cells.get(`${after[u]} ${before[u]}`);
    if (opposite?.length !== cell.length || (opposite === cell && cell.length % 2 === 1)) return null;
    const near = new Set(graph.neighbours[u]);
    const images = opposite.filter((v) => v !== u && !near.has(v));
    if (images.length === 0) return null;
    if (cell.length > 1 && images.length < (branch?.images.length ?? graph.order)) branch = { u, images };
    for (const [index, v] of cell.entries()) guess[v] = opposite[cell.length - 1 - index];
  }
  if (isPairing(graph, guess)) return guess;
  if (!branch) return null;
  const { u, images } = branch;
  // Vertices with the same neighbours are interchangeable, so one of them stands for all.
  const distinct = graph.directed
    ? images
    : new Map(images.map((v) => [graph.neighbours[v].join(), v])).values();
  for (const v of distinct) {
    const [one, other] = [mix(before[u] + 1), mix(before[v] + 2)];
    const found = extend(
      graph,
      before.with(u, one).with(v, other),
      after.with(v, one).with(u, other),
      budget,
    );
    if (found || budget.left <= 0) return found;
  }
  return null;
}

/** One round of colour refinement, over arcs both ways. */
function refined(graph: Graph, colours: Int32Array, budget: Budget): Int32Array {
  const next = colours.slice();
  for (let u = 0; u < graph.order; u++) {
    const sent = mix(colours[u] ^ 0x51ed27);
    for (const v of graph.neighbours[u]) {
      next[v] += sent;
      if (graph.directed) next[u] += mix(colours[v] ^ 0x2545f491);
    }
    budget.left -= 4 + graph.neighbours[u].length;
  }
  return next.map(mix);
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) + 0x3c6ef372;
}
