// Oracle: the plain solver's table of every graph to 6 vertices, against workers that are made to lie.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { audit, merge, sweep, table } from "../../index.js";
import {
  EXPECTED,
  expectWholeTable,
  KEYS,
  query,
  SWEEP,
  sabotage,
  storedRows,
  tableOf,
} from "../faults/cluster.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { startRedis } from "../support/redis.js";

const LIE = KEYS[200];

test("audit names a lying worker, purge removes its work, and the next sweep mends the table", async () => {
  const [db, { url }] = [tempPath(), await startRedis()];
  await nimberOutput(`sweep graph --order 1..5 --db ${db}`);
  const liar = startNimber(
    `worker --redis ${url} --name liar --threads 1`,
    sabotage({ on: { [LIE]: "lie" } }),
  );
  await nimberOutput(`${SWEEP} --db ${db} --redis ${url}`);
  await liar.stop();

  const audited = await nimber(`audit --sample 1000 --db ${db}`);
  expect(audited.code).toBe(1);
  expect(audited.stdout).toContain(
    `is stored as ${EXPECTED[LIE] + 1} but recomputes to ${EXPECTED[LIE]}; from worker liar`,
  );
  expect(audited.stdout).toContain("208 recomputed, 1 disagree");

  expect(await nimberOutput(`purge --worker liar --db ${db}`)).toMatch(
    /156 graph positions\n.*Nothing was removed/s,
  );
  expect(storedRows(db)).toBe(208);
  await nimberOutput(`purge --worker liar --yes --db ${db}`);
  expect(storedRows(db)).toBe(52);
  expect(jsonLines(await nimberOutput(`${SWEEP} --db ${db} --json`))).toMatchObject([
    { state: "done", skipped: 52 },
  ]);
  expectWholeTable(db);
  await nimberOutput(`audit --db ${db}`);
});

test("purge takes the facts and rows that may rest on a worker, and nothing older", async () => {
  const db = tempPath();
  await sweep("queens", { n: "1..4" }, { db });
  for (const change of [
    "INSERT INTO workers VALUES (50, 'suspect', 'lab', 1, 100000)",
    "UPDATE positions SET worker_id = 50, computed_at = 200000 WHERE sort1 = 1",
    "UPDATE positions SET used_cache = 1, computed_at = 300000 WHERE sort1 = 2",
    "UPDATE positions SET used_cache = 1, computed_at = 1000 WHERE sort1 = 3",
    "UPDATE positions SET used_cache = 0, computed_at = 300000 WHERE sort1 = 4",
    "DELETE FROM facts",
    "INSERT INTO facts VALUES (1, 1, 1, 1000, x'00'), (2, 1, 1, 300000, x'00')",
  ]) {
    query(db, change);
  }
  const [purged] = jsonLines(await nimberOutput(`purge --worker lab --yes --json --db ${db}`));
  expect(purged).toMatchObject({
    removed: true,
    positions: { queens: 1 },
    dependentPositions: { queens: 1 },
    cacheEntries: 1,
  });
  expect(query(db, "SELECT sort1 FROM positions")).toEqual([{ sort1: 3 }, { sort1: 4 }]);
  expect(query(db, "SELECT id FROM facts")).toEqual([{ id: 1 }]);
  expect(query(db, "SELECT value FROM meta WHERE key = 'cache_epoch'")).toEqual([{ value: "1" }]);

  await nimberOutput(`purge --solver-version 1 --yes --db ${db}`);
  expect(storedRows(db)).toBe(0);
});

test("purge waits for nobody: it refuses while a coordinator runs", async () => {
  const db = tempPath();
  await sweep("queens", { n: 1 }, { db });
  await startNimber(`collect --db ${db}`).line("collecting");
  expect(await nimber(`purge --solver-version 1 --yes --db ${db}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("stop it first"),
  });
  expect(storedRows(db)).toBe(1);
});

test("audit relabels every kind of position, and agrees with honest values", async () => {
  const db = tempPath();
  for (const family of ["poset", "hackenbush", "forest"]) await sweep(family, { order: "1..5" }, { db });
  await sweep("graph", { order: 3, directed: true }, { db });
  await sweep("cram", { rows: 3, cols: "1..6" }, { db });
  await sweep("octal", { code: ".6", n: "0..99" }, { db });
  const result = await audit({ db, sample: 1000, seed: 5 });
  expect(result).toMatchObject({ disagreements: [], unchecked: [] });
  expect(result.checked).toBeGreaterThan(storedRows(db) + 90);
});

test("merge joins databases with who computed what, and a conflict refuses all of it", async () => {
  const [first, second, wrong, joined] = [tempPath(), tempPath(), tempPath(), tempPath()];
  await nimberOutput(`sweep graph --order 1..5 --db ${first}`);
  await nimberOutput(`sweep graph --order 5..6 --db ${second}`);
  await nimberOutput(`sweep octal --code .77 --n 0..5 --db ${second}`);
  await nimberOutput(`sweep graph --order 6 --db ${wrong}`, sabotage({ on: { [LIE]: "lie" } }));
  await nimberOutput(`sweep nim --heaps 1 --db ${wrong}`);

  const source = readFileSync(second);
  expect(await merge([first, second], { db: joined })).toEqual({ added: 208, conflicts: [] });
  expect(readFileSync(second).equals(source)).toBe(true);
  expectWholeTable(joined);
  expect((await table("octal", { code: ".77", n: "0..5" }, { db: joined })).map((row) => row.grundy)).toEqual(
    [0, 1, 2, 3, 1, 4],
  );
  const makers = "SELECT DISTINCT name FROM positions JOIN workers ON id = worker_id WHERE sort1 = 6";
  expect(query(joined, makers)).toEqual(query(second, makers));

  const refused = await nimber(`merge ${wrong} --db ${joined}`);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`CONFLICT: graph ${LIE}`) });
  expect(tableOf(joined)).toEqual(EXPECTED);
  expect(query(joined, "SELECT * FROM conflicts")).toEqual([]);
});
