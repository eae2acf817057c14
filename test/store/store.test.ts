// Oracle: the store's own promises. The values here are made up, since the store takes them as given.

import { readFileSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { BUILT_IN_GAMES } from "../../games/families/registry.js";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { factsPage, keepFacts, trimFacts } from "../../store/cache/facts.js";
import { listConflicts } from "../../store/conflicts.js";
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS } from "../../store/migrations/index.js";
import { positionKey } from "../../store/positions/position-key.js";
import { findPosition, positionsOf, statusesOf } from "../../store/positions/read-positions.js";
import { samplePositions } from "../../store/positions/sample-positions.js";
import { savePositions } from "../../store/positions/save-positions.js";
import { leaseHolder, releaseLease, takeLease } from "../../store/runs/lease.js";
import { openStore } from "../../store/store.js";
import { afterwards } from "../support/clean-up.js";
import { ROOT, tempPath } from "../support/folders.js";

function opened(path = tempPath()) {
  const store = openStore(path, "create");
  afterwards(() => store.close());
  return store;
}

function save(store, params, grundy, known = {}) {
  const outcome = grundy === null ? null : grundy === 0 ? "P" : "N";
  const status = grundy === null ? "time-limit" : "solved";
  const attempt = {
    grundy,
    outcome,
    status,
    ruledOut: [],
    reason: null,
    seconds: 0,
    nodes: 0,
    usedCache: false,
    ...known,
  };
  return savePositions(store, "path", [positionKey(params)], [attempt], {
    workerId: null,
    solverVersion: 1,
    runId: null,
    computedAt: 0,
  });
}

test("a new store is in WAL mode, syncs fully and bears its format", () => {
  const { db } = opened();
  const pragmas = ["journal_mode", "synchronous", "user_version", "application_id"];
  expect(pragmas.map((name) => db.pragma(name, { simple: true }))).toEqual([
    "wal",
    2,
    FORMAT_VERSION,
    APPLICATION_ID,
  ]);
});

