// Oracle: the plain solver's table of every graph to 6 vertices.
import { copyFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { eventually, run } from "../support/process.js";
import { client, startRedis } from "../support/redis.js";
import {
  Cluster,
  EXPECTED,
  expectWholeTable,
  KEYS,
  query,
  SWEEP,
  sabotage,
  storedRows,
  tableOf,
} from "./cluster.js";
import { FAULTS } from "./faults.js";

test.each(Object.keys(FAULTS))("the table is whole after %s", async (name) => {
  const cluster = await Cluster.start();
  await cluster.reach(30);
  expect(storedRows(cluster.db)).toBeLessThan(KEYS.length);
  await FAULTS[name](cluster);
  await cluster.expectToFinish();
  if (!name.startsWith("Redis restarts")) return;
  const status = await nimberOutput(`status --db ${cluster.db}`);
  expect(status).toContain("lost Redis");
  expect([status, ...cluster.workers.map(({ stderr }) => stderr)].join()).not.toMatch(/job-|moveTo|retries/);
});

test("after a failover all wait, say so once, and go on with the new primary", async () => {
  const [cluster, successor] = await Promise.all([Cluster.start(), startRedis()]);
  await cluster.reach(30);
  const old = client(cluster.redis.url);
  await old.replicaof("127.0.0.1", successor.port);
  const connections = async () => Number(/total_connections_received:(\d+)/.exec(await old.info())[1]);
  const before = await connections();
  await eventually(async () => (await connections()) > before + 15);
  cluster.link.port = successor.port;
  await cluster.expectToFinish();
  expect(cluster.coordinator.stderr.match(/read-only replica|lost Redis|is back/g)).toEqual([
    "read-only replica",
    "is back",
  ]);
});

test("a dead worker's job comes back after its own lock, whatever the other workers' locks", async () => {
  const [{ url }, db] = [await startRedis(), tempPath()];
  const start = (lock, on) =>
    startNimber(`worker --redis ${url} --threads 1 --lock ${lock}`, sabotage({ on }));
  const first = start("1h", {});
  await eventually(
    async () => (await run("redis-cli", ["-u", url, "exists", "nimber:jobs:stalled-check"])).stdout === "1\n",
  );
  await first.stop();
  const doomed = start("1.25s", { [KEYS[0]]: "linger" });
  const sweep = startNimber(`${SWEEP} --db ${db} --redis ${url}`);
  await doomed.line("lingering");
  expect((await doomed.stop("SIGKILL")).stderr).not.toContain("Redis at");
  start("1h", {});
  expect((await sweep.exited).code).toBe(0);
  expectWholeTable(db);
});

test("the table is whole after a collector is killed", async () => {
  const cluster = await Cluster.start({ collects: true });
  await cluster.reach(30);
  await cluster.coordinator.stop("SIGKILL");
  const [status] = jsonLines(await nimberOutput(`status --json --db ${cluster.db}`));
  expect(status).toMatchObject({ state: "stopped", note: "its coordinator died" });
  cluster.startCoordinator();
  await cluster.expectToFinish();
});

test("a job outlives three of its workers in a row", async () => {
  const cluster = await Cluster.start({ workers: 1, on: { [KEYS[0]]: "kill" } });
  await cluster.workers[0].exited;
  for (let death = 2; death <= 3; death++)
    expect((await (await cluster.startWorker()).exited).signal).toBe("SIGKILL");
  Object.assign(cluster.plan, { on: {}, delayMs: 0 });
  await cluster.startWorker();
  await cluster.expectToFinish();
});

test("a result that arrives twice is stored once, and a different second one is a conflict", async () => {
  const redis = await startRedis();
  const db = tempPath();
  const worker = (name, act) =>
    startNimber(
      `worker --redis ${redis.url} --threads 1 --lock 1s --name ${name}`,
      sabotage({ on: { [KEYS[0]]: act } }),
    );
  const sleeper = worker("sleeper", "linger");
  const collector = startNimber(`collect --db ${db} --redis ${redis.url}`);
  await collector.line("collecting");
  await nimberOutput(`${SWEEP} --detach --db ${db}`);
  await sleeper.line("lingering");
  sleeper.signal("SIGSTOP");
  worker("liar", "lie");
  await collector.line(/208 of 208.*done/);
  sleeper.signal("SIGCONT");

  await collector.line(/CONFLICT: graph .* is stored as 2, but was also computed as 1/);
  expect(tableOf(db)).toEqual({ ...EXPECTED, [KEYS[0]]: 2 });
  expect(await nimber(`status --db ${db}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("CONFLICT"),
  });
  expect((await collector.stop()).code).toBe(0);
  expect(await nimber(`${SWEEP} --db ${db}`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("CONFLICT"),
  });
  expect((await nimber(`table graph --db ${db}`)).stderr).toContain("CONFLICT");
});

test("a sweep with no worker says so and waits", async () => {
  const cluster = await Cluster.start({ workers: 0 });
  await cluster.coordinator.line("no worker on");
  cluster.plan.delayMs = 0;
  await cluster.startWorker();
  await cluster.expectToFinish();
});

test("a stopped worker hands its job back without waiting for the lock", async () => {
  const redis = await startRedis();
  const db = tempPath();
  const slow = startNimber(
    `worker --redis ${redis.url} --threads 1 --lock 1h`,
    sabotage({ on: { [KEYS[0]]: "linger" } }),
  );
  const sweep = startNimber(`${SWEEP} --db ${db} --redis ${redis.url}`);
  await slow.line("lingering");
  expect((await slow.stop()).code).toBe(0);
  startNimber(`worker --redis ${redis.url} --threads 1`);
  expect((await sweep.exited).code).toBe(0);
  expectWholeTable(db);
});

test("two databases on one Redis get only their own results, even when one is a copy of the other", async () => {
  const redis = await startRedis();
  const [first, second] = [tempPath(), tempPath()];
  await nimberOutput(`sweep nim --heaps 1 --db ${first}`);
  query(first, "DELETE FROM positions");
  copyFileSync(first, second);
  const sweeps = [
    startNimber(`${SWEEP} --db ${first} --redis ${redis.url}`),
    startNimber(`sweep wythoff --a 0..9 --b 0..9 --db ${second} --redis ${redis.url}`),
  ];
  for (const sweep of sweeps) await sweep.line("no worker");
  startNimber(`worker --redis ${redis.url}`);
  for (const sweep of sweeps) expect((await sweep.exited).code).toBe(0);
  expectWholeTable(first);
  expect(query(second, "SELECT family, count(*) AS rows FROM positions GROUP BY 1")).toEqual([
    { family: "wythoff", rows: 100 },
  ]);
});

test("a position that crashes a worker's thread is recorded, and the worker goes on", async () => {
  const redis = await startRedis();
  const db = tempPath();
  const worker = startNimber(
    `worker --redis ${redis.url} --threads 1`,
    sabotage({ on: { [KEYS[100]]: "exit" } }),
  );
  expect((await nimber(`${SWEEP} --db ${db} --redis ${redis.url}`)).code).toBe(1);
  expect(tableOf(db)).toEqual({ ...EXPECTED, [KEYS[100]]: null });
  await eventually(() => worker.stderr.includes("exited with code 7"));
  expect(worker.ended).toBe(false);
});

test("a job that was withdrawn while its worker was dead is not taken up again", async () => {
  const { url } = await startRedis();
  const startWorker = () =>
    startNimber(`worker --redis ${url} --threads 1 --lock 1s`, sabotage({ on: { [KEYS[0]]: "linger" } }));
  const [first, solve] = [startWorker(), startNimber(`solve graph --order 1 --redis ${url}`)];
  await first.line("lingering");
  await first.stop("SIGKILL");
  await solve.stop("SIGINT");
  const second = startWorker();
  await eventually(
    async () => (await run("redis-cli", ["-u", url, "keys", "nimber:jobs:job-*"])).stdout.trim() === "",
  );
  expect(second.stderr).not.toContain("lingering");
});

test("a worker that can no longer start a thread leaves, and no position is blamed", async () => {
  const [{ url }, db, broken] = [await startRedis(), tempPath(), tempPath("broken")];
  const worker = startNimber(
    `worker --redis ${url} --threads 1`,
    sabotage({ on: { [KEYS[9]]: "exit" }, brokenIf: broken }),
  );
  await worker.line("is ready");
  writeFileSync(broken, "");
  const sweep = startNimber(`${SWEEP} --db ${db} --redis ${url}`);
  expect(await worker.exited).toMatchObject({ code: 1, stderr: expect.stringContaining("self-test failed") });
  startNimber(`worker --redis ${url} --threads 1`);
  expect((await sweep.exited).code).toBe(0);
  expectWholeTable(db);
});
