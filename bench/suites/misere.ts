import type { Bench, Row } from "../bench.js";
import { jsonLines } from "../bench.js";
import { costOf } from "../measure.js";
import type { Result } from "../result.js";
import { ONE_THREAD, type Solved } from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { againstPeers, atLeast, atMost } from "../targets.js";

/**
 * Misère Cram, by rows, from the square board on; `?` where none is known. M. Schneider (2009), CGSuite, and J. Lemoine
 * and S. Viennot (2011), quoted second-hand; the small boards that those lack are from an exhaustive search by another program.
 */
const REFERENCE: Readonly<Record<number, string>> = {
  1: "? 0 0 2 1 3 0 0 1 1 3 0 2 1 1 0 0 2 1 3 0 0 1 1",
  2: "1 0 1 0 1 0 1 0 1 0 1",
  3: "1 0 0 1 0 0 1 0 0 1 0 0 1",
  4: "0 0 0 1 ? 1",
  5: "2 ? 1",
  6: "1",
};

const KNOWN: readonly (readonly [rows: number, cols: number, value: string])[] = Object.entries(
  REFERENCE,
).flatMap(([rows, line]) =>
  line.split(" ").flatMap((value, at) => (value === "?" ? [] : [[+rows, +rows + at, value] as const])),
);

function boardRow(rows: number, cols: number): Row {
  return {
    name: `misère cram ${rows}x${cols}`,
    async run(bench: Bench): Promise<Result> {
      const options = `--misere ${ONE_THREAD} --time-limit ${bench.options.cap}s --json`;
      const run = await bench.nimber(`solve cram --rows ${rows} --cols ${cols} ${options}`, true);
      const [{ grundy, nodes, seconds, status }] = jsonLines<Solved>(run);
      return {
        answer: grundy?.toString() ?? null,
        expected: { reference: KNOWN.find((known) => known[0] === rows && known[1] === cols)?.[2] },
        nodes,
        ...costOf(run),
        figures: { "seconds without start-up": seconds },
        note: status,
      };
    },
  };
}

function raceRow([rows, cols]: readonly number[]): Row {
  return { ...boardRow(rows, cols), race: { work: "misere-cram", holes: { rows, cols } } };
}

export function misere({ small }: Scale): Suite {
  const rows = (
    small
      ? [[3, 6]]
      : [
          [3, 11],
          [5, 6],
          [5, 7],
        ]
  ).map(raceRow);
  const targets = rows.flatMap((row) => [
    againstPeers({ text: `${row.name}: 10 times the peer's speed`, factor: 10, by: "least" }, [row]),
    atLeast(`${row.name}: the same, without start-up`, 10, "×", [row], ({ peers, figures }) =>
      peers?.length ? peers[0].wall / Number(figures?.["seconds without start-up"]) : Number.NaN,
    ),
  ]);
  return { about: "Misère Cram on one thread. Its peers are given as `misere-cram=COMMAND`.", rows, targets };
}

export function misereReference({ small }: Scale): Suite {
  const rows = KNOWN.slice(0, small ? 2 : undefined).map(([rows, cols]) => boardRow(rows, cols));
  return {
    about: "Every misère Cram board whose value others have found, on one thread.",
    rows,
    targets: [
      atMost("each within an hour", 3600, " s", rows, (...all) => Math.max(...all.map(({ wall }) => wall))),
    ],
  };
}
