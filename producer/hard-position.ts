import type { WorkerIdentity } from "../games/worker-identity.js";
import { JobFailure } from "../queue/job.js";
import type { PositionsJob, PositionsPayload } from "../queue/jobs/positions.js";
import type { Queue } from "../queue/queue.js";
import type { Checkpoints } from "../store/cache/checkpoints.js";
import { type Answer, answersOf, failedAnswer } from "./answers.js";
import { Checkpointer } from "./checkpointer.js";
import { follow } from "./signals.js";
import { Window } from "./window.js";

/** Each solver reads what every other one writes, so a larger team would spend its time reading. */
const MOST_SOLVERS: number = 16;

/** Two runs may hold the same position, and must not close one another's topic. */
const openTopics: Set<string> = new Set();

export interface Finished {
  readonly answer: Answer;
  readonly worker: WorkerIdentity;
}

export interface TeamWork {
  readonly queue: Queue;
  readonly signal: AbortSignal;
  readonly job: Omit<PositionsPayload, "params" | "labels">;
  /** Where hard positions keep their progress, if anywhere. */
  readonly checkpoints?: Checkpoints;
}

/**
 * Gives one position to as many threads as are idle, a job each. They lock its sub-positions from one another and
 * trade what they prove, through a topic. The first to know the value ends the rest. `finish` is called before
 * they are withdrawn, or a runner-up's result could be stored first, as one that no run asked for.
 */
export async function solveAsTeam(
  { queue, signal, job, checkpoints }: TeamWork,
  params: string,
  begun: Finished,
  finish: (last: Finished) => void,
): Promise<void> {
  const timeLimitMs =
    job.timeLimitMs === undefined ? undefined : job.timeLimitMs - 1000 * begun.answer.seconds;
  if (timeLimitMs !== undefined && timeLimitMs <= 0) return finish(begun);
  const position = [job.family, params, ...(job.without ?? []).map((name) => `without ${name}`)].join(" ");
  // Named by the position, so that a restarted coordinator finds the solvers that are still at work.
  // Findings name their graphs in full, so two positions on one topic could only waste time.
  // The module is slow to load, and few runs get this far.
  let topic = process.getBuiltinModule("node:crypto").createHash("sha256").update(position).digest("hex");
  while (openTopics.has(topic)) topic += "x";
  openTopics.add(topic);
  const checkpointer = new Checkpointer(queue, topic, position, checkpoints);
  const { controller: team, release } = follow(signal);
  const solvers = new Window(queue);
  const ended: Finished[] = [];
  let started = 0;

  async function startSolver(solver: number): Promise<void> {
    const bytesPerSecond = queue.bandwidth / Math.max(1, Math.min(MOST_SOLVERS, queue.capacity()) - 1);
    const payload = {
      ...job,
      params: [params],
      timeLimitMs,
      team: { topic, solver, bytesPerSecond, tradeMs: queue.tradeMs },
    };
    try {
      const { result, worker } = await queue.run<PositionsJob>("positions", payload, { signal: team.signal });
      ended.push({ answer: answersOf(result)[0], worker });
    } catch (error) {
      if (error instanceof JobFailure)
        ended.push({ answer: failedAnswer(error.failure, timeLimitMs), worker: error.worker });
      else if (!team.signal.aborted) throw error;
    }
  }

  let solved = false;
  try {
    do {
      const hasIdleThread = (): boolean =>
        ended.length === 0 && started < MOST_SOLVERS && queue.pending() < queue.capacity();
      while (started === 0 || hasIdleThread()) solvers.add(startSolver(started++));
      await solvers.change();
      signal.throwIfAborted();
      checkpointer.saveIfDue();
    } while (solvers.size > 0 && decisive(ended) === undefined);
    const { answer, worker } = decisive(ended) ?? ended[0];
    const restsOnOthers = started > 1 || checkpointer.resumed || worker.name !== begun.worker.name;
    finish({ worker, answer: combined(begun.answer, answer, restsOnOthers) });
    solved = answer.status === "solved";
  } finally {
    team.abort();
    release();
    openTopics.delete(topic);
    await checkpointer.close(solved);
  }
}

/** The result that ends a team's work, if one has come. Two that come together must agree. */
function decisive(ended: readonly Finished[]): Finished | undefined {
  const [first, ...others] = ended.filter(({ answer }) => answer.status === "solved");
  const rival = others.find(({ answer }) => answer.grundy !== first.answer.grundy);
  if (rival === undefined) return first ?? ended.find(({ answer }) => answer.status === "time-limit");
  const found = [first, rival].map(({ answer, worker }) => `${worker.name} found ${answer.grundy}`);
  const message = `its solvers disagree: ${found.join(", and ")}`;
  return { worker: first.worker, answer: failedAnswer({ reason: "crashed", message, at: null }) };
}

function combined(first: Answer, last: Answer, restsOnOthers: boolean): Answer {
  return {
    ...last,
    outcome: last.outcome ?? first.outcome,
    ruledOut:
      last.grundy === null ? [...new Set([...first.ruledOut, ...last.ruledOut])].sort((a, b) => a - b) : [],
    seconds: first.seconds + last.seconds,
    nodes: first.nodes + last.nodes,
    evictions: first.evictions + last.evictions,
    usedCache: first.usedCache || last.usedCache || restsOnOthers,
  };
}
