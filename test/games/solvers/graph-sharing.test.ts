// Oracles: Cram 5x6 = 2, 3x11 = 0, 3x12 = 1 and 4x7 = 3 (Lemoine and Viennot), grid 3x16 = 3 (OEIS A316632), the
// plain mex solver, and the same search with a table of its own.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { cramGraph } from "../../../games/families/cram.js";
import { gridGraph } from "../../../games/families/grid.js";
import { induced } from "../../../games/graph/graph.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { solveGraph } from "../../../games/solvers/graph.js";
import { decodeFacts, encodeFacts, keptPart } from "../../../games/solvers/graph-facts.js";
import { answerQuestion } from "../../../games/solvers/graph-questions.js";
import { plainGrundy } from "../../../games/solvers/plain.js";
import { Contradiction, KEY } from "../../../kernel/search.js";
import { createTable } from "../../../kernel/search-table.js";
import { randomGraph, relabelled, seeded, upTo } from "./graph-specimens.js";

const random = seeded(4);
const board = cramGraph(5, 6);
const scattered = randomGraph(36, 0.2, random);
const inTable = (table, scope, changes = {}) =>
  defaultContext({ cache: { shared: { table, scope } }, ...changes });

/** All that a search of the graph writes, as one batch: where the search itself ends a batch depends on the clock. */
async function factsOf(graph, tuning = undefined) {
  const written = [];
  const log = {
    leastCost: 0,
    read: async () => [],
    write: (batch) => written.push(decodeFacts(batch)),
    hasFed: () => false,
  };
  const { grundy, nodes } = await solveGraph(graph, defaultContext({ cache: { log } }), tuning);
  const batch = encodeFacts({ ...written[0], keys: Buffer.concat(written.map((some) => some.keys)) });
  return { batch, grundy, nodes };
}

const keyBytes = (keys, at) => 16 + 8 * keys.readUInt16LE(at + 12);

/** The graph's value and nodes, in an empty table that is first given these batches. */
async function given(batches, graph, changes = {}) {
  const unread = [...batches];
  const log = { leastCost: 64, read: async () => unread.splice(0), write() {}, hasFed: () => true };
  const members = Buffer.from(
    upTo(Math.ceil(graph.order / 8)).map((byte) => 2 ** Math.min(8, graph.order - 8 * byte) - 1),
  );
  const { answer, nodes } = await answerQuestion(
    graph,
    { members: members.toString("base64"), k: -1 },
    1e9,
    defaultContext({ cache: { log }, ...changes }),
  );
  return { grundy: answer, nodes };
}

test("a search finds what another proved in its scope, and nothing of another scope or of a shortcut it lacks", async () => {
  const table = createTable(2 ** 24, true, 20);
  for (const graph of [board, scattered]) {
    const first = await solveGraph(graph, inTable(table, 1));
    expect(await solveGraph(relabelled(graph, random), inTable(table, 1))).toMatchObject({
      grundy: first.grundy,
      nodes: 0,
    });
    for (const context of [inTable(table, 2), inTable(table, 1, { without: ["pairing"] })]) {
      const { grundy, nodes } = await solveGraph(graph, context);
      expect(grundy).toBe(first.grundy);
      expect(nodes).toBeGreaterThan(first.nodes / 3);
    }
  }
});

test("facts carry a proof to another table, but not to a search without their shortcuts", async () => {
  for (const graph of [board, scattered]) {
    const { batch, grundy, nodes } = await factsOf(graph);
    expect(await given([batch], relabelled(graph, random))).toEqual({ grundy, nodes: 0 });
    expect((await given([batch], graph, { without: ["twins"] })).nodes).toBeGreaterThan(nodes / 3);
  }
});

test("the expensive facts of a stopped search spare it work", async () => {
  // A search by sets must fill its memo again, and so is spared less.
  for (const [graph, share] of [
    [cramGraph(3, 12), 0.7],
    [randomGraph(46, 0.15, seeded(7)), 0.85],
  ]) {
    const whole = await factsOf(graph);
    // Without the last keys, the facts about the whole graph and its first options are missing.
    const facts = decodeFacts(keptPart(whole.batch, 3));
    const keys = Buffer.from(facts.keys);
    let end = 0;
    while (end < 0.8 * keys.length) end += keyBytes(keys, end);
    const resumed = await given([encodeFacts({ ...facts, keys: keys.subarray(0, end) })], graph);
    expect(resumed.grundy).toBe(whole.grundy);
    expect(resumed.nodes).toBeGreaterThan(0);
    expect(resumed.nodes).toBeLessThan(share * whole.nodes);
  }
});

