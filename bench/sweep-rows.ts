import { createHash } from "node:crypto";
import { listRuns } from "../store/runs/runs.js";
import { openStore, type Store } from "../store/store.js";
import type { Bench, Row } from "./bench.js";
import { withCluster } from "./cluster.js";
import { costOf, inTurns, type Measurement } from "./measure.js";
import { medianOf, type Result } from "./result.js";
import { argumentsOf, expectedOf, nameOf, type Position } from "./solve-rows.js";

/** Where jobs run: on threads of the command itself, or through Redis on worker processes. */
export type Where = { readonly threads: number } | { readonly workers: number };

export function describeWhere(where: Where): string {
  const [count, noun] = "threads" in where ? [where.threads, "thread"] : [where.workers, "worker"];
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Runs a command there. Workers are ready before the clock starts; their CPU time and Redis's are added. */
export async function runOn(
  bench: Bench,
  where: Where,
  run: (flags: string) => Promise<Result>,
  workerFlags: string = "",
): Promise<Result> {
  if ("threads" in where) return run(`--threads ${where.threads} --memory 4G`);
  const { outcome, redis, workers } = await withCluster(bench, async (cluster) => {
    await cluster.addWorkers(where.workers, `--memory 4G ${workerFlags}`);
    const result = await run(`--redis ${cluster.url}`);
    const solving = result.figures?.["solving s"];
    const idle =
      solving === undefined ? undefined : { "idle share": 1 - solving / (where.workers * result.wall) };
    return { ...result, figures: { ...result.figures, ...idle, ...cluster.traffic() } };
  });
  return {
    ...outcome,
    cpu: [redis, ...workers].reduce((sum, { cpu }) => sum + cpu, outcome.cpu),
    figures: {
      ...outcome.figures,
      "coordinator CPU s": outcome.cpu,
      "Redis CPU s": redis.cpu,
      "Redis MiB": redis.peakMiB,
      "largest worker MiB": Math.max(...workers.map(({ peakMiB }) => peakMiB)),
    },
  };
}

function reading<Value>(bench: Bench, db: string, read: (store: Store) => Value): Value {
  const store = openStore(bench.path(db), "read");
  try {
    return read(store);
  } finally {
    store.close();
  }
}

/** The one value of a run, or else their number and a digest, by which whole tables are compared. */
function answerOf(store: Store, runId: number): string | null {
  const rows = store.sql<[string, number | null]>(
    "SELECT params, grundy FROM positions WHERE run_id = ? ORDER BY family, sort1, sort2, params",
  );
  const digest = createHash("sha256");
  let count = 0;
  let last: number | null = null;
  for (const [params, grundy] of rows.raw().iterate(runId)) {
    if (grundy === null) return null;
    digest.update(`${params}${grundy}`);
    count++;
    last = grundy;
  }
  return count === 1
    ? String(last)
    : `${count.toLocaleString("en-US")} values, ${digest.digest("hex").slice(0, 6)}`;
}

/** What the latest run in a database found and cost. */
function lastRun(bench: Bench, db: string, measured: Measurement): Result {
  return reading(bench, db, (store) => {
    const run = listRuns(store).at(-1);
    if (!run) throw new Error(`the sweep recorded no run: ${measured.stderr}`);
    return {
      answer: answerOf(store, run.id),
      nodes: run.nodes,
      ...costOf(measured),
      figures: {
        "solving s": run.solveSeconds,
        ...(run.cacheLookups > 0 ? { "cache hits": run.cacheHits } : {}),
        ...(run.done > 1 ? { "positions/s": run.done / measured.wall } : {}),
      },
    };
  });
}

export async function sweep(
  bench: Bench,
  args: string,
  db: string = bench.file(".db"),
  seconds: number = bench.options.cap,
): Promise<Result> {
  return lastRun(bench, db, await bench.nimber(`sweep ${args} --db ${db} --time-limit ${seconds}s`, true));
}

export type Arguments = string | ((bench: Bench) => string | Promise<string>);

/** A sweep into a new database. */
export function sweepRow(title: string, args: Arguments, where: Where): Row {
  return {
    name: `${title}, ${describeWhere(where)}`,
    run: async (bench: Bench): Promise<Result> => {
      const words = typeof args === "string" ? args : await args(bench);
      return runOn(bench, where, (flags) => sweep(bench, `${words} ${flags}`));
    },
  };
}

export function positionSweepRow(position: Position, where: Where): Row {
  const { name, run } = sweepRow(nameOf(position), argumentsOf(position), where);
  return {
    name,
    run: async (bench: Bench): Promise<Result> => ({ ...(await run(bench)), expected: expectedOf(position) }),
  };
}

/** The same row, whose answer must equal another's. */
export function agreeing(row: Row, other: Row, source: string = other.name): Row {
  return {
    name: row.name,
    run: async (bench: Bench): Promise<Result> => {
      const { answer } = await bench.result(other);
      const result = await row.run(bench);
      return { ...result, expected: { ...result.expected, [source]: answer } };
    },
  };
}

/** Rows that are compared with one another: they take turns for `--repeat` rounds, however long they are. */
export function takingTurns(rows: readonly Row[]): Row[] {
  let rounds: Promise<Result[][]> | undefined;
  return rows.map(({ name }, index) => ({
    name,
    run: async (bench: Bench): Promise<Result> => {
      const contestants = rows.map((row) => () => row.run(bench));
      rounds ??= inTurns(bench.options.repeat, contestants, Number.POSITIVE_INFINITY);
      const runs = (await rounds)[index];
      const times = runs.map(({ wall }) => wall.toFixed(1)).join(", ");
      return { ...medianOf(runs), ...(runs.length > 1 && { note: `runs of ${times} s` }) };
    },
  }));
}
