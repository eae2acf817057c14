// Oracles: rows put in the store here, OEIS A002187, nauty's graphs under the plain solver, and csv-parse.

import { execFileSync } from "node:child_process";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { summary, table, writeTable } from "../../app/results/table.js";
import { familyNamed } from "../../games/families/registry.js";
import { decodeGraph } from "../../games/formats/graph6.js";
import { edgesOf } from "../../games/graph/graph.js";
import { InputError } from "../../games/input-error.js";
import { plainGrundy } from "../../games/solvers/plain.js";
import { positionsIn } from "../../producer/enumerate.js";
import { select } from "../../producer/selection.js";
import { Blocks } from "../../scripts/table/blocks.js";
import { jsonLines, nimber, nimberOutput } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { CRAM, DAWSON, fill } from "./filled-store.js";

let db: string;
beforeAll(async () => {
  db = tempPath();
  fill(db, "cram", CRAM);
  fill(
    db,
    "nim",
    [
      [1, 2, 10],
      [1, 2, 3],
      [1, 2],
      [5, 300],
    ].map((heaps) => [{ heaps }, heaps.reduce((a, b) => a ^ b)]),
  );
  fill(db, "superset", [
    [{ n: 1, k: 1 }, 1],
    [{ n: 2, k: 1 }, 0],
    [{ n: 2, k: 2 }, 2],
  ]);
  await nimberOutput(`sweep graph --order 1..5 --threads 1 --db ${db}`);
  await nimberOutput(`sweep graph --order 2 --directed --threads 1 --db ${db}`);
  await nimberOutput(`sweep octal --code .137,.07 --n 0..20 --threads 1 --db ${db}`);
});

async function printed(family, args, options = {}) {
  const result = { text: "", notes: [] };
  const write = (piece) => {
    result.text += piece;
  };
  await writeTable(family, args, write, { db, note: (note) => result.notes.push(note), ...options });
  return result;
}
const text = async (family, args, options = {}) => (await printed(family, args, options)).text;
const nauty = (tool, args, input = "") =>
  execFileSync(`nauty-${tool}`, ["-q", ...args], { input, encoding: "utf8" });

test("two parameters make a grid, in which nothing unknown is a number", async () => {
  expect((await text("cram", {})).split("\n")).toEqual([
    "rows\\cols  3  4  5  6  10",
    "        3  0  1  1  4   2",
    "        4  .  0  N  ?   .",
    "? unsolved; N a first-player win of unknown value; . not stored",
    "",
  ]);
  expect(await text("cram", { rows: 4 }, { format: "latex" })).toContain(
    "\\begin{tabular}{r|rrr}\nrows $\\backslash$ cols & 4 & 5 & 6 \\\\\n\\hline\n4 & 0 & N & ? \\\\\n\\end{tabular}\n",
  );
});

test("a grid of more rows than one batch keeps every cell in its place", async () => {
  const large = tempPath();
  const cells = Array.from({ length: 70 * 70 }, (_, index) => [
    { a: Math.floor(index / 70), b: index % 70 },
    index,
  ]);
  fill(large, "wythoff", cells);
  const [, ...lines] = (await text("wythoff", {}, { db: large })).trim().split("\n");
  expect(lines.flatMap((line) => line.trim().split(/ +/).slice(1).map(Number))).toEqual([...cells.keys()]);
  expect(new Set(lines.map((line) => line.length)).size).toBe(1);
});

test("JSON lines and CSV give the same rows, in parameter order", async () => {
  const rows = jsonLines(await nimberOutput(`table cram --cols 5..10 --json --db ${db}`));
  expect(rows).toEqual([
    { family: "cram", params: { rows: 3, cols: 5 }, grundy: 1, outcome: "N" },
    { family: "cram", params: { rows: 3, cols: 6 }, grundy: 4, outcome: "N" },
    { family: "cram", params: { rows: 3, cols: 10 }, grundy: 2, outcome: "N" },
    {
      family: "cram",
      params: { rows: 4, cols: 5 },
      grundy: null,
      outcome: "N",
      status: "time-limit",
      ruledOut: [0, 1],
    },
    {
      family: "cram",
      params: { rows: 4, cols: 6 },
      grundy: null,
      outcome: null,
      status: "time-limit",
      ruledOut: [],
    },
  ]);
  expect(parse(await text("cram", { cols: "5..10" }, { format: "csv" }), { from: 2 })).toEqual(
    rows.map((row) =>
      [row.params.rows, row.params.cols, row.grundy ?? "", row.outcome ?? "", row.status ?? "solved"].map(
        String,
      ),
    ),
  );
  expect((await table("nim", {}, { db })).map(({ params }) => `${params.heaps}`)).toEqual([
    "1,2",
    "1,2,3",
    "1,2,10",
    "5,300",
  ]);
});

test("a spreadsheet finds no number in a code or a tuple, and no formula in a graph", async () => {
  const firstCell = async (family, args) => parse(await text(family, args, { format: "csv" }))[1][0];
  expect(await firstCell("octal", { code: "0.070" })).toBe("'.07");
  expect(await firstCell("nim", { heaps: "5,300" })).toBe("[5,300]");
  expect(await firstCell("graph", { order: 1 })).toBe("'@");
});

