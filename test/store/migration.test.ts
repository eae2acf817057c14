// Oracle: a store that the release of format 3 wrote, and the published values of Cram (M. Schneider, 2009),
// queens (OEIS A344227) and Kayles (period 12 from heap 71).
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { collect, merge, period, publish, status, sweep, table } from "../../index.js";
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS } from "../../store/migrations/index.js";
import { query } from "../faults/cluster.js";
import { tempPath } from "../support/folders.js";

function format3(): string {
  const path = tempPath();
  const db = new Database(path);
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 3`);
  db.exec(
    MIGRATIONS.slice(0, 3).join("") + readFileSync(new URL("fixtures/format-3.sql", import.meta.url), "utf8"),
  );
  db.close();
  return path;
}

const values = async (family, args, db) => (await table(family, args, { db })).map(({ grundy }) => grundy);

test("a store of format 3 is read whole, and reading does not change it", async () => {
  const db = format3();
  const bytes = readFileSync(db);
  expect(await values("cram", {}, db)).toEqual([0, 1, 1, 4]);
  expect(await values("octal", { code: ".77", n: "0..4" }, db)).toEqual([0, 1, 2, 3, 1]);
  expect(await table("superset", {}, { db })).toMatchObject([{ outcome: "N", status: "outcome-only" }]);
  expect((await status({ db })).runs).toHaveLength(8);
  expect(await publish({ db, out: tempPath("out") })).toMatchObject({
    periods: 2,
    verdicts: 1,
    rows: { graph: 4, chomp: 1 },
  });
  const joined = tempPath();
  expect(await merge([db], { db: joined })).toEqual({ added: 25, conflicts: [] });
  expect(readFileSync(db).equals(bytes)).toBe(true);
  expect(readdirSync(dirname(db))).toEqual(["nimber.db"]);
});

test("the first write migrates it: SQL sees every row as before, and its runs go on", async () => {
  const db = format3();
  const names = [
    "positions",
    "sequences",
    "sequence_chunks",
    "sequence_proofs",
    "periods",
    "verdicts",
    "claim_batches",
  ];
  const contents = () => names.map((name) => query(db, `SELECT * FROM ${name} ORDER BY 1, 2, 3, 4`));
  const before = contents();
  expect(before.every((rows) => rows.length > 0)).toBe(true);

  expect(await sweep("cram", { rows: 3, cols: "3..6" }, { db })).toMatchObject({ id: 1, skipped: 4 });
  expect(query(db, "PRAGMA user_version")).toEqual([{ user_version: FORMAT_VERSION }]);
  expect(contents()).toMatchObject(before);
  const [wythoff] = query(db, "SELECT * FROM games WHERE name = 'wythoff'");
  expect(wythoff).toMatchObject({ fingerprint: "built-in", convention: "normal", is_current: 1 });
  expect(JSON.parse(wythoff.parameters)).toMatchObject([[{ name: "a", min: 0 }, { name: "b" }]]);

  await collect({ db, once: true, threads: 1 });
  expect(await values("queens", {}, db)).toEqual([1, 1, 2, 1, 3]);
  expect(await period("octal", { code: ".77" }, { db })).toMatchObject([{ period: 12, preperiod: 71 }]);
});
