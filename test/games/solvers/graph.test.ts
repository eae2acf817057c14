// Oracle: the plain mex solver; once, the search by shapes, which is held to it here.
import { describe, expect, test } from "vitest";
import { digraphsOfOrder, graphsOfOrder } from "../../../games/canon/enumerate.js";
import { cramGraph } from "../../../games/families/cram.js";
import { gridGraph } from "../../../games/families/grid.js";
import { kingGraph } from "../../../games/families/king.js";
import { encodeGraph } from "../../../games/formats/graph6.js";
import { afterMove, edgesOf, fromEdges, fromRelation } from "../../../games/graph/graph.js";
import { underlyingGraph } from "../../../games/graph/line-graph.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { solveGraph, winningVertices } from "../../../games/solvers/graph.js";
import { plainGrundy } from "../../../games/solvers/plain.js";
import { RULES } from "../../../kernel/search.js";
import {
  disjoint,
  lineGraph,
  randomGraph,
  relabelled,
  sampleOf,
  seeded,
  tunings,
  upTo,
} from "./graph-specimens.js";

const random = seeded(1);
const between = (low, high) => low + Math.floor(random() * (high - low + 1));

/** Two copies of a graph, joined so that swapping them is an automorphism, which may or may not be a pairing. */
function mirrored(directed) {
  const half = randomGraph(between(4, 10), directed ? 0.15 : 0.3, random, directed);
  const n = half.order;
  const across = upTo(between(1, 4)).flatMap(() => {
    const [a, b] = [between(0, n - 1), between(0, n - 1)];
    return [
      [a, b + n],
      [a + n, b],
    ];
  });
  const edges = [...edgesOf(disjoint(half, half)), ...across];
  return relabelled(fromEdges(2 * n + between(0, 1), edges, directed), random);
}

const kinds = {
  "graphs to 7 vertices": () => upTo(8).flatMap((n) => [...graphsOfOrder(n)]),
  "digraphs to 4 vertices": () => upTo(5).flatMap((n) => [...digraphsOfOrder(n)]),
  "random graphs": () => upTo(250).map(() => randomGraph(between(8, 20), 0.1 + 0.5 * random(), random)),
  "random digraphs": () =>
    upTo(120).map(() => randomGraph(between(5, 20), 0.15 + 0.5 * random(), random, true)),
  "parts of Cram boards, which are rich in twins and matches": () =>
    upTo(200).map(() => sampleOf(cramGraph(4, between(4, 5)), between(12, 22), random)),
  "line graphs": () =>
    upTo(200)
      .map(() => lineGraph(randomGraph(between(6, 16), 0.12 + 0.25 * random(), random)))
      .filter(({ order }) => order <= 24),
  "parts of grids": () => upTo(40).map(() => sampleOf(gridGraph(3, 7), between(15, 19), random)),
  "mirrored graphs and digraphs": () => upTo(120).map((index) => mirrored(index % 3 === 0)),
  "dense graphs around each word size": () =>
    [31, 32, 33, 48, 63, 64, 65, 127, 128, 129, 200].flatMap((n) => [
      randomGraph(n, 1 - 0.03 * (n < 70 ? 15 : 7), random),
      randomGraph(n, n < 70 ? 0.7 : 0.87, random, true),
    ]),
};

describe.each(Object.entries(kinds))("%s", (_, make) => {
  const cases = make().map((graph) => ({ graph, value: plainGrundy(graph) }));
  const check = async (context, tuning, some = cases) => {
    for (const { graph, value } of some)
      expect((await solveGraph(graph, context, tuning)).grundy, encodeGraph(graph)).toBe(value);
  };
  const small = cases.filter(({ graph }) => graph.order < 35);

  test.each(Object.entries(tunings))("agree with the definition: %s", (name, tuning) =>
    check(defaultContext(), tuning, name === "a 4 KiB table" ? small : cases),
  );

  test.each([...Object.keys(RULES).map((rule) => [rule]), Object.keys(RULES)])(
    "agree with it without %s",
    async (...off) => {
      const paths = [{ method: "edge-shapes" }, { method: "sets" }, { narrowCells: 6 }];
      for (const [turn, path] of paths.entries())
        await check(
          defaultContext(),
          { ...path, off },
          small.filter((_, index) => index % 3 === turn),
        );
    },
  );

  test("agree with it when the table is kept from one to the next", () =>
    check(defaultContext({ cache: {} })));
});

