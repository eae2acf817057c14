// Oracle: Flammenkamp's periods, OEIS A002187 and A004486, and the engine run in this process.
import { existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { listRuns } from "../../store/runs/runs.js";
import { chunksOf, readAllHeaps, storedStandards } from "../../store/sequences/read-sequences.js";
import { withStore } from "../../store/store.js";
import { valuesOf } from "../games/octal/values.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { eventually } from "../support/process.js";
import { startRedis } from "../support/redis.js";

async function periods(args: string) {
  return jsonLines(await nimberOutput(`period ${args} --json`));
}

function chunks(db: string, standard: string) {
  return withStore(db, "read", (store) => [...chunksOf(store, standard)]);
}

/** How many heaps are stored, all of which must be right. */
async function rightHeaps(db: string, code: string): Promise<number> {
  const stored = await withStore(db, "read", (store) => readAllHeaps(store, code));
  expect(stored.join()).toBe((await valuesOf(code, stored.length)).join());
  return stored.length;
}

test("shifted games are computed once, and each gets its own preperiod", async () => {
  const db = tempPath("a.db");
  expect(await periods(`octal --code 0.1370,.07,.4,.0,4.0,.6 --limit 30000 --db ${db}`)).toMatchObject([
    { family: "octal", params: { code: ".137" }, status: "proved", period: 34, preperiod: 52, computed: 175 },
    { params: { code: ".07" }, status: "proved", period: 34, preperiod: 53, computed: 176 },
    { params: { code: ".4" }, status: "proved", period: 34, preperiod: 54, computed: 177 },
    { params: { code: ".0" }, status: "proved", period: 1, preperiod: 0 },
    { params: { code: "4.0" }, status: "proved", period: 2, preperiod: 1 },
    { status: "none", period: null, preperiod: null, computed: 30_000, rareCount: 1584, lastRare: 20_627 },
  ]);
  expect(await withStore(db, "read", storedStandards)).toEqual([".0", ".137", ".37", ".7"]);
  expect(await nimberOutput(`period octal --code .137 --db ${db}`)).toBe(
    "octal .137: period 34 from n = 52, proved on 175 heaps\n",
  );
  await nimberOutput(`sweep octal --code .07 --n 0..5000 --db ${db}`);
  expect(await rightHeaps(db, ".07")).toBe(5001);
  expect(await chunks(db, ".137")).toMatchObject([{ count: 175, runId: 1 }]);
});

test("a larger limit or range goes on from the stored chunks", async () => {
  const db = tempPath("a.db");
  expect(await periods(`octal --code .156 --limit 5000 --db ${db}`)).toMatchObject([
    { status: "none", computed: 5000 },
  ]);
  await nimberOutput(`sweep octal --code .156 --n 10..5999 --db ${db}`);
  expect(await periods(`octal --code .156 --db ${db}`)).toMatchObject([{ period: 349, preperiod: 3479 }]);
  const runs = await withStore(db, "read", listRuns);
  expect(runs.map(({ nodes }) => nodes)).toEqual([5000, 1000, 1659]);
  expect(await rightHeaps(db, ".156")).toBe(7659);
});

test("Ctrl-C keeps what was computed, in under 2 bytes a heap, and a time limit shows as one", async () => {
  const db = tempPath("a.db");
  await periods(`octal --code .354 --limit 10 --db ${db}`);
  const empty = statSync(db).size;
  const running = startNimber(`period octal --code .354 --limit 1000000000 --threads 2 --db ${db} --json`);
  await eventually(async () => (await chunks(db, ".354")).length > 2);
  const { code, stdout } = await running.stop("SIGINT");
  const kept = await rightHeaps(db, ".354");
  expect([code, ...jsonLines(stdout)]).toMatchObject([
    1,
    { status: "none", unfinished: true, computed: kept },
  ]);
  expect(statSync(db).size - empty).toBeLessThan(2 * kept);

  const timed = await nimber(
    `period octal --code .354 --limit 1000000000 --time-limit 100ms --db ${db} --json`,
  );
  expect(timed).toMatchObject({ code: 1, stderr: expect.stringMatching(/time-limit after/) });
  expect(jsonLines(timed.stdout)[0].computed).toBeGreaterThan(kept);
});

test("worker processes finish a sequence through a Redis that restarts empty", async () => {
  const [db, redis] = [tempPath("a.db"), await startRedis()];
  await periods(`octal --code .77 --db ${db}`);
  for (let worker = 0; worker < 2; worker++) startNimber(`worker --redis ${redis.url} --threads 1`);
  const running = periods(`octal --code .6,.77 --limit 1048576 --redis ${redis.url} --db ${db}`);
  await eventually(async () => (await chunks(db, ".37")).length > 1);
  await redis.restart({ empty: true });
  expect(await running).toMatchObject([
    { status: "none", largest: 302, largestIndex: 671_288, rareCount: 1584 },
    { status: "proved", period: 12, preperiod: 71 },
  ]);
  expect(await rightHeaps(db, ".6")).toBe(2 ** 20);
});

test("another family's period is observed in the store, or inherited", async () => {
  const db = tempPath("a.db");
  expect(await periods(`path --n 1..10 --db ${db}`)).toMatchObject([
    { status: "proved", period: 34, preperiod: 52, computed: 0 },
  ]);
  await nimberOutput(`sweep wythoff --a 1,5 --b 0..200,300..310 --db ${db}`);
  expect(await periods(`wythoff --a 5 --b 0..310 --db ${db}`)).toMatchObject([
    { params: { a: 5 }, along: "b", range: "0..200", status: "observed", period: 24, saltus: 24, repeats: 7 },
  ]);
  expect(await periods(`wythoff --a 1 --b 4..200:2 --db ${db}`)).toMatchObject([
    { period: 6, preperiod: 4, saltus: 6 },
  ]);
  expect(await periods(`wythoff --a 5 --b 0..30 --db ${db}`)).toMatchObject([
    { status: "none", computed: 31 },
  ]);
  expect(await nimber(`period grid --rows 3 --db ${db}`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/nimber sweep grid/),
  });

  await nimberOutput(`sweep path --n 1..10 --db ${db}`);
  await withStore(db, "write", (store) =>
    store.sql("UPDATE positions SET grundy = 7 WHERE family = 'path' AND sort1 = 9").run(),
  );
  expect(await nimber(`period path --db ${db}`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/CONFLICT/),
  });
});

test.each([
  ["octal --code .8", /--code/],
  ["octal", /needs --code/],
  ["octal --code .6 --limit 0", /--limit/],
  ["octal --code .6 --limit 99999999999", /--limit.*1073741825/],
  ["octal --code .6 --n 1..9", /takes --limit/],
  ["cram --rows 1..3 --cols 1..9", /exactly one/],
  ["path --n 1,2,4..6", /evenly spaced/],
  ["path --n 1..9 --limit 5", /only for heap games and chains/],
  ["nim --heaps 1,2", /no integer parameter/],
])("period %s is refused, and makes no store", async (args, message) => {
  const db = tempPath("a.db");
  expect(await nimber(`period ${args} --db ${db}`)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(db)).toBe(false);
});
