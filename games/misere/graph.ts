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
  /** False keeps that bound from moving as the search goes on. */
  readonly balanced?: boolean;
}

export interface MisereGraphSolver extends MisereSolver<readonly number[]> {
  hasValue(vertices: readonly number[], k: number, context: SolveContext): boolean | Shortfall;
}

const GAME_SHARE: number = 1 / 8;
const FIRST_SMALL_ORDER: number = 13;

/** The trees serve every graph, and the table of positions only the one of `solver`. */
class KeptKernel {
  kernel?: MisereKernel;
  solver?: object;

  get bytes(): number {
    return this.kernel?.bytes ?? 0;
  }
}

/** A position is a list of the graph's vertices. */
export function misereGraphSolver(graph: Graph, tuning: MisereTuning = {}): MisereGraphSolver {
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
        const { smallOrder = FIRST_SMALL_ORDER } = tuning;
        kernel.useGraph(
          graph.neighbours,
          graph.directed,
          (graph.order > smallOrder && tuning.symmetries?.()) || [],
        );
        kernel.setSmallOrder(smallOrder, tuning.balanced ?? true);
        kept.solver = solver;
      }
      return work(kernel);
    });
    if ((typeof result === "string" ? result : result.shortfall) !== "memory-limit") return result;
    kept.kernel = undefined;
    return wasEmpty ? result : withKernel(context, work);
  }

  function hasValue(vertices: readonly number[], k: number, context: SolveContext): boolean | Shortfall {
    const result = withKernel(context, (kernel) => ({
      shortfall: undefined,
      holds: kernel.hasValue(vertexSet(graph.order, vertices), 0, k),
    }));
    return typeof result === "string" ? result : result.holds;
  }

  return {
    solve(vertices, context) {
      const result = withKernel(context, (kernel) =>
        solveInKernel(kernel, vertexSet(graph.order, vertices), 0),
      );
      return typeof result === "string" ? unsolved(result, 0) : result;
    },
    hasValue,
    isLost: (vertices, context) => hasValue(vertices, 0, context),
  };
}
