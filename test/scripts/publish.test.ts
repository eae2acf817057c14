// Oracles: rows put in the store here and OEIS A002187. DuckDB reads the CSV and the Parquet back.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import Database from "better-sqlite3";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { publish } from "../../app/results/publish.js";
import { table } from "../../app/results/table.js";
import { MAIN, nimber, nimberOutput } from "../support/cli.js";
import { tempFolder, tempPath } from "../support/folders.js";
import { run } from "../support/process.js";
import { CRAM, DAWSON, fill } from "./filled-store.js";

const CREDITS = {
  title: 'No: "values" <b>',
  authors: ["Family, Given", "An Institute"],
  licence: "cc-by-4.0",
};
const SWEEPS = [
  "sweep graph --order 1..4",
  "sweep hackenbush --order 1..3",
  "sweep chomp --shape 5,3,2",
  "sweep octal --code .07,4.7 --n 0..20",
  "period octal --code .137",
  "verify theorem-3 --depth quick",
];

let db: string;
let out: string;
let published: Awaited<ReturnType<typeof publish>>;
beforeAll(async () => {
  [db, out] = [tempPath(), tempFolder()];
  fill(db, "cram", CRAM);
  fill(db, "nim", [[{ heaps: [2 ** 53 - 1] }, 2 ** 53 - 1]]);
  for (const command of SWEEPS) await nimberOutput(`${command} --threads 1 --db ${db}`);
  published = await publish({ db, out, ...CREDITS });
});

const read = (file, folder = out) => readFileSync(join(folder, file), "utf8");
const sha256 = (file, folder = out) =>
  createHash("sha256")
    .update(readFileSync(join(folder, file)))
    .digest("hex");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.includes("."))
    .sort();

async function duck(query) {
  const instance = await DuckDBInstance.create(":memory:", {
    threads: "1",
    autoinstall_known_extensions: "false",
  });
  const connection = await instance.connect();
  const rows = (await connection.runAndReadAll(query)).getRows();
  connection.closeSync();
  instance.closeSync();
  return rows.map((row) => row.map((cell) => (cell === null ? null : `${cell}`)));
}
const csv = (file) => `read_csv('${file}', header = true, all_varchar = true, delim = ',', quote = '"')`;

