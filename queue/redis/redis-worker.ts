import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Job as BullJob, Queue as BullQueue, WaitingError } from "bullmq";
import type { Redis } from "ioredis";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import type { JobHost } from "../handler.js";
import { apartOf, JOB_SCHEMA_VERSION, NO_CACHE_USE, type Reply } from "../job.js";
import type { ThreadPool } from "../threads/pool.js";
import { type Connections, errorLog, within } from "./connection.js";
import { address, type JobEnvelope, type ResultEnvelope, readJob } from "./envelopes.js";
import { FactLogs } from "./fact-logs.js";
import { beat, HEARTBEAT_MS, signOff } from "./heartbeats.js";
import { blobKey, CANCEL_CHANNEL, JOBS_QUEUE, resultId, resultsQueue, wantedKey } from "./names.js";
import { PacedWorker } from "./paced-worker.js";
import { BULL_OPTIONS, JOB_OPTIONS, QUEUE_OPTIONS } from "./redis-queue.js";

/** A job whose worker was lost this often is taken to be the cause. */
const MOST_LOST_WORKERS: number = 8;
const RETRY_MS: number = 250;
/** One worker's check for lapsed locks holds off all the others' for this long, so it must not follow its own lock. */
const STALLED_CHECK_MS: number = 1000;
/** A worker holds the result queues of this many databases open. */
const MOST_SCOPES: number = 32;
const BLOB_WAIT_MS: number = 30_000;

export interface RedisWorkerOptions {
  readonly identity: WorkerIdentity;
  readonly pool: ThreadPool;
  readonly threads: number;
  /** How long a silent worker keeps a job before it goes to another. */
  readonly lockMs: number;
  /** Stops the worker. Its jobs go back to the queue. */
  readonly signal: AbortSignal;
  /** Rejects if this worker can no longer solve anything. A crash is then its own fault, not the job's. */
  checkHealth(): Promise<void>;
  log(line: string): void;
}

interface InHand {
  readonly id: string;
  readonly stop: AbortController;
  misses: number;
}

/** A worker's end of the BullMQ back end. Jobs run on the pool, so this thread is always free to renew their locks. */
export class RedisWorker {
  private readonly running: Set<InHand> = new Set();
  private readonly stopping: AbortController = new AbortController();
  private fault: Error | undefined;
  private readonly resultQueues: Map<string, BullQueue> = new Map();
  private readonly factLogs: Map<string, FactLogs> = new Map();
  private readonly logError: (error: Error) => void;
  private lastRefusal: string = "";

  constructor(
    private readonly redis: Connections,
    private readonly options: RedisWorkerOptions,
  ) {
    this.logError = errorLog(redis, options.log);
  }

  async run(): Promise<void> {
    const { identity, threads, lockMs } = this.options;
    const { signal } = this.stopping;
    if (this.options.signal.aborted) return;
    this.options.signal.addEventListener("abort", () => this.stopping.abort(), { signal });
    const { refused } = this.redis;
    refused.throwIfAborted();
    refused.addEventListener("abort", () => this.giveUp(refused.reason), { signal });
    const cancels = this.listenForCancels();
    const jobs = new PacedWorker(JOBS_QUEUE, (job, token) => this.process(job, token as string), {
      ...BULL_OPTIONS,
      connection: this.redis.patient,
      concurrency: threads,
      lockDuration: lockMs,
      lockRenewTime: lockMs / 3,
      stalledInterval: STALLED_CHECK_MS,
      // BullMQ would fail the job in silence; `process` counts instead, and reports.
      maxStalledCount: 2 * MOST_LOST_WORKERS,
      runRetryDelay: RETRY_MS,
    });
    jobs.on("error", (error) => signal.aborted || this.logError(error));
    jobs.on("lockRenewalFailed", () => this.logError(new Error("a job's lock is gone, so it may run twice")));

    const self = {
      token: randomUUID(),
      name: identity.name,
      host: identity.host,
      threads,
      schema: JOB_SCHEMA_VERSION,
      solver: SOLVER_VERSION,
    };
    const sendHeartbeat = (): Promise<void> => beat(this.redis.hasty, self).catch(this.logError);
    const heartbeats = setInterval(
      () => Promise.all([sendHeartbeat(), this.dropUnwanted().catch(this.logError)]),
      HEARTBEAT_MS,
    );
    this.redis.hasty.on("ready", sendHeartbeat);
    await sendHeartbeat();
    this.options.log(
      `worker ${identity.name} is ready on ${this.redis.address} with ${threads} thread${threads > 1 ? "s" : ""}`,
    );

    if (!signal.aborted) await once(signal, "abort");
    clearInterval(heartbeats);
    const closing = Promise.all([jobs.close(), signOff(this.redis.hasty, self.token)]);
    for (const job of this.running) job.stop.abort();
    await within(3000, closing);
    void jobs.disconnect().catch(() => {});
    cancels.disconnect();
    if (this.fault !== undefined) throw this.fault;
  }

  private listenForCancels(): Redis {
    const subscriber = this.redis.patient.duplicate();
    subscriber.on("error", this.logError);
    subscriber.on("message", (_channel: string, id: string) => {
      for (const job of this.running) if (job.id === id) job.stop.abort();
    });
    subscriber.subscribe(CANCEL_CHANNEL).catch(this.logError);
    return subscriber;
  }

