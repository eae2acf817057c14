import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Row } from "../bench.js";
import { type Bench, jsonLines } from "../bench.js";
import { randomGraph } from "../graphs.js";
import { costOf } from "../measure.js";
import { mixedPositions } from "../mixed-positions.js";
import type { Result } from "../result.js";
import { board, inputOf } from "../solve-rows.js";
import type { Scale, Suite, Target } from "../suite.js";
import {
  agreeing,
  positionSweepRow,
  runOn,
  sweep,
  sweepRow,
  takingTurns,
  type Where,
} from "../sweep-rows.js";
import { atLeast, atMost, faster, within } from "../targets.js";

export function allGraphs({ small }: Scale): Suite {
  const order = small ? 6 : 9;
  const input = (bench: Bench): string => {
    const file = bench.file(".g6");
    execFileSync("nauty-geng", ["-q", String(order), bench.path(file)]);
    return `graph --input ${file}`;
  };
  const title = `every graph on ${order} vertices`;
  const threads = sweepRow(title, input, { threads: 2 });
  const workers = agreeing(sweepRow(title, input, { workers: 2 }), threads, "threads");
  return {
    about: "The output of `nauty-geng`, swept into a new database.",
    rows: [threads, workers],
    targets: [
      within(15, threads),
      atMost(
        "Redis takes at most twice the time of threads",
        2,
        "×",
        [workers, threads],
        (a, b) => a.wall / b.wall,
      ),
    ],
  };
}

export function oneHardPosition({ small }: Scale): Suite {
  const position = small ? board("cram", 5, 6) : board("cram", 5, 9);
  const rows = [
    [{ threads: 1 }, { threads: 2 }],
    [{ workers: 1 }, { workers: 2 }],
  ].flatMap((pair) => takingTurns(pair.map((where) => positionSweepRow(position, where))));
  return {
    about: "One position, shared among threads and among worker processes.",
    rows,
    targets: [faster(1.5, rows[1], rows[0]), faster(1.5, rows[3], rows[2])],
  };
}

export function spread({ small }: Scale): Suite {
  const position = small ? board("cram", 5, 6) : board("cram", 3, 20);
  const [alone, eight, many] = [{ threads: 1 }, { workers: small ? 2 : 8 }, { workers: small ? 3 : 32 }].map(
    (where) => positionSweepRow(position, where),
  );
  const nodes = (row: Row, bound: number): Target =>
    atMost(
      `${row.name}: at most ${bound} times one thread's nodes`,
      bound,
      "×",
      [row, alone],
      (a, b) => Number(a.nodes) / Number(b.nodes),
    );
  return {
    about: "One position on more workers than there are cores, which shows the work though not the time.",
    rows: [alone, eight, many],
    targets: [
      nodes(eight, 1.5),
      atMost(
        `${eight.name}: at most twice one thread's CPU`,
        2,
        "×",
        [eight, alone],
        (a, b) => a.cpu / b.cpu,
      ),
      nodes(many, 2.5),
      ...[eight, many].map((row) =>
        atMost(`${row.name}: workers idle a fifth of the time at most`, 0.2, "", [row], ({ figures }) =>
          Number(figures?.["idle share"]),
        ),
      ),
    ],
  };
}

/** An irregular graph, which the search holds by sets. */
export function spreadSets({ small, seed }: Scale): Suite {
  const { name, graph } = mixedPositions(seed, small).filter(({ kind }) => kind === "planar")[small ? 0 : 1];
  const input = (bench: Bench): string => inputOf(bench, [graph]);
  const places = small ? [{ threads: 2 }] : [{ threads: 2 }, { threads: 8 }, { threads: 32 }, { workers: 8 }];
  const alone = sweepRow(name, input, { threads: 1 });
  const rows = places.map((where) => agreeing(sweepRow(name, input, where), alone, "1 thread"));
  return {
    about:
      "One graph of the suite `mixed` on many threads and workers. Beyond the cores, that shows only the work.",
    rows: [alone, ...rows],
    targets: [],
  };
}

