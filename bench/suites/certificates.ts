import { type Bench, jsonLines, type Row } from "../bench.js";
import { costOf } from "../measure.js";
import type { Result } from "../result.js";
import {
  argumentsOf,
  board,
  expectedOf,
  nameOf,
  ONE_THREAD,
  type Position,
  solveOne,
} from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { atMost } from "../targets.js";

const FACTOR: number = 20;

function rowsOf(position: Position): [solve: Row, certify: Row, check: Row] {
  const [name, args] = [nameOf(position), argumentsOf(position)];
  const file = `${name.replaceAll(/\W+/g, "-")}.proof`;
  const expected = expectedOf(position);
  const measure = async (bench: Bench, command: string): Promise<Result> => {
    const run = await bench.nimber(`${command} --json`);
    const [{ grundy, steps, bytes }] = jsonLines<{ grundy: number; steps?: number; bytes: number }>(run);
    const figures = steps === undefined ? undefined : { steps, MiB: bytes / 2 ** 20 };
    return { ...costOf(run), answer: String(grundy), expected, figures };
  };
  const certify: Row = {
    name: `certify ${name}`,
    repeats: true,
    run: (bench) => measure(bench, `certify ${args} --out ${file}`),
  };
  return [
    {
      name: `solve ${name}`,
      repeats: true,
      run: async (bench) => ({ ...(await solveOne(bench, `${args} ${ONE_THREAD}`)), expected }),
    },
    certify,
    {
      name: `check ${name}`,
      repeats: true,
      run: (bench) => bench.result(certify).then(() => measure(bench, `check ${file}`)),
    },
  ];
}

export function certificates({ small }: Scale): Suite {
  const positions = small
    ? [board("cram", 3, 5)]
    : [
        board("cram", 5, 8),
        board("cram", 3, 17),
        board("grid", 3, 31),
        board("cram", 3, 18),
        board("grid", 3, 33),
        { family: "queens", params: { n: 11 } },
      ];
  const triples = positions.map(rowsOf);
  return {
    about:
      "`certify`, which solves, writes the proof and checks it, and `check` alone, beside `solve` on one thread.",
    rows: triples.flat(),
    targets: triples.flatMap(([solve, ...others]) =>
      others.map((row) =>
        atMost(
          `${row.name}: at most ${FACTOR} times the CPU time of solve`,
          FACTOR,
          "×",
          [row, solve],
          (a, b) => a.cpu / b.cpu,
        ),
      ),
    ),
  };
}
