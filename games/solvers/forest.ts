// Forest removal. A move may take edges from several components, so the game is not their sum.
import { ForestKernel } from "../../kernel/forest.js";
import { type Edge, edgesOf, type Graph } from "../graph/graph.js";
import { cyclesAndForest } from "../theory/cycles-and-forest.js";
import { type Shortfall, type Solution, type SolveContext, solved } from "./context.js";

/** Values are computed for graphs with at most this many vertices that have an edge, or this many edges. */
export const MAX_FOREST_ORDER: number = 8;
export const MAX_FOREST_EDGES: number = 22;

/** Up to this many edges, 8 vertices do not repay the 256 MiB that their complete host takes. */
const FEW_EDGES: number = 10;
const MAX_CLASS_BYTES: number = 2 ** 26;
const MIN_CLASS_BYTES: number = 2 ** 16;
const IDLE_MS: number = 5000;

/** The thread's kernels, by host. No value in them rests on Theorem 4, so every caller may use them. */
const kernels: Map<string, ForestKernel> = new Map();
let idle: NodeJS.Timeout | undefined;

/** Drops the other kernels if they would not fit beside it. */
function kernelFor(
  host: string,
  bytes: number,
  budget: number,
  create: () => ForestKernel | null,
): ForestKernel | null {
  if (bytes > budget) return null;
  const held = [...kernels.values()].reduce((sum, kernel) => sum + kernel.bytes, 0);
  if (held + (kernels.has(host) ? 0 : bytes) > budget) kernels.clear();
  const kernel = kernels.get(host) ?? create();
  if (kernel) kernels.set(host, kernel);
  return kernel;
}

interface Placed {
  readonly kernel: ForestKernel;
  readonly position: number;
}

function inCompleteHost(edges: readonly Edge[], order: number, budget: number): Placed | null {
  const size = (order * (order - 1)) / 2;
  const kernel = kernelFor(`K${order}`, 2 ** size, budget, () => {
    const pairs: Edge[] = [];
    for (let b = 0; b < order; b++) for (let a = 0; a < b; a++) pairs.push([a, b]);
    const fresh = ForestKernel.create(size, 0);
    fresh?.setHost(pairs, true);
    return fresh;
  });
  return (
    kernel && { kernel, position: edges.reduce((set, [a, b]) => set | (1 << ((b * (b - 1)) / 2 + a)), 0) }
  );
}

function asOwnHost(edges: readonly Edge[], budget: number): Placed | null {
  const maxEdges = Math.min(MAX_FOREST_EDGES, Math.floor(Math.log2(budget / 2)));
  const classBytes = Math.min(MAX_CLASS_BYTES, 2 ** Math.floor(Math.log2(budget / 4)));
  if (edges.length > maxEdges || classBytes < MIN_CLASS_BYTES) return null;
  const kernel = kernelFor(`own ${maxEdges}`, 2 ** maxEdges + classBytes, budget, () =>
    ForestKernel.create(maxEdges, classBytes),
  );
  kernel?.setHost(edges, false);
  return kernel && { kernel, position: 2 ** edges.length - 1 };
}

/** The edges, smaller end first, with the vertices that have none left out of the numbering. */
function compacted(graph: Graph): { readonly order: number; readonly edges: Edge[] } {
  let order = 0;
  const names = graph.neighbours.map((list) => (list.length > 0 ? order++ : -1));
  return { order, edges: edgesOf(graph).map(([a, b]): Edge => [names[a], names[b]]) };
}

export async function solveForest(graph: Graph, context: SolveContext): Promise<Solution> {
  const useTheorem = !context.without.includes("even-degrees");
  if (useTheorem && graph.neighbours.every((list) => list.length % 2 === 0)) return solved(0, 0);
  const unsolved = (shortfall: Shortfall, nodes: number): Solution =>
    useTheorem
      ? { grundy: null, outcome: "N", shortfall, ruledOut: [0], nodes }
      : { grundy: null, outcome: null, shortfall, nodes };

  const { order, edges } = compacted(graph);
  // With no cycle, any edges may go: a Nim heap.
  if (edges.length < order && cyclesAndForest(graph).cycles.length === 0) return solved(edges.length, 0);
  if (order > MAX_FOREST_ORDER && edges.length > MAX_FOREST_EDGES) {
    return unsolved(useTheorem ? "outcome-only" : "memory-limit", 0);
  }
  const budget = context.memoryBytes;
  const dense = order < MAX_FOREST_ORDER || (order === MAX_FOREST_ORDER && edges.length > FEW_EDGES);
  const placed =
    (dense ? inCompleteHost(edges, Math.max(order, 7), budget) : null) ?? asOwnHost(edges, budget);
  if (!placed) return unsolved("memory-limit", 0);
  const { result, nodes } = placed.kernel.metered(
    (count) => context.keepGoing(count),
    (kernel) => kernel.grundy(placed.position),
  );
  // Other solvers have the same budget, so the tables go once they are no longer in use.
  clearTimeout(idle);
  idle = setTimeout(() => kernels.clear(), IDLE_MS);
  // A browser's timer is a number, and keeps nothing alive.
  idle.unref?.();
  return result < 0 ? unsolved("stopped", nodes) : solved(result, nodes);
}
