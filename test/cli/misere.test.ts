// Oracles: Cram 3 x n in normal play (M. Schneider, 2009) and in misère play (Schneider; J. Lemoine and S. Viennot, 2011);
// the genera of Kayles (CGSuite); and Bouton's rule for the user's game, which is Nim.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solve, table } from "../../index.js";
import { query } from "../faults/cluster.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";
import { startRedis } from "../support/redis.js";

const STRIPS = "cram --rows 3 --cols 3..9";
const NORMAL = [0, 1, 1, 4, 1, 3, 1];
const MISERE = [1, 0, 0, 1, 0, 0, 1];
const GAMES = `export default ({ heapGame }) =>
  heapGame({ name: "pile", *options(n) { for (let left = 0; left < n; left++) yield [left]; }, solve: ({ n }) => n });`;

function project() {
  const cwd = tempFolder();
  const output = (args) => nimberOutput(args, { cwd });
  const json = async (args) => jsonLines(await output(`${args} --json`));
  return {
    cwd,
    output,
    json,
    values: async (args) => (await json(args)).map(({ grundy }) => grundy),
    run: (args) => nimber(args, { cwd }),
    write: (name, text) => writeFileSync(join(cwd, name), text),
    sql: (text) => query(join(cwd, "nimber.db"), text),
  };
}

test.each([
  ["", " --misere"],
  [" --misere", ""],
])("one store keeps the conventions apart: %j and then %j", async (first, second) => {
  const { output, json, values, sql, cwd } = project();
  await output(`sweep ${STRIPS}${first}`);
  expect(await values(`table cram${second}`)).toEqual([]);
  expect(await json(`sweep ${STRIPS}${second}`)).toMatchObject([{ done: 7, skipped: 0 }]);
  const db = join(cwd, "nimber.db");
  expect((await table("cram", {}, { db })).map(({ grundy }) => grundy)).toEqual(NORMAL);
  const rows = await table("cram", {}, { db, misere: true });
  expect(rows.map(({ grundy }) => grundy)).toEqual(MISERE);
  expect(JSON.stringify(rows[3])).toBe(
    '{"family":"cram","params":{"rows":3,"cols":6},"convention":"misere","grundy":1,"outcome":"N"}',
  );
  expect(sql("SELECT grundy FROM positions ORDER BY sort2").map(({ grundy }) => grundy)).toEqual(NORMAL);
  expect(sql("SELECT grundy FROM misere_positions ORDER BY sort2").map(({ grundy }) => grundy)).toEqual(
    MISERE,
  );
});

test("one worker serves both conventions in turn, a user's game too", async () => {
  const { output, json, values, write, cwd } = project();
  write("games.mjs", GAMES);
  const { url } = await startRedis();
  startNimber(`worker --redis ${url} --threads 1 --game-file games.mjs`, { cwd });
  expect(await values(`solve ${STRIPS} --redis ${url}`)).toEqual(NORMAL);
  expect(await values(`solve ${STRIPS} --redis ${url} --misere`)).toEqual(MISERE);
  expect(await values(`solve ${STRIPS} --redis ${url}`)).toEqual(NORMAL);
  await output(`sweep pile --n 0..3 --misere --game-file games.mjs --redis ${url}`);
  expect((await json("table pile --misere")).map(({ grundy, genus }) => [grundy, genus])).toEqual([
    [1, "0^120"],
    [0, "1^031"],
    [2, "2^20"],
    [3, "3^31"],
  ]);
});

test("a plan's values, genera and periods reach tables, comparisons, merges and audits", async () => {
  const { output, json, run, write, sql } = project();
  write(
    "plan.yaml",
    `- { sweep: octal, code: .77, n: 0..8, misere: true }
- { sweep: octal, code: .77, heaps: [5, 5], misere: true }
- { sweep: octal, code: .77, n: 0..8 }
- { period: subtraction, set: [1, 2], limit: 30, misere: true }
- { table: octal, n: 5, misere: true }`,
  );
  expect(await output("sweep --plan plan.yaml")).toMatch(/\.77 +5 +1 +4\^146 +N\nmisère play\n$/);
  expect(sql("SELECT family, status, period FROM periods WHERE status = 'observed'")).toEqual([
    { family: "subtraction:misere", status: "observed", period: 3 },
  ]);
  const csv = await output("table octal --misere --format csv");
  expect(csv).toContain("'.77,5,,1,N,solved,misere,4^146\n");
  write("theirs.csv", csv);
  expect(await output("compare octal theirs.csv --misere")).toMatch(/^10 agree/);
  const refused = await run("compare octal theirs.csv");
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringMatching(/theirs.csv:2: .*add --misere/)]);
  write("named.tsv", "n\tmisere_grundy\n0\t1\n5\t4\n");
  const differing = await run("compare octal --code .77 named.tsv --misere");
  expect([differing.code, differing.stdout]).toEqual([1, expect.stringContaining("has 4, the store has 1")]);
  await output("merge nimber.db --db merged.db");
  expect(await output("table octal --misere --format csv --db merged.db")).toBe(csv);
  expect(await json("audit --sample 100")).toMatchObject([{ checked: 49, disagreements: [] }]);
});

