// Oracles: the rows of test/games/chains/published.ts and test/games/heaps/published.ts, Kayles (OEIS A002186), and
// for resumed and distributed runs one run on one thread.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { query } from "../faults/cluster.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";
import { startRedis } from "../support/redis.js";

const GAMES = `export default ({ chainGame, heapGame }) => [
  chainGame({ name: "strip", chain: () => ({ cell: { order: 3, edges: [[0, 1], [1, 2]] }, link: [[0, 0], [1, 1], [2, 2]] }) }),
  chainGame({ name: "comb", chain: () => ({ cell: { order: 2, edges: [[0, 1]] }, link: [[0, 0]], take: "edges" }) }),
  heapGame({ name: "one-two", *options(n) { for (const take of [1, 2]) if (take <= n) yield [n - take]; } }),
];`;

function project() {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "games.mjs"), GAMES);
  const output = (args) => nimberOutput(args, { cwd });
  return {
    cwd,
    output,
    json: async (args) => jsonLines(await output(`${args} --json`)),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

test("a survey of spiders runs on workers, and reaches the table, the report and the dataset", async () => {
  const { cwd, output, json, read } = project();
  const { url } = await startRedis();
  for (const _ of [1, 2]) startNimber(`worker --redis ${url} --threads 1`);
  const found = await json(`period spider --a 1..2 --b 1,3 --redis ${url}`);
  expect(found.map(({ params, status, period, preperiod }) => [params, status, period, preperiod])).toEqual([
    [{ a: 1, b: 1 }, "proved", 34, 311],
    [{ a: 1, b: 3 }, "proved", 34, 121],
    [{ a: 2, b: 1 }, "proved", 34, 50],
    [{ a: 2, b: 3 }, "proved", 34, 177],
  ]);
  expect(await output("table spider --a 1 --b 3 --n 1..4 --format bfile")).toMatch(/1 0\n2 2\n3 1\n4 4\n$/);
  await output("report --out site");
  expect(read("site/periods.html")).toMatch(/spider.*311/s);
  await output("publish --out data --title T --author A,B --licence CC0-1.0");
  expect(read("data/data/periods.csv")).toMatch(/^spider,.*proved,34,311,/m);
  expect(read("data/b-files/spider-a-1-b-3.txt")).toContain("1 0\n2 2\n3 1\n4 4\n");
  await output("merge data/values.sqlite --db merged.db");
  expect(await output("table spider --db merged.db")).toBe(await output("table spider"));
  expect(await output("audit")).toMatch(/ 0 disagree, 0 not checked/);
  expect(query(join(cwd, "nimber.db"), "SELECT * FROM positions")).toEqual([]);
});

test.each([
  ["ladder --take edges", 12],
  ["ladder", 300],
  ["hexadecimal --code .f6", 300],
  ["all-but --set 4,9,26,30", 9000],
  ["grundys-game", 5000],
  ["one-two --game-file games.mjs", 300],
])("%s goes on from what is stored", async (game, n) => {
  const { output } = project();
  for (const last of [n >> 1, n]) await output(`sweep ${game} --n 1..${last} --threads 1`);
  await output(`sweep ${game} --n 1..${n} --db whole.db`);
  const table = (db) => output(`table ${game} --n 1..${n} --format bfile --db ${db}`);
  const [resumed, whole] = [await table("nimber.db"), await table("whole.db")];
  expect(resumed).toBe(whole);
  const [{ grundy }] = jsonLines(await output(`solve ${game} --n ${n} --json`));
  expect(resumed.trimEnd().split("\n").at(-1)).toBe(`${n} ${grundy}`);
});

test("past an arithmetic period, the store gives values that were never computed", async () => {
  const { output } = project();
  expect(await output("period hexadecimal --code .8")).toMatch(
    /period 3, adding 1 each time, from n = 1, proved/,
  );
  await output("sweep hexadecimal --code .8 --n 3000001");
  expect(await output("table hexadecimal --code .8 --n 3000001 --format bfile")).toMatch(
    /3000001 1000000\n$/,
  );
});

test("what is not proved is at most observed, with the cause", async () => {
  const { output, json } = project();
  expect(await output("period ladder --limit 300")).toMatch(
    /observed.*not proved.*no joint period by the limit/,
  );
  expect(await output("period strip --game-file games.mjs")).toMatch(/no stored value.*do not close/);
  await output("sweep strip --n 1..8 --game-file games.mjs");
  expect(await json("period strip --game-file games.mjs")).toMatchObject([
    { status: "none", computed: 8, reason: expect.stringMatching(/do not close/) },
  ]);
  expect(await json("period one-two --game-file games.mjs")).toMatchObject([
    { status: "observed", period: 3 },
  ]);
});

test("a user's chain is proved, and its certificate is checked by the file", async () => {
  const { output } = project();
  // Arc-Kayles on a comb is Kayles.
  const kayles = /period 12 from n = 71/;
  expect(await output("period comb --game-file games.mjs")).toMatch(kayles);
  await output("certify comb --period --out proof --game-file games.mjs");
  expect(await output("check proof --game-file games.mjs")).toMatch(kayles);
});

test.each([
  ["period hexadecimal --code .2g", /--code/],
  [`period hexadecimal --code .${"8".repeat(33)}`, /32/],
  ["period subtraction --set 0,2", /--set/],
  ["period all-but --set 2000000000", /--set/],
  ["period spider --a 100 --b 1", /--a/],
  ["period ladder --take faces", /is not edges/],
  ["period ladder --n 5", /--limit/],
])("%s is refused", async (command, message) => {
  expect(await nimber(command)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