  /** A cancel is one message, which a worker may miss; this is the slow and sure way. */
  private async dropUnwanted(): Promise<void> {
    for (const job of this.running) {
      // A Redis that has restarted empty gets the mark back within a beat.
      job.misses = (await this.redis.hasty.exists(wantedKey(job.id))) ? 0 : job.misses + 1;
      if (job.misses > 2) job.stop.abort();
    }
  }

  private async process(bullJob: BullJob, token: string): Promise<void> {
    const jobId = bullJob.id as string;
    const stop = new AbortController();
    const inHand: InHand = { id: jobId, stop, misses: 0 };
    this.running.add(inHand);
    if (this.stopping.signal.aborted) stop.abort();
    try {
      const job = await readJob(bullJob.data).catch((error: Error) => error.message);
      if (typeof job === "string") return await this.refuse(bullJob, job);
      if (!(await this.redis.patient.exists(wantedKey(jobId)))) return;
      const reply = await this.solve(job, bullJob.stalledCounter, stop);
      if (reply.failure?.reason === "crashed")
        await this.options.checkHealth().catch((error) => this.giveUp(error));
      if (reply.failure !== undefined && this.stopping.signal.aborted) {
        await bullJob.moveToWait(token);
        throw new WaitingError();
      }
      if (reply.failure?.reason === "cancelled") return;
      if (reply.failure !== undefined) this.options.log(`a ${job.kind} job failed: ${reply.failure.message}`);
      await this.post(job.scope, { worker: this.options.identity, jobId, job, reply });
    } finally {
      this.running.delete(inHand);
    }
  }

  private giveUp(error: Error): void {
    this.fault ??= error;
    this.stopping.abort();
  }

  private async solve(job: JobEnvelope, lostWorkers: number, stop: AbortController): Promise<Reply> {
    if (lostWorkers >= MOST_LOST_WORKERS) {
      const message = `${lostWorkers} workers died or fell silent on this job`;
      return { failure: { reason: "crashed", message, at: null }, seconds: 0, cache: NO_CACHE_USE };
    }
    const { kind, payload, scope } = job;
    return this.options.pool.run({
      job: { kind, payload },
      host: this.hostFor(job, stop),
      signal: stop.signal,
      scope,
    });
  }

  private hostFor(job: JobEnvelope, stop: AbortController): JobHost {
    const { scope, leastCost, cacheBytes } = job;
    const redis = this.redis.hasty;
    const name = `${scope} ${apartOf(job)}`;
    const logs = this.factLogs.get(name) ?? new FactLogs(redis, scope, apartOf(job));
    if (this.factLogs.size > MOST_SCOPES) this.factLogs.clear();
    this.factLogs.set(name, logs);
    return {
      facts: logs.channel(leastCost, cacheBytes),
      async blob(ref: string): Promise<Uint8Array> {
        for (
          const end = Date.now() + BLOB_WAIT_MS;
          Date.now() < end && !stop.signal.aborted;
          await sleep(RETRY_MS)
        ) {
          const bytes = await redis.getBuffer(blobKey(scope, ref)).catch(() => null);
          if (bytes !== null) return new Uint8Array(bytes);
        }
        // Its coordinator is gone, or will send the job again. Either way the job is not at fault.
        stop.abort();
        return new Promise(() => {});
      },
    };
  }

  private async refuse(bullJob: BullJob, refusal: string): Promise<void> {
    if (refusal !== this.lastRefusal) this.options.log(`refused a job: ${refusal}`);
    this.lastRefusal = refusal;
    const scope = address.safeParse(bullJob.data).data?.scope;
    if (scope === undefined) return;
    await this.post(scope, { worker: this.options.identity, jobId: bullJob.id as string, refusal });
    // Holding the slot a moment lets workers that can run these jobs get them first.
    await sleep(RETRY_MS);
  }

  /** Waits out a full Redis rather than drop finished work. */
  private async post(scope: string, result: ResultEnvelope): Promise<void> {
    let queue = this.resultQueues.get(scope);
    if (queue === undefined) {
      queue = new BullQueue(resultsQueue(scope), {
        ...QUEUE_OPTIONS,
        connection: this.redis.patient,
      });
      queue.on("error", this.logError);
      this.resultQueues.set(scope, queue);
      if (this.resultQueues.size > MOST_SCOPES) {
        const [[oldest, idle]] = this.resultQueues;
        this.resultQueues.delete(oldest);
        idle.close().catch(this.logError);
      }
    }
    for (;;) {
      try {
        // BullMQ would drop a second result under the first one's id, and the two must be compared.
        const id = resultId(result.jobId);
        const jobId = (await this.redis.patient.exists(queue.toKey(id))) ? `${id}-${randomUUID()}` : id;
        await queue.add("result", result, { ...JOB_OPTIONS, jobId });
        return;
      } catch (error) {
        this.logError(error as Error);
        await sleep(RETRY_MS, undefined, { signal: this.stopping.signal });
      }
    }
  }
}
