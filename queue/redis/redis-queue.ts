import { createHash, randomUUID } from "node:crypto";
import { Queue as BullQueue, type JobsOptions } from "bullmq";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import { KEPT_COST, type KeptFacts } from "../facts.js";
import { apartOf, JOB_SCHEMA_VERSION, type Job, type JobType, type Reply } from "../job.js";
import { type Delivery, deliver, type Queue, type RunOptions, type SharedBlob } from "../queue.js";
import { BulkData } from "./bulk-data.js";
import { type Connections, errorLog, isOutOfMemory, within } from "./connection.js";
import { type JobEnvelope, type ResultEnvelope, readResult } from "./envelopes.js";
import { FactLogs, LOG_BYTES } from "./fact-logs.js";
import { workersOnline } from "./heartbeats.js";
import {
  CANCEL_CHANNEL,
  JOBS_QUEUE,
  ORPHAN_SECONDS,
  PREFIX,
  resultId,
  resultsQueue,
  WORKERS_KEY,
  wantedKey,
} from "./names.js";
import { PacedWorker } from "./paced-worker.js";
import { Roster } from "./roster.js";

const TEND_MS: number = 500;
/** How long the cache stays empty after Redis ran out of memory. */
const CACHE_PAUSE_MS: number = 60_000;

/** Nothing is kept once it is over: a kept job would block its id from being added again. */
export const JOB_OPTIONS: JobsOptions = { removeOnComplete: true, removeOnFail: true };
/** The version check needs INFO, which many users lack, and BullMQ never recovers once it has failed. */
export const BULL_OPTIONS = { prefix: PREFIX, skipVersionCheck: true } as const;
/** Nothing reads the event stream. */
export const QUEUE_OPTIONS = { ...BULL_OPTIONS, streams: { events: { maxLen: 10 } } } as const;

export interface RedisQueueOptions {
  /** Names the database and the age of its cache; see `Address`. */
  readonly scope: string;
  /** True where nobody will come back for this scope, so its cache and results go at the end. */
  readonly temporary: boolean;
  log(line: string): void;
  /** The facts in the store, which the workers are given. */
  readonly kept?: KeptFacts;
  /** A worker came online. It may write to the cache from now on, though it may never send a result. */
  onWorker?(worker: WorkerIdentity): void;
  /** A good result that nobody waits for: a second one, or one that an earlier coordinator asked for. */
  onOrphan(job: Job, delivery: Delivery<unknown>): void;
}

/** Up to so many workers, a hard position's jobs tell each other every value that they prove. */
const INTIMATE_WORKERS: number = 32;
/** The cost of the quickest value; see kernel/assembly/search/exchange.ts. */
const VALUE_COST: number = 3;

/** Every worker reads what every other writes. Facts of twice the cost are about half as many, which keeps that level. */
function leastCostOf(job: Job, workers: number): number {
  if (workers <= 1 || job.kind !== "sub-positions") return KEPT_COST;
  return Math.min(KEPT_COST, VALUE_COST + Math.max(0, Math.ceil(Math.log2(workers / INTIMATE_WORKERS))));
}

type Waiter = (reply: Reply, worker: WorkerIdentity) => void;

interface Pending {
  readonly job: Job;
  readonly text: string;
  readonly waiters: Set<Waiter>;
}

/** The coordinator's end of the BullMQ back end. Redis may lose anything: what is unanswered is sent again. */
export class RedisQueue implements Queue {
  private readonly jobs: BullQueue<JobEnvelope>;
  private readonly results: PacedWorker;
  private readonly unanswered: Map<string, Pending> = new Map();
  private readonly roster: Roster;
  private readonly bulk: BulkData;
  private readonly cache: FactLogs;
  /** The positions that have had logs of their own. */
  private readonly aparts: Set<string> = new Set();
  private readonly token: string = randomUUID();
  private readonly logError: (error: Error) => void;
  private readonly complaints: Set<string> = new Set();
  private cachePausedUntil: number = 0;
  private timer: NodeJS.Timeout | undefined;
  private closed: boolean = false;

