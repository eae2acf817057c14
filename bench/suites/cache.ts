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
import { agreeing, sweep, sweepRow } from "../sweep-rows.js";
import { atMost } from "../targets.js";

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

export function cache({ small }: Scale): Suite {
  const hard = small ? board("cram", 4, 5) : board("cram", 5, 8);
  const copies = [inLaterRun, onSecondWorker].map((row) => row({ position: hard, asFile: true }, hard));
  const range = small ? "cram --rows 3..4 --cols 3..5" : "cram --rows 3..5 --cols 3..9";
  const without = sweepRow(`${range}, no cache`, `${range} --no-cache`, { threads: 1 });
  const cached = agreeing(sweepRow(range, range, { threads: 1 }), without, "no cache");
  return {
    about: "What kept facts and a shared table save. Each row is a `sweep` on one thread or one worker.",
    rows: [...copies, without, cached],
    targets: [
      ...copies.map((row) => atMost(`${row.name}: at once (1 s)`, 1, " s", [row], ({ wall }) => wall)),
      atMost(
        "a sweep takes a third fewer nodes than its positions apart",
        2 / 3,
        "×",
        [cached, without],
        (a, b) => Number(a.nodes) / Number(b.nodes),
      ),
    ],
  };
}
