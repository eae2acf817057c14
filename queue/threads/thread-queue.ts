import { hostname } from "node:os";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import type { FullCache, JobHost } from "../handler.js";
import type { JobType } from "../job.js";
import {
  type Delivery,
  deliver,
  type Queue,
  type RunOptions,
  type SharedBlob,
  type Topic,
} from "../queue.js";
import { LocalTopic, NOWHERE } from "./local-topic.js";
import { type PoolOptions, ThreadPool } from "./pool.js";

export function thisProcess(name: string = `${hostname()}-${process.pid}`): WorkerIdentity {
  return { name, host: hostname(), solverVersion: SOLVER_VERSION };
}

/** The default back end: this process's own threads. */
export class ThreadQueue implements Queue {
  readonly bandwidth: number = 2e6;
  readonly tradeMs: number = 15;
  private readonly pool: ThreadPool;
  private readonly worker: WorkerIdentity = thisProcess();
  private readonly blobs: Map<string, Uint8Array> = new Map();
  private readonly topics: Map<string, LocalTopic> = new Map();
  private readonly host: JobHost;
  private blobCount: number = 0;
  private unanswered: number = 0;

  constructor(
    private readonly options: PoolOptions,
    cache: FullCache,
  ) {
    this.pool = new ThreadPool(options);
    this.host = {
      cache,
      blob: async (ref) => this.blobs.get(ref) ?? Promise.reject(new Error(`blob ${ref} was released`)),
      join: async (topic, _solver, hear) => this.topics.get(topic)?.join(hear) ?? NOWHERE,
    };
  }

  capacity(): number {
    return this.options.threads;
  }

  pending(): number {
    return this.unanswered;
  }

  async run<Type extends JobType>(
    kind: Type["kind"],
    payload: Type["payload"],
    options: RunOptions<Type["result"]> = {},
  ): Promise<Delivery<Type["result"]>> {
    this.unanswered++;
    const reply = await this.pool.run({ job: { kind, payload }, host: this.host, signal: options.signal });
    this.unanswered--;
    options.signal?.throwIfAborted();
    return deliver(reply, this.worker, options);
  }

  share(bytes: Uint8Array): SharedBlob {
    const ref = `blob-${++this.blobCount}`;
    // Shared memory crosses to a thread without a copy.
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    this.blobs.set(ref, shared);
    return { ref, release: () => void this.blobs.delete(ref) };
  }

  openTopic(name: string, onChunks: (chunks: readonly Uint8Array[]) => void): Topic {
    const topic = new LocalTopic(onChunks);
    this.topics.set(name, topic);
    return {
      setCheckpoint: (bytes) => topic.setCheckpoint(bytes),
      close: async () => void this.topics.delete(name),
    };
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
