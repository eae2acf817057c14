// Oracle: values from OEIS A344227 (queens) and Bouton's theorem; the rest is the protocol's own contract.
import { Queue } from "bullmq";
import { expect, test } from "vitest";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { JOB_SCHEMA_VERSION, NO_CACHE_USE } from "../../queue/job.js";
import { RedisCache } from "../../queue/redis/cache.js";
import { connect } from "../../queue/redis/connection.js";
import { readResult } from "../../queue/redis/envelopes.js";
import { wantedKey } from "../../queue/redis/names.js";
import { collectPacks, depositPacks } from "../../queue/redis/pack-transfer.js";
import { RedisQueue } from "../../queue/redis/redis-queue.js";
import { Link, sabotage } from "../faults/cluster.js";
import { afterwards } from "../support/clean-up.js";
import { nimber, startNimber } from "../support/cli.js";
import { eventually } from "../support/process.js";
import { client, startRedis } from "../support/redis.js";

const job = {
  schema: JOB_SCHEMA_VERSION,
  solver: SOLVER_VERSION,
  scope: "test",
  cacheBytes: 0,
  kind: "positions",
  payload: { family: "nim", params: ['{"heaps":[1,2]}'] },
};

test("a worker refuses jobs of other versions and malformed ones, and solves the next", async () => {
  const { url } = await startRedis();
  const options = { prefix: "nimber", connection: client(url) };
  const [jobs, results] = ["jobs", "results-test"].map((name) =>
    new Queue(name, options).on("error", () => {}),
  );
  for (const change of [
    { solver: 999 },
    { schema: 999 },
    { kind: "unheard-of" },
    { payload: { family: 7 } },
    {},
  ]) {
    const { id } = await jobs.add("positions", { ...job, ...change });
    await options.connection.set(wantedKey(id), "");
  }
  startNimber(`worker --redis ${url} --threads 1`);
  await eventually(async () => (await results.getWaitingCount()) === 5);
  const answers = (await results.getWaiting()).map(({ data }) => data).sort((a, b) => a.jobId - b.jobId);
  expect(answers.map((data) => data.refusal ?? data.reply.result.grundy)).toEqual([
    expect.stringContaining("solver 999"),
    expect.stringContaining("schema 999"),
    expect.stringMatching(/^kind: /),
    expect.stringMatching(/^family: /),
    [3],
  ]);
});

test("results are checked on arrival", async () => {
  const result = { grundy: [3], microseconds: [1], nodes: [1], remarks: [] };
  const worker = { name: "w", host: "h", solverVersion: SOLVER_VERSION };
  const envelope = (change, rest = {}) => ({
    worker,
    jobId: "job-1",
    job,
    reply: { result: { ...result, ...change }, seconds: 0, cache: NO_CACHE_USE },
    ...rest,
  });
  await expect(readResult(envelope({}), "test")).resolves.toMatchObject({ reply: { result } });
  await expect(readResult(envelope({}), "other")).rejects.toThrow("another database");
  await expect(
    readResult(envelope({}, { worker: { ...worker, solverVersion: 999 } }), "test"),
  ).rejects.toThrow("solver 999");
  for (const change of [
    { grundy: [-1] },
    { grundy: [1.5] },
    { grundy: [null] },
    { nodes: [] },
    { grundy: [3, 3], microseconds: [1, 1], nodes: [1, 1] },
  ]) {
    await expect(readResult(envelope(change), "test"), JSON.stringify(change)).rejects.toThrow();
  }
});

test("a worker that gets a known value wrong takes no jobs", async () => {
  const { url } = await startRedis();
  const { code, stderr } = await nimber(
    `worker --redis ${url}`,
    sabotage({ family: "queens", on: { '{"n":5}': "lie" } }),
  );
  expect(code).toBe(1);
  expect(stderr).toMatch(/^nimber: self-test failed.*queens \{"n":5\} is 3, but gave 4\n$/);
});

test("the cache stays within its bound, drops the cheapest, and prefers values to exclusions", async () => {
  const redis = client((await startRedis()).url);
  const cache = new RedisCache(redis, "test", 10_000);
  const entry = (cost, grundy = null, ruledOut = []) => ({ key: `key${cost}`, grundy, ruledOut, cost });
  cache.offer(Array.from({ length: 1000 }, (_, cost) => entry(cost, null, [0])));
  cache.offer([entry(999, 4), entry(998)]);
  cache.offer([entry(999, null, [0, 1])]);
  expect(await cache.lookup(["key999", "key998", "key1"])).toEqual([
    entry(999, 4),
    entry(998, null, [0]),
    null,
  ]);
  expect(await redis.hlen(`nimber:cache:test:s${SOLVER_VERSION}:entries`)).toBeLessThan(50);
  expect(await new RedisCache(redis, "other", 10_000).lookup(["key999"])).toEqual([null]);
});

