// Oracles: Cram 5x6 = 2, 3x11 = 0, 3x12 = 1, 3x14 = 3 and 4x7 = 3 (Lemoine and Viennot), grid 3x16 = 3 (OEIS A316632), the
// plain mex solver, and the same search with a table of its own.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { cramGraph } from "../../../games/families/cram.js";
import { gridGraph } from "../../../games/families/grid.js";
import { induced } from "../../../games/graph/graph.js";
import { allVertices } from "../../../games/graph/vertex-set.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { solveGraph } from "../../../games/solvers/graph.js";
import { decodeFacts, encodeFacts, keptPart } from "../../../games/solvers/graph-facts.js";
import { answerQuestion } from "../../../games/solvers/graph-questions.js";
import { GraphSearch } from "../../../games/solvers/graph-search.js";
import { plainGrundy } from "../../../games/solvers/plain.js";
import { Contradiction, KEY } from "../../../kernel/search.js";
import { clearTable, createTable } from "../../../kernel/search-table.js";
import { randomGraph, relabelled, seeded, upTo } from "./graph-specimens.js";

const random = seeded(4);
const board = cramGraph(5, 6);
const scattered = randomGraph(36, 0.2, random);
const oneWord = randomGraph(46, 0.15, seeded(7));
const twoWords = randomGraph(70, 0.33, seeded(7));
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

function verticesOfKey(keys, at, order) {
  const words = upTo(keys.readUInt16LE(at + 12) - 1).map((word) => keys.readBigUInt64LE(at + 24 + 8 * word));
  const set = words.reduceRight((all, word) => (all << 63n) | word) >> 1n;
  return upTo(order).filter((vertex) => (set >> BigInt(vertex)) & 1n);
}

/** The last vertex, and those at the ends of a key's words and of the kernel's. */
const edgeVertices = (order) => [order - 1, 61, 62, 63, 64, 124, 125].filter((vertex) => vertex < order);

/** The graph's value and nodes, in a table that is first given these batches. */
async function given(batches, graph, changes = {}, shared = undefined) {
  const unread = [...batches];
  const log = { leastCost: 64, read: async () => unread.splice(0), write() {}, hasFed: () => true };
  const members = Buffer.from(allVertices(graph));
  const { answer, nodes } = await answerQuestion(
    graph,
    { members: members.toString("base64"), k: -1 },
    1e9,
    defaultContext({ cache: { log, shared }, ...changes }),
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
    [oneWord, 0.85],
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
    const seen = new Set();
    for (let [at, checked] = [0, 0]; at < keys.length; at += keyBytes(keys, at)) {
      const facts = keys.readUInt16LE(at + 8);
      if ((keys[at + 16] & KEY.kindMask) !== KEY.rootSet || keys[at + 24] & 1 || facts < 0x8000) continue;
      const vertices = verticesOfKey(keys, at, order);
      if (checked++ > 100 && vertices.every((vertex) => seen.has(vertex))) continue;
      expect(facts - 0x8000, `${vertices}`).toBe(plainGrundy(induced(graph, vertices)));
      for (const vertex of vertices) seen.add(vertex);
    }
    expect(edgeVertices(order).filter((vertex) => !seen.has(vertex))).toEqual([]);
  },
);

test("a search by sets whose own memo is full is backed by the shared one", async () => {
  for (const graph of [oneWord, twoWords]) {
    const roomy = await solveGraph(graph, defaultContext());
    const cramped = await solveGraph(graph, defaultContext(), { memoBytes: 2 ** 17 });
    expect(roomy.nodes).toBeGreaterThan(2 ** 16);
    expect(cramped.grundy).toBe(roomy.grundy);
    expect(cramped.nodes).toBeLessThan(1.5 * roomy.nodes);
  }
});

test.each([
  ["the memo first", false],
  ["the records first", true],
])(
  "the shared memo and the records together keep to the table's size, even if it is cleared: %s",
  async (_, isReversed) => {
    const bytes = 2 ** 22;
    const table = createTable(bytes, true);
    const words = new Uint32Array(table.shards[0].buffer);
    const touched = new Set();
    const searches = [
      [oneWord, { sharesSets: true }],
      [cramGraph(3, 14), {}],
    ];
    for (const [graph, tuning] of isReversed ? searches.toReversed() : searches) {
      const { answer } = await searched(graph, inTable(table, 1), tuning, 400_000);
      if (graph !== oneWord) expect(answer).toBe(3);
      for (const page of upTo(words.length / 1024))
        if (words.subarray(1024 * page, 1024 * (page + 1)).some(Boolean)) touched.add(page);
      expect(4096 * touched.size).toBeGreaterThan(bytes / 2);
      // The kernel gives up its chunk when it turns to another table.
      await solveGraph(board, defaultContext());
      clearTable(table);
    }
    // The memo's first 256 KiB are not counted in the size.
    expect(4096 * touched.size).toBeLessThan(bytes + 2 ** 18);
  },
);

/** Asks for the value, and stops after about so many nodes. */
async function searched(graph, context, tuning, mostNodes = undefined) {
  const search = new GraphSearch(graph, context, tuning);
  const answer = await search.ask(allVertices(graph), -1, mostNodes);
  const { nodes } = search;
  search.close();
  return { answer, nodes };
}

