import { InputError } from "../games/input-error.js";
import type { WorkerIdentity } from "../games/worker-identity.js";
import type { JobType } from "../queue/job.js";
import type { Delivery, Queue, RunOptions } from "../queue/queue.js";
import { keepFacts, trimFacts } from "../store/cache/facts.js";
import { listConflicts } from "../store/conflicts.js";
import {
  addWorkerJobs,
  findRun,
  type Run,
  type RunProgress,
  type RunState,
  saveProgress,
  startRun,
} from "../store/runs/runs.js";
import { workerId } from "../store/runs/workers.js";
import type { Store } from "../store/store.js";
import { driverOf } from "./driver.js";
import { Rate } from "./rate.js";
import type { Reporter } from "./reporter.js";
import type { RunContext } from "./run-context.js";
import { follow } from "./signals.js";

const TICK_MS: number = 250;
const TICKS_PER_SAVE: number = 4;
const TICKS_PER_TRIM: number = 1200;

export interface Coordinator extends Pick<RunContext, "catalogue" | "claimFiles"> {
  readonly store: Store;
  readonly queue: Queue;
  readonly reporter: Reporter;
  readonly signal: AbortSignal;
  /** Logs a line and keeps it for `status`. */
  log(line: string): void;
}

/** One attempt at a run: calls its driver, and keeps its row in `runs` true meanwhile. `until` may end it sooner than its budget. */
export async function driveRun(coordinator: Coordinator, runId: number, until?: number): Promise<Run> {
  const { store, queue, reporter } = coordinator;
  const run = store.write(() => {
    startRun(store, runId);
    return findRun(store, runId);
  });
  const progress: RunProgress = {
    ...run,
    note: null,
    total: null,
    done: 0,
    skipped: 0,
    failed: 0,
    running: 0,
  };
  const { controller: stop, release } = follow(coordinator.signal);
  const rate = new Rate();
  const started = performance.now();
  const expired = (): boolean => Date.now() >= (until ?? run.budget.until ?? Number.POSITIVE_INFINITY);

  let ticks = 0;
  let fault: { readonly error: unknown } | undefined;
  const measure = (): void => {
    progress.rate = rate.update(progress.done - progress.skipped);
    progress.wallSeconds = run.wallSeconds + (performance.now() - started) / 1000;
    progress.threadsOnline = queue.capacity();
  };
  const timer = setInterval(() => {
    try {
      // A run that is waiting again was asked for anew, and starts over with the new budget.
      if (expired() || findRun(store, runId).state === "waiting") stop.abort();
      measure();
      reporter.progress({ ...progress, title: run.title });
      if (++ticks % TICKS_PER_SAVE === 1) saveProgress(store, runId, progress);
      if (ticks % TICKS_PER_TRIM === 0) trimFacts(store);
    } catch (error) {
      fault ??= { error };
      stop.abort(error);
    }
  }, TICK_MS);

  const commit = <Result>(work: () => Result): Result => {
    const before = { ...progress };
    try {
      return store.write(() => {
        const result = work();
        saveProgress(store, runId, progress);
        return result;
      });
    } catch (error) {
      Object.assign(progress, before);
      throw error;
    }
  };

  let state: RunState;
  try {
    if (expired()) stop.abort();
    const drive = await driverOf(run.kind);
    await drive(run.spec as never, {
      store,
      catalogue: coordinator.catalogue,
      claimFiles: coordinator.claimFiles,
      runId,
      budget: run.budget,
      queue: metered(queue, { store, runId, commit, signal: stop.signal }, progress),
      commit,
      signal: stop.signal,
      tally: progress,
      workerId: (worker: WorkerIdentity) => workerId(store, worker),
      log: coordinator.log,
    });
    // A late second result can contradict a row that this attempt only passed over.
    if (listConflicts(store).length > 0) progress.note = "the store holds a CONFLICT: see nimber status";
    state = progress.failed > 0 || progress.note !== null ? "incomplete" : "done";
  } catch (error) {
    if (!stop.signal.aborted) fault ??= { error };
    // Trouble with the disk is no fault of the run, which stays unfinished.
    const failed = fault !== undefined && (fault.error instanceof InputError || !isStoreFault(fault.error));
    state = failed ? "failed" : expired() ? "expired" : "stopped";
  } finally {
    clearInterval(timer);
    stop.abort();
    release();
    reporter.end();
  }

  measure();
  const note = fault === undefined ? progress.note : String((fault.error as Error)?.message ?? fault.error);
  try {
    saveProgress(store, runId, { ...progress, state, note, running: 0 });
    trimFacts(store);
  } catch (error) {
    fault ??= { error };
  }
  if (fault !== undefined) throw fault.error;
  return findRun(store, runId);
}

export function isStoreFault(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR|BUSY|READONLY|CORRUPT|CANTOPEN)/.test(
    String((error as { code?: unknown })?.code),
  );
}

/** The queue as a driver sees it. */
function metered(
  queue: Queue,
  {
    store,
    runId,
    commit: transaction,
    signal: stopped,
  }: Pick<RunContext, "store" | "runId" | "commit" | "signal">,
  progress: RunProgress,
): Queue {
  const account = ({ worker, seconds, cache }: Delivery<unknown>): void => {
    const id = workerId(store, worker);
    addWorkerJobs(store, runId, id, 1);
    for (const batch of cache.kept) keepFacts(store, Buffer.from(batch, "base64"), worker.solverVersion, id);
    progress.solveSeconds += seconds;
    progress.cacheLookups += cache.lookups;
    progress.cacheHits += cache.hits;
  };
  return {
    capacity: () => queue.capacity(),
    pending: () => queue.pending(),
    share: (bytes) => queue.share(bytes),
    close: async () => {},
    async run<Type extends JobType>(
      kind: Type["kind"],
      payload: Type["payload"],
      options: RunOptions<Type["result"]> = {},
    ) {
      const { controller, release } = follow(stopped, options.signal);
      const commit = (delivery: Delivery<Type["result"]>): void =>
        transaction(() => {
          account(delivery);
          options.commit?.(delivery);
        });
      progress.running++;
      try {
        return await queue.run<Type>(kind, payload, { signal: controller.signal, commit });
      } finally {
        progress.running--;
        release();
      }
    },
  };
}
