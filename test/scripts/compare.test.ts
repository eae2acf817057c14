// Oracles: OEIS A002187 and Schneider's Cram values, against stores and files that are changed here on purpose.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { compare } from "../../app/results/compare.js";
import { writeTable } from "../../app/results/table.js";
import { InputError } from "../../games/input-error.js";
import { jsonLines, nimber, nimberOutput } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { CRAM, DAWSON, fill } from "./filled-store.js";

let db: string;
beforeAll(async () => {
  db = tempPath();
  fill(db, "cram", CRAM);
  fill(db, "path", [...DAWSON.map((grundy, n) => [{ n, k: 1 }, grundy]), [{ n: 3, k: 2 }, 1]]);
  fill(db, "chomp", [
    [{ rows: 1, cols: 3 }, 2],
    [{ shape: [2, 1] }, 0],
  ]);
  await nimberOutput(`sweep graph --order 1..4 --threads 1 --db ${db}`);
  await nimberOutput(`sweep octal --code .137,.07 --n 0..20 --threads 1 --db ${db}`);
});

/** How many agree, differ, are new and are unchecked. */
async function counts(family, args, content, options = {}) {
  const file = tempPath("theirs");
  writeFileSync(file, content);
  return Object.values(await compare(family, args, file, { db, ...options })).map(({ count }) => count);
}

const B_FILE = `# A002187\n${DAWSON.map((grundy, n) => `${n} ${grundy}\n`).join("")}`;

test("it lists what agrees, differs and is new, and a difference is exit 1", async () => {
  const stdin = "rows,cols,grundy\n3,3,0\n3,4,1\n3,6,5\n3,7,1\n4,5,1\n4,6,0\n";
  const { code, stdout } = await nimber(`compare cram - --db ${db}`, { stdin });
  expect([code, ...stdout.trim().split("\n")]).toEqual([
    1,
    "cram rows=3 cols=6: line 4 has 5, the store has 4",
    "cram rows=4 cols=5: line 6 has 1, the store has ruled that out",
    "2 agree: --rows 3 --cols 3..4",
    "2 differ: --rows 3 --cols 6; --rows 4 --cols 5",
    "3 new (only in the store): --rows 3 --cols 5,10; --rows 4 --cols 4",
    "2 unchecked (only in the file): --rows 4 --cols 6; --rows 3 --cols 7",
  ]);
  expect(
    jsonLines(await nimberOutput(`compare cram --rows 3 --cols 4..5 - --json --db ${db}`, { stdin })),
  ).toEqual([
    { family: "cram", params: { rows: 3, cols: 4 }, result: "agrees", ours: 1, theirs: 1, line: 3 },
    { family: "cram", params: { rows: 3, cols: 5 }, result: "new", ours: 1, theirs: null },
  ]);
});

test("a b-file runs along the parameter that flags and defaults leave open", async () => {
  expect(await counts("path", {}, B_FILE)).toEqual([21, 0, 0, 0]);
  expect(await counts("path", { n: "5..9" }, B_FILE)).toEqual([5, 0, 0, 0]);
  expect(await counts("octal", { code: "0.137" }, gzipSync(B_FILE.replaceAll("\n", "\r\n")))).toEqual([
    21, 0, 0, 0,
  ]);
  expect(await counts("octal", { code: ".07" }, B_FILE, { shift: 1 })).toEqual([20, 0, 1, 1]);
  expect(await counts("cram", { cols: 4 }, "3 1\n4 0\n")).toEqual([2, 0, 0, 0]);
});

test.each([
  "3 4 1\n3 6 4\n",
  "3,4,1,\n3,6,4,\n",
  "\ufeffGrundy values for rows up to 3;;\r\n;;\r\nCols;Rows;Nimber\r\n4;3;1\r\n6;3;4\r\n;;\r\n",
  "Grundy values for rows up to 3\nrows cols value\n3 4 1\n3 6 4\n",
  '# note\nsource\tgrundy\trows\tcols\n"Schneider, 2009"\t1.0\t3\t4\nsame again\t4\t3\t6\n\t4\t3\t6\nopen\t\t9\t9\n',
  "3 4 *\n3 6 *4\n",
  "# cols rows grundy\n4.000000000000000000e+00 3.000e+00 1.000e+00\n6.000 3.000 4.000\n",
  '"cols" "rows" "grundy"\n"1" 4 3 1\n"2" 6 3 4\n"3" 9 9 NA\n',
  " rows | cols | grundy\n------+------+-------\n 3 | 4 | 1\n 3 | 6 | 4\n(2 rows)\n",
  "rows\\cols 4 6\n3 1 4\n9 ? .\n? unsolved; . not stored\n",
  "Cram;;\ncols / rows;3;9\n4;*;\n6;*4\n",
  ",4,6\n3,1,4\n",
  "  4 6\n3 1 4\n",
  "cols,3,9\n4,1.0,\n6,4.0,\n",
  "cols  4  6\nrows\n3  1  4\n",
  "| rows | 4 | 6 |\n|---|---|---|\n| 3 | * | *4 |\n",
])("%j is read", async (content) => {
  expect(await counts("cram", {}, content)).toEqual([2, 0, 4, 0]);
});

