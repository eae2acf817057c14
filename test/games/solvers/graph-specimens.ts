import { edgesOf, fromEdges, fromRelation, induced } from "../../../games/graph/graph.js";

export const upTo = (n) => [...Array(n).keys()];

/** Numbers in [0, 1), the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export function relabelled(graph, random) {
  const keys = upTo(graph.order).map(random);
  return induced(
    graph,
    upTo(graph.order).sort((a, b) => keys[a] - keys[b]),
  );
}

export function randomGraph(order, density, random, directed = false) {
  const pairs = upTo(order).flatMap((a) => upTo(directed ? order : a).map((b) => [a, b]));
  return fromEdges(
    order,
    pairs.filter(() => random() < density),
    directed,
  );
}

/** `order` vertices of the graph, chosen at random. */
export function sampleOf(graph, order, random) {
  return induced(relabelled(graph, random), upTo(order));
}

export function disjoint(...graphs) {
  let first = 0;
  const neighbours = graphs.flatMap((graph) => {
    const lists = graph.neighbours.map((list) => list.map((to) => to + first));
    first += graph.order;
    return lists;
  });
  return { order: first, directed: graphs[0].directed, neighbours };
}

export function lineGraph(graph) {
  return fromRelation(edgesOf(graph), (a, b) => a.some((end) => b.includes(end)));
}

/** Small graphs are sent down each of the paths that are meant for large ones. */
export const tunings = {
  usual: undefined,
  "by sets": { method: "sets" },
  "by sets, all in the table": { method: "sets", off: ["small-sets"] },
  "by sets, with a recursion that soon gives up": { method: "sets", recursionNodes: 3 },
  "by sets, shared in a 4 KiB table": { method: "sets", sharesSets: true, tableBytes: 4096 },
  "by sets, shared, narrow only to 9 cells": { method: "sets", sharesSets: true, narrowCells: 9 },
  "by shapes": { method: "shapes" },
  "by the shapes of edges": { method: "edge-shapes" },
  "narrow only to 6 cells": { narrowCells: 6, method: "edge-shapes" },
  "narrow only to 9 cells, by sets": { narrowCells: 9, method: "sets" },
  "wide only": { narrowCells: 0 },
  "a 4 KiB table": { tableBytes: 4096, narrowCells: 10, method: "edge-shapes" },
};