test("graphs heavy enough for their options to be probed agree with the definition", async () => {
  const own = seeded(2);
  for (const index of upTo(6)) {
    const graph = index % 2 ? sampleOf(cramGraph(4, 6), 33, own) : sampleOf(gridGraph(4, 7), 25, own);
    expect((await solveGraph(graph, defaultContext())).grundy, encodeGraph(graph)).toBe(plainGrundy(graph));
  }
});

test("graphs whose memo grows, or overflows, agree with the definition, in entries of one word and of two", async () => {
  const own = seeded(3);
  const graphs = upTo(6).map((index) => randomGraph(index % 3 ? 32 : 27, 0.2, own, index % 3 === 0));
  for (const graph of [...graphs, randomGraph(66, 0.45, own), randomGraph(100, 0.6, own)]) {
    const value = plainGrundy(graph);
    for (const tuning of [{}, { narrowCells: 24 }, { memoBytes: 2 ** 17 }, { sharesSets: true }]) {
      const { grundy } = await solveGraph(graph, defaultContext(), { method: "sets", ...tuning });
      expect(grundy, encodeGraph(graph)).toBe(value);
    }
  }
});

test("thin graphs of more than 64 vertices, in any order, have one value by sets and by shapes", async () => {
  const own = seeded(5);
  for (const order of [65, 66, 70, 80, 96, 112, 127, 128, 129]) {
    const near = upTo(order).flatMap((b) => [1, 2, 3].filter((gap) => gap <= b).map((gap) => [b - gap, b]));
    const edges = near.filter(([a, b]) => b === a + 1 || own() < 0.5);
    const graph = relabelled(fromEdges(order, edges), own);
    const by = async (method, sharesSets) =>
      (await solveGraph(graph, defaultContext(), { method, sharesSets })).grundy;
    const value = await by("shapes");
    expect([await by("sets"), await by("sets", true)], encodeGraph(graph)).toEqual([value, value]);
  }
});

// A value turns on two large unknown components in few graphs, and the plain solver is too slow for so many.
test("long thin graphs, whose options fall into large components, have one value by sets and by shapes", async () => {
  const own = seeded(4);
  const near = upTo(28).flatMap((b) => [1, 2, 3].filter((gap) => gap <= b).map((gap) => [b - gap, b]));
  for (const _ of upTo(4000)) {
    const edges = near.filter(([a, b]) => b === a + 1 || own() < 0.3);
    const graph = fromEdges(28, edges);
    const by = async (method) => (await solveGraph(graph, defaultContext(), { method })).grundy;
    expect(await by("sets"), encodeGraph(graph)).toBe(await by("shapes"));
  }
});

test("a line graph is recognised under any labelling, and a graph with a claw is not", () => {
  const board = relabelled(cramGraph(4, 5), random);
  const { ends, bipartite } = underlyingGraph(board);
  const edges = upTo(board.order).map((edge) => ends.slice(2 * edge, 2 * edge + 2));
  expect(fromRelation(edges, (a, b) => a.some((end) => b.includes(end)))).toEqual(board);
  expect([new Set(ends).size, bipartite]).toEqual([20, true]);
  expect(underlyingGraph(lineGraph(kingGraph(3, 4))).bipartite).toBe(false);
  expect(underlyingGraph(gridGraph(3, 3))).toBeNull();
});

test("winning vertices are those that leave the value 0", async () => {
  for (const index of upTo(60)) {
    const graph = randomGraph(between(0, 14), 0.3, random, index % 2 === 0);
    const vertices = upTo(graph.order).filter((vertex) => plainGrundy(afterMove(graph, vertex)) === 0);
    expect(await winningVertices(graph, defaultContext())).toEqual({ vertices, complete: true });
  }
});

test("a graph that is changed in place between searches gets its new value, by any method", async () => {
  const ring = (order) =>
    fromEdges(
      order,
      [...Array(order).keys()].map((v) => [v, (v + 1) % order]),
    );
  for (const method of [undefined, "sets"]) {
    const graph = ring(18);
    for (const cut of [0, 5, 7, 12]) {
      expect((await solveGraph(graph, defaultContext(), { method })).grundy).toBe(plainGrundy(graph));
      graph.neighbours[cut] = graph.neighbours[cut].filter((other) => other !== cut + 1);
      graph.neighbours[cut + 1] = graph.neighbours[cut + 1].filter((other) => other !== cut);
    }
  }
});