test("a misère period is observed, where the normal one is proved", async () => {
  const { json } = project();
  expect(await json("period octal --code .33")).toMatchObject([{ status: "proved", period: 3 }]);
  expect(await json("period octal --code .33 --misere")).toMatchObject([
    { params: { code: ".33" }, convention: "misere", status: "observed", period: 3, computed: 40 },
  ]);
  await json("sweep path --n 0..30 --misere");
  expect(await json("period path --n 0..30 --misere")).toMatchObject([{ status: "none", computed: 31 }]);
});

test("what is too hard has no value, and what is too large is refused", async () => {
  const [board] = await solve("cram", { rows: 8, cols: 8 }, { misere: true, timeLimit: "0.2s", threads: 1 });
  expect(board).toMatchObject({ convention: "misere", grundy: null, outcome: null, status: "time-limit" });
  for (const family of ["path", "ladder"]) {
    const { code, stderr } = await nimber(`solve ${family} --n 100000 --misere`);
    expect([code, stderr]).toEqual([2, expect.stringContaining("too large")]);
  }
  await expect(solve("nim", { heaps: [1] }, { misere: "yes" })).rejects.toThrow(
    /misere: expected true or false/,
  );
});

test("rows with two numbers before n are read in the order of n, and by a range of n", async () => {
  const { output, json, values, run, write } = project();
  const expected = [];
  for (let n = 0; n < 130; n++) {
    const left = [10, 11].filter((take) => take <= n).map((take) => expected[n - take]);
    expected.push(left.length === 0 ? 1 : [0, 1, 2].find((value) => !left.includes(value)));
  }
  const game = "subtraction --set 10,11 --misere";
  expect(await json(`period ${game} --limit 130`)).toMatchObject([
    { status: "observed", period: 21, computed: 130 },
  ]);
  expect(await json(`period ${game} --n 20..129`)).toMatchObject([{ period: 21, computed: 110 }]);
  expect(await values(`table ${game} --n 18..22`)).toEqual(expected.slice(18, 23));
  write("wrong.txt", "20 7\n21 7\n");
  expect(await run(`compare ${game} --n 20..21 wrong.txt`)).toMatchObject({ code: 1 });

  const spider = "spider --a 1 --b 2 --n 1..12 --misere";
  for (const take of ["", " --take edges"]) await output(`sweep ${spider}${take}`);
  for (const take of ["", " --take edges"])
    expect(await json(`period ${spider}${take}`)).toMatchObject([{ computed: 12 }]);
});

test("analyse finds a position won although its winning move is not listed", async () => {
  const { run, write } = project();
  write(
    "fan.mjs",
    `export default ({ ruleGame }) => ruleGame({ name: "fan", start: () => -1,
       *options(at) { if (at === -1) for (let i = 10001; i >= 1; i--) yield i; else if (at === 1) yield 2; } });`,
  );
  const { stdout } = await run("analyse fan --misere --game-file fan.mjs --json");
  expect(JSON.parse(stdout)).toMatchObject({ grundy: 2, outcome: "N", optionsComplete: false });
});

test("a proof is refused for a line with another outcome", async () => {
  const { output, run } = project();
  await output("certify cram --rows 3 --cols 3 --misere --out proof");
  const line = (outcome) => [
    "check",
    "proof",
    "--expect",
    JSON.stringify({ grundy: 1, outcome, convention: "misere" }),
  ];
  expect([(await run(line("N"))).code, (await run(line("P"))).code]).toEqual([0, 1]);
});
