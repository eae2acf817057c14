import { ANY } from "../../kernel/search.js";
import type { Graph } from "../graph/graph.js";
import { allVertices, setAfterMove } from "../graph/vertex-set.js";
import { type Solution, type SolveContext, solved } from "./context.js";
import { GraphSearch, type Tuning } from "./graph-search.js";

const PAIRING_AFTER_MS: number = 60;
/** Beyond this, the attempt would hold the thread for longer than a slice may. */
const PAIRING_ARCS: number = 200_000;

/** The kernel's own test is quick but can miss the pairing of a graph with many symmetries. This one is tried once. */
function latePairing(search: GraphSearch): () => Promise<number | null> {
  const { graph, context } = search;
  let due = graph.order % 2 === 0 && !context.without.includes("pairing");
  return async (): Promise<number | null> => {
    if (!due || search.spentMs < PAIRING_AFTER_MS) return null;
    due = false;
    if (graph.neighbours.reduce((arcs, list) => arcs + list.length, 0) > PAIRING_ARCS) return null;
    return (await import("../theory/pairing.js")).tryPairing(graph) ? 0 : null;
  };
}

/** The Grundy value of the domination game on a graph or digraph. */
export async function solveGraph(graph: Graph, context: SolveContext, tuning?: Tuning): Promise<Solution> {
  const search = new GraphSearch(graph, context, tuning);
  const result = await search.ask(allVertices(graph), ANY, undefined, latePairing(search));
  const { nodes, evictions, usedCache } = search;
  const ruledOut = typeof result === "number" ? [] : search.ruledOut();
  search.close();
  if (typeof result === "number") return { ...solved(result, nodes), evictions, usedCache };
  const outcome = ruledOut.includes(0) ? "N" : null;
  return { grundy: null, outcome, shortfall: result, ruledOut, nodes, evictions, usedCache };
}

/** The vertices whose move leaves a second-player win. */
export async function winningVertices(
  graph: Graph,
  context: SolveContext,
): Promise<{ vertices: number[]; complete: boolean }> {
  const search = new GraphSearch(graph, context);
  const vertices: number[] = [];
  let complete = search.fits;
  for (let vertex = 0; complete && vertex < graph.order; vertex++) {
    const result = await search.ask(setAfterMove(graph, allVertices(graph), vertex), 0);
    if (result === 0) vertices.push(vertex);
    complete = typeof result === "number";
  }
  search.close();
  return { vertices, complete };
}
