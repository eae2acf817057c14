import { poolOptions } from "../../worker/pool-options.js";
import type { Bench, Row } from "../bench.js";
import type { Result } from "../result.js";
import { aloneRow, argumentsOf, board, expectedOf, nameOf, ONE_THREAD, solveOne } from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { atMost } from "../targets.js";

const MIB: number = 2 ** 20;
/** About the least that the command accepts. */
const LEAST_BUDGET_MIB: number = 96;

/** The least `--memory`, in MiB, that leaves one thread's tables this much. */
function budgetFor(tableMiB: number): number {
  let budget = LEAST_BUDGET_MIB;
  while (poolOptions({ threads: 1, memoryBytes: budget * MIB }).threadBytes < tableMiB * MIB) budget++;
  return budget;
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
      atMost("the process stays within 25% of its budget", 1.25, "×", [tight], ({ peakMiB, figures }) =>
        figures ? peakMiB / figures["budget MiB"] : Number.NaN,
      ),
      atMost("a time limit is kept to within a second", 1, " s", [stopped], ({ wall }) => wall - limit),
    ],
  };
}
