// Oracle: the plain mex definition; Kayles (OEIS A002186), Wythoff's table (A004481), and the closed forms of
// Lasker's Nim and of taking 1 to k counters.

import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { optionsOf } from "../../cli/arguments.js";
import { COMMANDS } from "../../cli/commands/index.js";
import { fromEdges, plainGrundy } from "../../index.js";
import { loadGames } from "../../queue/user-files/games.js";
import { query } from "../faults/cluster.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { ROOT, tempFolder, tempPath } from "../support/folders.js";
import { run } from "../support/process.js";
import { startRedis } from "../support/redis.js";

const takeAway = (most) => `export default ({ ruleGame, integer }) => ruleGame({
  name: "take", params: { n: integer(0, 200000) }, start: ({ n }) => n,
  *options(n) { for (let take = 1; take <= Math.min(n, ${most}); take++) yield n - take; },
});`;

/** A folder with the examples and these files, and a way to run nimber in it. */
function project(files = {}) {
  const cwd = tempFolder();
  cpSync(join(ROOT, "examples"), cwd, { recursive: true });
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const output = (args) => nimberOutput(args, { cwd });
  const values = async (args) => jsonLines(await output(`${args} --json`)).map(({ grundy }) => grundy);
  return {
    cwd,
    write,
    output,
    values,
    run: (args) => nimber(args, { cwd }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
  };
}

const wheel = (n) =>
  plainGrundy(
    fromEdges(
      n + 1,
      [...Array(n).keys()].flatMap((i) => [
        [i, n],
        [i, (i + 1) % n],
      ]),
    ),
  );
const necklace = (n) =>
  plainGrundy(
    fromEdges(4 * n, [
      ...[...Array(4 * n).keys()].map((v) => [v, v % 4 === 3 ? v - 3 : v + 1]),
      ...[...Array(n - 1).keys()].map((ring) => [4 * ring + 2, 4 * ring + 4]),
    ]),
  );
const EXAMPLES = {
  bowling: ["--pins 0..12", "--pins 9", [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4]],
  lasker: ["--n 0..8", "--n 7", [0, 1, 2, 4, 3, 5, 6, 8, 7]],
  necklace: ["--ring 4 --n 1..5", "--ring 4 --n 3", [1, 2, 3, 4, 5].map(necklace)],
  queen: ["--x 3 --y 0..7", "--x 3 --y 4", [3, 4, 5, 6, 2, 0, 1, 9]],
  wheel: ["--n 3..12", "--n 9", [3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(wheel)],
};

test.each(readdirSync(join(ROOT, "examples")))("examples/%s is solved and certified", async (file) => {
  const name = file.replace(".mjs", "");
  const [range, one, expected] = EXAMPLES[name];
  const { values, output, run, read, write } = project();
  expect(await values(`solve ${name} ${range} --game-file ${file}`)).toEqual(expected);

  await output(`certify ${name} ${one} --game-file ${file} --out proof`);
  expect(await output(`check proof --game-file ${file}`)).toContain(`proves that ${name}`);
  if (name !== "queen") return;
  expect(await run("check proof")).toMatchObject({ code: 1, stderr: expect.stringContaining("--game-file") });
  write(
    "forged",
    read("proof")
      .replace('"grundy":2', '"grundy":3')
      .replace(/"value":2\}\n\{"end"/, '"value":3}\n{"end"'),
  );
  expect(await run(`check forged --game-file ${file}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is 2, not 3"),
  });
  write(file, `${read(file)}\n`);
  expect(await run(`check proof --game-file ${file}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("another version"),
  });
});

test("the game in the README, and those of the tutorial, load", async () => {
  for (const page of ["README.md", "docs/own-games.md"]) {
    const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/```js\n(export default .*?)```/gs)];
    expect(blocks.length).toBeGreaterThan(0);
    for (const [, source] of blocks) {
      const path = tempPath("game.mjs");
      writeFileSync(path, source);
      const game = (await loadGames([path])).games.at(-1);
      const params = Object.fromEntries(game.forms[0].map(({ name }) => [name, 5]));
      expect(
        (await game.solve(params, { memoryBytes: 2 ** 26, without: [], keepGoing: () => true })).grundy,
      ).toBeTypeOf("number");
    }
  }
});

