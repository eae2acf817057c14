// Oracle: the plain solver on each family's own move-graph, and for periods the table of Achim Flammenkamp.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCertificate } from "../../../games/certificates/certify.js";
import { checkCertificate } from "../../../games/certificates/checker/check.js";
import { families, familyNamed } from "../../../games/families/registry.js";
import { encodeGraph, encodeSparse6 } from "../../../games/formats/graph6.js";
import { fromEdges } from "../../../games/graph/graph.js";
import { plainHeapValues } from "../../../games/octal/plain.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { plainGrundy } from "../../../games/solvers/plain.js";
import { ROOT } from "../../support/folders.js";

const certify = (family, params, limit?) =>
  makeCertificate(familyNamed(family), params, defaultContext(), limit);
const int = (min, max) => fc.integer({ min, max });
const edges = (order, maxLength) =>
  fc.array(fc.tuple(int(0, order - 1), int(0, order - 1)), { maxLength, size: "max" });
const board = fc.record({ rows: int(1, 4), cols: int(1, 4) });

const POSITIONS = {
  graph: fc
    .tuple(edges(12, 30), fc.boolean())
    .map(([list, directed]) => ({ graph: encodeGraph(fromEdges(12, list, directed)) })),
  path: fc.record({ n: int(1, 16), k: int(1, 4) }),
  cycle: fc.record({ n: int(3, 16), k: int(1, 4) }),
  grid: board,
  king: board,
  queens: fc.record({ n: int(1, 5) }),
  petersen: fc.record({ n: int(7, 9), k: int(1, 3) }),
  poset: edges(8, 12).map((list) => ({
    graph: encodeGraph(
      fromEdges(
        8,
        list.map((ends) => ends.toSorted()),
        true,
      ),
    ),
  })),
  cram: fc
    .tuple(
      fc.oneof(board, fc.constantFrom({ board: "xx.x/xxxx/.xxx" }, { board: "x.xxx/xxx.x" })),
      fc.constantFrom({}, { wrap: "cols" }, { wrap: "both" }),
    )
    .map(([shape, wrap]) => ({ ...shape, ...wrap })),
  "arc-kayles": edges(8, 12).map((list) => ({ graph: encodeGraph(fromEdges(8, list)) })),
  chomp: fc.oneof(
    board,
    fc.record({
      shape: fc.array(int(1, 5), { minLength: 1, maxLength: 4 }).map((rows) => rows.sort().reverse()),
    }),
  ),
  nim: fc.record({ heaps: fc.array(int(0, 7), { minLength: 1, maxLength: 3 }) }),
  superset: fc.record({ n: int(3, 4), k: int(1, 3) }),
  hackenbush: fc.record({
    graph: edges(6, 9).map((list) => encodeSparse6({ order: 6, directed: false, edges: list })),
    ground: int(0, 5),
  }),
  "trimino-row": fc.record({ n: int(1, 16), "first-index": int(0, 1) }),
  forest: edges(5, 7).map((list) => ({ graph: encodeGraph(fromEdges(5, list)) })),
};

test("every family is covered but Wythoff's game, which has no graph", () => {
  expect(families.map(({ name }) => name).sort()).toEqual(
    [...Object.keys(POSITIONS), "octal", "wythoff"].sort(),
  );
});