  static async open(redis: Connections, options: RedisQueueOptions): Promise<RedisQueue> {
    const limit = redis.maxMemory;
    const queue = new RedisQueue(redis, options, limit > 0 ? Math.min(LOG_BYTES, limit / 4) : LOG_BYTES);
    await queue.tend();
    return queue;
  }

  private constructor(
    private readonly redis: Connections,
    private readonly options: RedisQueueOptions,
    private readonly cacheBytes: number,
  ) {
    this.logError = errorLog(redis, options.log);
    const onError = (error: Error): void => this.onError(error);
    this.roster = new Roster(redis.address, options.log, options.onWorker);
    this.bulk = new BulkData(redis.hasty, options.scope, onError);
    this.cache = new FactLogs(redis.hasty, options.scope);
    this.jobs = new BullQueue(JOBS_QUEUE, { ...QUEUE_OPTIONS, connection: redis.hasty });
    this.jobs.on("error", onError);
    this.results = new PacedWorker(resultsQueue(options.scope), (job) => this.receive(job.data), {
      ...BULL_OPTIONS,
      connection: redis.patient,
      concurrency: 8,
      lockDuration: 10_000,
      stalledInterval: 2000,
      runRetryDelay: 500,
    });
    this.results.on("error", onError);
  }

  capacity(): number {
    return this.roster.threads;
  }

  pending(): number {
    return this.unanswered.size;
  }

  run<Type extends JobType>(
    kind: Type["kind"],
    payload: Type["payload"],
    options: RunOptions<Type["result"]> = {},
  ): Promise<Delivery<Type["result"]>> {
    const signals = [options.signal, this.redis.refused];
    const job: Job = { kind, payload };
    const text = JSON.stringify(job);
    const hash = createHash("sha256").update(
      `${this.options.scope} ${JOB_SCHEMA_VERSION} ${SOLVER_VERSION} ${text}`,
    );
    const id = `job-${hash.digest("hex")}`;
    return new Promise((resolve, reject) => {
      for (const signal of signals) signal?.throwIfAborted();
      const pending = this.unanswered.get(id) ?? { job, text, waiters: new Set() };
      if (pending.text !== text) throw new Error(`two different jobs have the id ${id}`);
      const release = (): void => {
        for (const signal of signals) signal?.removeEventListener("abort", withdraw);
      };
      const withdraw = (): void => {
        release();
        pending.waiters.delete(waiter);
        if (pending.waiters.size === 0) void this.withdraw(id);
        reject(signals.find((signal) => signal?.aborted)?.reason);
      };
      const waiter: Waiter = (reply, worker) => {
        release();
        try {
          resolve(deliver(reply, worker, options));
        } catch (error) {
          reject(error);
        }
      };
      for (const signal of signals) signal?.addEventListener("abort", withdraw);
      pending.waiters.add(waiter);
      if (pending.waiters.size > 1) return;
      this.unanswered.set(id, pending);
      void this.send(id, job);
    });
  }

  share(bytes: Uint8Array): SharedBlob {
    return this.bulk.share(bytes);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    const withdrawals = [...this.unanswered.keys()].map((id) => this.withdraw(id));
    await within(
      1500,
      Promise.all([...withdrawals, this.bulk.close(), this.results.close(), this.dropAparts()]),
    );
    if (this.options.temporary) await within(500, this.forgetScope());
    void this.results.disconnect().catch(() => {});
    // Its answer shows that all the commands before it have arrived.
    await within(200, this.redis.hasty.exists(WORKERS_KEY));
    this.redis.disconnect();
  }

  private dropAparts(): Promise<unknown> {
    return Promise.allSettled(
      [...this.aparts].map((apart) => new FactLogs(this.redis.hasty, this.options.scope, apart).drop()),
    );
  }

  private async forgetScope(): Promise<void> {
    const results = new BullQueue(this.results.name, { ...QUEUE_OPTIONS, connection: this.redis.hasty });
    results.on("error", () => {});
    await Promise.all([this.cache.drop(), results.obliterate({ force: true })]);
  }

