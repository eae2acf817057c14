import { InputError } from "../../games/input-error.js";
import { ThreadPool } from "../../queue/threads/pool.js";
import { thisProcess } from "../../queue/threads/thread-queue.js";
import { poolOptions } from "../../worker/pool-options.js";
import { selfTest } from "../../worker/self-test.js";
import { checkFiles } from "../catalogue.js";
import { parseDuration, resourcesOf, type WorkOptions } from "../options.js";
import { connectRedis } from "./back-end.js";

export interface WorkerOptions extends WorkOptions {
  /** What the store records as the source of its values; host and process id by default. */
  readonly name?: string;
  /** How long its jobs wait for it if it falls silent; "10s" by default. */
  readonly lock?: number | string;
  /** Modules with claims of your own, which jobs may then name. */
  readonly claimFiles?: readonly string[];
}

/** Solves jobs from Redis until `signal` stops it. */
export async function worker(options: WorkerOptions): Promise<void> {
  const { redis: url, signal = new AbortController().signal } = options;
  if (url === undefined) throw new InputError("worker needs --redis URL, or NIMBER_REDIS_URL");
  const lockMs = Math.round(parseDuration(options.lock ?? "10s", "--lock"));
  if (lockMs < 1000 || lockMs > 3_600_000) throw new InputError("--lock: must lie between 1s and 1h");
  const sizes = poolOptions(resourcesOf(options));
  const log = (line: string): void => options.reporter?.log(line);

  await checkFiles(options);
  const redis = await connectRedis(url, log);
  const pool = new ThreadPool(sizes);
  const checkHealth = async (): Promise<void> => {
    const fresh = new ThreadPool({ ...sizes, threads: 1 });
    await selfTest(fresh).finally(() => fresh.close());
  };
  try {
    const [{ RedisWorker }] = await Promise.all([
      import("../../queue/redis/redis-worker.js"),
      selfTest(pool),
    ]);
    const identity = thisProcess(options.name);
    await new RedisWorker(redis, {
      identity,
      pool,
      threads: sizes.threads,
      lockMs,
      signal,
      checkHealth,
      log,
    }).run();
  } finally {
    await pool.close();
    redis.disconnect();
  }
}
