import type { Params } from "../../games/families/family.js";
import type { Status } from "../../games/status.js";
import { secondsLeft } from "../../producer/rate.js";
import { type Conflict, describeConflict, listConflicts } from "../../store/conflicts.js";
import { unsolvedPositions } from "../../store/positions/read-positions.js";
import { eventsSince, type StoredEvent } from "../../store/runs/events.js";
import { leaseHolder } from "../../store/runs/lease.js";
import {
  isUnfinished,
  type Run,
  type RunWorker,
  runsAsTheyStand,
  workersOfRun,
} from "../../store/runs/runs.js";
import { type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, type StoreOptions } from "../options.js";

const LISTED_FAILURES: number = 20;

export interface FailedPosition {
  readonly family: string;
  readonly params: Params;
  readonly status: Status;
  readonly reason: string | null;
  readonly ruledOut: readonly number[];
}

export interface RunStatus extends Omit<Run, "spec"> {
  readonly secondsLeft: number | null;
  /** Those that have sent it results. */
  readonly workers: readonly RunWorker[];
  /** How many of its rows have each status. */
  readonly failedBy: Partial<Record<Status, number>>;
  /** The first few of them. */
  readonly failures: readonly FailedPosition[];
  /** What the coordinator saw between the run's start and its end. */
  readonly events: readonly StoredEvent[];
}

export interface StoreStatus {
  readonly runs: readonly RunStatus[];
  /** The first few unsolved rows that came by a merge, and so belong to no run. */
  readonly mergedFailures: readonly FailedPosition[];
  readonly coordinator: { readonly host: string; readonly pid: number } | null;
  readonly conflicts: readonly (Conflict & { readonly text: string })[];
}

/** Reads only the store, so it works while Redis is down and long after a run. */
export function status(options: StoreOptions = {}): Promise<StoreStatus> {
  return withStore(options.db ?? DEFAULT_DB, "read", (store) => {
    const holder = leaseHolder(store);
    return {
      runs: runsAsTheyStand(store).map((run) => statusOf(store, run)),
      mergedFailures: failuresOf(store, null).failures,
      coordinator: holder === undefined ? null : { host: holder.host, pid: holder.pid },
      conflicts: listConflicts(store).map((conflict) => ({ ...conflict, text: describeConflict(conflict) })),
    };
  });
}

function statusOf(store: Store, { spec: _, ...run }: Run): RunStatus {
  return {
    ...run,
    threadsOnline: run.state === "running" ? run.threadsOnline : 0,
    secondsLeft: run.state === "running" ? secondsLeft(run) : null,
    workers: workersOfRun(store, run.id),
    ...failuresOf(store, run.id),
    events: eventsSince(store, run.createdAt).filter(
      (event) => isUnfinished(run) || event.at <= run.updatedAt,
    ),
  };
}

function failuresOf(store: Store, runId: number | null): Pick<RunStatus, "failedBy" | "failures"> {
  const failedBy: RunStatus["failedBy"] = {};
  const failures: FailedPosition[] = [];
  for (const { family, params, status, reason, ruledOut } of unsolvedPositions(store, runId)) {
    failedBy[status] = (failedBy[status] ?? 0) + 1;
    if (failures.length < LISTED_FAILURES) failures.push({ family, params, status, reason, ruledOut });
  }
  return { failedBy, failures };
}