test("a plan sweeps a user's games and checks a claim on one; the store then needs no file", async () => {
  const plan = `
- game-file: [lasker.mjs, take.mjs]
- { sweep: take, n: 0..30 }
- { sweep: wheel, n: 3..6, game-file: wheel.mjs }
- { verify: all, claim-file: lasker.mjs }
- table: wheel`;
  const { output, values, run, read } = project({
    "plan.yaml": plan,
    "take.mjs": takeAway(2),
    "theirs.txt": "4 1\n5 2\n",
  });
  expect(await output("sweep --plan plan.yaml --dry-run")).toContain("sweep take --n 0..30: 31 positions");
  expect(await output("sweep --plan plan.yaml")).toMatch(/lasker-formula +holds/);
  expect(await values("table take --n 3..5")).toEqual([0, 1, 2]);
  expect(await output("period take")).toMatch(/^take: period 3 from n = 0, observed/);
  expect(await output("compare take theirs.txt")).toContain("2 agree");
  expect(await output("move-graph wheel --n 3 --game-file wheel.mjs")).toBe("C~\n");
  expect(await run("audit --game-file take.mjs")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("31 recomputed, 0 disagree"),
    stderr: expect.stringContaining("wheel is not audited"),
  });

  await output("merge nimber.db --db other.db");
  await output("report --db other.db --out report");
  expect(read("report/family-wheel.html")).toContain("Node-Kayles on a wheel");
  await output("publish --db other.db --out data");
  expect(read("data/b-files/take.txt")).toMatch(/^0 0\n1 1\n2 2\n3 0\n/);
  expect(read("data/data/periods.csv")).toContain("take,{},n,observed,3");
  expect(read("data/regenerate.sh")).toContain("nimber sweep wheel --n 3..6 --game-file wheel.mjs");
  expect(await values("table wheel --db data/values.sqlite")).toEqual([3, 4, 5, 6].map(wheel));
});

test("an edited file is a new game: its old rows are kept, and never shown as the new one's", async () => {
  const { cwd, output, values, run, write, read } = project({
    "take.mjs": takeAway("MOST").replace("export", 'import { MOST } from "./most.mjs";\nexport'),
    "most.mjs": "export const MOST = 2;",
  });
  const sweep = "sweep take --game-file take.mjs --n";
  const sql = () =>
    query(join(cwd, "nimber.db"), "SELECT grundy FROM positions WHERE family = 'take'").map(
      ({ grundy }) => grundy,
    );
  await output(`${sweep} 0..20`);
  await output("period take");

  write("most.mjs", "export const MOST = 3;");
  const kept = expect.stringContaining("keeps 21 rows of other rules");
  expect(await run("table take --game-file take.mjs")).toMatchObject({ code: 0, stdout: "", stderr: kept });
  expect(await run(`${sweep} 3..4`)).toMatchObject({ code: 0, stderr: kept });
  expect([await values("table take"), sql()]).toEqual([
    [3, 0],
    [3, 0],
  ]);
  expect(jsonLines(await output("publish --out data --json"))).toMatchObject([
    { rows: { take: 2 }, periods: 0, warnings: expect.arrayContaining([kept]) },
  ]);
  expect(query(join(cwd, "data/values.sqlite"), "SELECT count(*) AS rows FROM results")).toEqual([
    { rows: 2 },
  ]);
  await output("report --out report");
  expect(read("report/periods.html")).toContain("No periods yet");

  write("most.mjs", "export const MOST = 2;");
  expect(await output(`${sweep} 3..4`)).toContain("2 already stored");
  expect(sql()).toHaveLength(21);
});

test.each([
  ['import most from "./most.mjs";', "most.mjs", (most) => `export default ${most};`],
  ['const most = Number(readFileSync(new URL("most.txt", import.meta.url)));', "most.txt", String],
])("the fingerprint covers what %s reads, through a link too", async (line, file, text) => {
  const rules = project({
    "take.mjs": `import { readFileSync } from "node:fs"; ${line} ${takeAway("most")}`,
    [file]: text(2),
  });
  const { cwd, output, values } = project();
  symlinkSync(join(rules.cwd, "take.mjs"), join(cwd, "link.mjs"));
  await output("sweep take --n 0..3 --game-file link.mjs");
  rules.write(file, text(3));
  expect(await values("table take --game-file link.mjs")).toEqual([]);
});

