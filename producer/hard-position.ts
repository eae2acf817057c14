import type { Graph } from "../games/graph/graph.js";
import { outcomeOf } from "../games/status.js";
import type { WorkerIdentity } from "../games/worker-identity.js";
import { JobFailure } from "../queue/job.js";
import type { PositionsPayload } from "../queue/jobs/positions.js";
import type { SubPositionsJob } from "../queue/jobs/sub-positions.js";
import type { Queue } from "../queue/queue.js";
import { type Answer, failedAnswer } from "./answers.js";
import { ProofTree, type Share } from "./proof-tree.js";
import { follow } from "./signals.js";
import { Window } from "./window.js";

/** A job's nodes. Short jobs waste little and hear early of each other's facts; long ones cost less to send. */
const LEAST_NODES: number = 16_000;
const MOST_NODES: number = 500_000;
/** Between those bounds, the jobs in flight come to this share of the work so far. */
const SHARE_IN_FLIGHT: number = 0.02;
/** With many threads, some are always between jobs, so a few jobs wait ready for them. */
const JOBS_PER_THREAD: number = 1.1;
/** A killed run loses no more than its jobs in flight. */
const JOB_MS: number = 15_000;

export interface Finished {
  readonly answer: Answer;
  readonly worker: WorkerIdentity;
}

export interface HardWork {
  readonly queue: Queue;
  readonly signal: AbortSignal;
  readonly job: Omit<PositionsPayload, "params" | "labels">;
}

/** Carries on a search that was given back as hard, as jobs on its sub-positions, one for each idle thread. */
export async function solveHard(
  work: HardWork,
  params: string,
  graph: Graph,
  begun: Finished,
): Promise<Finished> {
  return new HardPosition(work, params, graph, begun).solve();
}

class HardPosition {
  private readonly tree: ProofTree;
  private readonly jobs: Window;
  private readonly apart: string | undefined;
  /** It moves on by the time that the position waits for its turn, which is not held against its limit. */
  private started: number = performance.now();
  private waitingSince: number | undefined;
  private readonly nodesBy: Map<string, number> = new Map();
  private answer: Answer;
  private worker: WorkerIdentity;
  private ended: boolean = false;
  private serial: number = 0;

  constructor(
    private readonly work: HardWork,
    private readonly params: string,
    graph: Graph,
    private readonly begun: Finished,
  ) {
    this.tree = new ProofTree(graph);
    this.jobs = new Window(work.queue);
    this.apart = work.job.noCache ? crypto.randomUUID() : undefined;
    this.answer = { ...begun.answer, hard: undefined };
    this.worker = begun.worker;
  }

  async solve(): Promise<Finished> {
    const { queue, signal } = this.work;
    const { controller, release } = follow(signal);
    try {
      while (!this.ended && this.msLeft > 0) {
        signal.throwIfAborted();
        while (this.jobs.size === 0 || queue.pending() + 1 <= JOBS_PER_THREAD * queue.capacity()) {
          const share = this.tree.take();
          if (share === null) break;
          this.jobs.add(this.send(share, controller.signal));
        }
        await this.jobs.change();
      }
    } finally {
      controller.abort();
      release();
    }
    const nodes = this.begun.answer.nodes + (this.nodesBy.get(this.worker.name) ?? 0);
    return { worker: this.worker, answer: { ...this.answer, nodes, seconds: this.seconds } };
  }

  private get seconds(): number {
    return this.begun.answer.seconds + ((this.waitingSince ?? performance.now()) - this.started) / 1000;
  }

  private get msLeft(): number {
    return (this.work.job.timeLimitMs ?? Number.POSITIVE_INFINITY) - 1000 * this.seconds;
  }

  private endWait(secondsWorked: number): void {
    if (this.waitingSince !== undefined)
      this.started += performance.now() - this.waitingSince - 1000 * secondsWorked;
    this.waitingSince = undefined;
  }

  private async send(share: Share, signal: AbortSignal): Promise<void> {
    const { queue, job } = this.work;
    const fair = (SHARE_IN_FLIGHT * this.answer.totalNodes) / (this.jobs.size + 1);
    // While other positions fill the queue, a long job wastes no work.
    const takesTurns = this.jobs.size === 0 && queue.pending() >= queue.capacity();
    this.endWait(0);
    if (takesTurns) this.waitingSince = performance.now();
    const nodes = Math.max(Math.min(fair, MOST_NODES), LEAST_NODES, takesTurns ? this.begun.answer.nodes : 0);
    // A table that is too small may lose what a question needs. Asked often enough, it gets the time to prove it again.
    const stretch = 1 + Math.floor(share.repeats / 8) ** 2;
    const mostNodes = Math.round(nodes * stretch);
    const payload = {
      family: job.family,
      file: job.file,
      params: this.params,
      without: job.without,
      memoryBytes: job.memoryBytes,
      apart: this.apart,
      question: share.question,
      mostNodes,
      mostMs: Math.max(1, Math.min(JOB_MS * stretch, this.msLeft)),
      serial: this.serial++,
    };
    try {
      const { result, worker, seconds } = await queue.run<SubPositionsJob>("sub-positions", payload, {
        signal,
      });
      if (this.ended) return;
      this.endWait(seconds);
      this.nodesBy.set(worker.name, (this.nodesBy.get(worker.name) ?? 0) + result.nodes);
      this.answer = {
        ...this.answer,
        totalNodes: this.answer.totalNodes + result.nodes,
        evictions: this.answer.evictions + result.evictions,
        usedCache: this.answer.usedCache || result.usedCache || worker.name !== this.begun.worker.name,
      };
      if (share.isRoot) this.learn(result.answer, result.unfinished?.ruledOut ?? [], worker);
      if (result.unfinished?.outOfMemory) this.end({ status: "memory-limit" }, worker);
      this.tree.report(share, result);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof JobFailure)) throw error;
      const { status, reason, conflict } = failedAnswer(error.failure);
      // After a conflict, what was ruled out is in doubt too.
      this.end({ status, reason, conflict, ...(conflict && { outcome: null, ruledOut: [] }) }, error.worker);
    }
  }

  private learn(grundy: number | undefined, more: readonly number[], worker: WorkerIdentity): void {
    if (grundy !== undefined) {
      this.end({ status: "solved", grundy, outcome: outcomeOf(grundy), ruledOut: [] }, worker);
      return;
    }
    const ruledOut = [...new Set([...this.answer.ruledOut, ...more])].sort((a, b) => a - b);
    this.answer = { ...this.answer, ruledOut, outcome: ruledOut.includes(0) ? "N" : this.answer.outcome };
    this.worker = worker;
  }

  private end(last: Partial<Answer>, worker: WorkerIdentity): void {
    if (this.ended) return;
    this.ended = true;
    this.answer = { ...this.answer, ...last };
    this.worker = worker;
  }
}
