// What nimber needs of a Redis, and what its refusals mean. docs/operations.md lists the same rights.
import type { Redis } from "ioredis";
import { CANCEL_CHANNEL, PREFIX } from "./names.js";

/** Our commands and those that BullMQ's scripts run for us, under the fewest arguments that each takes. */
const COMMANDS: Readonly<Record<number, string>> = {
  1: "get hgetall incr llen mget pttl scard smembers zcard zpopmin",
  2: "bzpopmin eval evalsha exists expire hdel hexists hget hmget hstrlen lpush pexpire rpoplpush rpush sadd set srem zrem zscore",
  3: "hincrby hmset hset lrange lrem ltrim xrange xtrim zadd zrange zrangebyscore",
  4: "xadd",
};

/** These only save time. */
const DISPENSABLE: readonly string[] = ["info", "publish", "subscribe"];

export interface Obstacle {
  /** A new connection may find `loading` or `unwritable` over, as after a failover. For `lasting`, someone must act. */
  readonly kind: "loading" | "unwritable" | "lasting" | "dispensable";
  readonly cause: string;
}

/** A script's error may stand after a preamble, so few of these are anchored. */
const OBSTACLES: readonly (readonly [RegExp, Obstacle["kind"], string])[] = [
  [/\b(READONLY|MASTERDOWN|UNBLOCKED)\b/, "unwritable", "it is a read-only replica"],
  [/\bLOADING\b/, "loading", "it is still loading its data"],
  [/\b(MISCONF|NOREPLICAS)\b/, "unwritable", "it takes no writes"],
  [/^(WRONGPASS|NOAUTH)/, "lasting", "it wants another user or password"],
  [
    /^NOPERM|user executing the script|ACL failure/,
    "lasting",
    "the user lacks a right; docs/operations.md lists them",
  ],
  [
    /^(CROSSSLOT|MOVED|CLUSTERDOWN)|in cluster mode/,
    "lasting",
    "it is in cluster mode, and nimber needs a single server",
  ],
  [/^ERR unknown command/, "lasting", "it lacks a command, as a Sentinel's port does; name the data server"],
];

/** Redis's own words, without the place in a script or the arguments, which may hold a password. */
export function replyText(error: Error): string {
  return error.message.replace(/ script: \w+, on @.*|, with args beginning.*/s, "");
}

export function obstacleIn(error: Error & { command?: { name: string } }): Obstacle | undefined {
  const found = OBSTACLES.find(([pattern]) => pattern.test(error.message));
  if (found === undefined) return undefined;
  const [, kind, cause] = found;
  const command = error.command?.name ?? "";
  return kind === "lasting" && DISPENSABLE.includes(command)
    ? { kind: "dispensable", cause: `it refuses ${command.toUpperCase()} (${replyText(error)})` }
    : { kind, cause: `${cause} (${replyText(error)})` };
}

/**
 * Tries every command on scratch keys, so that a missing right shows now and not hours into a run. Redis checks
 * rights, role and key slots before it reads the arguments, so these need make no sense.
 */
export async function tryCommands(redis: Redis): Promise<void> {
  const keys = [1, 2, 3, 4].map((index) => `${PREFIX}:probe:${index}`);
  const attempts = Object.entries(COMMANDS).flatMap(([count, names]) =>
    names.split(" ").map((name) => redis.call(name, keys.slice(0, Number(count)))),
  );
  await Promise.allSettled([...attempts, redis.del(keys), redis.publish(CANCEL_CHANNEL, "")]);
}