test("a process that has imported a CommonJS file refuses it once it is edited", async () => {
  const { cwd } = project({ "take.cjs": takeAway(2).replace("export default", "module.exports =") });
  const program = `import { appendFileSync } from "node:fs";
    import { listClaims } from ${JSON.stringify(pathToFileURL(join(ROOT, "dist/index.js")))};
    await listClaims([], { gameFile: "take.cjs" });
    appendFileSync("take.cjs", " ");
    await listClaims([], { gameFile: "take.cjs" });`;
  const { stderr } = await run(process.execPath, ["--input-type=module", "-e", program], { cwd });
  expect(stderr).toContain("take.cjs has changed since this process imported it");
});

test("a verdict on a game's older rules is not published", async () => {
  const { output, write, read } = project();
  const published = async () => jsonLines(await output("publish --out data --json"))[0].verdicts;
  await output("sweep lasker --n 3 --game-file lasker.mjs");
  await output("verify --game-file lasker.mjs --claim-file lasker.mjs --bound n=4");
  expect(await published()).toBe(1);
  write("lasker.mjs", read("lasker.mjs").replace("2 * part <= n", "2 * part < n"));
  await output("sweep lasker --n 3 --game-file lasker.mjs");
  expect(await published()).toBe(0);
});

test("a user's game may hide a built-in one, whose values stay its own", async () => {
  const { run, values, output } = project({ "mine.mjs": takeAway(1).replace('"take"', '"queens"') });
  await output("sweep queens --n 3..5");
  const hidden = await run("sweep queens --n 3..5 --game-file mine.mjs");
  expect(hidden.stderr).toContain("hides the built-in");
  expect(await values("table queens")).toEqual([1, 0, 1]);
  await output("sweep queens --n 3");
  expect(await values("table queens")).toEqual([2, 1, 3]);
});

test("a game of three parameters, or of none, is tabled and published in order", async () => {
  const games = `export default ({ ruleGame, integer }) => [
    ruleGame({ name: "box", params: { h: integer(0, 20), w: integer(0, 20), columns: integer(0, 20) },
      start: (params) => Object.values(params), parts: (sides) => sides.map((side) => [side]),
      options: ([side]) => Array.from({ length: side }, (_, less) => [less]) }),
    ruleGame({ name: "one", start: () => true, options: (live) => (live ? [false] : []) })];`;
  const { output, values, read } = project({ "games.mjs": games });
  await output("sweep box --h 1..2 --w 4 --columns 9..11 --game-file games.mjs");
  await output("sweep one --game-file games.mjs");
  expect(await values("table box")).toEqual([12, 15, 14, 15, 12, 13]);
  expect(await values("table one")).toEqual([1]);
  expect(await output("table box --w 4")).toMatch(/2 +15 +12 +13/);
  await output("publish --out data");
  expect(read("data/b-files/box-h-2-w-4.txt")).toBe("9 15\n10 12\n11 13\n");
  expect(read("data/regenerate.sh")).toMatch(
    /sweep box --h 2 --w 4 --columns 9..11 --game-file games.mjs .*\nnimber sweep one --game/,
  );
  await output("report --out report");
  expect(read("report/family-box.html")).toContain("<th>columns</th>");
});

test("workers solve a user's game from their own copy of the file; one without it is named", async () => {
  const { cwd, run, values, output } = project({ "take.mjs": takeAway(2), "edited.mjs": takeAway(3) });
  const { url } = await startRedis();
  const sweep = `sweep take --n 99998..100000 --game-file take.mjs --redis ${url}`;
  for (const [flags, why] of [
    ["", "does not have the game take"],
    ["--game-file edited.mjs", "has another version of take, in edited.mjs"],
  ]) {
    const worker = startNimber(`worker --redis ${url} --threads 1 --name lab ${flags}`, { cwd });
    const stderr = expect.stringContaining(
      `worker lab ${why}; start every worker with the same --game-file take.mjs`,
    );
    expect(await run(sweep)).toMatchObject({ code: 2, stderr });
    await worker.stop();
  }
  expect(await values("table take")).toEqual([]);

  startNimber(`worker --redis ${url} --threads 1 --game-file copy.mjs`, {
    cwd: project({ "copy.mjs": takeAway(2) }).cwd,
  });
  await output(`${sweep} --detach`);
  expect((await run(`collect --once --redis ${url}`)).stderr).toContain("needs --game-file with take.mjs");
  expect((await run(`sweep --retry --redis ${url}`)).code).toBe(2);
  await output(`sweep --retry --redis ${url} --game-file take.mjs`);
  expect(await values("table take")).toEqual([2, 0, 1]);
});

