// Oracle: the stored rows, which the dataset's own checker proves from the rules; and rows and proofs that are made wrong.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { publish } from "../../app/results/publish.js";
import { table } from "../../app/results/table.js";
import { jsonLines, nimber, nimberOutput } from "../support/cli.js";
import { ROOT, tempFolder, tempPath } from "../support/folders.js";
import { run } from "../support/process.js";
import { fill } from "./filled-store.js";

const SWEEPS = [
  "sweep cram --rows 1..3 --cols 2..5",
  "sweep cram --rows 3 --cols 2..5 --misere",
  "sweep cram --board xx./xxx --wrap cols",
  "sweep graph --order 1..4",
  "sweep hackenbush --order 1..3",
  "sweep chomp --shape 3,2",
  "sweep wythoff --a 0..9 --b 0..12",
  "sweep path --n 0..200 --k 1,2",
  "sweep octal --code .07,.6 --n 0..300",
  "sweep octal --code .77 --n 0..9 --misere",
  "sweep octal --code .07 --heaps 2,5",
  "period tadpole --head 3",
  "period cycle",
  "verify theorem-3 --depth quick",
];

let db: string;
let out: string;
let published: Awaited<ReturnType<typeof publish>>;
beforeAll(async () => {
  [db, out] = [tempPath(), tempFolder()];
  for (const command of SWEEPS) await nimberOutput(`${command} --threads 1 --db ${db}`);
  published = await publish({ db, out, certify: true });
});

const rowsOf = (name, folder = out) =>
  parse(readFileSync(join(folder, `data/${name}.csv`)), { columns: true });
const checker = (cwd, ...args) => run(process.execPath, ["check.mjs", ...args], { cwd });

test("every row is certified, and one proof serves a whole sequence or table", async () => {
  expect(published.certified).toEqual(published.rows);
  const proofs = (name) => new Set(rowsOf(name).map(({ certificate }) => certificate)).size;
  expect(["wythoff", "path", "octal", "tadpole", "graph"].map(proofs)).toEqual([1, 2, 3, 1, 18]);
  expect(
    rowsOf("periods").map(({ family, status, certified }) => `${family} ${status} ${certified}`),
  ).toEqual(expect.arrayContaining(["cycle proved false", "octal proved true", "tadpole proved true"]));
  const connection = await (await DuckDBInstance.create(":memory:", { threads: "1" })).connect();
  const marks = await connection.runAndReadAll(`SELECT bool_and(certified) FROM '${out}/data/cram.parquet'`);
  expect(marks.getRows()).toEqual([[true]]);
  connection.closeSync();
});