test("packs travel beside a result, leave nothing behind, and are left out if Redis is full or loses them", async () => {
  const redis = client((await startRedis()).url);
  const packs = ["a", "b"].map((name, cost) => ({ name, bytes: Buffer.from([0, 255, cost]), cost }));
  const reply = { result: 7, seconds: 1, cache: { ...NO_CACHE_USE, packs } };
  const sent = await depositPacks(redis, "test", reply);
  expect(await collectPacks(redis, "test", JSON.parse(JSON.stringify(sent)))).toEqual(reply);
  expect(await redis.dbsize()).toBe(0);

  const bare = { ...reply, cache: NO_CACHE_USE };
  expect(await collectPacks(redis, "test", sent)).toEqual(bare);
  await redis.config("SET", "maxmemory", "1");
  expect(await depositPacks(redis, "test", reply)).toEqual(bare);
});

test("a coordinator puts back the blobs, topics and kept cache that Redis loses", async () => {
  const server = await startRedis();
  const redis = client(server.url);
  const kept = { key: "A_", grundy: 1, ruledOut: [], cost: 5 };
  const log = () => {};
  const queue = await RedisQueue.open(await connect(server.url, log), {
    scope: "test",
    temporary: true,
    log,
    onOrphan: log,
    kept: { entryPages: () => [[kept]], packs: () => [{ name: "p", bytes: Uint8Array.of(7), cost: 1 }] },
  });
  afterwards(() => queue.close());
  const { ref } = queue.share(Uint8Array.of(1, 2, 3));
  queue.openTopic("topic", log).setCheckpoint(Uint8Array.of(9));
  await server.restart({ empty: true });
  const cache = new RedisCache(redis, "test", 1000);
  await eventually(
    async () => (await cache.loadPack("p")) !== null && (await redis.keys("nimber:[bt]*")).length === 2,
  );
  expect([...(await redis.getBuffer((await redis.keys(`*${ref}`))[0]))]).toEqual([1, 2, 3]);
  expect([...(await redis.getBuffer((await redis.keys("nimber:topic:*"))[0]))]).toEqual([9]);
  expect(await cache.lookup(["A_"])).toEqual([kept]);
});

test.each([0, 1, 2])(
  "a coordinator whose link is cut at its command number %i still gets its results",
  async (commands) => {
    const server = await startRedis();
    const link = await Link.to(server.port);
    const log = () => {};
    const redis = await connect(link.url, log);
    const send = redis.hasty.sendCommand.bind(redis.hasty);
    let left = commands;
    redis.hasty.sendCommand = (...args) => {
      if (left-- === 0) link.cut();
      return send(...args);
    };
    const queue = await RedisQueue.open(redis, { scope: "test", temporary: true, log, onOrphan: log });
    afterwards(() => queue.close());
    await startNimber(`worker --redis ${server.url} --threads 1`).line("is ready");
    expect(link.up).toBe(false);
    link.up = true;
    expect(
      (await queue.run("positions", job.payload, { signal: AbortSignal.timeout(20_000) })).result.grundy,
    ).toEqual([3]);
  },
);

test("a job that Redis loses while its result is being stored draws no word of the queue's internals", async () => {
  const { url } = await startRedis();
  const lines = [];
  const log = (line) => lines.push(line);
  const redis = await connect(url, log);
  const queue = await RedisQueue.open(redis, { scope: "test", temporary: true, log, onOrphan: () => {} });
  startNimber(`worker --redis ${url} --threads 1`);
  await queue.run("positions", job.payload, { commit: () => void redis.patient.flushall() });
  await queue.run("positions", { ...job.payload, params: ['{"heaps":[5]}'] });
  await queue.close();
  expect(lines.filter((line) => !line.includes("worker"))).toEqual([]);
});

test("a worker that Redis will not give a job pauses between its tries", async () => {
  const { url } = await startRedis();
  const redis = client(url);
  await new Queue("jobs", { prefix: "nimber", connection: redis })
    .on("error", () => {})
    .add("positions", job);
  await redis.config("SET", "maxmemory", "1");
  await startNimber(`worker --redis ${url} --threads 1`).line("is ready");
  const start = performance.now();
  await redis.config("RESETSTAT");
  const refused = async () =>
    Number(/cmdstat_evalsha:.*failed_calls=(\d+)/.exec(await redis.info("commandstats"))?.[1]);
  await eventually(async () => (await refused()) >= 6);
  // A slow machine only lengthens this.
  expect(performance.now() - start).toBeGreaterThan(500);
});