test("a b-file runs along the parameter that varies, and stops at a gap", async () => {
  const bFile = (family, args) => printed(family, args, { format: "bfile" });
  expect(await bFile("octal", { code: ".137" })).toEqual({
    text: DAWSON.map((g, n) => `${n} ${g}\n`).join(""),
    notes: [],
  });
  expect(await bFile("cram", { rows: 3 })).toEqual({
    text: "3 0\n4 1\n5 1\n6 4\n",
    notes: [expect.stringMatching(/gap: cols = 7/)],
  });
  expect(await bFile("cram", { rows: 4 })).toEqual({
    text: "4 0\n",
    notes: [expect.stringMatching(/cols = 5 is unsolved/)],
  });
  expect((await bFile("cram", { cols: 4 })).text).toBe("3 1\n4 0\n");
  expect((await bFile("superset", { n: "1..2" })).text).toBe("1 1\n2 2\n");
});

test.each([
  [["grundy=0"], "3x3 4x4"],
  [["grundy!=0"], "3x4 3x5 3x6 3x10"],
  [["grundy<1"], "3x3 4x4"],
  [["grundy=2..4", "cols <= 6"], "3x6"],
  [["outcome=N", "rows>3"], "4x5"],
  [["status!=solved"], "4x5 4x6"],
])("--where %j keeps %s", async (where, boards) => {
  expect(
    (await table("cram", {}, { db, where })).map(({ params }) => `${params.rows}x${params.cols}`).join(" "),
  ).toBe(boards);
});

test("octal ranges and orders pick their rows", async () => {
  const heaps = await table("octal", { code: ".13?", n: "3..30:5" }, { db });
  expect(heaps.map(({ params, grundy }) => [params.n, grundy])).toEqual(
    [3, 8, 13, 18].map((n) => [n, DAWSON[n]]),
  );
  expect(await table("graph", { order: 2 }, { db })).toHaveLength(2);
  expect(await table("graph", { directed: true }, { db })).toHaveLength(3);
  expect(await printed("queens", {})).toEqual({
    text: "",
    notes: [expect.stringMatching(/nothing is stored/)],
  });
});

test("a user's graphs come back as given and in order", async () => {
  const stored = nauty("ranlabg", ["-S3"], nauty("geng", ["5"]))
    .trim()
    .split("\n")
    .reverse();
  const stdin = [...stored, ":CoJ", "G?`e\\w"].join("\n");
  const { stdout, stderr } = await nimber(`table graph --input - --json --db ${db}`, { stdin });
  expect(jsonLines(stdout).map(({ params, grundy, status }) => [params.graph, grundy ?? status])).toEqual([
    ...[...stored, ":CoJ"].map((graph) => [graph, plainGrundy(decodeGraph(graph))]),
    ["G?`e\\w", "not-stored"],
  ]);
  expect(stderr).toContain("not stored: 1 of");
  expect(await nimberOutput(`table graph --input - --format latex --db ${db}`, { stdin })).toContain(
    "\\texttt{G?{\\char96}e{\\char92}w}",
  );
});

test("the summary counts nauty's graphs by value, and finds the smallest of each", async () => {
  const graphs = nauty("geng", ["5"]).trim().split("\n").map(decodeGraph);
  const expected = [0, 1, 2, 3].map((value) => {
    const sizes = graphs
      .filter((graph) => plainGrundy(graph) === value)
      .map((graph) => edgesOf(graph).length);
    return [value, sizes.length, Math.min(...sizes)];
  });
  const rows = await summary("graph", { order: 5 }, { db });
  const smallest = rows.map((row) => decodeGraph(row.smallest.graph));
  expect(rows.map((row, at) => [plainGrundy(smallest[at]), row.count, edgesOf(smallest[at]).length])).toEqual(
    expected,
  );
  const shown = await text("graph", {}, { summary: true });
  expect(shown).toMatch(new RegExp(`\n +5 +${expected.map(([, count]) => count).join(" +")} +34\n`));
  expect(shown).toMatch(/\n +1 +1 +0 +@\n.*the number of digraphs/s);
});

test.each([
  ["cram", { format: "xml" }, /--format/],
  ["cram", { format: "bfile" }, /rows differ in/],
  ["octal", { format: "bfile" }, /rows differ in/],
  ["graph", { format: "bfile" }, /no integer parameter/],
  ["path", { format: "bfile", where: "grundy=0" }, /every term/],
  ["cram", { summary: true }, /not a family of graphs/],
  ["cram", { where: "grundy" }, /no condition/],
  ["cram", { where: "n=1" }, /none of grundy/],
  ["cram", { where: "grundy=0; DROP TABLE positions" }, /not a whole number/],
  ["cram", { where: "outcome=X" }, /P, N/],
  ["cram", { db: "absent.db" }, /no such database/],
])("table %s with %j is refused", async (family, options, message) => {
  const error = await printed(family, {}, options).catch((error) => error);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test("positions, put back into flags, name exactly themselves", () => {
  const cells = fc.uniqueArray(fc.nat(1199), { maxLength: 400, size: "max" });
  fc.assert(
    fc.property(cells, fc.constantFrom(3, 30, 600), (numbers, width) => {
      const positions = numbers
        .sort((x, y) => x - y)
        .map((at) => ({ a: Math.floor(at / width), b: at % width }));
      const named = [];
      const blocks = new Blocks((flags) => {
        const [, a, , b] = flags.split(" ");
        named.push(...positionsIn(select(familyNamed("wythoff"), { a, b })));
      });
      for (const params of positions) blocks.add(params);
      blocks.finish();
      expect(named).toEqual(positions);
    }),
    { seed: 6, numRuns: 200 },
  );
});
