// What the default export of a game file or a claim file is called with, so that the file needs no import and can lie anywhere.
export { automorphisms, canonicalKey, orbits } from "./canon/canonical.js";
export { digraphsOfOrder, posetsOfOrder } from "./canon/enumerate.js";
export { claims } from "./claims/registry.js";
export { between, everyGraph, everyProduct, graphs } from "./claims/support/ranges.js";
export { cyclePower, path } from "./claims/support/rows.js";
export { chainGame, graphGame, heapGame, integer, ruleGame } from "./definitions/index.js";
export { decodeGraph, encodeGraph } from "./formats/graph6.js";
export { afterMove, edgesOf, fromEdges, fromRelation, induced, overlapGraph } from "./graph/graph.js";
export * from "./theory/index.js";