test("our own grid agrees with itself, and the message says which way round it was read", async () => {
  const stdin = await nimberOutput(`table cram --db ${db}`);
  const { code, stdout, stderr } = await nimber(`compare cram - --db ${db}`, { stdin });
  expect([code, stdout.split(":")[0]]).toEqual([0, "6 agree"]);
  expect(stderr).toContain("read as a grid, with rows down the side and cols along the top");
});

test("a quoted field may span the pieces in which a long file is read", async () => {
  const rows = `3,2,"${"a\n".repeat(40)}"\n`.repeat(2000);
  expect(await counts("path", {}, `n,grundy,note\n${rows}`)).toEqual([1, 0, 20, 0]);
});

test("a board that wraps or has a shape is never taken for the plain one", async () => {
  const options = { db: tempPath() };
  for (const flags of ["--rows 1 --cols 4", "--rows 1 --cols 4 --wrap cols", "--board xx/x."])
    await nimberOutput(`sweep cram ${flags} --threads 1 --db ${options.db}`);
  // Their move-graphs are the path on 3 vertices, the cycle on 4, and one edge.
  const all = "rows,cols,wrap,board,grundy\n1,4,,,2\n1,4,cols,,0\n,,,xx/x.,1\n";
  expect(await counts("cram", {}, all, options)).toEqual([3, 0, 0, 0]);
  expect(await counts("cram", { wrap: "cols" }, all, options)).toEqual([1, 0, 0, 0]);
  expect(await counts("cram", {}, "1 4 2\n", options)).toEqual([1, 0, 0, 0]);
  expect(await counts("cram", { wrap: "cols" }, "1 4 0\n", options)).toEqual([1, 0, 0, 0]);
  const own = await nimberOutput(`table cram --format csv --db ${options.db}`);
  expect(await counts("cram", {}, own, options)).toEqual([3, 0, 0, 0]);
  await expect(counts("cram", {}, "rows,board,grundy\n2,xx/x.,1\n", options)).rejects.toThrow(
    "do not go together",
  );
});

test("graphs are compared up to isomorphism", async () => {
  expect(await counts("graph", { order: "3..4" }, "graph6,grundy\nBg,2\nBo,2\nCh,1\nDhC,3\n")).toEqual([
    1, 1, 13, 0,
  ]);
});

test.each([
  ["graph", 18],
  ["octal", 42],
  ["chomp", 2],
  ["cram", 6],
])("our own CSV of %s agrees with itself", async (family, rows) => {
  const pieces = [];
  await writeTable(family, {}, (piece) => pieces.push(piece), { db, format: "csv" });
  expect(await counts(family, {}, pieces.join(""))).toEqual([rows, 0, 0, 0]);
});

test.each([
  ["cram", "3 1\n", /:1: cannot tell what the columns/],
  ["cram", "cols,grundy\n3,0\n", /:2: the row gives no rows/],
  ["path", "n,k,grundy\n3,,2\n", /:2: the row gives no k/],
  ["path", "1 1\n2 x\n", /:2: "x" is no Grundy value/],
  ["path", "1 1\n2 -1\n", /:2: "-1" is no Grundy value/],
  ["path", "1 1\n2 1.5e+00\n", /:2: "1.5e\+00" is no Grundy value/],
  ["path", "1.23e+03 1\n", /:1: n: .* is not a whole number/],
  ["path", "1.000 1\n", /:1: n: .* is not a whole number/],
  ["cram", "rows,x,4,5\n3,1,1,1\n", /:1: cannot tell/],
  ["cram", "rows 4 5 6\n3 1 1 4\n4 2 2\n", /:3: expected 4 fields/],
  ["path", "1 1\n2.5 1\n", /:2: n: "2.5" is not a whole number/],
  ["path", "1 1\n2\n", /:2: expected 2 fields/],
  ["path", "n,grundy\n1,000,1\n", /:2: expected 2 fields/],
  ["path", "1 1\n1 2\n", /:2: gives 2, but line 1 gives 1/],
  ["path", "n,grundy\n#DIV/0!,1\n2,1\n", /:2: n: "#DIV.0!" is not a whole number/],
  ["path", "# nothing\n", /no value of path/],
  ["octal", "code,n,grundy\n.8,1,1\n", /:2: octal code/],
  ["graph", "graph,grundy\nDh,1\n", /:2: graph6 is cut short/],
])("%s with %j is refused", async (family, content, message) => {
  const error = await counts(family, {}, content).catch((error) => error);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});
