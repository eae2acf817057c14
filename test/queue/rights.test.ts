// Oracle: the rights listed in docs/operations.md, as a real Redis enforces them; the plain solver's table of the
// graphs to 6 vertices; OEIS A344227 (queens).
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect } from "../../queue/redis/connection.js";
import { FactLogs } from "../../queue/redis/fact-logs.js";
import { expectWholeTable, KEYS, SWEEP, sabotage } from "../faults/cluster.js";
import { afterwards } from "../support/clean-up.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { ROOT, tempPath } from "../support/folders.js";
import { client, startRedis } from "../support/redis.js";

const LISTED = /ACL SETUSER nimber on >PASSWORD([^`]*)/
  .exec(readFileSync(join(ROOT, "docs/operations.md"), "utf8"))[1]
  .trim()
  .split(/\s+/);
const DISPENSABLE = ["&nimber:*", "+info", "+publish", "+subscribe"];

async function redisWithUser(rights) {
  const server = await startRedis();
  const admin = client(server.url);
  const grant = (rights) => admin.acl("SETUSER", "nimber", "reset", "on", ">secret", ...rights);
  await grant(rights);
  return { admin, grant, url: `redis://nimber:secret@127.0.0.1:${server.port}` };
}

test("the listed rights are enough for a sweep that loses a worker, and for a solve", async () => {
  const { admin, url } = await redisWithUser(LISTED);
  const db = tempPath();
  const start = (on) => startNimber(`worker --redis ${url} --threads 1 --lock 1s`, sabotage({ on }));
  const sweep = startNimber(`${SWEEP} --db ${db} --redis ${url}`);
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const lost = start({ [KEYS[0]]: "linger" });
    await lost.line("lingering");
    await lost.stop(signal);
  }
  const worker = start({});
  expect((await sweep.exited).code, sweep.stderr).toBe(0);
  expectWholeTable(db);
  expect(jsonLines(await nimberOutput(`solve queens --n 9 --json --redis ${url}`))).toMatchObject([
    { grundy: 1 },
  ]);
  expect(await worker.stop()).toMatchObject({ code: 0, stderr: expect.stringMatching(/^.* is ready .*\n$/) });
  // The libraries try to name their connections, and do without.
  const denied = (await admin.acl("LOG", 100)).map((entry) => entry[entry.indexOf("object") + 1]);
  expect(denied.filter((name) => !name.startsWith("client"))).toEqual([]);
});

test("the listed rights let workers tell each other facts", async () => {
  const redis = await connect((await redisWithUser(LISTED)).url, () => {});
  afterwards(redis.disconnect);
  const [first, second] = [0, 1].map(() => new FactLogs(redis.hasty, "test").channel(3, 4));
  for (const byte of [1, 2, 3]) await first.write(Uint8Array.of(byte), null);
  expect((await second.read([])).batches).toEqual([Uint8Array.of(2), Uint8Array.of(3)]);
});

test("the lack of any listed right shows on connecting, unless the docs say that it can be done without", async () => {
  const { admin, grant, url } = await redisWithUser([]);
  for (const right of LISTED) {
    await grant(LISTED.filter((other) => other !== right));
    const outcome = await connect(url, () => {}).then(
      (redis) => redis.disconnect() ?? "connected",
      (error) => error.message,
    );
    if (DISPENSABLE.includes(right)) expect(outcome, right).toBe("connected");
    else expect(outcome, right).toMatch(new RegExp(`lacks a right.*${/^\+(.*)/.exec(right)?.[1] ?? "key"}`));
  }
  await grant(LISTED);
  (await connect(url, () => {})).disconnect();
  expect(await admin.dbsize()).toBe(0);
});

test("+@all -@dangerous works, even with no channel, and each lack is told once", async () => {
  const { url } = await redisWithUser(["~*", "resetchannels", "+@all", "-@dangerous"]);
  const db = tempPath();
  const worker = startNimber(`worker --redis ${url} --threads 1`);
  await nimberOutput(`${SWEEP} --db ${db} --redis ${url}`);
  expectWholeTable(db);
  const { code, stderr } = await worker.stop("SIGINT");
  expect(code).toBe(0);
  expect(stderr.match(/refuses \w+/g).sort()).toEqual([
    "refuses INFO",
    "refuses PUBLISH",
    "refuses SUBSCRIBE",
  ]);
  expect(stderr.trim().split("\n")).toHaveLength(4);
});

test.each([
  ["a command that only scripts run", ["SETUSER", "nimber", "-rpoplpush"], "lacks a right"],
  ["the keys", ["SETUSER", "nimber", "resetkeys"], "lacks a right"],
  ["the user", ["DELUSER", "nimber"], "WRONGPASS"],
])("taking away %s ends all with exit 2, and the sweep can be resumed", async (_, change, cause) => {
  const { admin, grant, url } = await redisWithUser(LISTED);
  const db = tempPath();
  const startWorker = (plan) => startNimber(`worker --redis ${url} --threads 1`, sabotage(plan));
  const all = [startWorker({ delayMs: 50 }), startNimber(`${SWEEP} --db ${db} --redis ${url}`)];
  await all[1].line("is online");
  await admin.acl(...change);
  for (const { exited } of all) {
    const { code, stderr } = await exited;
    expect([code, stderr]).toEqual([2, expect.stringMatching(`nimber: cannot use Redis at .*${cause}.*\n$`)]);
  }
  await grant(LISTED);
  await admin.flushall();
  startWorker({});
  expect((await nimber(`${SWEEP} --db ${db} --redis ${url}`)).code).toBe(0);
  expectWholeTable(db);
});

test("a collector that loses a right exits 2, and leaves its run for the next", async () => {
  const { admin, url } = await redisWithUser(LISTED);
  const db = tempPath();
  await nimberOutput(`${SWEEP} --detach --db ${db}`);
  const collector = startNimber(`collect --db ${db} --redis ${url}`);
  await collector.line("no worker");
  await admin.acl("SETUSER", "nimber", "resetkeys");
  expect(await collector.exited).toMatchObject({ code: 2, stderr: expect.stringContaining("lacks a right") });
  expect(jsonLines(await nimberOutput(`status --json --db ${db}`))).toMatchObject([{ state: "stopped" }]);
});