test("the checker is one file for plain Node, and accepts the dataset", async () => {
  const imports = readFileSync(join(out, "check.mjs"), "utf8").match(/^import .*|WebAssembly|require\(/gm);
  expect(imports.filter((line) => !line.includes('from "node:'))).toEqual([]);
  const { code, stdout } = await checker(out);
  expect([code, stdout]).toEqual([0, expect.stringContaining("wythoff.csv: 130 of 130 rows are certified")]);
  expect(stdout.trim().split("\n")).toHaveLength(Object.keys(published.rows).length + 1);
  expect((await checker(out, "certificates/cram.misere-rows-3-cols-4.proof")).stdout).toContain(
    "proves that cram rows=3 cols=4 in misère play has value 0",
  );
  expect((await run("sha256sum", ["-c", "certificates.sha256"], { cwd: out })).code).toBe(0);
});

test.each([
  ["a value", "data/wythoff.csv", /^5,7,\d+/m, "5,7,99", "it proves the value"],
  ["an outcome", "data/cram.csv", /^(3,4,.*),N,/m, "$1,P,", "it proves the value 1"],
  ["a position", "data/octal.csv", /^'\.6,300,/m, "'.6,301,", "another position"],
  ["a row's file", "data/cram.csv", "cram-rows-3-cols-5", "cram-rows-3-cols-4", "another position"],
  ["a convention", "data/cram.misere.csv", "cram.misere-rows", "cram-rows", "another game"],
  ["a period", "data/periods.csv", ",34,53,", ",34,54,", "another period"],
  ["a proof", "certificates/cram-rows-3-cols-5.proof", /"value":1/, '"value":3', "line 2"],
])("it rejects the dataset once %s is changed", async (_, file, from, to, reason) => {
  const copy = tempFolder();
  cpSync(out, copy, { recursive: true });
  writeFileSync(join(copy, file), readFileSync(join(copy, file), "utf8").replace(from, to));
  expect(await checker(copy)).toMatchObject({ code: 1, stdout: expect.stringContaining(reason) });
});

test("the two conventions are apart, and named", async () => {
  const misere = rowsOf("cram.misere");
  // Schneider's values.
  expect(misere.map(({ grundy, convention }) => `${grundy} ${convention}`)).toEqual(
    [0, 1, 0, 0].map((grundy) => `${grundy} misere`),
  );
  expect(
    rowsOf("cram")
      .filter(({ rows }) => rows === "3")
      .map(({ grundy }) => grundy),
  ).toEqual(["1", "0", "1", "1"]);
  expect(readFileSync(join(out, "regenerate.sh"), "utf8")).toContain("cram --rows 3 --cols 2..5 --misere");
  expect(readFileSync(join(out, "README.md"), "utf8")).toMatch(/`cram.misere` .*\| misère \| 4 \| 4 \|/);
  const stored = await table("octal", {}, { db, misere: true });
  expect(await table("octal", {}, { db: join(out, "values.sqlite"), misere: true })).toEqual(stored);
  expect(rowsOf("octal.misere").map(({ genus }) => genus)).toEqual(stored.map(({ genus }) => genus));
});

test.each([
  ["cram --rows 2..3 --cols 4", { cram: 2 }, 0],
  ["cram --misere", { "cram.misere": 4 }, 0],
  ["--misere", { "cram.misere": 4, "octal.misere": 10 }, 0],
  ["octal --code .07 --n 0..20", { octal: 21 }, 1],
  ["graph --order 4", { graph: 11 }, 0],
  ["graph --input two.g6", { graph: 2 }, 0],
])("publish %s has only that part, in its files and its database", async (args, rows, periods) => {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "two.g6"), "Bg\nBW\nBw\n");
  const [result] = jsonLines(await nimberOutput(`publish ${args} --db ${db} --out part --json`, { cwd }));
  expect([result.rows, result.periods, result.verdicts]).toEqual([rows, periods, 0]);
  const again = await publish({ db: join(cwd, "part/values.sqlite"), out: join(cwd, "again") });
  expect([again.rows, again.periods]).toEqual([rows, periods]);
});

test.each([
  ["--rows 3", "--rows: unknown flag"],
  ["cram --rows 9", "no value to publish"],
])("publish %s is refused", async (args, message) => {
  const { code, stderr } = await nimber(`publish ${args} --db ${db} --out ${tempFolder()}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a row out of reach is marked so, and a wrong one is disputed", async () => {
  const [store, folder] = [tempPath(), tempFolder()];
  fill(store, "cram", [
    [{ rows: 2, cols: 3 }, 1],
    [{ rows: 3, cols: 4 }, 2],
    [{ rows: 9, cols: 9 }, 1],
  ]);
  const { code, stderr } = await nimber(`publish --certify --time-limit 1s --db ${store} --out ${folder}`);
  expect([code, rowsOf("cram", folder).map(({ certified }) => certified)]).toEqual([
    1,
    ["true", "false", "false"],
  ]);
  expect(stderr).toMatch(
    /1 not certified, such as rows=9 cols=9: the time limit.*stored as 2, but its certificate proves 1/s,
  );
});

test("a user's games are certified and checked by their file, and not without it", async () => {
  const cwd = tempFolder();
  const games = {
    wheel: "--n 3..6",
    lasker: "--n 0..40",
    queen: "--x 0..2 --y 0..2",
    necklace: "--ring 3 --n 1..6",
  };
  const files = Object.keys(games)
    .map((name) => `--game-file ${join(ROOT, "examples", name)}.mjs`)
    .join(" ");
  for (const [name, args] of Object.entries(games))
    for (const play of ["", "--misere"])
      await nimberOutput(
        `sweep ${name} ${play ? args.replace("40", "9") : args} ${files} --threads 1 ${play}`.trim(),
        { cwd },
      );
  const [whole] = jsonLines(await nimberOutput(`publish --certify --out set --json ${files}`, { cwd }));
  expect([whole.certified, Object.keys(whole.rows).length]).toEqual([whole.rows, 8]);
  expect(await nimberOutput(`check set ${files}`, { cwd })).toContain("lasker.csv: 41 of 41 rows");
  expect(await checker(join(cwd, "set"))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("--game-file"),
  });

  writeFileSync(join(cwd, "set/certificates/mine.proof"), "");
  const [bare] = jsonLines(await nimberOutput("publish wheel --certify --out set --json", { cwd }));
  expect([bare.certified, bare.warnings.at(-1)]).toEqual([
    { wheel: 0 },
    expect.stringContaining("needs --game-file"),
  ]);
  expect(readdirSync(join(cwd, "set/certificates"))).toEqual(["mine.proof"]);
});
