// Oracles: Bouton's theorem; the values of .137 (OEIS A002187: 0 1 1 2 0 3 1 1 0 3); Cram 3x6, of value 4 in the paper.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyse, InputError } from "../../index.js";
import { nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempFolder } from "../support/folders.js";
import { startRedis } from "../support/redis.js";

const json = async (args, options = undefined) =>
  JSON.parse(await nimberOutput(`analyse ${args} --json`, options));

test("each move comes with the value that it leaves, and --after takes it back", async () => {
  const row = await json("nim --heaps 1,2");
  expect(row).toMatchObject({
    family: "nim",
    params: { heaps: [1, 2] },
    grundy: 3,
    outcome: "N",
    complete: true,
  });
  expect(row.options.map(({ move, grundy }) => `${move} ${grundy}`)).toEqual(["1:0 2", "2:0 1", "2:1 0"]);
  const lost = await json("nim --heaps 1,2 --after 2:1");
  expect(lost).toMatchObject({ after: ["2:1"], position: [1, 1], grundy: 0 });
  expect(lost.options.map(({ answer }) => answer.move)).toEqual(["2:0", "1:0"]);
  expect(await nimberOutput("analyse nim --heaps 1,2")).toMatch(
    /^ {2}2:1 +take 1 from heap 2, leaving 1 +0 +wins$/m,
  );
});

test("a sum of heaps has its components", async () => {
  const row = await json("octal --code .137 --heaps 5,7,9");
  expect(row.grundy).toBe(3 ^ 1 ^ 3);
  expect(row.components.map(({ position, grundy }) => [...position, grundy])).toEqual([
    [5, 3],
    [7, 1],
    [9, 3],
  ]);
});

test("in misère play the convention is named, and the components' values do not add up", async () => {
  const row = await json("nim --heaps 1,1 --misere");
  expect(row).toMatchObject({ convention: "misere", grundy: 1, outcome: "N" });
  expect([...row.components, ...row.options].map(({ grundy }) => grundy)).toEqual([0, 0, 0, 0]);
});

test("threads that share the moves give what one gives", async () => {
  const [one, two] = await Promise.all(
    [1, 2].map((threads) => analyse("cram", { rows: 3, cols: 6 }, { threads })),
  );
  expect(one).toMatchObject({ grundy: 4, complete: true });
  expect(two).toEqual(one);
});

test("a worker behind Redis gives what a thread gives", async () => {
  const { url } = await startRedis();
  startNimber(`worker --redis ${url} --threads 1`);
  const args = "octal --code .77 --heaps 2,2 --misere";
  expect(await json(`${args} --redis ${url}`)).toEqual(await json(args));
});

test("an illegal move is refused with the legal ones", async () => {
  const { code, stderr } = await nimber("analyse cram --rows 2 --cols 2 --after 1,1-1,2 --after 1,1-2,1");
  expect(code).toBe(2);
  expect(stderr).toContain('"1,1-2,1" is not a legal move after 1,1-1,2; the legal moves are 2,1-2,2');
  await expect(analyse("cram", { rows: 2, cols: "2..3" })).rejects.toThrow(InputError);
});

test("a move whose value was not found in time is unknown", async () => {
  const { code, stdout } = await nimber(
    "analyse cram --rows 11 --cols 11 --time-limit 100ms --threads 1 --json",
  );
  const row = JSON.parse(stdout);
  expect([code, row.complete, row.options.length]).toEqual([1, false, 220]);
  for (const value of [row, ...row.options])
    expect(value).toMatchObject({ grundy: null, status: "time-limit" });
});

test("moves go by the names in the user's graph", async () => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "g.csv"), "from,to\nNew York,Boston\nBoston,Salem\n");
  const row = JSON.parse(
    await nimberOutput(["analyse", "graph", "--input", "g.csv", "--after", "New York", "--json"], { cwd }),
  );
  expect(row.options).toMatchObject([{ move: "Salem", grundy: 0 }]);
});

test.each([
  ["options(n) { throw new Error('no such luck'); }", /options failed: no such luck/],
  ["options: (n) => [n]", /play need never end/],
  ["options: (n) => (n > 0 ? [n - 1] : []), solve: () => 7", /7 in one way, and 1 in another/],
])("a fault in a user's rules is named: %s", async (rules, message) => {
  const cwd = tempFolder();
  writeFileSync(
    join(cwd, "g.mjs"),
    `export default ({ ruleGame }) => ruleGame({ name: "g", start: () => 3, ${rules} });`,
  );
  const { code, stderr } = await nimber("analyse g --game-file g.mjs", { cwd });
  expect(stderr).toMatch(message);
  expect(code).toBe(2);
});
