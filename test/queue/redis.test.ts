// Oracle: values from OEIS A344227 (queens) and Bouton's theorem; the rest is the protocol's own contract.
import { Queue } from "bullmq";
import { expect, test } from "vitest";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { JOB_SCHEMA_VERSION, NO_CACHE_USE } from "../../queue/job.js";
import { connect } from "../../queue/redis/connection.js";
import { readResult } from "../../queue/redis/envelopes.js";
import { FactLogs } from "../../queue/redis/fact-logs.js";
import { wantedKey } from "../../queue/redis/names.js";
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
  leastCost: 10,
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

test("the logs of facts stay within their bound, drop the oldest, and give a writer only others' batches", async () => {
  const redis = client((await startRedis()).url);
  const [writer, reader, stranger] = ["test", "test", "other"].map((scope) =>
    new FactLogs(redis, scope).channel(3, 1000),
  );
  const firstBytes = ({ batches }) => batches.map((batch) => batch[0]);
  for (let index = 0; index < 20; index++)
    await writer.write(new Uint8Array(100).fill(index), index === 2 ? Uint8Array.of(102) : null);
  const read = await reader.read([]);
  expect(firstBytes(read)).toEqual([102, 15, 16, 17, 18, 19]);
  for (const none of [reader.read(read.cursor), writer.read([]), stranger.read([])])
    expect(firstBytes(await none)).toEqual([]);

  await redis.flushall();
  await writer.write(Uint8Array.of(7), null);
  expect(firstBytes(await reader.read(read.cursor))).toEqual([7]);
  await redis.config("SET", "maxmemory", "1");
  await expect(writer.write(Uint8Array.of(8), null)).resolves.toBeUndefined();
});

test("a coordinator puts back the blobs and the kept facts that Redis loses", async () => {
  const server = await startRedis();
  const redis = client(server.url);
  const log = () => {};
  const queue = await RedisQueue.open(await connect(server.url, log), {
    scope: "test",
    temporary: true,
    log,
    onOrphan: log,
    kept: { page: () => [{ id: 1, batch: Uint8Array.of(7) }] },
  });
  afterwards(() => queue.close());
  const { ref } = queue.share(Uint8Array.of(1, 2, 3));
  await server.restart({ empty: true });
  const channel = new FactLogs(redis, "test").channel(3, 1000);
  await eventually(
    async () =>
      (await channel.read([])).batches.length > 0 && (await redis.keys("nimber:blob*")).length === 1,
  );
  expect((await channel.read([])).batches).toEqual([Uint8Array.of(7)]);
  expect([...(await redis.getBuffer((await redis.keys(`*${ref}`))[0]))]).toEqual([1, 2, 3]);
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
    await eventually(() => !link.up);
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
