// Oracle: counts of graphs (OEIS A000088, A002854, A001858, A002807), and small cases worked out from the rules.
import { expect, test } from "vitest";
import { batchesOf, sizesOf } from "../../../games/claims/engine/batches.js";
import { boundsOf } from "../../../games/claims/engine/bounds.js";
import { checkCases } from "../../../games/claims/engine/check-cases.js";
import { confirmingSolver } from "../../../games/claims/engine/confirming-solver.js";
import { fastSolver } from "../../../games/claims/engine/solvers.js";
import { figure9 } from "../../../games/claims/figure-9.js";
import { lemma1 } from "../../../games/claims/lemma-1.js";
import { lemma2 } from "../../../games/claims/lemma-2.js";
import { forestsLeft, lemma4 } from "../../../games/claims/lemma-4.js";
import { claims } from "../../../games/claims/registry.js";
import { forestRemoval } from "../../../games/claims/rules/removal.js";
import { cyclesOf, isCycle, isForest } from "../../../games/claims/support/edge-sets.js";
import { between } from "../../../games/claims/support/ranges.js";
import { theorem1 } from "../../../games/claims/theorem-1.js";
import { theorem2 } from "../../../games/claims/theorem-2.js";
import { theorem4 } from "../../../games/claims/theorem-4.js";
import { wythoffMoveGraph } from "../../../games/claims/wythoff-move-graph.js";
import { decodeGraph } from "../../../games/formats/graph6.js";
import { edgesOf, fromEdges, fromRelation } from "../../../games/graph/graph.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { addTwin, twinAndMatch } from "../../../games/theory/index.js";

const confirming = confirmingSolver({ memoryBytes: 2 ** 28, keepGoing: () => true });

const complete = (n) => fromRelation([...between(1, n)], () => true);

function casesOf(claim, settings = {}) {
  return [...sizesOf(claim, boundsOf(claim, "quick", settings))].flatMap(({ size }) =>
    [...batchesOf(claim, size, () => true)].flatMap((batch) => batch?.cases ?? []),
  );
}

const run = (claim, solver = fastSolver(claim, defaultContext())) =>
  checkCases(claim, casesOf(claim), solver);

test("twin and match fails on two isolated vertices if the cross edges share an end", async () => {
  const { refuted } = await run({
    ...theorem2,
    async check({ graph, u, v }, { grundy }) {
      const twinned = twinAndMatch(graph, u, v, 1);
      const altered = fromEdges(twinned.order, [...edgesOf(twinned), [u, graph.order + 1]]);
      const [before, after] = [await grundy(graph), await grundy(altered)];
      return { holds: before === after, before, after };
    },
  });
  expect(refuted).toMatchObject({ counterexample: { graph: "A?" }, observed: { before: 0, after: 2 } });
});

test("Theorem 4 with odd degrees fails on one vertex, and its 'if' on one edge", async () => {
  const allOdd = ({ graph }) => graph.neighbours.every((list) => list.length % 2 === 1);
  const isP = async ({ graph }, solver) => (await solver.forestRemoval(graph)) === 0;
  const exactly = await run({
    ...theorem4,
    check: async (c, solver) => allOdd(c) === (await isP(c, solver)),
  });
  expect(exactly.refuted.counterexample).toEqual({ graph: "@" });
  expect((await run({ ...theorem4, premise: allOdd, check: isP })).refuted.counterexample).toEqual({
    graph: "A_",
  });
});

test("Lemma 2 fails on one vertex if the twin is not adjacent", async () => {
  const { refuted } = await run({
    ...lemma2,
    async check({ graph, vertex }, { grundy }) {
      const edges = edgesOf(addTwin(graph, vertex)).filter(([a, b]) => a !== vertex || b !== graph.order);
      return (await grundy(graph)) === (await grundy(fromEdges(graph.order + 1, edges)));
    },
  });
  expect(refuted.counterexample).toEqual({ graph: "@", vertex: 0 });
});

const SOLVED_AS_GRAPHS = claims.filter(({ id }) => !["lemma-1", "lemma-3", "lemma-4"].includes(id));

test.each(SOLVED_AS_GRAPHS)("$id notices a wrong solver, and blames it and not the paper", async (claim) => {
  const wrong = async (graph) => ((await confirming.grundy(graph)) + graph.order) % 5;
  const { at } = await run(claim, { ...confirming, grundy: wrong, forestRemoval: async () => 1 });
  const again = await checkCases(claim, [casesOf(claim)[at]], confirming);
  if (claim.id === "theorem-3") expect(again.refuted.observed).toEqual({ cycle: 1, row: 1 });
  else expect(again).toEqual({ cases: 1 });
});

