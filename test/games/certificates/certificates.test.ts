// Oracle: the plain definition on each family's own rules or move-graph; for periods the table of Achim Flammenkamp, and
// for Cram the values of Lemoine and Viennot. The fixtures that begin with 1 were written by the first release.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeCertificate } from "../../../games/certificates/certify.js";
import { checkCertificate, provedBy } from "../../../games/certificates/checker/check.js";
import { playedAs } from "../../../games/definitions/misere-game.js";
import { families, familyNamed } from "../../../games/families/registry.js";
import { encodeGraph, encodeSparse6 } from "../../../games/formats/graph6.js";
import { fromEdges } from "../../../games/graph/graph.js";
import { plainMisereValue } from "../../../games/misere/plain.js";
import { plainHeapValues } from "../../../games/octal/plain.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { plainGrundy, plainValue } from "../../../games/solvers/plain.js";
import { positionsIn } from "../../../producer/enumerate.js";
import { select } from "../../../producer/selection.js";
import { ROOT } from "../../support/folders.js";
import { SMALL } from "../definitions/small-positions.js";

const certify = (family, params, limit?) =>
  makeCertificate(familyNamed(family), params, defaultContext(), limit);
const certifyMisere = (family, params) =>
  makeCertificate(playedAs(familyNamed(family), "misere"), params, defaultContext());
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

describe.each([
  ["normal", certify, plainValue],
  ["misere", certifyMisere, plainMisereValue],
])("in %s play", (convention, certifyIn, plain) => {
  test.each(families.map(({ name }) => name))(
    "%s is certified with the value of its rules",
    async (family) => {
      const game = familyNamed(family);
      const sums = game.forms.some((form) => form.some(({ isSum }) => isSum)) && family !== "nim";
      const selections = [
        ...SMALL[family],
        ...(sums ? [{ ...SMALL[family][0], n: undefined, heaps: "3,4,4,6" }] : []),
      ];
      for (const args of selections) {
        const positions = [...positionsIn(select(game, args))];
        const stride = Math.ceil(positions.length / 12);
        for (const params of positions.filter(
          (_, at) => (positions.length - 1 - at) % stride === 0 || at === 0,
        )) {
          const { start, options } = game.rules(params);
          const statement = checkCertificate((await certifyIn(family, params)).lines);
          expect(statement).toMatchObject({ family, params, grundy: plain(start, options, JSON.stringify) });
          expect(statement.convention ?? "normal").toBe(convention);
        }
      }
    },
  );
});

test.each([
  ["cram", { rows: 5, cols: 7 }, 1],
  ["cram", { rows: 3, cols: 11 }, 0],
  ["grid", { rows: 3, cols: 27 }, 2],
  ["queens", { n: 10 }, 0],
  ["path", { n: 10 ** 9, k: 1 }, plainHeapValues(".137", 120)[68 + (10 ** 9 % 34)]],
  ["nim", { heaps: [2 ** 52, 2 ** 40 + 1, 1] }, 2 ** 52 + 2 ** 40],
])("%s %j is certified", async (family, params, grundy) => {
  expect((await certify(family, params)).statement).toEqual({ family, params, grundy });
});

test("a table that is far too small for the search still guides a proof", async () => {
  const context = defaultContext({ memoryBytes: 4 * 2 ** 20 });
  const { statement } = await makeCertificate(familyNamed("cram"), { rows: 4, cols: 7 }, context);
  expect(statement.grundy).toBe(3);
});

test.each([
  ["1-cram", { params: { rows: 3, cols: 6 }, grundy: 4 }],
  ["1-mirror", { family: "grid", grundy: 0 }],
  ["1-nim", { grundy: 2 ^ 5 ^ 6 }],
  ["1-path", { grundy: 0 }],
  ["1-chomp", { grundy: 9 }],
  ["1-hackenbush", { grundy: 3 }],
  ["1-poset", { grundy: 1 }],
  ["1-forest", { grundy: 5 }],
  ["1-period", { period: 34, preperiod: 52 }],
  ["1-heap", { grundy: 1, period: 12 }],
  ["2-cram", { grundy: 1 }],
  ["2-king", { grundy: 4 }],
  ["2-chomp", { grundy: 9 }],
  ["2-misere", { convention: "misere", grundy: 0 }],
])("the stored certificate %s still checks", (name, statement) => {
  const text = readFileSync(join(ROOT, `test/games/certificates/fixtures/${name}.proof`), "utf8");
  expect(checkCertificate(text.trimEnd().split("\n"))).toMatchObject(statement);
});

