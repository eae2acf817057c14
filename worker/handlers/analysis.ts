import { Analyser } from "../../games/analysis/analyser.js";
import { type Analysis, Disagreement } from "../../games/analysis/analysis.js";
import { Play } from "../../games/analysis/play.js";
import { solverOf } from "../../games/analysis/position-solver.js";
import { InputError } from "../../games/input-error.js";
import type { SolveContext } from "../../games/solvers/context.js";
import type { JobTools } from "../../queue/handler.js";
import type { AnalysisPayload } from "../../queue/jobs/analysis.js";
import { gameOfJob } from "../job-game.js";

export async function handle(job: AnalysisPayload, tools: JobTools): Promise<Analysis> {
  const game = await gameOfJob(job.family, job.file, tools);
  if (game.file !== undefined) tools.watchForStall();
  const play = new Play(game, JSON.parse(job.params), job.labels);
  const analyser = new Analyser(play, solverOf(play), job.after);
  const deadline = performance.now() + (job.timeLimitMs ?? Number.POSITIVE_INFINITY);
  const context: SolveContext = {
    memoryBytes: Math.min(tools.memoryBytes, job.memoryBytes ?? Number.POSITIVE_INFINITY),
    without: job.without ?? [],
    // Even without the shared cache, the moves of one position share a table.
    cache: job.noCache ? {} : tools.cache,
    keepGoing: () => !tools.cancelled() && performance.now() < deadline,
  };
  try {
    await analyser.run(context, job.share);
    return analyser.current();
  } catch (error) {
    if (game.file === undefined || !(error instanceof Disagreement)) throw error;
    throw new InputError(
      `${play.rules.place()}: ${error.message}; do its solve and parts agree with its moves?`,
    );
  }
}
