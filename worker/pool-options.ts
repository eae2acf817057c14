import { availableParallelism, totalmem } from "node:os";
import { InputError } from "../games/input-error.js";
import { builtFile } from "../kernel/built-file.js";
import type { PoolOptions } from "../queue/threads/pool.js";

export interface Resources {
  /** All cores by default. */
  readonly threads?: number;
  /** For the whole process; half of the machine's, or the container's, by default. */
  readonly memoryBytes?: number;
  readonly files?: PoolOptions["files"];
}

const MIB: number = 2 ** 20;
/** What Node itself takes, before any table. */
const PROCESS_BYTES: number = 64 * MIB;
const THREAD_BYTES: number = 24 * MIB;
const LEAST_TABLE_BYTES: number = 4 * MIB;

function defaultMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2;
}

/** Divides the budget between Node and the tables: the one that all threads' graph searches share, or each thread's own. */
export function poolOptions(resources: Resources): PoolOptions {
  const memoryBytes = resources.memoryBytes ?? defaultMemory();
  const spare = memoryBytes - PROCESS_BYTES;
  const fit = Math.floor(spare / (THREAD_BYTES + LEAST_TABLE_BYTES));
  const threads = resources.threads ?? Math.max(1, Math.min(availableParallelism(), fit));
  if (threads > fit) {
    const needed = Math.ceil((PROCESS_BYTES + threads * (THREAD_BYTES + LEAST_TABLE_BYTES)) / MIB);
    throw new InputError(
      `--memory: too little for ${threads} thread${threads > 1 ? "s" : ""}; give at least ${needed}M`,
    );
  }
  const entry = builtFile("bundle/thread.cjs");
  return {
    entry,
    threads,
    files: resources.files,
    threadBytes: Math.floor(spare / threads - THREAD_BYTES),
  };
}
