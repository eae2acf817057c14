import { ANY, type Layout, NO_MOVE } from "../../kernel/search.js";
import type { Graph } from "../graph/graph.js";
import type { Shortfall, Solution, SolveContext } from "./context.js";
import { CacheTask } from "./graph-cache.js";
import { ALL_SHORTCUTS, GraphSearch, type Task } from "./graph-search.js";
import { TeamTask } from "./graph-team.js";

const PAIRING_AFTER_MS: number = 300;
/** Beyond this, the attempt would hold the thread for longer than a slice may. */
const PAIRING_ARCS: number = 200_000;

function solution(search: GraphSearch, result: number | Shortfall): Solution {
  const { nodes, evictions } = search;
  const { usedCache } = search.held;
  if (typeof result === "number")
    return { grundy: result, outcome: result === 0 ? "P" : "N", nodes, evictions, usedCache };
  const ruledOut = search.fits ? search.ruledOut() : [];
  const outcome = ruledOut.includes(0) ? "N" : null;
  return { grundy: null, outcome, shortfall: result, ruledOut, nodes, evictions, usedCache };
}

/** The kernel's own test is quick but can miss the pairing of a graph with many symmetries. */
function pairingTask({ graph, context }: GraphSearch): Task {
  let due = graph.order % 2 === 0 && !context.without.includes("pairing");
  return {
    between: (spentMs: number): Promise<number | null> | null => {
      if (!due || spentMs < PAIRING_AFTER_MS) return null;
      due = false;
      if (graph.neighbours.reduce((arcs, list) => arcs + list.length, 0) > PAIRING_ARCS) return null;
      return import("../theory/pairing.js").then(({ tryPairing }) => (tryPairing(graph) ? 0 : null));
    },
  };
}

async function rootValue(search: GraphSearch): Promise<number | Shortfall> {
  const { team, cache } = search.context;
  const tasks: Task[] = [pairingTask(search)];
  if (team) tasks.push(new TeamTask(search, team));
  // What the cache holds may rest on any of the shortcuts.
  if (cache && search.held.shortcuts === ALL_SHORTCUTS) tasks.push(new CacheTask(search, cache));
  const result = await search.finish(tasks);
  if (typeof result === "number") for (const task of tasks) await task.solved?.(result, search.spentMs);
  return result;
}

/** The Grundy value of the domination game on a graph or digraph. `layout` is for tests of the kernel. */
export async function solveGraph(graph: Graph, context: SolveContext, layout?: Layout): Promise<Solution> {
  const search = new GraphSearch(graph, context, layout);
  let result: number | Shortfall = "memory-limit";
  if (search.fits)
    result = search.begin(NO_MOVE, ANY) ? search.held.kernel.calls.answer() : await rootValue(search);
  const found = solution(search, result);
  search.close();
  return found;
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
    search.begin(vertex, 0);
    const result = await search.finish([]);
    if (result === 0) vertices.push(vertex);
    complete = typeof result === "number";
  }
  search.close();
  return { vertices, complete };
}