export function manyWorkers({ small }: Scale): Suite {
  const [count, order] = small ? [8, 20] : [160, 40];
  const input = (bench: Bench): string =>
    inputOf(
      bench,
      Array.from({ length: count }, (_, index) => randomGraph(order, 0.2, index + 1)),
    );
  const title = `${count} random graphs on ${order} vertices`;
  const [threads, ...workers] = takingTurns(
    [{ threads: 2 }, { workers: 1 }, { workers: 2 }].map((where) => sweepRow(title, input, where)),
  );
  const [one, two] = workers.map((row) => agreeing(row, threads, "threads"));
  return {
    about: "Positions that are unrelated, and long enough that the queue should not matter.",
    rows: [threads, one, two],
    targets: [
      atLeast("a position takes 100 ms or more, on average", 100, " ms", [threads], ({ figures }) =>
        figures ? (1000 * figures["solving s"]) / count : Number.NaN,
      ),
      faster(0.9, two, threads),
      faster(1.8, two, one),
    ],
  };
}

/** Positions that cost nothing to solve, so that the pipeline is all that is measured. */
function lightPositions(count: number): string {
  return `wythoff --a 1..${count / 1000} --b 1..1000`;
}

/** Jobs with nothing in them, which a sweep would batch: a claim of one trivial case a job. Each result is committed. */
function emptyJobs(jobs: number, workers: number): Row {
  const run = (bench: Bench): Promise<Result> => {
    const file = bench.file(".mjs");
    writeFileSync(
      bench.path(file),
      `export default ({ between }) => ({ id: "empty", statement: "Nothing.", bounds: {}, batch: 1, range: () => "all",
        sizes: () => [1], cases: () => Array.from(between(1, ${jobs}), (n) => ({ n })), check: () => true });`,
    );
    const verify = async (flags: string): Promise<Result> => {
      const done = await bench.nimber(
        `verify --claim-file ${file} --db ${bench.file(".db")} --json ${flags}`,
      );
      return {
        answer: `${jsonLines<{ cases: number }>(done)[0].cases} jobs`,
        expected: { "the claim": `${jobs} jobs` },
        ...costOf(done),
        figures: { "jobs/s": jobs / done.wall },
      };
    };
    return runOn(bench, { workers }, verify, `--claim-file ${file}`);
  };
  return { name: `${jobs.toLocaleString("en-US")} empty jobs, ${workers} workers`, run };
}

/** Allows for the garbage collector, whose peak varies between equal runs. */
const SAME_MEMORY: number = 1.25;

export function throughput({ small }: Scale): Suite {
  const [few, many, workers] = small ? [3000, 30_000, 3] : [300_000, 3_000_000, 8];
  const on = (count: number, where: Where): Row =>
    sweepRow(`${count.toLocaleString("en-US")} light positions`, lightPositions(count), where);
  const pair = [on(few, { workers: 2 }), on(many, { workers: 2 })];
  const crowd = agreeing(on(few, { workers }), pair[0], "2 workers");
  return {
    about:
      "What one coordinator (producer and collector; its memory is the peak shown) and one Redis can take.",
    rows: [...pair, crowd, emptyJobs(few / 30, workers)],
    targets: [
      atMost(
        "ten times the positions: no more coordinator memory (1.25×)",
        SAME_MEMORY,
        "×",
        pair,
        (a, b) => b.peakMiB / a.peakMiB,
      ),
      atMost("ten times the positions: no more Redis memory (1.25×)", SAME_MEMORY, "×", pair, (a, b) =>
        a.figures && b.figures ? b.figures["Redis MiB"] / a.figures["Redis MiB"] : Number.NaN,
      ),
    ],
  };
}

export function publish({ small }: Scale): Suite {
  const [a, b] = small ? [100, 100] : [3125, 3200];
  const row: Row = {
    name: `publish ${(a * b).toLocaleString("en-US")} rows`,
    run: async (bench: Bench): Promise<Result> => {
      const [db, folder] = [bench.file(".db"), bench.file("-dataset")];
      const filled = await sweep(bench, `wythoff --a 1..${a} --b 1..${b}`, db);
      const run = await bench.nimber(`publish --db ${db} --out ${folder}`);
      const [lines] = execFileSync("wc", ["-l", bench.path(`${folder}/data/wythoff.csv`)], {
        encoding: "utf8",
      }).split(" ");
      return {
        answer: `${Number(lines) - 1} rows`,
        expected: { "the range": `${a * b} rows` },
        ...costOf(run),
        figures: { "the sweep's wall s": filled.wall, "the sweep's MiB": filled.peakMiB },
      };
    },
  };
  return {
    about: "A table of Wythoff's game, swept and then published.",
    rows: [row],
    targets: [atMost("publishing takes under 512 MiB", 512, " MiB", [row], ({ peakMiB }) => peakMiB)],
  };
}
