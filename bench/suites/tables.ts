import type { Row } from "../bench.js";
import { type Bench, jsonLines } from "../bench.js";
import { type Cost, costOf } from "../measure.js";
import { type Line, REFERENCE, referenceValue, valuesOf } from "../reference.js";
import type { Result } from "../result.js";
import { argumentsOf, nameOf, type Solved } from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";

function together(costs: readonly Cost[]): Cost {
  return costs.reduce(
    (a, b) => ({ wall: a.wall + b.wall, cpu: a.cpu + b.cpu, peakMiB: Math.max(a.peakMiB, b.peakMiB) }),
    { wall: 0, cpu: 0, peakMiB: 0 },
  );
}

/** Solves one line of a table at these values of its running parameter, on every core. */
async function solveLine(
  bench: Bench,
  family: string,
  line: Line,
  at: readonly number[],
  seconds: number,
): Promise<Cost & { solved: Solved[] }> {
  const range = `${argumentsOf({ family, params: line.fixed })} --${REFERENCE[family].along} ${at.join(",")}`;
  const limit = `${Math.ceil(seconds * 1000)}ms`;
  const run = await bench.nimber(`solve ${range} --time-limit ${limit} --memory 8G --json`, true);
  const solved = jsonLines<Solved>(run);
  if (solved.length !== at.length) throw new Error(`${range} gave ${solved.length} lines: ${run.stderr}`);
  return { ...costOf(run), solved };
}

function label(family: string, { params }: Solved): string {
  return nameOf({ family, params }).slice(family.length + 1);
}

function referenceRow(family: string, small: boolean): Row {
  const run = async (bench: Bench): Promise<Result> => {
    const runs = [];
    for (const line of REFERENCE[family].lines.slice(0, small ? 2 : undefined)) {
      const at = [...valuesOf(line).keys()].slice(0, small ? 3 : undefined);
      runs.push(await solveLine(bench, family, line, at, bench.options.referenceLimit));
    }
    const all = runs.flatMap(({ solved }) => solved);
    const reached = all.filter(({ grundy }) => grundy !== null);
    const wrong = reached.filter(({ params, grundy }) => String(grundy) !== referenceValue(family, params));
    const notes = [
      ...wrong.map((line) => `${label(family, line)} came out as ${line.grundy}`),
      ...all.filter(({ grundy }) => grundy === null).map((line) => label(family, line)),
    ];
    return {
      answer: `${reached.length - wrong.length} of ${all.length}`,
      expected: { reference: `${reached.length} of ${all.length}` },
      nodes: all.reduce((sum, { nodes }) => sum + nodes, 0),
      ...together(runs),
      ...(notes.length > 0 ? { note: `not reproduced: ${notes.join("; ")}` } : {}),
    };
  };
  return { name: `${family} table`, run };
}

export function reference({ small }: Scale): Suite {
  return {
    about:
      "Every value of each reference table, as far as `--reference-limit` a position allows, on every core.",
    rows: Object.keys(REFERENCE).map((family) => referenceRow(family, small)),
    targets: [],
  };
}

/** The lines to extend: in each table, those whose next values are nearest to reach and follow no known formula. */
const FRONTIER: Readonly<Record<string, (line: Line) => boolean>> = {
  cram: ({ fixed }) => fixed.rows === 3,
  queens: () => true,
  superset: ({ fixed }) => fixed.k === 4,
  chomp: ({ fixed }) => fixed.rows === 12,
  petersen: () => true,
  grid: ({ fixed }) => [3, 4, 5, 7].includes(fixed.rows),
};

const LEAST_TRY_SECONDS: number = 0.5;
const MOST_STEPS: number = 20;

function extendRow(family: string, line: Line, share: number): Row {
  const run = async (bench: Bench): Promise<Result> => {
    const deadline = performance.now() + 1000 * share * bench.options.extendFor;
    const first = Math.max(...valuesOf(line).keys()) + 1;
    const runs = [];
    for (let at = first; at < first + MOST_STEPS; at++) {
      // Hardness is uneven along a line, so one position never takes all the time that is left.
      const seconds = ((deadline - performance.now()) / 1000) * (2 / 3);
      if (seconds < LEAST_TRY_SECONDS && runs.length > 0) break;
      runs.push(await solveLine(bench, family, line, [at], seconds));
    }
    const all = runs.flatMap(({ solved }) => solved);
    return {
      answer: `${all.filter(({ grundy }) => grundy !== null).length} new`,
      nodes: all.reduce((sum, { nodes }) => sum + nodes, 0),
      ...together(runs),
      note: all.map((line) => `${label(family, line)}: ${line.grundy ?? "?"}`).join("; "),
    };
  };
  return { name: `beyond ${argumentsOf({ family, params: line.fixed })}`, run };
}

export function extend({ small }: Scale): Suite {
  const lines = Object.entries(FRONTIER)
    .flatMap(([family, chosen]) => REFERENCE[family].lines.filter(chosen).map((line) => ({ family, line })))
    .slice(small ? -2 : 0);
  return {
    about:
      "Values past the reference tables, computed here and unconfirmed; `?` ran out of time. The lines share `--extend-for` equally.",
    rows: lines.map(({ family, line }) => extendRow(family, line, 1 / lines.length)),
    targets: [],
  };
}