test("a failure is confirmed on positions far beyond the plain definition", async () => {
  // Cram 5 x 7 by Lemoine and Viennot, and Kayles by its period.
  expect(await confirming.game("cram", { rows: 5, cols: 7 })).toBe(1);
  expect(await confirming.heap(".77", 10 ** 6)).toBe(1);
});

test("no claim uses a shortcut unless it names it, and none names its own", async () => {
  expect(claims.filter((claim) => claim.mayUse).map(({ id, mayUse }) => [id, mayUse])).toEqual([
    ["corollary-1", ["twins", "twin-and-match"]],
  ]);
  // Only Theorem 4 puts the 36 edges of K9 within reach.
  const forestOfK9 = (claim) => fastSolver(claim, defaultContext()).forestRemoval(complete(9));
  expect(await forestOfK9({ mayUse: ["even-degrees"] })).toBe(0);
  await expect(forestOfK9(theorem4)).rejects.toThrow("too large");
});

test("cases are exhaustive, and come in order of size", () => {
  const graphs = casesOf(theorem1).map(({ graph }) => decodeGraph(graph.graph6));
  expect(graphs).toHaveLength(1 + 2 + 4 + 11 + 34 + 156);
  const sizes = graphs.map((graph) => 100 * graph.order + edgesOf(graph).length);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect([...lemma1.sizes({ product: 21 })].join(" ")).toBe("3,3 4,3 5,3 4,4 6,3 5,4 7,3");
  expect(casesOf(lemma1, { product: 16 })).toHaveLength(10 + 11 * 4 + 34 * 4 + 66);
});

test("cycles and forests are enumerated by their definitions", async () => {
  expect([3, 4, 5, 6].map((n) => cyclesOf(complete(n)).length)).toEqual([1, 7, 37, 197]);
  expect([2, 3, 4, 5].map((n) => forestRemoval(complete(n)).moves.length + 1)).toEqual([2, 7, 38, 291]);
  // K4 less a triangle leaves a star, and less a square two edges.
  expect(forestsLeft(complete(4))).toHaveLength(4 + 3);
  expect((await run(lemma4)).cases).toBe(1 + 1 + 2 + 3 + 7);
  const triangle = edgesOf(complete(3));
  const twoTriangles = [...triangle, ...triangle.map(([u, v]) => [u + 3, v + 3])];
  expect([triangle, twoTriangles, triangle.slice(1)].map((edges) => isCycle(6, edges))).toEqual([
    true,
    false,
    false,
  ]);
  expect([triangle, triangle.slice(1)].map((edges) => isForest(6, edges))).toEqual([false, true]);
});

test("Wythoff's graph, as read, differs from the game on 22 of the 45 pairs to 8", async () => {
  const findings = await Promise.all(
    casesOf(wythoffMoveGraph, { a: 8 }).map((c) => wythoffMoveGraph.check(c, confirming)),
  );
  expect([findings.filter(({ holds }) => !holds).length, findings.length]).toEqual([22, 45]);
});

test("the game of Figure 9 has the values that its rules give", async () => {
  const findings = await Promise.all(
    [...between(1, 15)].map((n) => figure9.check({ n, firstIndex: 1 }, confirming)),
  );
  expect(findings.map(({ withTriminoes }) => withTriminoes)).toEqual([
    0, 1, 1, 2, 2, 3, 3, 1, 0, 4, 4, 3, 2, 2, 6,
  ]);
});

test.each([
  ["a value that is not awaited", { check: ({ graph }, { grundy }) => grundy(graph) !== 7 }, "without await"],
  [
    "a premise that is not awaited",
    { premise: ({ graph }, { grundy }) => grundy(graph) === 0 },
    "without await",
  ],
  ["a check that returns nothing", { check: () => {} }, "must return"],
  ["a premise that returns a number", { premise: () => 0 }, "must return"],
  ["a check that throws", { check: ({ graph }) => graph.edges.length }, "undefined"],
])("%s decides nothing", async (_, change, reason) => {
  const checked = await run({ ...theorem1, ...change });
  expect([checked.cases, checked.refuted, checked.undecided.reason]).toEqual([
    0,
    undefined,
    expect.stringContaining(reason),
  ]);
});
