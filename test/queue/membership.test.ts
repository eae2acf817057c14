// Oracle: the contract of `Membership` in queue/handler.ts, which both back ends must keep.
import { expect, test } from "vitest";
import { BulkData } from "../../queue/redis/bulk-data.js";
import { connect } from "../../queue/redis/connection.js";
import { join } from "../../queue/redis/membership.js";
import { topicKey } from "../../queue/redis/names.js";
import { LocalTopic, RECORDED_CHUNKS } from "../../queue/threads/local-topic.js";
import { afterwards } from "../support/clean-up.js";
import { eventually } from "../support/process.js";
import { startRedis } from "../support/redis.js";

async function onThreads(onChunks) {
  const topic = new LocalTopic(onChunks);
  return { topic, startSolver: async (_solver, hear) => topic.join(hear), settle: async () => {} };
}

async function throughRedis(onChunks) {
  const redis = await connect((await startRedis()).url, () => {});
  afterwards(redis.disconnect);
  const bulk = new BulkData(redis.hasty, "scope", (error) => expect.fail(error.message));
  let solvers = 0;
  const startSolver = async (solver, hear) => {
    const membership = await join(redis, topicKey("scope", "topic"), solver, hear);
    afterwards(membership.leave);
    solvers++;
    const unusedChannel = `${topicKey("scope", "topic")}:solver:z`;
    await eventually(async () => (await redis.hasty.pubsub("NUMSUB", unusedChannel))[1] === solvers);
    return membership;
  };
  const settle = async () => {
    await redis.hasty.ping();
    await bulk.tend();
  };
  return { topic: bulk.openTopic("topic", onChunks), startSolver, settle };
}

const bytes = (chunks) => chunks.map(([byte]) => byte);

test.each([
  ["on threads", onThreads],
  ["through Redis", throughRedis],
])("%s, what is told reaches the other solvers, and what is recorded is kept", async (_, open) => {
  const [recorded, heardByFirst, heardBySecond] = [[], [], []];
  const { topic, startSolver, settle } = await open((chunks) => recorded.push(...chunks));
  const first = await startSolver(0, (chunk) => heardByFirst.push(chunk));
  const second = await startSolver(1, (chunk) => heardBySecond.push(chunk));
  expect(first.past).toEqual([]);

  first.tell(Uint8Array.of(200));
  second.tell(Uint8Array.of(201));
  await eventually(() => heardByFirst.length > 0 && heardBySecond.length > 0);
  const all = Array.from({ length: RECORDED_CHUNKS + 2 }, (_, index) => index);
  for (const byte of all) {
    first.record(Uint8Array.of(byte));
    await settle();
  }
  expect([heardByFirst, heardBySecond, recorded].map(bytes)).toEqual([[201], [200], all]);

  topic.setCheckpoint(Uint8Array.of(255));
  expect(bytes((await startSolver(2, () => {})).past)).toEqual([255, ...all.slice(2)]);
});
