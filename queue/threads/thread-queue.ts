import { hostname } from "node:os";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import { type KeptFacts, storedChannel } from "../facts.js";
import type { JobHost } from "../handler.js";
import type { JobType } from "../job.js";
import { type Delivery, deliver, type Queue, type RunOptions, type SharedBlob } from "../queue.js";
import { type PoolOptions, ThreadPool } from "./pool.js";

export function thisProcess(name: string = `${hostname()}-${process.pid}`): WorkerIdentity {
  return { name, host: hostname(), solverVersion: SOLVER_VERSION };
}

/** The default back end: this process's own threads. */
export class ThreadQueue implements Queue {
  private readonly pool: ThreadPool;
  private readonly worker: WorkerIdentity = thisProcess();
  private readonly blobs: Map<string, Uint8Array> = new Map();
  private readonly host: JobHost;
  private blobCount: number = 0;
  private unanswered: number = 0;

  constructor(
    private readonly options: PoolOptions,
    kept?: KeptFacts,
  ) {
    this.pool = new ThreadPool(options);
    this.host = {
      facts: kept && storedChannel(kept),
      blob: async (ref) => this.blobs.get(ref) ?? Promise.reject(new Error(`blob ${ref} was released`)),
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

  close(): Promise<void> {
    return this.pool.close();
  }
}
