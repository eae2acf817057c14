import type { Shortcut } from "../../games/solvers/context.js";
import type { Store } from "../store.js";
import { leaseHolder } from "./lease.js";

/** What a run may spend. Running the same work again replaces it. */
export interface Budget {
  /** Per position. */
  readonly timeLimitMs?: number;
  /** Per solver thread, where the run asks for less than its workers have. */
  readonly memoryBytes?: number;
  /** When to stop, in milliseconds since 1970. */
  readonly until?: number;
  /** Whether to take up positions that an earlier attempt left without a value. */
  readonly retry?: boolean;
  readonly noCache?: boolean;
  readonly without?: readonly Shortcut[];
}

/** `waiting`, `running` and `stopped` runs are unfinished. `incomplete`: all was tried, but some of it failed. */
export type RunState = "waiting" | "running" | "stopped" | "expired" | "failed" | "incomplete" | "done";

/** Progress of the present attempt, in `unit`s. Drivers add to it; `done` includes `skipped`. */
export interface Tally {
  unit: string;
  total: number | null;
  done: number;
  /** Found in the store. */
  skipped: number;
  failed: number;
  running: number;
}

/** Summed over all attempts. */
export interface Cost {
  wallSeconds: number;
  solveSeconds: number;
  nodes: number;
  cacheLookups: number;
  cacheHits: number;
}

export interface RunProgress extends Tally, Cost {
  state: RunState;
  note: string | null;
  /** Units computed a second, lately. */
  rate: number | null;
  threadsOnline: number;
}

export interface Run extends RunProgress {
  readonly id: number;
  readonly kind: string;
  readonly title: string;
  readonly spec: unknown;
  readonly budget: Budget;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface NewRun {
  readonly kind: string;
  /** The command that asks for it, less the word nimber. */
  readonly title: string;
  /** JSON from which the driver can do the work. Equal specs are one run. */
  readonly spec: unknown;
  readonly budget: Budget;
}

type RunRow = Omit<Run, "spec" | "budget"> & { spec: string; budget: string };

const SELECT: string = `
  SELECT id, kind, title, spec, budget, state, note, unit, total, done, skipped, failed, running, rate,
         threads_online AS threadsOnline, wall_seconds AS wallSeconds, solve_seconds AS solveSeconds, nodes,
         cache_lookups AS cacheLookups, cache_hits AS cacheHits, created_at AS createdAt, updated_at AS updatedAt
  FROM runs`;

const ABANDONED: string = "its coordinator died";

const UNFINISHED: readonly RunState[] = ["waiting", "running", "stopped"];

function parse(row: RunRow): Run {
  return { ...row, spec: JSON.parse(row.spec), budget: JSON.parse(row.budget) };
}

/** Records a run as waiting, or puts the same earlier run back to waiting. */
export function recordRun(store: Store, run: NewRun): number {
  const row = store
    .sql<{ id: number }>(
      `INSERT INTO runs (kind, title, spec, budget, state, created_at, updated_at)
       VALUES (@kind, @title, @spec, @budget, 'waiting', @now, @now)
       ON CONFLICT (kind, spec) DO UPDATE SET title = @title, budget = @budget, state = 'waiting', note = NULL
       RETURNING id`,
    )
    .all({
      kind: run.kind,
      title: run.title,
      spec: JSON.stringify(run.spec),
      budget: JSON.stringify(run.budget),
      now: Date.now(),
    });
  return row[0].id;
}

export function findRun(store: Store, id: number): Run {
  return parse(store.sql<RunRow>(`${SELECT} WHERE id = ?`).get(id) as RunRow);
}

export function listRuns(store: Store): Run[] {
  return store.sql<RunRow>(`${SELECT} ORDER BY id`).all().map(parse);
}

/** For showing: a run whose coordinator has died is marked as running until the next one comes. */
export function runsAsTheyStand(store: Store): Run[] {
  const isAbandoned = leaseHolder(store) === undefined;
  return listRuns(store).map((run) =>
    run.state === "running" && isAbandoned ? { ...run, state: "stopped", note: ABANDONED, running: 0 } : run,
  );
}

export function isUnfinished(run: Pick<Run, "state">): boolean {
  return UNFINISHED.includes(run.state);
}

export function startRun(store: Store, id: number): void {
  store.sql("UPDATE runs SET state = 'running' WHERE id = ?").run(id);
}

/** A run that was asked for again meanwhile stays waiting, since its budget may have changed. */
export function saveProgress(store: Store, id: number, progress: RunProgress): void {
  store
    .sql(
      `UPDATE runs SET state = iif(state = 'waiting', state, @state), note = @note, unit = @unit, total = @total,
         done = @done, skipped = @skipped, failed = @failed, running = @running, rate = @rate,
         threads_online = @threadsOnline, wall_seconds = @wallSeconds, solve_seconds = @solveSeconds,
         nodes = @nodes, cache_lookups = @cacheLookups, cache_hits = @cacheHits, updated_at = @now
       WHERE id = @id`,
    )
    .run({ ...progress, id, now: Date.now() });
}

export function addWorkerJobs(store: Store, runId: number, workerId: number, jobs: number): void {
  store
    .sql(
      `INSERT INTO run_workers VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET jobs = jobs + excluded.jobs, last_result = excluded.last_result`,
    )
    .run(runId, workerId, jobs, Date.now());
}

export interface RunWorker {
  readonly name: string;
  readonly jobs: number;
  readonly lastResult: number;
}

export function workersOfRun(store: Store, runId: number): RunWorker[] {
  return store
    .sql<RunWorker>(
      `SELECT name, jobs, last_result AS lastResult FROM run_workers JOIN workers ON id = worker_id
       WHERE run_id = ? ORDER BY name`,
    )
    .all(runId);
}

/** For a new coordinator: whatever is marked as running was left so by one that died. */
export function stopAbandonedRuns(store: Store): void {
  store
    .sql("UPDATE runs SET state = 'stopped', note = ?, running = 0 WHERE state = 'running'")
    .run(ABANDONED);
}

/** The runs that left a row without a value, or whose last attempt failed in any other way. */
export function runsToRetry(store: Store): Run[] {
  const condition = `failed > 0 OR state = 'failed' OR (budget ->> 'retry' AND state != 'done')
    OR EXISTS (SELECT 1 FROM results WHERE grundy IS NULL AND run_id = runs.id)`;
  return store.sql<RunRow>(`${SELECT} WHERE ${condition} ORDER BY id`).all().map(parse);
}
