// Oracle: Cram 5x7 = 1 (Schneider, 2009), and 5x8 = 1 (Lemoine and Viennot). Cram 9x9 is out of reach.
import { expect, test } from "vitest";
import { cramGraph } from "../../games/families/cram.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import { induced } from "../../games/graph/graph.js";
import { shuffled } from "../../games/random.js";
import { jsonLines, nimber, nimberOutput, startNimber } from "../support/cli.js";
import { tempPath } from "../support/folders.js";
import { eventually, run } from "../support/process.js";
import { startRedis } from "../support/redis.js";
import { query } from "./cluster.js";

const board = cramGraph(5, 7);
const stdin = encodeGraph(induced(board, shuffled(board.order, 1)));

async function startWorkers(url, count) {
  const workers = Array.from({ length: count }, () =>
    startNimber(`worker --redis ${url} --threads 1 --lock 2s`),
  );
  for (const worker of workers) await worker.line("is ready");
  return workers;
}

/** How many jobs on sub-positions are in workers' hands. */
async function jobsInHand(url) {
  const redis = async (...args) =>
    (await run("redis-cli", ["-u", url, ...args])).stdout.split("\n").filter(Boolean);
  const ids = await redis("lrange", "nimber:jobs:active", "0", "-1");
  const jobs = await Promise.all(ids.map((id) => redis("hget", `nimber:jobs:${id}`, "data")));
  return jobs.filter(([data]) => data?.includes('"sub-positions"')).length;
}

test("threads share one position; with no cache, none of its facts is kept", async () => {
  const db = tempPath();
  await nimberOutput(`sweep cram --rows 5 --cols 8 --threads 3 --no-cache --db ${db}`);
  expect(query(db, "SELECT grundy, used_cache FROM positions")).toEqual([{ grundy: 1, used_cache: 0 }]);
  expect(query(db, "SELECT * FROM facts")).toEqual([]);
});

test("workers share one position, and one of them may die", async () => {
  const [{ url }, db] = [await startRedis(), tempPath()];
  const workers = await startWorkers(url, 2);
  const sweep = startNimber(
    `sweep cram --rows 5 --cols 8 --without twin-and-match --redis ${url} --db ${db}`,
  );
  await eventually(async () => (await jobsInHand(url)) > 0 || sweep.stdout !== "");
  await workers[0].stop("SIGKILL");
  expect((await sweep.exited).code).toBe(0);
  expect(query(db, "SELECT grundy FROM positions")).toEqual([{ grundy: 1 }]);
});

test("a position that cannot be finished stores facts as it goes, and frees its workers when it is stopped", async () => {
  const [{ url }, db] = [await startRedis(), tempPath()];
  await startWorkers(url, 2);
  const sweep = startNimber(`sweep cram --rows 7 --cols 9 --redis ${url} --db ${db}`);
  await eventually(async () => (await jobsInHand(url)) === 2);
  await eventually(() => query(db, "SELECT id FROM facts").length > 1);
  await sweep.stop("SIGINT");
  await eventually(async () => (await jobsInHand(url)) === 0);
});

test("stored facts serve a later run and, after Redis was lost, a new worker; but not another solver version", async () => {
  const [redis, db] = [await startRedis(), tempPath()];
  await nimberOutput(`sweep cram --rows 5 --cols 7 --threads 1 --db ${db}`);
  await startWorkers(redis.url, 1);
  // The search reads facts only once it has run a while, which this one is sure to: it is 9 x 9 Cram.
  const endless = `sweep cram --rows 9 --cols 9 --time-limit 1s --retry --db ${db}`;
  const usedFacts = async (where) => {
    query(db, "DELETE FROM positions WHERE sort1 = 9");
    expect((await nimber(`${endless} ${where}`)).code).toBe(1);
    return query(db, "SELECT used_cache FROM positions WHERE sort1 = 9")[0].used_cache;
  };
  expect(await usedFacts("--threads 1")).toBe(1);
  await redis.restart({ empty: true });
  await eventually(async () => (await usedFacts(`--redis ${redis.url}`)) === 1);
  expect(await nimberOutput(`status --db ${db}`)).toMatch(/cache: [1-9]\d* hits/);
  const [relabelled] = jsonLines(await nimberOutput(`solve graph --input - --json --db ${db}`, { stdin }));
  expect(relabelled.grundy).toBe(1);

  query(db, "UPDATE facts SET solver_version = 999");
  expect(await usedFacts("--threads 1")).toBe(0);
});