test("a search by sets goes on from what another thread has put in the shared memo", async () => {
  for (const graph of [oneWord, twoWords]) {
    // The shards are so small that the memo's lines move from one to another as it grows.
    const table = createTable(2 ** 27, true, 20);
    const whole = await searched(graph, inTable(table, 1), {});
    const begun = await searched(graph, inTable(table, 2), { sharesSets: true }, 0.7 * whole.nodes);
    // Another size of memo takes another kernel, as a second thread would.
    const rest = await searched(graph, inTable(table, 2), { sharesSets: true, memoBytes: 2 ** 17 });
    expect([begun.answer, rest.answer]).toEqual(["stopped", whole.answer]);
    expect(begun.nodes + rest.nodes).toBeLessThan(1.15 * whole.nodes);
  }
});

test("graphs with the same vertices share no set in the memo of one table, cleared or not", async () => {
  const own = seeded(9);
  const table = createTable(2 ** 20, true);
  for (const index of upTo(60)) {
    const graph = index % 3 ? randomGraph(24, 0.2, own) : randomGraph(66, 0.6, own);
    const tuning = { method: "sets", sharesSets: true, recursionNodes: 8 };
    for (const context of [defaultContext(), inTable(table, 1)])
      expect((await solveGraph(graph, context, tuning)).grundy).toBe(plainGrundy(graph));
  }
});

test.each([40, 62, 63, 64, 65, 125, 126, 128])(
  "the cheap facts about sets of %i vertices reach another table's memo, where a false one is a contradiction",
  async (order) => {
    const graph = randomGraph(order, order < 60 ? 0.2 : order < 100 ? 0.4 : 0.6, seeded(order));
    const whole = await factsOf(graph, { sharesSets: true });
    const facts = decodeFacts(whole.batch);
    const [keys, cheap] = [Buffer.from(facts.keys), []];
    for (let at = 0; at < keys.length; at += keyBytes(keys, at))
      if (keys[at + KEY.cost] < 7 && (keys[at + KEY.headerBytes] & KEY.kindMask) === KEY.rootSet)
        cheap.push(keys.subarray(at, at + keyBytes(keys, at)));
    // They are read by a search of another graph, whose sets have the other number of words.
    const reader = { table: createTable(2 ** 24, true), scope: 1 };
    const other = randomGraph(order > 64 ? 30 : 66, 0.6, seeded(1));
    const read = await given([encodeFacts({ ...facts, keys: Buffer.concat(cheap) })], other, {}, reader);
    expect(read.grundy).toBe(plainGrundy(other));
    const helped = await given([], graph, {}, reader);
    expect(helped.grundy).toBe(whole.grundy);
    expect(helped.nodes).toBeLessThan(whole.nodes / 4);

    // The search names its own sets, so a lie is noticed only if its key is read as the very same set.
    const shared = { table: createTable(2 ** 24, true), scope: 1 };
    await solveGraph(graph, defaultContext({ cache: { shared } }), { sharesSets: true });
    for (const vertex of edgeVertices(order)) {
      const lies = cheap
        .filter((key) => key.readUInt16LE(8) >= 0x8000 && verticesOfKey(key, 0, order).includes(vertex))
        .slice(-3)
        .map((key) => key.with(8, key[8] ^ 1));
      const batch = encodeFacts({ ...facts, keys: Buffer.concat(lies) });
      await expect(given([batch], graph, {}, shared), `vertex ${vertex}`).rejects.toThrow(Contradiction);
    }
  },
);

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

const boards = [
  [board, 2],
  [cramGraph(3, 11), 0],
  [cramGraph(4, 7), 3],
  [gridGraph(3, 16), 3],
];
const scatteredGraphs = [
  [34, 0.2],
  [66, 0.42],
  [34, 0.25],
  [100, 0.6],
]
  .map(([order, density]) => randomGraph(order, density, seeded(order)))
  .map((graph) => [graph, plainGrundy(graph)]);

test.each([
  ["records", boards, {}],
  ["memo", scatteredGraphs, { method: "sets", sharesSets: true, recursionNodes: 8 }],
])("threads that are ended at any moment leave a full table's %s exact", async (part, cases, tuning) => {
  const table = createTable(2 ** 19, true, 16);
  const solver = new URL("../../../dist/games/solvers/graph.js", import.meta.url).href;
  const script = `
    const { parentPort, workerData: { cases, table, first, tuning } } = require("node:worker_threads");
    import(${JSON.stringify(solver)}).then(async ({ solveGraph }) => {
      for (let turn = first; ; turn++) {
        const cache = { shared: { table, scope: 1 + ((turn >> 2) % 40) } };
        const { grundy } = await solveGraph(cases[turn % 4][0], { memoryBytes: 2 ** 23, without: [], cache, keepGoing: () => true }, tuning);
        parentPort.postMessage([grundy, cases[turn % 4][1]]);
      }
    });`;
  const answers = [];
  for (const round of upTo(4)) {
    const threads = upTo(3).map(
      () => new Worker(script, { eval: true, workerData: { cases, table, first: 8 * round, tuning } }),
    );
    for (const thread of threads) thread.on("message", (answer) => answers.push(answer));
    // Each is then somewhere in its next search, and so are the others.
    await Promise.all(threads.map((thread) => once(thread, "message")));
    await Promise.race(threads.map((thread) => once(thread, "message")));
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  let [evictions, nodes] = [0, 0];
  for (const scope of upTo(8)) {
    for (const [graph, value] of cases) {
      const solution = await solveGraph(graph, inTable(table, scope + 1), tuning);
      answers.push([solution.grundy, value]);
      evictions += solution.evictions;
      nodes += solution.nodes;
    }
  }
  // A line of the memo holds at most five sets.
  if (part === "memo") expect(nodes).toBeGreaterThan(5 * table.mostLines);
  else expect(evictions).toBeGreaterThan(10_000);
  expect(answers.filter(([got, wanted]) => got !== wanted)).toEqual([]);
});
