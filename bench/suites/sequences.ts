import { writeFileSync } from "node:fs";
import type { Chain } from "../../games/chains/chain.js";
import { type Bench, jsonLines, type Row } from "../bench.js";
import { costOf } from "../measure.js";
import type { Result } from "../result.js";
import { lastValue, type Period, period } from "../sequence-rows.js";
import { ONE_THREAD } from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { faster, within } from "../targets.js";
import { sequenceRow } from "./octal.js";

// biome-ignore format: edges read best in a row
const CHAINS: Readonly<Record<string, Chain>> = {
  // Its 16 shapes all differ, and their values keep growing.
  twisted: { cell: { order: 3, edges: [[0, 1], [0, 2], [1, 2]] }, link: [[0, 1], [0, 2], [1, 0], [1, 1], [2, 2]] },
  "three-path": { cell: { order: 3, edges: [[0, 1], [1, 2]] }, link: [[2, 0], [0, 0], [1, 1], [2, 2]] },
  "linked-diamonds": {
    left: { order: 1, edges: [], link: [[0, 0], [0, 1], [0, 2]] },
    cell: { order: 3, edges: [[0, 2], [1, 2]] }, link: [[2, 0], [2, 1], [2, 2]],
  },
};

function chainFile(bench: Bench, name: string): string {
  const source = `export default ({ chainGame }) => chainGame({ name: "${name}", chain: () => (${JSON.stringify(CHAINS[name])}) });`;
  writeFileSync(bench.path(`${name}.mjs`), source);
  return `${name} --game-file ${name}.mjs`;
}

/** The answer is period and preperiod, or for a survey the number of proofs. */
function proofRow(name: string, game: (bench: Bench) => string, expected?: Result["expected"]): Row {
  async function run(bench: Bench): Promise<Result> {
    const measured = await period(bench, game(bench), 10_000, ONE_THREAD);
    const proved = jsonLines<Period>(measured).filter(({ status }) => status === "proved");
    const answer =
      proved.length === 1 ? `${proved[0].period}, ${proved[0].preperiod}` : `${proved.length} proved`;
    return { answer, expected, ...costOf(measured) };
  }
  return { name: `prove ${name}`, run };
}

export function sequences({ small }: Scale): Suite {
  const [power, cells, legs] = small ? [12, 500, 2] : [22, 100_000, 10];
  const octal = sequenceRow(".6", power);
  const grundy: Row = {
    name: `Grundy's game to 2^${power}`,
    repeats: true,
    run: (bench) => lastValue(bench, "grundys-game", 2 ** power - 1, ONE_THREAD),
  };
  const long: Row = {
    name: `a chain of 16 shapes to ${cells} cells`,
    run: (bench) => lastValue(bench, chainFile(bench, "twisted"), cells, ONE_THREAD),
  };
  const proofs = [
    proofRow("the 3-path", (bench) => chainFile(bench, "three-path"), { "Brown et al.": "62, 10" }),
    proofRow("linked diamonds", (bench) => chainFile(bench, "linked-diamonds"), { "Brown et al.": "12, 69" }),
  ];
  return {
    about: "Heap games and chains on one thread, storing every value.",
    rows: [
      octal,
      grundy,
      long,
      ...proofs,
      proofRow(`spiders to ${legs}`, () => `spider --a 1..${legs} --b 1..${legs}`),
    ],
    targets: [faster(1, grundy, octal), within(60, long), ...proofs.map((row) => within(10, row))],
  };
}
