import type { Graph } from "../../games/graph/graph.js";
import { InputError } from "../../games/input-error.js";
import { answerQuestion, type Progress } from "../../games/solvers/graph-questions.js";
import type { JobTools } from "../../queue/handler.js";
import type { SubPositionsPayload } from "../../queue/jobs/sub-positions.js";
import { gameOfJob } from "../job-game.js";

/** The search keeps what it has learnt of the moves for as long as it is given the same graph. */
let last: { readonly position: string; readonly graph: Graph } | undefined;

export async function handle(job: SubPositionsPayload, tools: JobTools): Promise<Progress> {
  const position = `${job.family} ${job.params}`;
  if (last?.position !== position) {
    const graph = (await gameOfJob(job.family, job.file, tools)).moveGraph?.(JSON.parse(job.params)).graph;
    if (graph === undefined) throw new InputError(`${job.family} has no move-graph to search`);
    last = { position, graph };
  }
  const end = performance.now() + job.mostMs;
  return answerQuestion(last.graph, job.question, job.mostNodes, {
    memoryBytes: Math.min(tools.memoryBytes, job.memoryBytes ?? Number.POSITIVE_INFINITY),
    without: job.without ?? [],
    cache: tools.cache,
    keepGoing: () => !tools.cancelled() && performance.now() < end,
  });
}
