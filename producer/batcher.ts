import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { placeOf } from "../games/definitions/game.js";
import { nameInKey } from "../games/definitions/identity.js";
import { decodeGraph } from "../games/formats/graph6.js";
import { InputError } from "../games/input-error.js";
import type { WorkerIdentity } from "../games/worker-identity.js";
import { JobFailure } from "../queue/job.js";
import type { PositionsJob, PositionsPayload, PositionsResult } from "../queue/jobs/positions.js";
import type { Delivery } from "../queue/queue.js";
import { type Answer, answersOf, failedAnswer } from "./answers.js";
import { type HardWork, solveHard } from "./hard-position.js";
import { Window } from "./window.js";

/** Long enough that the queue's cost per job is lost in it, short enough that little is lost with a worker. */
const LEAST_JOB_SECONDS: number = 0.1;
/** What one coordinator can take with room to spare. On a large cluster, jobs grow to stay under it. */
const JOBS_PER_SECOND: number = 300;
const LOOK_AHEAD_MS: number = 50;
const IDLE_PATIENCE_MS: number = 100;
const BUSY_PATIENCE_MS: number = 2000;
/** A search by sets is slower once it is split, and what it has found stays in its thread's own memo. A killed run loses this much. */
const MEMO_PATIENCE_MS: number = 45_000;
const MOST_POSITIONS: number = 8192;
const MOST_CHARACTERS: number = 1 << 20;

export interface Item {
  /** As JSON. */
  readonly params: string;
  readonly labels?: readonly string[];
}

export interface BatchedWork<I extends Item> extends HardWork {
  /** Whether the facts that come back with results are stored. */
  readonly keepsFacts?: boolean;
  /** About `count` more positions, perhaps none; null at the end. */
  take(count: number): Promise<readonly I[] | null> | readonly I[] | null;
  /** How many are not yet finished, if that is known. */
  left(): number | null;
  /** Called once for each position, before its result is acknowledged. */
  finish(items: readonly I[], answers: readonly Answer[], worker: WorkerIdentity): void;
}

/** Sends positions in batches sized by how long the last ones took, and sees each through to an answer. */
export class Batcher<I extends Item> {
  private readonly window: Window;
  /** Positions taken and not yet sent, or given back. */
  private unsent: I[] = [];
  private batchSize: number = 1;
  private more: boolean = true;
  private taking:
    | { readonly next: ReturnType<BatchedWork<I>["take"]>; readonly late: Promise<undefined> }
    | undefined;

  constructor(private readonly work: BatchedWork<I>) {
    this.window = new Window(work.queue);
  }

  async run(): Promise<void> {
    while (this.more || this.unsent.length > 0 || this.window.size > 0) {
      this.work.signal.throwIfAborted();
      await this.window.room();
      const size = this.nextSize();
      // Looking ahead tells a lone position, which gets every thread, from the first of many.
      const wanted = Math.max(size, this.work.queue.capacity());
      if (this.more && this.unsent.length < wanted && (await this.takeMore())) continue;
      if (this.unsent.length > 0) this.window.add(this.send(this.cut(size)));
      else if (!this.more && this.window.size > 0) await this.window.change();
    }
    this.window.check();
  }

  /** False if none came. Positions in hand wait only briefly, since whoever feeds a pipe may want their answers first. */
  private async takeMore(): Promise<boolean> {
    this.taking ??= {
      next: this.work.take(MOST_POSITIONS),
      late: sleep(LOOK_AHEAD_MS, undefined, { ref: false }),
    };
    const { next, late } = this.taking;
    const taken = await (this.unsent.length > 0 ? Promise.race([next, late]) : next);
    if (taken === undefined) return false;
    this.taking = undefined;
    if (taken === null) this.more = false;
    else this.unsent = this.unsent.concat(taken);
    // Passing over a long stored stretch must not starve timers and signals.
    if (taken?.length === 0) await nextTurn();
    return taken?.length !== 0;
  }

  private get jobSeconds(): number {
    return Math.max(LEAST_JOB_SECONDS, this.work.queue.capacity() / JOBS_PER_SECOND);
  }

  /** Near the end batches shrink, so that the last and hardest positions spread over all threads. */
  private nextSize(): number {
    const left = this.work.left() ?? Number.POSITIVE_INFINITY;
    return Math.max(
      1,
      Math.min(this.batchSize, Math.floor(left / (8 * Math.max(1, this.work.queue.capacity())))),
    );
  }

