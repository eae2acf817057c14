import type { Row } from "../bench.js";
import { type Bench, jsonLines } from "../bench.js";
import { costOf } from "../measure.js";
import { PERIODS } from "../reference.js";
import type { Result } from "../result.js";
import { lastValue, type Period, period } from "../sequence-rows.js";
import type { Scale, Suite } from "../suite.js";
import { agreeing, describeWhere, runOn, type Where } from "../sweep-rows.js";
import { againstPeers, atMost, faster, within } from "../targets.js";

const ONE: Where = { threads: 1 };

/** We are told only a generous limit; a peer is told just how many heaps the proof needs. */
export function proofRow(code: string, withPeers: boolean = true): Row {
  const [length, preperiod] = PERIODS[code];
  const needed = 2 * (preperiod + length) + code.length;
  return {
    name: `prove ${code}`,
    race: withPeers ? { work: "period", holes: { code, n: needed }, numbers: 2 } : undefined,
    run: async (bench: Bench): Promise<Result> => {
      const run = await period(
        bench,
        `octal --code ${code}`,
        2 ** 30,
        withPeers ? "--threads 1 --memory 4G" : "--memory 8G",
      );
      const [found] = jsonLines<Period>(run);
      return {
        answer: found.status === "proved" ? `${found.period}, ${found.preperiod}` : null,
        expected: { reference: `${length}, ${preperiod}` },
        ...costOf(run),
        figures: { heaps: found.computed },
      };
    },
  };
}

export function sequenceRow(
  code: string,
  power: number,
  where: Where = ONE,
  withPeers: boolean = false,
): Row {
  const n = 2 ** power - 1;
  return {
    name: `${code} to 2^${power}, ${describeWhere(where)}`,
    repeats: true,
    run: (bench: Bench): Promise<Result> =>
      runOn(bench, where, (flags) => lastValue(bench, `octal --code ${code}`, n, flags)),
    race: withPeers ? { work: "octal", holes: { code, n } } : undefined,
  };
}

export function octal({ small }: Scale): Suite {
  const lengths: Record<string, number[]> = small
    ? { ".6": [12], ".007": [12] }
    : { ".6": [20, 24], ".007": [18, 20] };
  const rows = [
    ...(small ? [".127"] : [".354", ".376"]).map((code) => proofRow(code)),
    ...Object.entries(lengths).flatMap(([code, powers]) =>
      powers.map((power) => sequenceRow(code, power, ONE, true)),
    ),
  ];
  return {
    about:
      "`period octal` on one thread, storing every value. The answer is period and preperiod, or the last value.",
    rows,
    targets: [
      againstPeers(
        { text: "2 times the peer's speed, by geometric mean", factor: 2, by: "geometric mean" },
        rows,
      ),
      againstPeers({ text: "none slower than the peer", factor: 1, by: "least" }, rows),
    ],
  };
}

export function octalParallel({ small }: Scale): Suite {
  const power = small ? 16 : 24;
  const one = sequenceRow(".6", power);
  const [threads, worker, workers] = [{ threads: 2 }, { workers: 1 }, { workers: 2 }].map((where) =>
    agreeing(sequenceRow(".6", power, where), one, "1 thread"),
  );
  return {
    about: "One sequence, shared among threads and among worker processes.",
    rows: [one, threads, worker, workers],
    targets: [faster(1.6, threads, one), faster(1.6, workers, worker)],
  };
}

export function octalLong({ small }: Scale): Suite {
  const [short, long] = (small ? [14, 16] : [24, 26]).map((power) => sequenceRow(".6", power));
  return {
    about: "How a long sequence grows in time, memory and disk.",
    rows: [short, long],
    targets: [
      atMost("4 times the heaps take linear time (5×)", 5, "×", [short, long], (a, b) => b.wall / a.wall),
      atMost("under 512 MiB", 512, " MiB", [long], ({ peakMiB }) => peakMiB),
      atMost(
        "at most 2 bytes a heap on disk",
        2,
        "",
        [long],
        ({ figures }) => figures?.["bytes a heap on disk"] ?? Number.NaN,
      ),
    ],
  };
}

export function octalSurvey({ small }: Scale): Suite {
  const [codes, count, limit] = small ? [".1?", 8, 1000] : [".???", 512, 100_000];
  const survey: Row = {
    name: `${codes} to ${limit}, 2 threads`,
    run: async (bench: Bench): Promise<Result> => {
      const run = await period(bench, `octal --code ${codes}`, limit, "--threads 2");
      const lines = jsonLines<Period>(run);
      return {
        answer: `${lines.length} codes`,
        expected: { "the pattern": `${count} codes` },
        ...costOf(run),
        figures: { proved: lines.filter(({ status }) => status === "proved").length },
      };
    },
  };
  return {
    about: "Every code of three digits, and the proofs that take a fraction of a second.",
    rows: [survey, ...(small ? [".127"] : [".16", ".56", ".127"]).map((code) => proofRow(code))],
    targets: [within(120, survey)],
  };
}

export function octalRecord({ small }: Scale): Suite {
  return {
    about: "The longest published proofs that are within reach, on every core.",
    rows: (small ? [".56"] : [".454", ".054", ".104"]).map((code) => proofRow(code, false)),
    targets: [],
  };
}
