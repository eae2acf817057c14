// A solver's end of a topic in Redis. What it records goes to a stream. What it tells, many times as much, is
// published, so Redis neither stores it nor writes it to disk.
import type { Redis } from "ioredis";
import type { HeldMembership, Listener } from "../handler.js";
import { RECORDED_CHUNKS } from "../threads/local-topic.js";
import type { Connections } from "./connection.js";
import { ORPHAN_SECONDS } from "./names.js";

/** Past this, a slow link loses chunks rather than fill the worker's memory. */
const MOST_UNANSWERED: number = 16;
const CHANNELS: number = 36;

/** The checkpoint's key, which also marks the topic as open. */
export function headKey(topic: string): string {
  return `${topic}:checkpoint`;
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A Buffer may be a view of a larger one, all of which would cross to the thread. */
function copied(bytes: Buffer): Uint8Array {
  return new Uint8Array(bytes);
}

/** The chunks after `cursor`, and the cursor for the next read. */
export async function readRecorded(
  redis: Redis,
  key: string,
  cursor: string = "0-0",
): Promise<{ chunks: Uint8Array[]; cursor: string }> {
  const read = await redis.xrangeBuffer(key, `(${cursor}`, "+");
  return {
    chunks: read.map(([, [, bytes]]) => copied(bytes)),
    cursor: read.at(-1)?.[0].toString() ?? cursor,
  };
}

async function readPast(redis: Redis, key: string): Promise<Uint8Array[]> {
  const [checkpoint, { chunks }] = await Promise.all([
    redis.getBuffer(headKey(key)),
    readRecorded(redis, key),
  ]);
  return checkpoint?.length ? [copied(checkpoint), ...chunks] : chunks;
}

async function record(redis: Redis, key: string, chunk: Uint8Array): Promise<void> {
  if (!(await redis.exists(headKey(key)))) return;
  await Promise.all([
    redis.xadd(key, "MAXLEN", RECORDED_CHUNKS, "*", "findings", asBuffer(chunk)),
    redis.expire(key, ORPHAN_SECONDS),
  ]);
}

/** Never rejects: without Redis, the solver works alone. */
export async function join(
  { patient, hasty }: Connections,
  key: string,
  solver: number,
  hear: Listener,
): Promise<HeldMembership> {
  // Each solver has a channel of its own, so as not to hear its echo. They are named one by one, because an ACL
  // allows a subscription by pattern only if it lists that very pattern.
  const channels = Array.from(
    { length: CHANNELS },
    (_, index) => `${key}:solver:${index.toString(CHANNELS)}`,
  );
  const [own] = channels.splice(solver % CHANNELS, 1);
  const subscriber = patient.duplicate();
  subscriber.on("error", () => {});
  subscriber.on("messageBuffer", (_channel, bytes: Buffer) => hear(copied(bytes)));
  subscriber.subscribe(...channels).catch(() => {});
  let unanswered = 0;
  const send = (command: () => Promise<unknown>): void => {
    if (unanswered >= MOST_UNANSWERED) return;
    unanswered++;
    void command()
      .catch(() => {})
      .then(() => unanswered--);
  };
  return {
    past: await readPast(hasty, key).catch(() => []),
    tell: (chunk) => send(() => hasty.publish(own, asBuffer(chunk))),
    record: (chunk) => send(() => record(hasty, key, chunk)),
    leave: () => subscriber.disconnect(),
  };
}
