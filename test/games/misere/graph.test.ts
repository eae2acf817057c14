// Oracle: the plain misère definition on sets of vertices, with no components, trees or cut-offs; and, for Cram, the
// values of M. Schneider (juvavum, 2009) and of J. Lemoine and S. Viennot (Glop, 2011).
import { expect, test } from "vitest";
import { cramGraph } from "../../../games/families/cram.js";
import { cycleGraph } from "../../../games/families/cycle.js";
import { pathGraph } from "../../../games/families/path.js";
import { BUILT_IN_GAMES } from "../../../games/families/registry.js";
import { fromRelation } from "../../../games/graph/graph.js";
import { misereGraphSolver } from "../../../games/misere/graph.js";
import { plainMisereValue } from "../../../games/misere/plain.js";
import { symmetriesOf } from "../../../games/misere/symmetries.js";
import { defaultContext } from "../../../games/solvers/context.js";
import {
  disjoint,
  lineGraph,
  randomGraph,
  relabelled,
  sampleOf,
  seeded,
  upTo,
} from "../solvers/graph-specimens.js";

function plain(graph, vertices = upTo(graph.order)) {
  const setOf = (list) => list.reduce((set, vertex) => set | (1n << BigInt(vertex)), 0n);
  const moves = graph.neighbours.map((list, vertex) => [setOf([vertex]), ~setOf([vertex, ...list])]);
  return plainMisereValue(
    setOf(vertices),
    (alive) => moves.filter(([own]) => alive & own).map(([, kept]) => alive & kept),
    (alive) => alive.toString(32),
  );
}

const context = defaultContext({ memoryBytes: 2 ** 26 });
const solverOf = (graph, smallOrder?) =>
  misereGraphSolver(graph, {
    smallOrder,
    balanced: smallOrder === undefined,
    symmetries: () => symmetriesOf(graph),
  });
const solve = (graph, smallOrder?, changes = {}) =>
  solverOf(graph, smallOrder).solve(upTo(graph.order), { ...context, ...changes });
const chain = (order) => fromRelation(upTo(order), (a, b) => a < b, true);

const KINDS = {
  sparse: (random, size) => randomGraph(size, 0.18, random),
  dense: (random, size) => randomGraph(size + 6, 0.4, random),
  directed: (random, size) => randomGraph(size - 3, 0.2, random, true),
  "part of a Cram board": (random, size) => sampleOf(cramGraph(4, 4), size + 4, random),
  "line graphs": (random, size) => lineGraph(randomGraph(size - 4, 0.3, random)),
  "posets, whose moves do not commute": (random, size) => {
    const points = upTo(size + 6).map(() => [random(), random()]);
    return fromRelation(points, (a, b) => a[0] < b[0] && a[1] < b[1], true);
  },
  "equal components": (random, size) => {
    const part = randomGraph(size >> 1, 0.35, random);
    return relabelled(disjoint(part, part, pathGraph(size % 4)), random);
  },
  symmetric: (random, size) => cycleGraph(size + 2, 1 + Math.floor(random() * 3)),
};

test.each(Object.keys(KINDS))("graphs have their plain value, whatever counts as small: %s", (kind) => {
  const random = seeded(17);
  for (let round = 0; round < 50; round++) {
    const graph = KINDS[kind](random, 6 + (round % 10));
    const expected = plain(graph);
    for (const smallOrder of [0, 3, 7, 99])
      expect(solve(graph, smallOrder).grundy, `${smallOrder} ${JSON.stringify(graph)}`).toBe(expected);
  }
});

test("graphs of several hundred vertices have their plain value", () => {
  const random = seeded(5);
  for (const order of [64, 65, 128, 129, 260]) {
    const graph = relabelled(disjoint(randomGraph(order - 4, 0.85, random), pathGraph(4)), random);
    const expected = plain(graph);
    for (const smallOrder of [undefined, 0]) expect(solve(graph, smallOrder).grundy).toBe(expected);
  }
});

