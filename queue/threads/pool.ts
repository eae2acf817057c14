import { sizesFor } from "../../games/solvers/graph-kernels.js";
import type { JobHost } from "../handler.js";
import { apartOf, CANCELLATION, type Job, NO_CACHE_USE, type Reply } from "../job.js";
import type { UserFiles } from "../user-files/games.js";
import { SharedTable } from "./shared-table.js";
import { SolverThread } from "./thread.js";

export interface PoolOptions {
  /** The script of each thread; it calls `serve` with the job handler. */
  readonly entry: URL | string;
  readonly threads: number;
  /** For each thread's own tables. The graph search has one table for all, as large as these together. */
  readonly threadBytes: number;
  /** What its threads may import. */
  readonly files?: UserFiles;
}

export interface PoolJob {
  readonly job: Job;
  readonly host: JobHost;
  readonly signal?: AbortSignal;
  /** Whose facts the job may use. Those of other scopes are in the same table, but are never found. */
  readonly scope?: string;
}

interface Waiting extends PoolJob {
  resolve(reply: Reply): void;
}

interface Slot {
  thread?: SolverThread;
  busy: boolean;
  /** The kernel that the last job used. */
  subject?: string;
}

const CANCELLED_REPLY: Reply = { failure: CANCELLATION, seconds: 0, cache: NO_CACHE_USE };

/** Runs jobs on threads that start when first needed and are replaced when they die. */
export class ThreadPool {
  private readonly slots: Slot[];
  private readonly waiting: Waiting[] = [];
  private readonly table: SharedTable;
  private closed: boolean = false;

  constructor(private readonly options: PoolOptions) {
    const { threads, threadBytes } = options;
    this.table = new SharedTable(threads * (threadBytes - sizesFor(threadBytes).memoBytes));
    this.slots = Array.from({ length: options.threads }, () => ({ busy: false }));
  }

  /** Never rejects: a failure is a reply too. */
  run(job: PoolJob): Promise<Reply> {
    if (this.closed) return Promise.resolve(CANCELLED_REPLY);
    return new Promise((resolve) => {
      this.waiting.push({ ...job, resolve });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const job of this.waiting.splice(0)) job.resolve(CANCELLED_REPLY);
    await Promise.all(this.slots.map((slot) => slot.thread?.end()));
  }

  private dispatch(): void {
    for (const slot of this.slots) {
      while (!slot.busy && this.waiting.length > 0) {
        const next = this.waiting.shift() as Waiting;
        if (next.signal?.aborted) next.resolve(CANCELLED_REPLY);
        else void this.runOn(slot, next);
      }
    }
  }

  private async runOn(slot: Slot, next: Waiting): Promise<void> {
    slot.busy = true;
    const subject = subjectOf(next.job);
    const scope = this.table.scope(`${next.scope} ${apartOf(next.job)}`);
    if (
      slot.thread !== undefined &&
      (slot.thread.ended || slot.thread.table !== scope.table || this.isStale(slot, subject))
    ) {
      await slot.thread.end();
      slot.thread = undefined;
      this.table.threadEnded();
    }
    let reply = CANCELLED_REPLY;
    if (!this.closed && !next.signal?.aborted) {
      slot.thread ??= new SolverThread(
        this.options.entry,
        this.options.threadBytes,
        scope.table,
        this.options.files,
      );
      slot.subject = subject;
      const thread = slot.thread;
      const cancel = (): void => thread.cancel();
      next.signal?.addEventListener("abort", cancel);
      reply = await thread.run(next.job, next.host, scope);
      next.signal?.removeEventListener("abort", cancel);
      if (reply.failure?.reason === "conflict") this.table.distrust();
      if (thread.interrupted) return this.runOn(slot, next);
    }
    slot.busy = false;
    // The thread gets its next job before the caller spends time on this one's result.
    this.dispatch();
    next.resolve(reply);
  }

  /** WebAssembly memory never shrinks, so only a new thread gives back what another kernel's tables took. */
  private isStale(slot: Slot, subject: string): boolean {
    const { threads, threadBytes } = this.options;
    return slot.subject !== subject && process.memoryUsage.rss() > (threads * threadBytes) / 4;
  }
}

function subjectOf(job: Job): string {
  return (job.payload as { family?: string } | null)?.family ?? job.kind;
}
