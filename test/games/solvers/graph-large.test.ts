// Oracles: published values (Cram: Lemoine and Viennot; grids: OEIS A316632 and yuzhouren2000/nodekayles;
// queens: OEIS A344227; Petersen graphs: OEIS A316533; paths: OEIS A002187, period 34), Bouton's theorem,
// and short proofs given in place.
import { expect, test } from "vitest";
import { cramGraph } from "../../../games/families/cram.js";
import { gridGraph } from "../../../games/families/grid.js";
import { kingGraph } from "../../../games/families/king.js";
import { pathGraph } from "../../../games/families/path.js";
import { petersenGraph } from "../../../games/families/petersen.js";
import { queensGraph } from "../../../games/families/queens.js";
import { fromEdges, fromRelation, MAX_ORDER } from "../../../games/graph/graph.js";
import { InputError } from "../../../games/input-error.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { solveGraph, winningVertices } from "../../../games/solvers/graph.js";
import { strongProduct } from "../../../games/theory/products.js";
import { disjoint, relabelled, sampleOf, seeded, upTo } from "./graph-specimens.js";

const random = seeded(2);
const solve = (graph, changes = {}, tuning = undefined) =>
  solveGraph(relabelled(graph, random), defaultContext(changes), tuning);
const valuesOf = async (graphs) => {
  const values = [];
  for (const graph of graphs) values.push((await solve(graph)).grundy);
  return values;
};
/** Stops the search after about this many nodes. */
const budget = (left) => ({
  keepGoing: (nodes) => {
    left -= nodes;
    return left > 0;
  },
});

test("published values come out under any labelling", async () => {
  expect(await valuesOf(upTo(10).map((n) => cramGraph(3, n + 3)))).toEqual([0, 1, 1, 4, 1, 3, 1, 2, 0, 1]);
  expect(await valuesOf([cramGraph(4, 7), cramGraph(5, 6), cramGraph(5, 7)])).toEqual([3, 2, 1]);
  expect(await valuesOf(upTo(16).map((n) => gridGraph(3, n + 1)))).toEqual([
    2, 1, 1, 0, 3, 3, 2, 2, 2, 3, 3, 5, 2, 4, 1, 3,
  ]);
  expect(await valuesOf(upTo(11).map((n) => queensGraph(n + 1)))).toEqual([1, 1, 2, 1, 3, 1, 2, 3, 1, 0, 1]);
  expect(await valuesOf([9, 11, 13, 15, 17].map((n) => petersenGraph(n, 2)))).toEqual([1, 0, 1, 1, 0]);
});

test("graphs too large for the definition get one value from the narrow and the wide search", async () => {
  const boards = [cramGraph(5, 6), cramGraph(3, 12), kingGraph(6, 8), gridGraph(5, 8)];
  const wide = { narrowCells: 0 };
  for (const index of upTo(24)) {
    const graph = sampleOf(boards[index % 4], 28 + (index % 9), random);
    const plainer = await solve(graph, { without: ["twins", "twin-and-match", "pairing"] }, wide);
    expect((await solve(graph)).grundy).toBe(plainer.grundy);
  }
});

test("a star takes one node", async () => {
  // The centre leaves 0 and a leaf leaves 999 lone vertices, so the value is 2.
  const star = fromEdges(
    1001,
    upTo(1000).map((leaf) => [leaf, 1000]),
  );
  expect(await solve(star)).toMatchObject({ grundy: 2, nodes: 1 });
});

test("a long path takes about one node for each length", async () => {
  const { grundy, nodes } = await solve(pathGraph(53 + 34 * 7, 1));
  expect(grundy).toBe(3);
  expect(nodes).toBeLessThan(2000);
});

test("a transitive tournament is a Nim heap, however large", async () => {
  const heap = (n) => fromRelation(upTo(n), (a, b) => a > b, true);
  expect(await valuesOf([heap(1000), disjoint(heap(100), heap(77), heap(40))])).toEqual([
    1000,
    100 ^ 77 ^ 40,
  ]);
  expect(await valuesOf([63, 64, 65, 128].map(heap))).toEqual([63, 64, 65, 128]);
});