test.each(Object.keys(POSITIONS))("certificates of %s prove the plain solver's value", async (family) => {
  const property = fc.asyncProperty(POSITIONS[family], async (params) => {
    const { lines } = await certify(family, params);
    expect(checkCertificate(lines).grundy).toBe(plainGrundy(familyNamed(family).moveGraph(params).graph));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a pairing proves a large even board in one step", async () => {
  const { lines, statement } = await certify("cram", { rows: 20, cols: 20 });
  expect([statement.grundy, lines.length]).toEqual([0, 3]);
});

const changed = (lines, index, change) =>
  lines.with(index, JSON.stringify({ ...JSON.parse(lines[index]), ...change }));
const forged = (family, params, grundy, ...steps) =>
  [{ format: "nimber-certificate-1", family, params, grundy }, ...steps, { end: true }].map((line) =>
    JSON.stringify(line),
  );

describe("a strategy is rejected", async () => {
  const { lines } = await certify("cram", { rows: 4, cols: 5 });
  const root = lines.length - 2;
  const { replies } = JSON.parse(lines[root]);
  const replied = replies.findIndex((reply) => reply !== null);

  test.each([
    ["a wrong value", changed(lines, 0, { grundy: 1 }), "prove the value 2, not 1"],
    [
      "a value raised throughout",
      changed(changed(lines, 0, { grundy: 3 }), root, { value: 3 }),
      "does not restore",
    ],
    ["a reply left out", changed(lines, root, { replies: replies.slice(1) }), "a reply is missing"],
    ["a reply blanked", changed(lines, root, { replies: replies.map(() => null) }), "has no reply"],
    ["an illegal reply", changed(lines, root, { replies: replies.with(replied, 999) }), "cannot be played"],
    ["another board's proof", changed(lines, 0, { params: { rows: 3, cols: 7 } }), /^line \d+: /],
    ["another family's proof", changed(lines, 0, { family: "king" }), /^line \d+: /],
    ["a stray parameter", changed(lines, 0, { params: { rows: 4, cols: 5, n: 9 } }), "no rules"],
    ["a huge board", changed(lines, 0, { params: { rows: 1e9, cols: 1e9 } }), "more than 4096 moves"],
    ["a cut-off file", lines.slice(0, 100), "cut off"],
    ["a lost step", lines.toSpliced(root, 1), "has no proved value"],
    ["a broken line", lines.with(5, "{"), "line 6: malformed"],
    ["another kind of file", ["a,b"], "not a certificate"],
    [
      "a value too low",
      forged("nim", { heaps: [1] }, 0, { moves: [0], value: 0, replies: [null] }),
      "a move leads to",
    ],
    [
      "a value too high",
      forged("nim", { heaps: [1] }, 2, { moves: [0], value: 2, replies: [null] }),
      "reach the value 1",
    ],
    [
      "a mirror of neighbours",
      forged("path", { n: 2, k: 1 }, 0, { moves: [0, 1], mirror: [1, 0] }),
      "mirror",
    ],
    [
      "a mirror that is no symmetry",
      forged("path", { n: 6, k: 1 }, 0, { moves: [0, 1, 2, 3, 4, 5], mirror: [3, 4, 5, 0, 1, 2] }),
      "mirror",
    ],
    [
      "a mirror that is no involution",
      forged("cycle", { n: 7, k: 1 }, 0, { moves: [0, 1, 2, 3, 4, 5, 6], mirror: [2, 3, 4, 5, 6, 0, 1] }),
      "mirror",
    ],
    [
      "a false copy",
      forged("path", { n: 4, k: 1 }, 0, { moves: [0, 2], mirror: [2, 0] }, { moves: [0, 1], like: 0 }),
      "not a copy",
    ],
    ["a copy of itself", forged("path", { n: 2, k: 1 }, 0, { moves: [0, 1], like: 0 }), "not a copy"],
  ])("with %s", (_, altered, reason) => {
    expect(() => checkCertificate(altered)).toThrow(reason);
  });

  test("with any one step's value changed", () => {
    const valued = [...lines.keys()]
      .filter((index) => lines[index].includes('"value"'))
      .filter((_, at) => at % 8 === 0);
    expect(valued.length).toBeGreaterThan(5);
    for (const index of valued) {
      const altered = changed(lines, index, { value: JSON.parse(lines[index]).value ^ 1 });
      expect(() => checkCertificate(altered)).toThrow(`line ${index + 1}: `);
    }
  });
});

describe("octal games", async () => {
  test.each([
    [".137", 34, 52],
    [".07", 34, 53],
    [".77", 12, 71],
    [".45", 20, 498],
    [".0", 1, 0],
  ])("%s has period %i from %i", async (code, period, preperiod) => {
    expect((await certify("octal", { code })).statement).toMatchObject({ period, preperiod });
  });

  test("a heap's value is accepted, and no other, under any mask", async () => {
    const codes = fc
      .tuple(fc.constantFrom(".", "4."), int(0, 7), int(0, 7), int(1, 7))
      .map((parts) => parts.join(""));
    const property = fc.asyncProperty(
      codes,
      int(0, 80),
      int(0, 31),
      int(1, 7),
      async (code, n, mask, error) => {
        const values = plainHeapValues(code, n + 1);
        expect((await certify("octal", { code, n })).statement.grundy).toBe(values[n]);
        const claiming = (grundy) =>
          changed(forged("octal", { code, n }, grundy, { values: values.with(n, grundy) }), 0, { mask });
        expect(checkCertificate(claiming(values[n])).grundy).toBe(values[n]);
        expect(() => checkCertificate(claiming(values[n] ^ error))).toThrow(`heap of ${n} is not`);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  const { lines } = await certify("octal", { code: ".137" });
  const long = changed(lines, 1, { values: plainHeapValues(".137", 400) });
  test.each([
    [
      "too few values",
      changed(lines, 1, { values: plainHeapValues(".137", 174) }),
      "not proved by 174 values",
    ],
    ["a wrong period", changed(long, 0, { period: 33 }), "do not repeat"],
    ["a multiple of the period", changed(long, 0, { period: 68 }), "shorter period"],
    ["an early start", changed(long, 0, { preperiod: 51 }), "do not repeat"],
    ["a late start", changed(long, 0, { preperiod: 53 }), "starts before"],
    ["another game's values", changed(lines, 0, { params: { code: ".07" } }), "heap of 1 is not"],
  ])("a period is rejected with %s", (_, altered, reason) => {
    expect(() => checkCertificate(altered)).toThrow(reason);
  });

  test("no period within the limit gives no certificate", async () => {
    await expect(certify("octal", { code: ".6" }, 500)).rejects.toThrow("prove no period");
  });
});

test("the checker imports nothing but its own folder and the graph6 reader", () => {
  const reached = new Set(["games/certificates/checker/check.ts"]);
  for (const file of reached) {
    for (const [, target] of readFileSync(join(ROOT, file), "utf8").matchAll(
      /(?:from|import|require)[ (]+"([^"]+)"/g,
    )) {
      expect(target).toMatch(/^\./);
      reached.add(posix.join(posix.dirname(file), target).replace(/js$/, "ts"));
    }
  }
  expect(reached).toContain("games/certificates/checker/rules.ts");
  const allowed = /^games\/(certificates\/checker\/|formats\/|graph\/graph.ts|input-error.ts)/;
  expect([...reached].filter((file) => !allowed.test(file))).toEqual([]);
});
