import { InputError } from "../games/input-error.js";
import type { WorkerIdentity } from "../games/worker-identity.js";
import { type CacheUse, JobFailure, type JobType, type Reply } from "./job.js";

export interface Delivery<Result> {
  readonly result: Result;
  readonly worker: WorkerIdentity;
  readonly seconds: number;
  readonly cache: CacheUse;
}

export interface RunOptions<Result> {
  /** Withdraws the job, or stops it where it runs. `run` then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Stores the result. It is acknowledged only after this returns. */
  readonly commit?: (delivery: Delivery<Result>) => void;
}

/** Bulk data that jobs refer to by `ref`. It is served until it is released. */
export interface SharedBlob {
  readonly ref: string;
  release(): void;
}

/** Threads or BullMQ. Lost jobs are sent again and second results are dropped, so callers see one answer. */
export interface Queue {
  /** How many solver threads are there to take jobs; 0 while a cluster has no worker. */
  capacity(): number;
  /** Jobs sent and not yet answered. */
  pending(): number;
  /** Rejects with JobFailure if the job's thread dies, and with InputError if its handler throws one. */
  run<Type extends JobType>(
    kind: Type["kind"],
    payload: Type["payload"],
    options?: RunOptions<Type["result"]>,
  ): Promise<Delivery<Type["result"]>>;
  share(bytes: Uint8Array): SharedBlob;
  close(): Promise<void>;
}

/** Turns a reply into what `Queue.run` gives or throws. */
export function deliver<Result>(
  reply: Reply,
  worker: WorkerIdentity,
  options: RunOptions<Result>,
): Delivery<Result> {
  if (reply.failure?.reason === "bad-input") throw new InputError(reply.failure.message);
  if (reply.failure?.reason === "lacks-file")
    throw new InputError(`worker ${worker.name} ${reply.failure.message}`);
  if (reply.failure !== undefined) throw new JobFailure(reply.failure, worker);
  const delivery = { result: reply.result as Result, worker, seconds: reply.seconds, cache: reply.cache };
  options.commit?.(delivery);
  return delivery;
}
