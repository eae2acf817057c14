import { automorphisms } from "../canon/canonical.js";
import type { Graph } from "../graph/graph.js";

/** Each costs time at every option, so a large group gives only some. */
const MOST_SYMMETRIES: number = 47;

/** Automorphisms other than the identity, the shortest products of generators first. */
export function symmetriesOf(graph: Graph): number[][] {
  const generators = automorphisms(graph);
  const identity = [...graph.neighbours.keys()];
  const found = new Map([[String(identity), identity]]);
  for (const symmetry of found.values()) {
    for (const generator of generators) {
      const product = symmetry.map((vertex) => generator[vertex]);
      if (found.size <= MOST_SYMMETRIES) found.set(String(product), product);
    }
  }
  return [...found.values()].slice(1);
}
