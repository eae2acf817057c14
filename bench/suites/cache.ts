import type { Bench, Row } from "../bench.js";
import { withCluster } from "../cluster.js";
import type { Result } from "../result.js";
import {
  argumentsOf,
  board,
  expectedOf,
  graphOf,
  inputOf,
  nameOf,
  ONE_THREAD,
  type Position,
} from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { agreeing, positionSweepRow, sweep, sweepRow } from "../sweep-rows.js";
import { atMost, faster } from "../targets.js";

/** A position to solve: through its family, or as a relabelled file. */
interface Question {
  readonly position: Position;
  readonly asFile?: boolean;
}

function describe({ position, asFile }: Question): string {
  return `${nameOf(position)}${asFile ? " relabelled" : ""}`;
}

async function ask(
  bench: Bench,
  { position, asFile }: Question,
  flags: string,
  db?: string,
): Promise<Result> {
  const args = asFile ? inputOf(bench, [graphOf(position)]) : argumentsOf(position);
  return { ...(await sweep(bench, `${args} ${flags}`, db)), expected: expectedOf(position) };
}

/** A new process, which has only what the first left in SQLite. */
function inLaterRun(question: Question, earlier: Position): Row {
  return {
    name: `${describe(question)}, in a run after ${nameOf(earlier)}`,
    run: async (bench: Bench): Promise<Result> => {
      const db = bench.file(".db");
      await ask(bench, { position: earlier }, ONE_THREAD, db);
      return ask(bench, question, ONE_THREAD, db);
    },
  };
}

/** A new worker process, started after the first has gone. Its CPU time is not in the row. */
function onSecondWorker(question: Question, earlier: Position): Row {
  return {
    name: `${describe(question)}, on a second worker after ${nameOf(earlier)}`,
    run: async (bench: Bench): Promise<Result> => {
      const db = bench.file(".db");
      const { outcome } = await withCluster(bench, async (cluster) => {
        await cluster.addWorkers(1, "--memory 4G");
        await ask(bench, { position: earlier }, `--redis ${cluster.url}`, db);
        await cluster.stopWorkers();
        await cluster.addWorkers(1, "--memory 4G");
        return ask(bench, question, `--redis ${cluster.url}`, db);
      });
      return outcome;
    },
  };
}

/** A grid of three rows, with an empty cache and after a shorter one. */
function neighbours(earlier: number, cols: number): Omit<Suite, "about"> {
  const [first, next] = [board("grid", 3, earlier), board("grid", 3, cols)];
  const cold = [{ threads: 1 }, { workers: 1 }].map((where) => positionSweepRow(next, where));
  const warm = [inLaterRun, onSecondWorker].map((row) => row({ position: next }, first));
  return { rows: [...cold, ...warm], targets: warm.map((row, index) => faster(2, row, cold[index])) };
}

export function cacheHard({ small }: Scale): Suite {
  return {
    about: "What the cache saves a position that is far harder than the one before it.",
    ...(small ? neighbours(10, 11) : neighbours(27, 28)),
  };
}

export function cache({ small }: Scale): Suite {
  const hard = small ? board("cram", 4, 5) : board("cram", 5, 8);
  const next = small ? neighbours(10, 12) : neighbours(31, 33);
  const copies = [inLaterRun, onSecondWorker].map((row) => row({ position: hard, asFile: true }, hard));
  const range = small ? "cram --rows 3..4 --cols 3..5" : "cram --rows 3..5 --cols 3..8";
  const without = sweepRow(`${range}, no cache`, `${range} --no-cache`, { threads: 1 });
  const cached = agreeing(sweepRow(range, range, { threads: 1 }), without, "no cache");
  return {
    about: "What the shared cache saves. Each row is a `sweep` on one thread or one worker.",
    rows: [...copies, ...next.rows, without, cached],
    targets: [
      ...copies.map((row) => atMost(`${row.name}: at once (1 s)`, 1, " s", [row], ({ wall }) => wall)),
      ...next.targets,
      atMost("the cache adds at most 10% to a sweep", 1.1, "×", [cached, without], (a, b) => a.wall / b.wall),
    ],
  };
}
