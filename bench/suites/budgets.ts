import { poolOptions } from "../../worker/pool-options.js";
import type { Bench, Row } from "../bench.js";
import { withCluster } from "../cluster.js";
import { randomGraph } from "../graphs.js";
import type { Result } from "../result.js";
import {
  aloneRow,
  argumentsOf,
  board,
  expectedOf,
  inputOf,
  nameOf,
  ONE_THREAD,
  solveOne,
} from "../solve-rows.js";
import type { Scale, Suite, Target } from "../suite.js";
import { sweep } from "../sweep-rows.js";
import { atLeast, atMost } from "../targets.js";

const MIB: number = 2 ** 20;
/** About the least that the command accepts. */
const LEAST_BUDGET_MIB: number = 96;

/** The least `--memory`, in MiB, that leaves one thread's tables this much. */
function budgetFor(tableMiB: number): number {
  let budget = LEAST_BUDGET_MIB;
  while (poolOptions({ threads: 1, memoryBytes: budget * MIB }).threadBytes < tableMiB * MIB) budget++;
  return budget;
}

function withinBudget(row: Row, budgetMiB: (result: Result) => number): Target {
  const share = (result: Result): number => result.peakMiB / budgetMiB(result);
  return atMost("the process stays within 25% of its budget", 1.25, "×", [row], share);
}

export function budgets({ small }: Scale): Suite {
  const hard = small ? board("cram", 5, 6) : board("cram", 5, 9);
  const idle = aloneRow(board("cram", 3, 3));
  const free = aloneRow(hard);
  const tight: Row = {
    name: `${nameOf(hard)}, a quarter of the table`,
    run: async (bench: Bench): Promise<Result> => {
      const base = (await bench.result(idle)).peakMiB;
      const table = (await bench.result(free)).peakMiB - base;
      const budget = budgetFor(table / 4);
      const result = await solveOne(bench, `${argumentsOf(hard)} --threads 1 --memory ${budget}M`);
      const figures = { evictions: 0, ...result.figures, "budget MiB": budget };
      return { ...result, expected: expectedOf(hard), figures };
    },
  };
  const limit = small ? 1 : 3;
  const stopped: Row = {
    name: `cram 9x9, limited to ${limit} s`,
    run: async (bench: Bench): Promise<Result> => {
      const result = await solveOne(bench, `${argumentsOf(board("cram", 9, 9))} ${ONE_THREAD}`, limit);
      return { ...result, answer: result.answer ?? "stopped", expected: { "its limit": "stopped" } };
    },
  };
  return {
    about:
      "`--memory` and `--time-limit`. The full table is taken to be what the free search adds to a trivial one.",
    rows: [idle, free, tight, stopped],
    targets: [
      withinBudget(tight, ({ figures }) => figures?.["budget MiB"] ?? Number.NaN),
      atMost("a time limit is kept to within a second", 1, " s", [stopped], ({ wall }) => wall - limit),
    ],
  };
}

/** The table is filled by a huge dense graph, whose keys are long. It is given 28 minutes, enough for a slow machine. */
export function largeTable({ small }: Scale): Suite {
  const [order, seconds, budgetMiB] = small ? [1000, 2, 256] : [2000, 1680, 12 * 1024];
  const position = small ? board("cram", 5, 6) : board("cram", 3, 18);
  const row: Row = {
    name: `${nameOf(position)} in a table that ${order} vertices have filled`,
    run: async (bench: Bench): Promise<Result> => {
      const filler = inputOf(bench, [randomGraph(order, 0.5, 1)]);
      const { outcome, workers } = await withCluster(bench, async (cluster) => {
        await cluster.addWorkers(1, `--memory ${budgetMiB}M`, 2);
        await sweep(bench, `${filler} --redis ${cluster.url}`, bench.file(".db"), seconds);
        return sweep(bench, `${argumentsOf(position)} --redis ${cluster.url}`);
      });
      return { ...outcome, peakMiB: workers[0].peakMiB, expected: expectedOf(position) };
    },
  };
  return {
    about: `One worker with 2 threads and \`--memory ${budgetMiB}M\`, whose memory is the peak shown.`,
    rows: [row],
    targets: [
      atLeast(
        "two thirds of the budget are used",
        (2 / 3) * budgetMiB,
        " MiB",
        [row],
        ({ peakMiB }) => peakMiB,
      ),
      withinBudget(row, () => budgetMiB),
    ],
  };
}