  private async send(id: string, job: Job): Promise<void> {
    const cacheBytes = Date.now() < this.cachePausedUntil ? 0 : this.cacheBytes;
    const apart = apartOf(job);
    if (apart !== undefined) this.aparts.add(apart);
    const envelope = {
      schema: JOB_SCHEMA_VERSION,
      solver: SOLVER_VERSION,
      scope: this.options.scope,
      cacheBytes,
      leastCost: leastCostOf(job, this.roster.workers),
      ...job,
    };
    await Promise.all([
      this.markWanted(id),
      this.jobs.add(job.kind, envelope, { ...JOB_OPTIONS, jobId: id }),
    ]).catch((error) => this.onError(error));
  }

  private markWanted(id: string): Promise<unknown> {
    return this.redis.hasty.set(wantedKey(id), "", "EX", ORPHAN_SECONDS);
  }

  private forget(id: string): void {
    this.unanswered.delete(id);
    this.redis.hasty.del(wantedKey(id)).catch(() => {});
  }

  private async withdraw(id: string): Promise<void> {
    this.forget(id);
    // A job that a worker has locked cannot be removed, only asked to stop.
    const removed = await this.jobs.remove(id).catch(() => 0);
    if (removed !== 1) await this.redis.hasty.publish(CANCEL_CHANNEL, id).catch(() => {});
  }

  private async receive(data: unknown): Promise<void> {
    const envelope = await readResult(data, this.options.scope).catch((error: Error) =>
      this.complain(`dropped a malformed result: ${error.message}`),
    );
    if (!envelope) return;
    const { worker, jobId, refusal } = envelope;
    // A job that was refused, stopped or lost stays unanswered, and so is sent again.
    if (refusal !== undefined) return this.complain(`worker ${worker.name} refused a job: ${refusal}`);
    const { reply, job: echo } = envelope as Required<ResultEnvelope>;
    if (reply.failure?.reason === "cancelled") return;

    const job: Job = { kind: echo.kind, payload: echo.payload };
    const pending = this.unanswered.get(jobId);
    if (pending?.text === JSON.stringify(job)) {
      this.forget(jobId);
      for (const waiter of pending.waiters) waiter(reply, worker);
    } else if (reply.failure === undefined) this.options.onOrphan(job, deliver(reply, worker, {}));
  }

  private complain(line: string): void {
    if (!this.complaints.has(line)) this.options.log(line);
    this.complaints.add(line);
  }

  private onError(error: Error): void {
    if (this.closed) return;
    this.logError(error);
    if (!isOutOfMemory(error)) return;
    // The cache is the one thing of ours that can go without loss.
    this.cachePausedUntil = Date.now() + CACHE_PAUSE_MS;
    this.cache.drop().catch(() => {});
    void this.dropAparts();
  }

  private async tend(): Promise<void> {
    const steps = [
      async () => this.roster.update(await workersOnline(this.redis.hasty), this.unanswered.size > 0),
      () => this.bulk.tend(),
      () => this.resendLost(),
      async () =>
        Date.now() < this.cachePausedUntil || this.cache.fill(this.options.kept, this.token, this.cacheBytes),
    ];
    for (const step of steps) if (!this.closed) await step().catch((error) => this.onError(error));
    if (!this.closed) this.timer = setTimeout(() => void this.tend(), TEND_MS);
  }

  /** A worker adds the result before it lets go of the job, so work in hand has one key or the other. */
  private async resendLost(): Promise<void> {
    const resend = async ([id, pending]: [string, Pending]): Promise<void> => {
      const [found, wanted] = await Promise.all([
        this.redis.hasty.exists(this.jobs.toKey(id), this.results.toKey(resultId(id))),
        this.redis.hasty.expire(wantedKey(id), ORPHAN_SECONDS),
      ]);
      if ((found === 0 || wanted === 0) && this.unanswered.get(id) === pending)
        await this.send(id, pending.job);
    };
    await Promise.all([...this.unanswered].map(resend));
  }
}