  /** A position is split soon if threads are idle, and otherwise only to have its facts stored as it goes. */
  private patience(): Pick<PositionsPayload, "patienceMs" | "memoPatienceMs"> {
    const { queue, job, keepsFacts } = this.work;
    if (job.moves || job.relabel !== undefined) return {};
    const left =
      this.work.left() ?? (this.more ? Number.POSITIVE_INFINITY : this.unsent.length + this.window.size + 1);
    if (left < queue.capacity()) return { patienceMs: IDLE_PATIENCE_MS };
    const splits = queue.capacity() > 1 || (keepsFacts && !job.noCache);
    return splits ? { patienceMs: BUSY_PATIENCE_MS, memoPatienceMs: MEMO_PATIENCE_MS } : {};
  }

  private cut(size: number): I[] {
    let count = 0;
    for (
      let characters = 0;
      count < Math.min(size, this.unsent.length) && characters < MOST_CHARACTERS;
      count++
    ) {
      characters += this.unsent[count].params.length;
    }
    return this.unsent.splice(0, count);
  }

  private async send(items: readonly I[]): Promise<void> {
    const { queue, signal, job } = this.work;
    const labels = job.moves ? items.map((item) => item.labels ?? null) : undefined;
    const payload: PositionsPayload = {
      ...job,
      params: items.map((item) => item.params),
      labels,
      ...this.patience(),
      batchMs: 2500 * this.jobSeconds,
    };
    try {
      await queue.run<PositionsJob>("positions", payload, {
        signal,
        commit: (delivery) => this.commit(items, delivery),
      });
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      await this.blame(items, error);
    }
  }

  private commit(items: readonly I[], { result, worker, seconds }: Delivery<PositionsResult>): void {
    let answers = answersOf(result);
    let answered = items.slice(0, answers.length);
    if (answers.length < items.length) this.unsent = items.slice(answers.length).concat(this.unsent);
    const fitting = Math.floor((this.jobSeconds * answers.length) / Math.max(seconds, 1e-6));
    this.batchSize = Math.max(
      1,
      Math.min(fitting, Math.max(this.batchSize, 4 * answers.length), MOST_POSITIONS),
    );

    if (answers.some((answer) => answer.hard)) {
      for (const [index, item] of answered.entries()) {
        const answer = answers[index];
        if (answer.hard === undefined) continue;
        const solving = solveHard(this.work, item.params, decodeGraph(answer.hard), { answer, worker });
        this.window.add(solving.then((last) => this.work.finish([item], [last.answer], last.worker)));
      }
      answered = answered.filter((_, index) => !answers[index].hard);
      answers = answers.filter((answer) => !answer.hard);
    }
    this.work.finish(answered, answers, worker);
  }

  /** Records the position that brought the job down, and sends the rest again. Halving finds one that is not named. */
  private async blame(items: readonly I[], { failure, worker }: JobFailure): Promise<void> {
    const culprit = items.length === 1 ? 0 : failure.at;
    if (culprit === null || culprit >= items.length) {
      const half = items.length >> 1;
      await this.send(items.slice(0, half));
      await this.send(items.slice(half));
      return;
    }
    if (failure.reason === "stalled") {
      const { family, file } = this.work.job;
      throw new InputError(
        `${placeOf({ name: nameInKey(family), file }, JSON.parse(items[culprit].params))}: ${failure.message}`,
      );
    }
    this.unsent = items.toSpliced(culprit, 1).concat(this.unsent);
    this.batchSize = Math.max(1, Math.min(this.batchSize, culprit));
    this.work.finish([items[culprit]], [failedAnswer(failure, this.work.job.timeLimitMs)], worker);
  }
}

/** Takes from an iterator for at most a moment, since some positions are slow to enumerate. */
export function takeFrom<Value>(values: Iterator<Value>, count: number): Value[] | null {
  const taken: Value[] = [];
  const end = performance.now() + 50;
  while (taken.length < count && (taken.length % 64 !== 63 || performance.now() < end)) {
    const next = values.next();
    if (next.done) return taken.length > 0 ? taken : null;
    taken.push(next.value);
  }
  return taken;
}