test.each([40, 62, 63, 64, 65, 125, 126, 128])(
  "each shared set of a graph of %i vertices has a key that spells it out, and its true value",
  async (order) => {
    const graph = randomGraph(order, order < 100 ? 0.45 : 0.7, seeded(order));
    const keys = Buffer.from(decodeFacts((await factsOf(graph, { sharesSets: true })).batch).keys);
    let [seen, checked] = [0n, 0];
    for (let at = 0; at < keys.length; at += keyBytes(keys, at)) {
      const [facts, count] = [keys.readUInt16LE(at + 8), keys.readUInt16LE(at + 12)];
      const [first, ...words] = upTo(count).map((word) => keys.readBigUInt64LE(at + 16 + 8 * word));
      if (Number(first & 7n) !== KEY.rootSet || words[0] & 1n || facts < 0x8000) continue;
      const set = words.reduceRight((all, word) => (all << 63n) | word) >> 1n;
      const vertices = upTo(order).filter((vertex) => (set >> BigInt(vertex)) & 1n);
      if (checked > 100 && (set & ~seen) === 0n) continue;
      expect(facts - 0x8000, `${vertices}`).toBe(plainGrundy(induced(graph, vertices)));
      seen |= set;
      checked++;
    }
    // The last vertex, and those at the ends of a key's words and of the kernel's.
    for (const vertex of [order - 1, 61, 62, 63, 64, 124, 125].filter((vertex) => vertex < order))
      expect((seen >> BigInt(vertex)) & 1n, `vertex ${vertex}`).toBe(1n);
  },
);

test("a search by sets whose memo is full goes on in the table", async () => {
  const graph = randomGraph(46, 0.15, seeded(7));
  const roomy = await solveGraph(graph, defaultContext());
  const cramped = await solveGraph(graph, defaultContext(), { memoBytes: 2 ** 17 });
  expect(roomy.nodes).toBeGreaterThan(2 ** 16);
  expect(cramped.grundy).toBe(roomy.grundy);
  expect(cramped.nodes).toBeLessThan(1.5 * roomy.nodes);
});

test("a damaged batch is passed over, a malformed one is an error, and a false one is a contradiction", async () => {
  const { batch } = await factsOf(board);
  const damaged = batch.with(batch.length - 9, batch.at(-9) ^ 1);
  expect((await given([damaged], board)).nodes).toBeGreaterThan(1000);

  const facts = decodeFacts(batch);
  await expect(given([encodeFacts({ ...facts, keys: facts.keys.subarray(0, -8) })], board)).rejects.toThrow(
    /malformed/,
  );

  const lies = [9, 8].map((value) => {
    const keys = Buffer.from(facts.keys);
    keys.writeUInt16LE(0x8000 + value, 8);
    return encodeFacts({ ...facts, keys: keys.subarray(0, keyBytes(keys, 0)) });
  });
  await expect(given(lies, board)).rejects.toThrow(Contradiction);
  await expect(given(lies, board)).rejects.toThrow(
    "conflict: of one position it was proved that its value is 9, and that its value is 8",
  );
});

test("threads that are ended at any moment leave a full table exact", async () => {
  const cases = [
    [board, 2],
    [cramGraph(3, 11), 0],
    [cramGraph(4, 7), 3],
    [gridGraph(3, 16), 3],
  ];
  const table = createTable(2 ** 19, true, 16);
  const solver = new URL("../../../dist/games/solvers/graph.js", import.meta.url).href;
  const script = `
    const { parentPort, workerData: { cases, table, first } } = require("node:worker_threads");
    import(${JSON.stringify(solver)}).then(async ({ solveGraph }) => {
      for (let turn = first; ; turn++) {
        const cache = { shared: { table, scope: 1 + ((turn >> 2) % 40) } };
        const { grundy } = await solveGraph(cases[turn % 4][0], { memoryBytes: 2 ** 23, without: [], cache, keepGoing: () => true });
        parentPort.postMessage([grundy, cases[turn % 4][1]]);
      }
    });`;
  const answers = [];
  for (const round of upTo(4)) {
    const threads = upTo(3).map(
      () => new Worker(script, { eval: true, workerData: { cases, table, first: 8 * round } }),
    );
    for (const thread of threads) thread.on("message", (answer) => answers.push(answer));
    // Each is then somewhere in its next search, and so are the others.
    await Promise.all(threads.map((thread) => once(thread, "message")));
    await Promise.race(threads.map((thread) => once(thread, "message")));
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  let evictions = 0;
  for (const scope of upTo(8)) {
    for (const [graph, value] of cases) {
      const solution = await solveGraph(graph, inTable(table, scope + 1));
      answers.push([solution.grundy, value]);
      evictions += solution.evictions;
    }
  }
  expect(evictions).toBeGreaterThan(10_000);
  expect(answers.filter(([got, wanted]) => got !== wanted)).toEqual([]);
});
