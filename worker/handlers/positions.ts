import type { Params } from "../../games/families/family.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import type { Solution, SolveContext } from "../../games/solvers/context.js";
import type { JobTools } from "../../queue/handler.js";
import type { PositionsPayload, PositionsResult, Remark } from "../../queue/jobs/positions.js";
import { gameOfJob } from "../job-game.js";
import { solveRelabelled } from "../relabel.js";

export async function handle(job: PositionsPayload, tools: JobTools): Promise<PositionsResult> {
  const family = await gameOfJob(job.family, job.file, tools);
  const result = { grundy: [] as (number | null)[], microseconds: [] as number[], nodes: [] as number[] };
  const remarks: Remark[] = [];
  const limit = job.timeLimitMs ?? Number.POSITIVE_INFINITY;
  let started = performance.now();
  let maySplit = false;
  let impatient = false;
  const keepGoing = (_nodes: number, hasMemo?: boolean): boolean => {
    const patience = (hasMemo && job.memoPatienceMs) || job.patienceMs || limit;
    impatient = maySplit && patience < limit;
    return !tools.cancelled() && performance.now() - started < (impatient ? patience : limit);
  };
  const context: SolveContext = {
    memoryBytes: Math.min(tools.memoryBytes, job.memoryBytes ?? Number.POSITIVE_INFINITY),
    without: job.without ?? [],
    cache: job.noCache ? undefined : tools.cache,
    keepGoing,
  };

  const batchEnd = started + (job.batchMs ?? Number.POSITIVE_INFINITY);
  for (let index = 0; index < job.params.length && started < batchEnd; index++) {
    tools.workOn(index, job.timeLimitMs === undefined ? limit : Date.now() + limit);
    if (family.file !== undefined) tools.watchForStall();
    const params: Params = JSON.parse(job.params[index]);
    maySplit = family.moveGraph !== undefined && family.searchesMoveGraph?.(params, context) === true;

    const solution = await (job.relabel !== undefined
      ? solveRelabelled(family, params, job.relabel + index, context)
      : family.solve(params, context));
    const shortfall = shortfallOf(solution, impatient);
    maySplit = false;
    const moves = job.moves
      ? await family.winningMoves(params, context, job.labels?.[index] ?? undefined)
      : undefined;

    const ended = performance.now();
    result.grundy.push(solution.grundy);
    result.microseconds.push(Math.round((ended - started) * 1000));
    result.nodes.push(solution.nodes);
    const { usedCache, genus } = solution;
    if (solution.grundy === null || usedCache || genus || solution.evictions || moves) {
      const { evictions } = solution;
      const moveGraph = shortfall.status === "hard" ? family.moveGraph?.(params).graph : undefined;
      remarks.push({
        index,
        genus,
        usedCache,
        evictions,
        moves,
        graph: moveGraph && encodeGraph(moveGraph),
        ...shortfall,
      });
    }
    started = ended;
  }
  return { ...result, remarks };
}

function shortfallOf(
  solution: Solution,
  impatient: boolean,
): Pick<Remark, "status" | "outcome" | "ruledOut"> {
  if (solution.grundy !== null) return {};
  const { shortfall = "stopped", outcome, ruledOut } = solution;
  return {
    status: shortfall !== "stopped" ? shortfall : impatient ? "hard" : "time-limit",
    outcome,
    ruledOut,
  };
}
