// Oracles: Cram 5x7 = 1 (Schneider, 2009) and one thread's search. The test plays the queue, so that jobs overlap as
// on a cluster but in a fixed order: each worker has a table of its own, and hears of a job's facts only when it ends.
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { cramGraph } from "../../games/families/cram.js";
import { encodeGraph } from "../../games/formats/graph6.js";
import { allVertices } from "../../games/graph/vertex-set.js";
import { defaultContext } from "../../games/solvers/context.js";
import { solveGraph } from "../../games/solvers/graph.js";
import { answerQuestion } from "../../games/solvers/graph-questions.js";
import { createTable } from "../../kernel/search-table.js";
import { answersOf } from "../../producer/answers.js";
import { solveHard } from "../../producer/hard-position.js";
import { JobFailure } from "../../queue/job.js";
import { handle } from "../../worker/handlers/positions.js";
import { randomGraph, seeded } from "../games/solvers/graph-specimens.js";

const [begun] = answersOf({
  grundy: [null],
  microseconds: [1],
  nodes: [0],
  remarks: [{ index: 0, status: "hard" }],
});

/** A hash that no option has. */
const NO_OPTION = 1;

function solveOn(queue, graph, timeLimitMs = undefined) {
  const work = { queue, signal: new AbortController().signal, job: { family: "graph", timeLimitMs } };
  return solveHard(work, "{}", graph, { answer: begun, worker: { name: "w0" } });
}

/** Time passes in nodes. `losesFacts` stands for a Redis that keeps nothing. */
async function onCluster(graph, count, losesFacts = false) {
  const table = createTable(2 ** 27, false);
  const idle = [];
  for (let index = 0; index < count; index++) {
    // Loaded anew, so that each worker has a kernel and a memo of its own.
    vi.resetModules();
    const own = await import("../../games/solvers/graph-questions.js");
    idle.push({ name: `w${index}`, scope: index + 1, read: 0, answerQuestion: own.answerQuestion });
  }
  const [sent, running, told] = [[], [], []];
  let [now, jobs, done] = [0, 0, false];
  const queue = {
    capacity: () => count,
    pending: () => sent.length + running.length,
    run: (_kind, payload) => new Promise((answer) => sent.push({ payload, answer })),
  };
  const solving = solveOn(queue, graph).finally(() => {
    done = true;
  });
  for (await nextTurn(); !done; await nextTurn()) {
    // A job counts as pending all the while, whenever the coordinator may look.
    for (; sent.length > 0; sent.shift(), jobs++) {
      const [{ payload, answer }] = sent;
      const [worker, written] = [idle.shift(), []];
      const read = async () => {
        const news = told.slice(worker.read);
        worker.read = told.length;
        return news;
      };
      const log = { leastCost: 3, read, write: (batch) => written.push(batch), hasFed: () => true };
      const context = defaultContext({ cache: { shared: { table, scope: worker.scope }, log } });
      const result = await worker.answerQuestion(graph, payload.question, payload.mostNodes, context);
      running.push({ worker, written, result, answer, end: now + 100 + result.nodes });
    }
    const { worker, written, result, answer, end } = running.sort((a, b) => a.end - b.end).shift();
    now = end;
    if (!losesFacts) told.push(...written);
    idle.push(worker);
    answer({ result, worker, seconds: 0 });
  }
  return { ...(await solving).answer, elapsed: now, jobs };
}

test.each([
  ["a Cram board", cramGraph(5, 7)],
  ["a random graph", randomGraph(52, 0.17, seeded(5))],
  ["a dense graph, wide at first", randomGraph(110, 0.4, seeded(6))],
])("workers share out %s", async (_, graph) => {
  const alone = await solveGraph(graph, defaultContext());
  const shared = await onCluster(graph, 4);
  expect(shared).toMatchObject({ status: "solved", grundy: alone.grundy, usedCache: true });
  expect(shared.nodes).toBeLessThan(shared.totalNodes);
  expect(shared.elapsed).toBeLessThan(shared.totalNodes / 2);
  expect(shared.totalNodes).toBeLessThan(3 * alone.nodes);
  expect(shared.totalNodes / shared.jobs, "nodes a job").toBeGreaterThan(6000);
});

test.each([
  ["by shapes", cramGraph(5, 6)],
  ["by sets", randomGraph(44, 0.15, seeded(1))],
  ["that is wide", randomGraph(110, 0.4, seeded(6))],
])(
  "in a search %s, a job answers its choices, leaves the rest open and concludes nothing",
  async (_, graph) => {
    const { grundy: k } = await solveGraph(graph, defaultContext());
    const context = defaultContext({ cache: {} });
    const members = Buffer.from(allVertices(graph)).toString("base64");
    const ask = (choices) => answerQuestion(graph, { members, k, choices }, 1e9, context);
    const openAfter = async (choices) => (await ask(choices)).unfinished.stands[0].open;

    const all = await openAfter([NO_OPTION]);
    expect(all.length).toBeGreaterThan(8);
    const choices = all.slice(-2);
    const left = await openAfter(choices);
    expect(left.filter((option) => choices.includes(option))).toEqual([]);
    expect(left.length).toBeGreaterThan(all.length / 4);
    expect((await ask(undefined)).answer).toBe(k);
  },
);

test("the value comes out although no fact ever reaches another worker", async () => {
  expect(await onCluster(cramGraph(5, 7), 2, true)).toMatchObject({ grundy: 1 });
});

test("behind other positions, only the work of its own jobs counts against its time limit", async () => {
  const [result, limits] = [
    { unfinished: { ruledOut: [], stands: [] }, nodes: 1, evictions: 0, usedCache: false },
    [],
  ];
  const run = async (_kind, { mostMs }) => {
    limits.push(mostMs);
    await nextTurn();
    return { result, worker: { name: "w0" }, seconds: 1000 };
  };
  const queue = { capacity: () => 2, pending: () => 4, run };
  const { answer } = await solveOn(queue, cramGraph(5, 7), 2_500_000);
  expect([answer.grundy, limits.length, Math.round(answer.seconds / 1000)]).toEqual([null, 3, 3]);
});

test("a search by sets is given back as hard only after a patience of its own", async () => {
  const tools = { memoryBytes: 2 ** 28, cache: {}, cancelled: () => false, workOn() {} };
  const statusOf = async (graph, patience) => {
    const params = [JSON.stringify({ graph: encodeGraph(graph) })];
    const job = { family: "graph", params, patienceMs: 1e-3, ...patience };
    return (await handle(job, tools)).remarks[0]?.status ?? "solved";
  };
  const patient = { memoPatienceMs: 1e9 };
  expect(await statusOf(cramGraph(7, 9), patient)).toBe("hard");
  expect(await statusOf(randomGraph(100, 0.07, seeded(1)), {})).toBe("hard");
  expect(await statusOf(randomGraph(44, 0.15, seeded(1)), patient)).toBe("solved");
});

test("a conflict within one job leaves the position with no value", async () => {
  const failure = new JobFailure(
    { reason: "conflict", message: "conflict: 3 and 4", at: null },
    { name: "w1" },
  );
  const queue = { capacity: () => 2, pending: () => 0, run: () => Promise.reject(failure) };
  expect((await solveOn(queue, cramGraph(5, 7))).answer).toMatchObject({
    grundy: null,
    status: "crashed",
    conflict: true,
    reason: "conflict: 3 and 4",
  });
});