test("a file of any earlier format is migrated with its rows", () => {
  for (let version = 1; version < FORMAT_VERSION; version++) {
    const path = tempPath();
    const old = new Database(path).exec(MIGRATIONS.slice(0, version).join(""));
    old.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${version};
      INSERT INTO positions VALUES ('path', 3, 0, '{"n":3}', 2, 'N', 'solved', NULL, NULL, NULL, 1, NULL, 0, 0, 0, 0)`);
    old.close();
    const store = opened(path);
    expect(findPosition(store, "path", { n: 3 })?.grundy).toBe(2);
    const schema = (it) => it.sql("SELECT sql FROM sqlite_schema ORDER BY name").all();
    expect(schema(store)).toEqual(schema(opened()));
  }
});

test("foreign and newer files are refused and left as they were", () => {
  const [text, foreign, newer] = [tempPath(), tempPath(), tempPath()];
  writeFileSync(text, "these are my notes\n".repeat(50));
  new Database(foreign).exec("CREATE TABLE mine (x)").close();
  const store = openStore(newer, "create");
  store.db.pragma(`user_version = ${FORMAT_VERSION + 1}`);
  store.close();
  for (const [path, why] of [
    [text, "not a nimber database"],
    [foreign, "not a nimber database"],
    [newer, "newer nimber"],
  ]) {
    const before = readFileSync(path);
    expect(() => openStore(path, "create")).toThrow(why);
    expect(readFileSync(path).equals(before)).toBe(true);
  }
});

test("a second, different value overwrites nothing and is kept as a conflict", () => {
  const store = opened();
  expect([...save(store, { n: 1 }, 4), ...save(store, { n: 1 }, 4), ...save(store, { n: 1 }, null)]).toEqual(
    [],
  );
  expect(save(store, { n: 1 }, 5)).toMatchObject([{ stored: "4", offered: "5" }]);
  expect(save(store, { n: 1 }, null, { ruledOut: [0, 4] })).toMatchObject([{ offered: "none of 0, 4" }]);
  expect(findPosition(store, "path", { n: 1 })).toMatchObject({ grundy: 4, status: "solved" });
  expect(listConflicts(store)).toHaveLength(2);
});

test("large batches are stored like single rows, and their conflicts are found", () => {
  const [whole, single] = [opened(), opened()];
  const rows = Array.from({ length: 600 }, (_, n) => {
    const grundy = n === 300 ? null : n % 3;
    const outcome = grundy === null ? null : grundy === 0 ? "P" : "N";
    const status = grundy === null ? "time-limit" : "solved";
    return {
      grundy,
      outcome,
      status,
      ruledOut: [],
      reason: null,
      seconds: n / 8,
      nodes: 2 * n,
      usedCache: n < 140,
    };
  });
  const keys = rows.map((_, n) => positionKey({ n }));
  const from = { workerId: 7, solverVersion: 8, runId: 9, computedAt: 10 };
  for (const store of [whole, single]) save(store, { n: 400 }, 99);
  expect(savePositions(whole, "path", keys, rows, from)).toMatchObject([
    { params: '{"n":400}', offered: "1" },
  ]);
  for (const n of rows.keys()) savePositions(single, "path", [keys[n]], [rows[n]], from);
  expect(whole.sql("SELECT * FROM positions").all()).toEqual(single.sql("SELECT * FROM positions").all());
});

test("an unsolved row gathers what is ruled out, and gives way only to a value that fits", () => {
  const store = opened();
  save(store, { n: 1 }, null, { ruledOut: [0], outcome: "N" });
  save(store, { n: 1 }, null, { ruledOut: [2] });
  expect(findPosition(store, "path", { n: 1 })).toMatchObject({
    grundy: null,
    outcome: "N",
    ruledOut: [0, 2],
  });
  expect(save(store, { n: 1 }, 2)).toHaveLength(1);
  expect(save(store, { n: 1 }, 3)).toEqual([]);
  expect(findPosition(store, "path", { n: 1 })).toMatchObject({ grundy: 3, ruledOut: [] });
});

test("rows come in numeric order, and a batch learns which of its rows exist", () => {
  const store = opened();
  for (const [n, k] of [
    [10, 1],
    [9, 10],
    [9, 2],
  ])
    save(store, { n, k }, n === 10 ? null : 1);
  expect([...positionsOf(store, "path")].map(({ params }) => [params.n, params.k])).toEqual([
    [9, 2],
    [9, 10],
    [10, 1],
  ]);
  const keys = [
    { n: 10, k: 1 },
    { n: 9, k: 3 },
    { n: 9, k: 2 },
  ].map((params) => positionKey(params));
  expect(statusesOf(store, "path", keys)).toEqual(["time-limit", undefined, "solved"]);
  expect(statusesOf(store, "cycle", keys)).toEqual([undefined, undefined, undefined]);
});

test("a sample has distinct solved rows, and can reach any", () => {
  const store = opened();
  for (let n = 0; n < 12; n++) save(store, { n }, n === 5 ? null : n);
  const draw = (size, seed) =>
    samplePositions(store, BUILT_IN_GAMES.keys, size, seed).map((row) => row.grundy);
  expect(draw(99, 1)).toEqual([0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11]);
  const draws = Array.from({ length: 40 }, (_, seed) => draw(3, seed));
  expect(draws.every((values) => new Set(values).size === 3)).toBe(true);
  expect(new Set(draws.flat()).size).toBe(11);
});

test("the kept facts are bounded, come newest first, and hide other solver versions", () => {
  const store = opened();
  for (const byte of [1, 2, 3, 4, 5]) keepFacts(store, Buffer.alloc(10, byte), SOLVER_VERSION, 1);
  keepFacts(store, Buffer.alloc(10, 9), SOLVER_VERSION + 1, 1);
  trimFacts(store, 40);
  const page = factsPage(store, 100, 15);
  expect(page.map(({ batch }) => batch[0])).toEqual([5, 4]);
  expect(factsPage(store, page[1].id, 15).map(({ batch }) => batch[0])).toEqual([3]);
});

test("one coordinator holds the lease, until it lets go or its time runs out", () => {
  const store = opened();
  expect([takeLease(store, "a"), takeLease(store, "b"), takeLease(store, "a")]).toEqual([true, false, true]);
  releaseLease(store, "b");
  expect(leaseHolder(store)?.token).toBe("a");
  store.sql("UPDATE lease SET expires_at = 0").run();
  expect([takeLease(store, "b"), takeLease(store, "a")]).toEqual([true, false]);
});

test("the schema page names every table, and every column of those that researchers query", () => {
  const store = opened();
  const page = readFileSync(`${ROOT}/docs/schema.md`, "utf8");
  const names = store
    .sql<string>(
      `SELECT name FROM sqlite_schema WHERE type = 'table'
       UNION SELECT name FROM pragma_table_info('positions') UNION SELECT name FROM pragma_table_info('runs')`,
    )
    .pluck()
    .all();
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
