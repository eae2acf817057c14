// Oracle: Cram 5x7 = 1 (Schneider, 2009), and 5x8 = 1 and 3x14 = 3 (Lemoine and Viennot). Cram 9x9 is out of reach.
import { expect, test } from "vitest";
import { cramGraph } from "../../games/families/cram.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import { induced } from "../../games/graph/graph.js";
import { shuffled } from "../../games/random.js";
import { decodeFindings } from "../../games/solvers/graph-findings.js";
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

/** How many solvers of a team are in workers' hands. */
async function solversAtWork(url) {
  const redis = async (...args) =>
    (await run("redis-cli", ["-u", url, ...args])).stdout.split("\n").filter(Boolean);
  const ids = await redis("lrange", "nimber:jobs:active", "0", "-1");
  const jobs = await Promise.all(ids.map((id) => redis("hget", `nimber:jobs:${id}`, "data")));
  return jobs.filter(([data]) => data?.includes('"team"')).length;
}

test("threads share one position, and its row says that it rests on their findings", async () => {
  const db = tempPath();
  await nimberOutput(`sweep cram --rows 5 --cols 8 --threads 3 --no-cache --db ${db}`);
  expect(query(db, "SELECT grundy, used_cache FROM positions")).toEqual([{ grundy: 1, used_cache: 1 }]);
  expect(query(db, "SELECT * FROM checkpoints")).toEqual([]);
});

test("workers share one position, and one of them may die", async () => {
  const [{ url }, db] = [await startRedis(), tempPath()];
  const workers = await startWorkers(url, 2);
  const sweep = startNimber(
    `sweep cram --rows 3 --cols 14 --without twins,twin-and-match --redis ${url} --db ${db}`,
  );
  await eventually(async () => (await solversAtWork(url)) === 2);
  await workers[0].stop("SIGKILL");
  expect((await sweep.exited).code).toBe(0);
  expect(query(db, "SELECT grundy FROM positions")).toEqual([{ grundy: 3 }]);
});

test("a stopped team leaves a checkpoint and frees its workers, and the next attempt begins from it", async () => {
  const [{ url }, db] = [await startRedis(), tempPath()];
  await startWorkers(url, 2);
  const position = `sweep cram --rows 9 --cols 9 --no-cache --db ${db}`;
  expect((await nimber(`${position} --time-limit 3s --redis ${url}`)).code).toBe(1);
  await eventually(async () => (await solversAtWork(url)) === 0);
  const [{ bytes }] = query(db, "SELECT bytes FROM checkpoints");
  expect(decodeFindings(bytes)?.entries.length).toBeGreaterThan(1000);

  // Alone and with no cache, the checkpoint is all that it could rest on.
  query(db, "DELETE FROM positions");
  expect((await nimber(`${position} --time-limit 3s --threads 1`)).code).toBe(1);
  expect(query(db, "SELECT status, used_cache FROM positions")).toEqual([
    { status: "time-limit", used_cache: 1 },
  ]);
});

test("a later run answers a relabelled copy from the kept cache, unless another solver version kept it", async () => {
  const db = tempPath();
  const [first] = jsonLines(await nimberOutput(`sweep cram --rows 5 --cols 7 --threads 1 --json --db ${db}`));
  const again = async () =>
    jsonLines(await nimberOutput(`solve graph --input - --threads 1 --json --db ${db}`, { stdin }))[0];
  const cached = await again();
  expect(cached.grundy).toBe(1);
  expect(cached.nodes).toBeLessThan(first.nodes / 3);

  for (const table of ["cache_entries", "cache_packs"]) query(db, `UPDATE ${table} SET solver_version = 999`);
  query(db, "UPDATE cache_entries SET grundy = 77");
  expect(await again()).toMatchObject({ grundy: 1 });
});

test("a second worker hits what the first one cached, even after Redis was lost, and status counts it", async () => {
  const [redis, db] = [await startRedis(), tempPath()];
  const [first] = await startWorkers(redis.url, 1);
  await nimberOutput(`sweep cram --rows 5 --cols 7 --redis ${redis.url} --db ${db}`);
  await first.stop();
  await redis.restart({ empty: true });
  await startWorkers(redis.url, 1);
  await nimberOutput(`sweep graph --input - --redis ${redis.url} --db ${db}`, { stdin });
  expect(query(db, "SELECT grundy, used_cache FROM positions WHERE family = 'graph'")).toEqual([
    { grundy: 1, used_cache: 1 },
  ]);
  expect(await nimberOutput(`status --db ${db}`)).toMatch(/run 2.*cache: [1-9] hits/s);
});
