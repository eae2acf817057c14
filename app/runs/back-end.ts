import { existsSync } from "node:fs";
import type { Queue } from "../../queue/queue.js";
import type { Connections } from "../../queue/redis/connection.js";
import type { RedisQueueOptions } from "../../queue/redis/redis-queue.js";
import { ThreadQueue } from "../../queue/threads/thread-queue.js";
import { factsPage } from "../../store/cache/facts.js";
import type { Store } from "../../store/store.js";
import { poolOptions } from "../../worker/pool-options.js";
import { resourcesOf, type WorkOptions } from "../options.js";

/** What a queue needs of its caller, and of the store where there is one. */
export type Backing = Partial<Pick<RedisQueueOptions, "scope" | "kept" | "onOrphan" | "onWorker">>;

/** A back end that has been reached, before any job is sent. */
export interface BackEnd {
  /** Call it once. Closing the queue closes the back end. */
  open(backing?: Backing): Promise<Queue>;
  close(): void;
}

export function keptCache(store: Store): Backing {
  return { kept: { page: (before, bytes) => factsPage(store, before, bytes) } };
}

/** Redis's libraries are slow to load, so they are loaded only where it is used. */
export async function connectRedis(url: string, log: (line: string) => void): Promise<Connections> {
  return (await import("../../queue/redis/connection.js")).connect(url, log);
}

/** `onRefusal` hears that Redis will serve us no longer, before the jobs in hand fail with the same error. */
export async function reachBackEnd(
  options: WorkOptions,
  log: (line: string) => void,
  onRefusal?: (error: Error) => void,
): Promise<BackEnd> {
  if (options.redis === undefined) {
    const pool = poolOptions(resourcesOf(options));
    return {
      open: async (backing) => new ThreadQueue(pool, backing?.kept),
      close: () => {},
    };
  }
  const redis = await connectRedis(options.redis, log);
  redis.refused.addEventListener("abort", () => onRefusal?.(redis.refused.reason));
  return {
    async open(backing: Backing = {}): Promise<Queue> {
      const { RedisQueue } = await import("../../queue/redis/redis-queue.js");
      return RedisQueue.open(redis, {
        scope: backing.scope ?? crypto.randomUUID(),
        temporary: backing.scope === undefined,
        kept: backing.kept,
        onWorker: backing.onWorker,
        onOrphan: backing.onOrphan ?? (() => {}),
        log,
      });
    },
    close: redis.disconnect,
  };
}

/** A queue for work that stores nothing. */
export async function withQueue<Result>(
  options: WorkOptions,
  work: (queue: Queue) => Promise<Result>,
  backing?: Backing,
): Promise<Result> {
  const backEnd = await reachBackEnd(options, (line) => options.reporter?.log(line));
  let queue: Queue | undefined;
  try {
    queue = await backEnd.open(backing);
    return await work(queue);
  } finally {
    await queue?.close();
    backEnd.close();
  }
}

/** As `withQueue`, with the facts that `db` keeps, if it exists. SQLite is loaded only then. */
export async function withCachedQueue<Result>(
  options: WorkOptions & { readonly db?: string },
  work: (queue: Queue) => Promise<Result>,
): Promise<Result> {
  if (options.db === undefined || !existsSync(options.db)) return withQueue(options, work);
  const { withStore } = await import("../../store/store.js");
  return withStore(options.db, "read", (store) => withQueue(options, work, keptCache(store)));
}