test.each([
  [5, 7],
  [6, 7],
  [8, 8],
  [9, 9],
  [11, 12],
])(
  "patches of Cram %i x %i have their plain value, wherever their words and mirror images lie",
  (rows, cols) => {
    const random = seeded(rows);
    const graph = relabelled(cramGraph(rows, cols), random);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const patches = upTo(25).map(() => {
      const patch = new Set<number>([pick(upTo(graph.order))]);
      while (patch.size < 20) patch.add(pick(graph.neighbours[pick([...patch])]));
      return [...patch];
    });
    const expected = patches.map((patch) => plain(graph, patch));
    for (const smallOrder of [0, 6, 13]) {
      const solver = solverOf(graph, smallOrder);
      expect(patches.map((patch) => solver.solve(patch, context).grundy)).toEqual(expected);
    }
  },
);

test("large values are right, beside wild components too", () => {
  const wild = { ...pathGraph(9), directed: true };
  for (const graph of [
    chain(40),
    disjoint(chain(27), chain(5)),
    disjoint(chain(33), wild),
    disjoint(chain(25), chain(26), wild),
  ]) {
    const expected = plain(graph);
    for (const smallOrder of [0, 9, 99]) expect(solve(graph, smallOrder).grundy).toBe(expected);
  }
});

test("one solver answers for any set of its graph, between questions about others", () => {
  const random = seeded(3);
  const graph = cramGraph(4, 4);
  const solver = solverOf(graph, 4);
  for (let round = 0; round < 60; round++) {
    const vertices = upTo(graph.order).filter(() => random() < 0.65);
    if (round % 7 === 0) solve(pathGraph(20));
    const expected = plain(graph, vertices);
    expect(solver.isLost(vertices, context)).toBe(expected === 0);
    expect(solver.solve(vertices, context).grundy).toBe(expected);
  }
});

test.each([
  [1, 20, 3],
  [2, 5, 0],
  [3, 6, 1],
  [3, 9, 1],
  [3, 10, 0],
  [3, 11, 0],
  [3, 12, 1],
  [4, 4, 0],
  [5, 7, 1],
])("Cram %i x %i has the published value %i", (rows, cols, value) => {
  expect(solve(cramGraph(rows, cols), undefined, { memoryBytes: 2 ** 29 }).grundy).toBe(value);
});

test("a long path has the value of its heap in Dawson's Kayles, as its trees grow", async () => {
  const heap = await BUILT_IN_GAMES.under("misere").named("octal").solve({ code: ".07", n: 81 }, context);
  expect(solve(pathGraph(80)).grundy).toBe(heap.grundy);
});

test("a table that overflows costs only time", () => {
  const { grundy, evictions } = solve(cramGraph(3, 9), 0, { memoryBytes: 2 ** 20 });
  expect(grundy).toBe(1);
  expect(evictions).toBeGreaterThan(0);
});

test("a table grows past the memory that the kernel starts with", () => {
  const { grundy, nodes, evictions } = solve(cramGraph(3, 13), 4, { memoryBytes: 2 ** 30 });
  expect({ grundy, evictions }).toEqual({ grundy: 0, evictions: 0 });
  expect(nodes).toBeGreaterThan(400_000);
});

test("trees get smaller as their memory runs out", () => {
  const graph = cramGraph(3, 12);
  const attempt = (balanced) =>
    misereGraphSolver(graph, { smallOrder: 20, balanced }).solve(upTo(graph.order), {
      ...context,
      memoryBytes: 2 ** 21,
    });
  expect(attempt(false).shortfall).toBe("memory-limit");
  expect(attempt(true).grundy).toBe(1);
});

test("a search that is stopped has no value, and goes on to the right one", () => {
  const graph = cramGraph(3, 12);
  const solver = solverOf(graph);
  const attempt = () => solver.solve(upTo(graph.order), { ...context, keepGoing: () => false });
  let solution = attempt();
  expect(solution).toMatchObject({ grundy: null, shortfall: "stopped" });
  for (let left = 2000; solution.grundy === null && left > 0; left--) solution = attempt();
  expect(solution.grundy).toBe(1);
});

test("trees that do not fit give no value", () => {
  expect(solve(cramGraph(5, 5), 99, { memoryBytes: 2 ** 20 })).toMatchObject({
    grundy: null,
    shortfall: "memory-limit",
  });
});
