import { writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Bench, Row } from "../bench.js";
import { costOf, Measured } from "../measure.js";
import type { Result } from "../result.js";
import type { Scale, Suite } from "../suite.js";
import { agreeing, sweepRow } from "../sweep-rows.js";
import { atMost } from "../targets.js";

const QUEEN: string = fileURLToPath(new URL("../../../examples/queen.mjs", import.meta.url));

/** What a researcher would write in place of a sweep. It ends with the digest by which a sweep's row is known. */
function script(side: number, name: string, key: string): Row {
  const source = `
    import { createHash } from "node:crypto";
    import define from ${JSON.stringify(pathToFileURL(QUEEN))};
    const { options } = define({ ruleGame: (rules) => rules, integer: () => null });
    const known = new Map();
    function value(position) {
      const key = ${key};
      let least = known.get(key);
      if (least !== undefined) return least;
      const seen = new Set();
      for (const option of options(position)) seen.add(value(option));
      for (least = 0; seen.has(least); ) least++;
      known.set(key, least);
      return least;
    }
    const digest = createHash("sha256");
    for (let x = 0; x <= ${side}; x++) for (let y = 0; y <= ${side}; y++) digest.update(JSON.stringify({ x, y }) + value([x, y]));
    console.log("${((side + 1) ** 2).toLocaleString("en-US")} values, " + digest.digest("hex").slice(0, 6));`;
  async function run(bench: Bench): Promise<Result> {
    const file = bench.file(".mjs");
    writeFileSync(bench.path(file), source);
    const measured = await new Measured([process.execPath, file], bench.folder).ended;
    return { ...costOf(measured), answer: measured.stdout.trim() };
  }
  return { name, run, repeats: true };
}

export function ownGames({ small }: Scale): Suite {
  const [side, order] = small ? [10, 8] : [300, 20];
  const copy = (bench: Bench): string => {
    writeFileSync(
      bench.path("queen.mjs"),
      `export { default } from ${JSON.stringify(pathToFileURL(QUEEN))};`,
    );
    return `queen --x 0..${side} --y 0..${side} --game-file queen.mjs`;
  };
  const ours = {
    ...sweepRow(`Wythoff's game as a game file, to (${side}, ${side})`, copy, { threads: 1 }),
    repeats: true,
  };
  const scripts = [
    script(side, "a memoised script, with strings as keys", "position[0] + ',' + position[1]"),
    script(side, "a memoised script, with numbers as keys", `position[0] * ${side + 1} + position[1]`),
  ].map((row) => ({ ...agreeing(row, ours), repeats: true }));
  return {
    about:
      "A user's rules in the general solver, stored, beside scripts that call the same `options`; and every tree of an order.",
    rows: [
      ours,
      ...scripts,
      sweepRow(`every tree on ${order} vertices`, `graph --order ${order} --only trees`, { threads: 2 }),
    ],
    targets: scripts.map((row) =>
      atMost(`at most twice the time of ${row.name}`, 2, "×", [ours, row], (a, b) => a.wall / b.wall),
    ),
  };
}