test("wide, shallow graphs take few nodes", async () => {
  // A move leaves 6 lone vertices, so the value is 1.
  const multipartite = fromRelation(upTo(700), (a, b) => a % 100 !== b % 100);
  // Every game of 15 x 15 rooks lasts 15 moves.
  const rooks = fromRelation(
    upTo(225),
    (a, b) => a % 15 === b % 15 || Math.floor(a / 15) === Math.floor(b / 15),
  );
  // All but one of the boards cancel.
  const copies = disjoint(...upTo(101).map(() => cramGraph(3, 6)));
  for (const [graph, value] of [
    [multipartite, 1],
    [rooks, 1],
    [copies, 4],
  ]) {
    const { grundy, nodes } = await solve(graph, { without: ["pairing"] });
    expect(grundy).toBe(value);
    expect(nodes).toBeLessThan(1000);
  }
});

test("the pairing answers even boards without a search, unless it is switched off", async () => {
  for (const graph of [cramGraph(20, 20), cramGraph(6, 6), gridGraph(8, 8), gridGraph(64, 64)])
    expect(await solve(graph, budget(1))).toMatchObject({ grundy: 0, nodes: 0 });
  expect(await solve(cramGraph(20, 20), { without: ["pairing"], ...budget(1) })).toMatchObject({
    grundy: null,
  });
});

test("each reduction has its own switch", async () => {
  const nodes = async (graph, ...without) => (await solve(graph, { without })).nodes;
  const twinned = strongProduct(gridGraph(3, 12), pathGraph(2, 1));
  expect(await nodes(twinned, "twins")).toBeGreaterThan(1.2 * (await nodes(twinned)));
  expect(await nodes(cramGraph(5, 6), "twin-and-match")).toBeGreaterThan(
    1.2 * (await nodes(cramGraph(5, 6))),
  );
});

test("a stopped search tells what it has ruled out", async () => {
  const stopped = { grundy: null, shortfall: "stopped" };
  expect(await solve(cramGraph(8, 9), budget(5000))).toMatchObject({
    ...stopped,
    outcome: "N",
    ruledOut: [0],
  });
  // A lone vertex turns "not 0" into "not 1".
  expect(await solve(disjoint(cramGraph(8, 9), fromEdges(1, [])), budget(5000))).toMatchObject({
    ...stopped,
    outcome: null,
    ruledOut: [1],
  });
  expect((await winningVertices(cramGraph(9, 9), defaultContext(budget(5000)))).complete).toBe(false);
});

test("a full table evicts and stays exact", async () => {
  for (const [graph, value] of [
    [cramGraph(5, 6), 2],
    [gridGraph(3, 23), 1],
  ]) {
    const { grundy, evictions } = await solve(graph, {}, { tableBytes: 2 ** 16 });
    expect(grundy).toBe(value);
    expect(evictions).toBeGreaterThan(1000);
  }
});

test("addresses and sizes past 2 GiB are no trouble", async () => {
  expect(await solve(gridGraph(3, 23), { memoryBytes: 2 ** 33 })).toMatchObject({ grundy: 1 });
});

test("a graph that does not fit the budget is unsolved, and one over the limit is refused", async () => {
  expect(await solve(gridGraph(63, 63), { memoryBytes: 2 ** 22 })).toMatchObject({
    grundy: null,
    shortfall: "memory-limit",
  });
  await expect(solve(fromEdges(MAX_ORDER + 1, []))).rejects.toThrow(InputError);
});

test("searches may overlap in one thread", async () => {
  const graphs = [cramGraph(5, 6), queensGraph(11), cramGraph(4, 7), gridGraph(3, 16), cramGraph(3, 11)];
  const solutions = await Promise.all(graphs.map((graph) => solve(graph)));
  expect(solutions.map(({ grundy }) => grundy)).toEqual([2, 1, 3, 3, 0]);
});
