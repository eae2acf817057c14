import type { Bench, Row } from "./bench.js";
import type { Output } from "./output.js";
import { checkAnswer, type Result } from "./result.js";
import type { Judgement, Suite, Target } from "./suite.js";

function judge(target: Target, results: ReadonlyMap<string, Result>): Judgement {
  const own = target.rows.flatMap(({ name }) => results.get(name) ?? []);
  if (own.some((result) => checkAnswer(result).differ.length > 0))
    return { measured: "a wrong answer", met: false };
  const counted = own.filter((result) => target.counts?.(result) ?? true);
  if (counted.some(({ answer }) => answer === null)) return { measured: "a row is unsolved", met: false };
  if (own.length < target.rows.length) return { measured: "not all of its rows ran", met: null };
  return target.judge(counted);
}

/** Measures the rows one at a time. False if one failed or gave a wrong answer; a missed target is a result. */
export async function runSuite(
  bench: Bench,
  output: Output,
  name: string,
  suite: Suite,
  rows: readonly Row[],
): Promise<boolean> {
  const results = new Map<string, Result>();
  output.suite(name, suite.about);
  for (const row of rows) {
    try {
      const result = await bench.result(row);
      results.set(row.name, result);
      output.result(name, row.name, result);
    } catch (error) {
      output.failure(name, row.name, (error as Error).message);
    }
  }
  output.targets(
    name,
    suite.targets.map((target) => ({ target: target.text, ...judge(target, results) })),
  );
  return (
    results.size === rows.length &&
    [...results.values()].every((result) => !checkAnswer(result).differ.length)
  );
}
