// The domination game on a graph or digraph, in misère play.
import { MisereKernel } from "../../kernel/misere.js";
import type { Graph } from "../graph/graph.js";
import { vertexSet } from "../graph/vertex-set.js";
import type { Shortfall, SolveContext } from "../solvers/context.js";
import { keptTable } from "../solvers/kept-table.js";
import { type MisereSolver, orShortfall, solveInKernel, unsolved } from "./questions.js";

export interface MisereTuning {
  /** Automorphisms, each listing the image of every vertex. Any will do, or none. */
  symmetries?(): readonly (readonly number[])[];
  /** Components of up to this many vertices are replaced by their reduced trees. */
  readonly smallOrder?: number;
}

const GAME_SHARE: number = 1 / 4;
const SMALL_ORDER: number = 14;

/** The trees serve every graph, and the table of positions only the one of `solver`. */
class KeptKernel {
  kernel?: MisereKernel;
  solver?: object;

  get bytes(): number {
    return this.kernel?.bytes ?? 0;
  }
}

/** A position is a list of the graph's vertices. */
export function misereGraphSolver(graph: Graph, tuning: MisereTuning = {}): MisereSolver<readonly number[]> {
  const solver = {};

  function withKernel<Result extends { readonly shortfall?: Shortfall }>(
    context: SolveContext,
    work: (kernel: MisereKernel) => Result,
  ): Result | Shortfall {
    const kept = keptTable(KeptKernel, context.memoryBytes);
    const wasEmpty = kept.bytes !== context.memoryBytes;
    const result = orShortfall(() => {
      if (wasEmpty) [kept.kernel, kept.solver] = [undefined, undefined];
      kept.kernel ??= new MisereKernel(context.memoryBytes, GAME_SHARE);
      const { kernel } = kept;
      kernel.keepGoing = (nodes) => context.keepGoing(nodes);
      if (kept.solver !== solver) {
        const { smallOrder = SMALL_ORDER } = tuning;
        kernel.useGraph(graph.neighbours, (graph.order > smallOrder && tuning.symmetries?.()) || []);
        kernel.exports.setSmallOrder(smallOrder);
        kept.solver = solver;
      }
      return work(kernel);
    });
    if ((typeof result === "string" ? result : result.shortfall) !== "memory-limit") return result;
    kept.kernel = undefined;
    return wasEmpty ? result : withKernel(context, work);
  }

  return {
    solve(vertices, context) {
      const result = withKernel(context, (kernel) =>
        solveInKernel(kernel, vertexSet(graph.order, vertices), 0),
      );
      return typeof result === "string" ? unsolved(result, 0) : result;
    },
    isLost(vertices, context) {
      const result = withKernel(context, (kernel) => ({
        shortfall: undefined,
        isLost: kernel.hasValue(vertexSet(graph.order, vertices), 0, 0),
      }));
      return typeof result === "string" ? result : result.isLost;
    },
  };
}
