import { setTimeout as sleep } from "node:timers/promises";
import { driveRun, isStoreFault } from "../../producer/drive-run.js";
import { findRun, isUnfinished, listRuns, type Run } from "../../store/runs/runs.js";
import { checkFiles } from "../catalogue.js";
import type { StoreOptions, WorkOptions } from "../options.js";
import { POLL_MS, withSession } from "./coordinate.js";

/** Runs go side by side, so that a small one need not wait for a large one; each has its own jobs in flight. */
const MOST_RUNS_AT_ONCE: number = 8;

export interface CollectOptions extends StoreOptions, WorkOptions {
  /** Return when no run is unfinished, instead of waiting for more. */
  readonly once?: boolean;
  /** Modules with claims of your own, which runs of `verify` may name. */
  readonly claimFiles?: readonly string[];
  readonly onRunEnd?: (run: Run) => void;
}

/** Drives every unfinished run of the store, and those recorded later, until `signal` stops it. */
export async function collect(options: CollectOptions = {}): Promise<void> {
  await checkFiles(options);
  return withSession(options, async ({ store, signal, stop, lead }) => {
    const driving = new Map<number, Promise<void>>();
    let storeFault: unknown;
    let announced = false;
    try {
      for (; !signal.aborted && storeFault === undefined; await sleep(POLL_MS)) {
        const coordinator = await lead();
        if (coordinator === undefined) continue;
        if (!announced) options.reporter?.log(`collecting into ${store.path}`);
        announced = true;
        for (const run of listRuns(store).filter(isUnfinished)) {
          if (driving.has(run.id) || driving.size >= MOST_RUNS_AT_ONCE) continue;
          const attempt = driveRun(coordinator, run.id).then(options.onRunEnd, (error: Error) => {
            if (isStoreFault(error)) storeFault = error;
            else options.onRunEnd?.(findRun(store, run.id));
          });
          driving.set(
            run.id,
            attempt.finally(() => driving.delete(run.id)),
          );
        }
        if (options.once && driving.size === 0) break;
      }
    } finally {
      stop();
      await Promise.all(driving.values());
    }
    if (storeFault !== undefined) throw storeFault;
  });
}