test.each(["graph", "cram", "chomp", "nim", "hackenbush", "octal"])(
  "%s is the same in each format",
  async (family) => {
    const known = (await table(family, {}, { db })).filter(({ outcome }) => outcome !== null);
    const [columns] = parse(read(`data/${family}.csv`));
    const cell = (value) =>
      value === undefined || value === null
        ? null
        : typeof value === "string"
          ? value
          : JSON.stringify(value);
    const expected = known.map((row) => columns.map((name) => cell({ ...row, ...row.params }[name])));
    expect(expected).toHaveLength(published.rows[family]);
    expect(await duck(`FROM '${join(out, "data", family)}.parquet'`)).toEqual(expected);
    const lines = await duck(`FROM ${csv(join(out, "data", `${family}.csv`))}`);
    expect(lines.map((line) => line.map((text) => text?.replace(/^'/, "") ?? null))).toEqual(expected);
    const copied = await table(family, {}, { db: join(out, "values.sqlite") });
    expect(copied.map((row) => [row.params, row.grundy, row.outcome])).toEqual(
      known.map((row) => [row.params, row.grundy, row.outcome]),
    );
  },
);

test("what is unknown is empty or left out, and a b-file says where it stops", () => {
  expect(read("data/cram.csv")).toMatch(/\n4,4,0,P\n4,5,,N\n$/);
  expect(read("b-files/cram-rows-3.txt")).toMatch(/^3 0\n4 1\n5 1\n6 4\n# .*gap: cols = 7.*\n$/);
  expect(read("b-files/octal-code-0.137.txt").split("\n", 21)).toEqual(
    DAWSON.map((grundy, n) => `${n} ${grundy}`),
  );
  expect(published.warnings).toEqual([
    "cram: 1 unsolved, and left out",
    expect.stringMatching(/cram-rows-3.txt stops/),
  ]);
});

test("periods and verdicts are there", async () => {
  const periods = await duck(
    `SELECT params, status, period, preperiod FROM ${csv(join(out, "data/periods.csv"))}`,
  );
  expect(periods).toContainEqual(['{"code":".137"}', "proved", "34", "52"]);
  expect(
    await duck(`SELECT claim, verdict, counterexample FROM ${csv(join(out, "data/verdicts.csv"))}`),
  ).toEqual([["theorem-3", "refuted", '{"n":3,"k":1}']]);
});

test("no cell is a formula, and no code a number", () => {
  const cells = published.files
    .filter((file) => file.endsWith(".csv"))
    .flatMap((file) => parse(read(file)).flat());
  expect(cells).toContain("'@");
  expect(cells.filter((cell) => /^[=+\-@\t\r]|^\d*\.\d+$/.test(cell))).toEqual([]);
});

test("the package describes every data file, and the citation has the user's words", () => {
  const { $schema, resources, licenses } = JSON.parse(read("datapackage.json"));
  expect([$schema, licenses[0].name]).toEqual([
    "https://datapackage.org/profiles/2.0/datapackage.json",
    "CC-BY-4.0",
  ]);
  const texts = ["CITATION.cff", "README.md", "datapackage.json", "regenerate.sh"];
  expect([...resources.map(({ path }) => path), ...texts].sort()).toEqual(filesIn(out));
  expect(new Set(resources.map(({ name }) => /^[a-z0-9._-]+$/.exec(name)[0])).size).toBe(resources.length);
  for (const { path, hash, schema } of resources) {
    expect(hash).toBe(`sha256:${sha256(path)}`);
    if (path.endsWith(".csv")) expect(schema.fields.map(({ name }) => name)).toEqual(parse(read(path))[0]);
  }
  // With either of these, `frictionless validate` would try to read it as a table, and fail.
  const parquet = resources.filter(({ path }) => path.endsWith(".parquet"));
  expect(new Set(parquet.map(({ type, format }) => `${type} ${format}`))).toEqual(
    new Set(["undefined apache-parquet"]),
  );
  expect(parseYaml(read("CITATION.cff"))).toMatchObject({
    "cff-version": "1.2.0",
    type: "dataset",
    title: CREDITS.title,
    authors: [{ "family-names": "Family", "given-names": "Given" }, { name: "An Institute" }],
    license: "CC-BY-4.0",
  });
  expect(read("README.md")).toMatch(/^# No: "values" \\<b\\>\n.*solver version 1/s);
});

test("the SQLite copy is sound, and no file names a host", () => {
  const copy = new Database(join(out, "values.sqlite"), { readonly: true });
  expect(copy.pragma("integrity_check", { simple: true })).toBe("ok");
  expect(copy.prepare("SELECT (SELECT count(*) FROM workers), count(*) FROM verdicts").raw().get()).toEqual([
    0, 1,
  ]);
  copy.close();
  expect(readFileSync(db, "latin1")).toContain("host-a.example");
  expect(published.files.filter((file) => read(file).includes("host-a"))).toEqual([]);
});

test("the dataset's own commands, on other workers, give the same bytes", async () => {
  const [first, again, bin] = [tempFolder(), tempFolder(), tempFolder()];
  const source = tempPath();
  copyFileSync(db, source);
  new Database(source).exec("DELETE FROM positions WHERE family = 'cram' AND sort1 + sort2 > 7").close();
  await publish({ db: source, out: first, ...CREDITS });
  writeFileSync(join(bin, "nimber"), `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, {
    mode: 0o755,
  });
  const env = { PATH: bin + delimiter + process.env.PATH };
  const regenerated = await run(
    "sh",
    ["-e", "regenerate.sh", "--db", join(bin, "again.db"), "--threads", "2"],
    { cwd: first, env },
  );
  expect(regenerated.code, regenerated.stderr).toBe(0);
  const { files } = await publish({ db: join(bin, "again.db"), out: again, ...CREDITS });
  expect(files.map((file) => [file, sha256(file, again)])).toEqual(
    files.map((file) => [file, sha256(file, first)]),
  );
  expect(filesIn(again)).toEqual(filesIn(first));
});

test("rows that arrive while it writes are in none of the files", async () => {
  const [busy, folder] = [tempPath(), tempFolder()];
  const rows = 110_000;
  fill(
    busy,
    "path",
    Array.from({ length: rows }, (_, at) => [{ n: at >> 1, k: 1 + (at & 1) }, at % 1000]),
  );
  let arrived = false;
  const progress = () => {
    if (arrived) return;
    fill(busy, "path", [[{ n: rows / 2, k: 1 }, 1]]);
    fill(busy, "cram", CRAM);
    arrived = true;
  };
  const result = await publish({ db: busy, out: folder, reporter: { progress, log() {}, end() {} } });
  expect([arrived, result.rows]).toEqual([true, { path: rows }]);
  for (const from of [`'${folder}/data/path.parquet'`, `'${folder}/data/path.csv'`]) {
    expect(await duck(`SELECT count(*), count_if(grundy = (2 * n + k - 1) % 1000) FROM ${from}`)).toEqual([
      [`${rows}`, `${rows}`],
    ]);
  }
  expect(read("b-files/path-k-2.txt", folder).endsWith("\n54998 997\n54999 999\n")).toBe(true);
});

test("absent credits are warned of and marked", async () => {
  const folder = join(tempFolder(), "new");
  const { code, stderr } = await nimber(`publish --out ${folder} --db ${db}`);
  expect([code, stderr]).toEqual([0, expect.stringContaining("warning: no --title, --author, --licence")]);
  for (const file of ["README.md", "CITATION.cff", "datapackage.json"])
    expect(read(file, folder).match(/TODO/g)).toHaveLength(3);
  expect(sha256("values.sqlite", folder)).toBe(sha256("values.sqlite"));
});

test("it replaces an earlier dataset and nothing else, and a fault changes nothing", async () => {
  const [small, folder] = [tempPath(), tempFolder()];
  fill(small, "cram", CRAM);
  mkdirSync(join(folder, "data"));
  writeFileSync(join(folder, "data/notes.txt"), "mine");
  await publish({ db, out: folder });
  const before = filesIn(folder);
  await expect(
    publish({ db: small, out: folder, signal: AbortSignal.abort(new Error("stop")) }),
  ).rejects.toThrow("stop");
  await expect(publish({ db: join(folder, "values.sqlite"), out: folder })).rejects.toThrow(
    "overwrite the database",
  );
  expect(filesIn(folder)).toEqual(before);
  const { files } = await publish({ db: small, out: folder });
  expect(filesIn(folder)).toEqual([...files, "data/notes.txt"].sort());

  const project = tempFolder();
  writeFileSync(join(project, "README.md"), "mine");
  await expect(publish({ db, out: project })).rejects.toThrow("README.md exists");
  expect(filesIn(project)).toEqual(["README.md"]);
});

test("a store with no value is refused, and a disputed value is exit 1", async () => {
  const [store, folder] = [tempPath(), join(tempFolder(), "new")];
  fill(store, "cram", [CRAM[7]]);
  await expect(publish({ db: store, out: folder })).rejects.toThrow("no value to publish");
  expect(existsSync(join(folder, "README.md"))).toBe(false);
  fill(store, "cram", [CRAM[1], [CRAM[1][0], 7]]);
  expect((await nimber(`publish --out ${folder} --db ${store}`)).code).toBe(1);
  expect(read("README.md", folder)).toMatch(/Disputed values.*also computed as 7/s);
});