test("rules that fail, or never return, are named with their file and position, and nothing stored is lost", async () => {
  const faulty = takeAway(2)
    .replace("*options(n) {", "*options(n) { if (n === 50) throw new Error('oops');")
    .replace("=> n,", "=> { while (n === 40); return n; },");
  const { run, output, values } = project({ "take.mjs": faulty });
  const sweep = "sweep take --game-file take.mjs --threads 1 --n";
  await output(`${sweep} 0..3`);
  expect(await run(`${sweep} 60`)).toMatchObject({
    code: 2,
    stderr: "nimber: take.mjs: take n=60: at position 50, options failed: oops\n",
  });
  expect(await run(`${sweep} 40`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/take.mjs: take n=40: its rules have not returned/),
  });
  expect(await values("table take")).toEqual([0, 1, 2, 0]);
});

test.each([
  ["[heapGame(GAME), heapGame(GAME)]", /two games are called mine/],
  ["heapGame({ ...GAME, params: { db: integer(1, 2) } })", /mine: params.db: nimber uses this name/],
  ["heapGame({ ...GAME, params: { n: integer(1, 2) } })", /takes --n already/],
  ["heapGame({ ...GAME, params: { k: [1, 2] } })", /params.k: expected integer\(least, greatest\)/],
  ["heapGame({ ...GAME, params: { k: integer(3, 2) } })", /least value is above/],
  ["heapGame({ ...GAME, name: '../mine' })", /name: expected a small letter/],
  ["heapGame({ ...GAME, option: () => [] })", /Unrecognized key: "option"/],
  ["heapGame({ name: 'mine' })", /options: expected a function/],
  ["GAME", /must give a game/],
  ["(", /bad.mjs: /],
])("a file that gives %j is refused", async (made, message) => {
  const path = tempPath("bad.mjs");
  writeFileSync(
    path,
    `const GAME = { name: "mine", options: () => [] };\nexport default ({ heapGame, integer }) => ${made};`,
  );
  await expect(loadGames([path])).rejects.toThrow(message);
});

test("a file that throws as it loads is refused with its line", async () => {
  const { run } = project({ "bad.mjs": "\n\nexport default () => nowhere;" });
  expect(await run("solve mine --game-file bad.mjs")).toMatchObject({
    code: 2,
    stderr: "nimber: bad.mjs:3: nowhere is not defined\n",
  });
});

test("no parameter can take the name of a command's flag", async () => {
  const flags = COMMANDS.filter(({ takesFamily }) => takesFamily).flatMap((command) =>
    Object.keys(optionsOf(command)),
  );
  for (const flag of new Set(flags)) {
    const path = tempPath("game.mjs");
    writeFileSync(path, takeAway(1).replace("{ n: integer", `{ "${flag}": integer`));
    await expect(loadGames([path]), flag).rejects.toThrow("nimber uses this name");
  }
});

test.each([
  ["fromEdges(2, [[0, 2]])", /graph failed: the edge \[0,2\] does not join/],
  ["[[0, 1]]", /graph failed: that is no graph/],
  ["({ order: 2, directed: false, neighbours: [[1], []] })", /not directed, but 0 is no neighbour/],
  ["fromEdges(5000, [])", /too large/],
])("the graph %s is refused", async (graph, message) => {
  const path = tempPath("game.mjs");
  writeFileSync(
    path,
    `export default ({ graphGame, fromEdges }) => graphGame({ name: "mine", graph: () => ${graph} });`,
  );
  const game = (await loadGames([path])).named("mine");
  expect(() => game.moveGraph({})).toThrow(message);
});

test("help lists the families, a file's too, only for the commands that take one", async () => {
  const { output } = project();
  expect(await output("solve --help --game-file wheel.mjs")).toMatch(/wheel +--n +Node-Kayles on a wheel/);
  expect(await output("worker --help")).not.toContain("Families");
});