test("a list of values proves the positions that it reaches, and no others", async () => {
  const heaps = provedBy((await certify("octal", { code: ".6", n: 30 })).lines);
  const values = plainHeapValues(".6", 31);
  expect(values.map((_, n) => heaps.grundyOf({ n, code: ".6" }))).toEqual([...values]);
  expect([heaps.grundyOf({ code: ".6", n: 31 }), heaps.grundyOf({ code: ".7", n: 3 })]).toEqual([
    undefined,
    undefined,
  ]);
  const row = provedBy((await certify("cram", { rows: 1, cols: 9 })).lines);
  expect([row.grundyOf({ rows: 4, cols: 1 }), row.grundyOf({ rows: 2, cols: 2 })]).toEqual([2, undefined]);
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
  [{ format: "nimber-certificate-2", family, params, grundy }, ...steps, { end: true }].map((line) =>
    JSON.stringify(line),
  );

describe("a strategy is rejected", async () => {
  const { lines } = await certify("cram", { rows: 4, cols: 5 });
  const root = lines.length - 2;
  const { replies } = JSON.parse(lines[root]);
  const { ends } = JSON.parse(lines[0]);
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
    ["a cut-off file", lines.slice(0, 20), "cut off"],
    ["a lost step", lines.toSpliced(root, 1), "has no proved value"],
    ["a broken line", lines.with(5, "{"), "line 6: malformed"],
    ["another kind of file", ["a,b"], "not a certificate"],
    [
      "a value too low",
      forged("path", { n: 1, k: 1 }, 0, { moves: [0], value: 0, replies: [null] }),
      "a move leads to",
    ],
    [
      "a value too high",
      forged("path", { n: 1, k: 1 }, 2, { moves: [0], value: 2, replies: [null] }),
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
      forged(
        "path",
        { n: 4, k: 1 },
        0,
        { moves: [0], value: 1, replies: [null] },
        { moves: [0, 1], like: 0 },
      ),
      "not a copy",
    ],
    ["other ends for its moves", changed(lines, 0, { ends: ends.with(0, ends[2] + 5) }), "not the edges"],
    ["too few ends", changed(lines, 0, { ends: ends.slice(2) }), "two nodes for each move"],
    ["a period", changed(lines, 0, { period: 2 }), "prove no period"],
    ["no value", changed(lines, 0, { grundy: undefined }), "grundy is not"],
    ["a later format", changed(lines, 0, { format: "nimber-certificate-3" }), "not a certificate"],
    ["a wrong sum of Nim", forged("nim", { heaps: [1, 2] }, 2), "prove the value 3"],
    [
      "a wrong value of Wythoff's",
      forged("wythoff", { a: 1, b: 1 }, 0, { values: [0, 1] }, { values: [1, 0] }),
      "(1, 1) is not 0",
    ],
    ["too small a table", forged("wythoff", { a: 1, b: 1 }, 2, { values: [0, 1] }), "do not reach"],
    ["a copy of itself", forged("path", { n: 2, k: 1 }, 0, { moves: [0, 1], like: 0 }), "not a copy"],
  ])("with %s", (_, altered, reason) => {
    expect(() => checkCertificate(altered)).toThrow(reason);
  });

  test("with any one step's value changed", () => {
    const valued = [...lines.keys()]
      .filter((index) => lines[index].includes('"value"'))
      .filter((_, at) => at % 4 === 0);
    expect(valued.length).toBeGreaterThan(5);
    for (const index of valued) {
      const altered = changed(lines, index, { value: JSON.parse(lines[index]).value ^ 1 });
      expect(() => checkCertificate(altered)).toThrow(`line ${index + 1}: `);
    }
  });
});

describe("nothing of normal play proves a misère value", () => {
  const inMisere = (lines) => changed(lines, 0, { convention: "misere" });

  test.each([
    ["cram", { rows: 3, cols: 4 }, /no proved value|misère/],
    ["grid", { rows: 4, cols: 4 }, /mirror strategy does not win/],
    ["graph", { graph: "A?" }, /no proved value/],
    ["graph", { graph: "?" }, /no proved value/],
    ["path", { n: 9, k: 1 }, /do not add/],
    ["ladder", { n: 6 }, /do not add/],
    ["nim", { heaps: [1, 1] }, /no proved value/],
    ["octal", { code: ".77", n: 9 }, /^line 2/],
    ["wythoff", { a: 3, b: 5 }, /\(0, 0\) is not 0/],
  ])("%s %j", async (family, params, reason) => {
    const { lines } = await certify(family, params);
    expect(() => checkCertificate(inMisere(lines))).toThrow(reason);
    const other = (await certifyMisere(family, params)).lines;
    expect(() => checkCertificate(changed(other, 0, { convention: undefined }))).toThrow();
  });

  test("an unknown convention is refused", async () => {
    const { lines } = await certify("cram", { rows: 2, cols: 3 });
    expect(() => checkCertificate(changed(lines, 0, { convention: "Misere" }))).toThrow("convention");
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

test("the checker imports nothing from outside its own folder", () => {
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
  expect([...reached].filter((file) => !file.startsWith("games/certificates/checker/"))).toEqual([]);
});
