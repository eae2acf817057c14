import type { Catalogue } from "../games/definitions/catalogue.js";
import type { WorkerIdentity } from "../games/worker-identity.js";
import type { Queue } from "../queue/queue.js";
import type { Budget, Tally } from "../store/runs/runs.js";
import type { Store } from "../store/store.js";

export interface RunContext {
  readonly store: Store;
  /** The games that runs may name, and the claim files. */
  readonly catalogue: Catalogue;
  readonly claimFiles: readonly string[];
  readonly runId: number;
  readonly budget: Budget;
  /** Its jobs stop with the run, their cost is counted, and each `commit` runs inside a transaction. */
  readonly queue: Queue;
  /** Aborted on Ctrl-C and at the deadline. A driver just lets the rejection pass, storing what it can in `finally`. */
  readonly signal: AbortSignal;
  /** Starts from zero at each attempt. A run ends `incomplete` if anything `failed`. */
  readonly tally: Omit<Tally, "running"> & { nodes: number };
  /** A transaction that stores the tally too, and undoes both on a fault, so that it never counts what is not stored. */
  commit<Result>(work: () => Result): Result;
  /** The id that rows record for a worker. */
  workerId(worker: WorkerIdentity): number;
  /** A line for stderr, which `status` repeats. */
  log(line: string): void;
}
