// Oracle: the engine's exact values, which test/games/octal holds to the definition. Jobs run on real threads.
import { expect, test } from "vitest";
import { reachBackEnd } from "../../app/runs/back-end.js";
import { Engine } from "../../games/octal/engine.js";
import { octalRecurrence } from "../../games/octal/heap.js";
import { isRare } from "../../games/octal/sparse-space.js";
import type { RunContext } from "../../producer/run-context.js";
import { computeSequence } from "../../producer/sequences/compute.js";
import { workerId } from "../../store/runs/workers.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { chunksOf, readAllHeaps } from "../../store/sequences/read-sequences.js";
import { openStore } from "../../store/store.js";
import { afterwards } from "../support/clean-up.js";
import { tempPath } from "../support/folders.js";

/** Jobs are cut by heaps and not by time, so that the same ones are speculated on any machine. */
async function speculated(code: string, limit: number, heaps: number) {
  const store = openStore(tempPath("a.db"), "create");
  const queue = await (await reachBackEnd({ threads: 3 }, () => {})).open();
  afterwards(async () => {
    await queue.close();
    store.close();
  });
  const context: RunContext = {
    commit: (work) => store.write(work),
    store,
    queue,
    runId: 1,
    budget: {},
    signal: new AbortController().signal,
    tally: { unit: "heaps", total: null, done: 0, skipped: 0, failed: 0, nodes: 0 },
    workerId: (worker) => workerId(store, worker),
    log: () => {},
  };
  const games = {
    game: { key: "octal" },
    standard: code,
    members: [octalRecurrence(code)],
    limit,
    pastProof: false,
  };
  const around = { spare: () => true, onStored: () => {}, pace: { milliseconds: 60_000, heaps } };
  const computation = await computeSequence(games, context, around);

  const stored = readAllHeaps(store, code);
  const exact = new Engine(code);
  while (exact.length < stored.length) exact.advance(stored.length);
  expect(stored.join()).toBe(exact.values.join());
  expect([...chunksOf(store, code)].some(({ verifierId }) => verifierId !== null)).toBe(true);
  return { ...computation, stored, record: findPeriod(store, "octal", { code }) };
}

test("a late rare heap of Officers rolls the speculation back, and only right values are stored", async () => {
  const { rollBacks, stored, sequentialShare, record } = await speculated(".37", 60_000, 500);
  expect(stored).toHaveLength(60_000);
  expect(rollBacks.length).toBeGreaterThan(0);
  for (const n of rollBacks) expect(isRare({ mask: 0x1ee, flipped: "none" }, n, stored[n])).toBe(true);
  expect(sequentialShare).toBeGreaterThan(0);
  expect(sequentialShare).toBeLessThan(1);
  expect(record).toMatchObject({ status: "none", lastRare: 20_626 });
});

// The period is Flammenkamp's.
test("a proof that falls in speculated heaps ends the work", async () => {
  const { record, finished } = await speculated(".16", 2 ** 30, 8000);
  expect(finished).toBe(true);
  expect(record).toMatchObject({ status: "proved", period: 149_459, preperiod: 105_351, computed: 509_622 });
});

test("a game whose rare heaps depend on parity is speculated too", async () => {
  expect((await speculated(".104", 100_000, 3000)).record?.flipped).not.toBe("none");
});
