// Oracle: the plain mex definition on each game's own rules, with no splitting into parts.
// Cram with holes and wrapped Cram are held to dominoes on the squares, and Arc-Kayles to its rule, as stated here.
import fc from "fast-check";
import { expect, test } from "vitest";
import { families, familyNamed } from "../../../games/families/registry.js";
import { encodeGraph } from "../../../games/formats/graph6.js";
import { edgesOf, fromEdges } from "../../../games/graph/graph.js";
import { defaultContext, SHORTCUTS } from "../../../games/solvers/context.js";
import { plainValue } from "../../../games/solvers/plain.js";
import { solveRules } from "../../../games/solvers/rules.js";
import { positionsIn } from "../../../producer/enumerate.js";
import { select } from "../../../producer/selection.js";
import { choosing, expectRules, forAll, multigraphs, upTo } from "../families/rules.js";
import { SMALL } from "./small-positions.js";

test.each(families.map(({ name }) => name))("every solver of %s agrees with its rules", async (name) => {
  const game = familyNamed(name);
  for (const params of SMALL[name].flatMap((args) => [...positionsIn(select(game, args))])) {
    const rules = game.rules(params);
    const plain = (position) => plainValue(position, rules.options, JSON.stringify);
    const grundy = plain(rules.start);
    const place = JSON.stringify(params);
    expect(solveRules(rules, defaultContext()).grundy, place).toBe(grundy);
    for (const without of [[], SHORTCUTS])
      expect((await game.solve(params, defaultContext({ without }))).grundy, place).toBe(grundy);

    const wins = [...rules.options(rules.start)].flatMap((option, index) =>
      plain(option) === 0 ? rules.move(rules.start, option, index).text : [],
    );
    const { moves } = await game.winningMoves(params, defaultContext());
    expect(new Set(moves.map(({ text }) => text)), place).toEqual(new Set(wins));
  }
});

const share = (a, b) => a.some((end) => b.includes(end));

test("Cram on any board is dominoes on its free squares", () =>
  forAll(
    fc.record({
      rows: fc.integer({ min: 1, max: 4 }),
      cols: fc.integer({ min: 1, max: 4 }),
      holes: fc.array(fc.nat(15), { maxLength: 6 }),
      wrap: fc.constantFrom(undefined, "cols", "both"),
    }),
    async ({ rows, cols, holes, wrap }) => {
      const board = upTo(rows)
        .map((r) =>
          upTo(cols)
            .map((c) => (holes.includes(r * 4 + c) ? "." : "x"))
            .join(""),
        )
        .join("/");
      const free = upTo(16).filter((at) => at >> 2 < rows && at % 4 < cols && !holes.includes(at));
      const touch = (a, b, size, joined) =>
        Math.abs(a - b) === 1 || (joined && a !== b && Math.abs(a - b) === size - 1);
      const dominoes = free.flatMap((a) =>
        free
          .filter(
            (b) =>
              a < b &&
              (a >> 2 === b >> 2
                ? touch(a % 4, b % 4, cols, wrap)
                : a % 4 === b % 4 && touch(a >> 2, b >> 2, rows, wrap === "both")),
          )
          .map((b) => [a, b]),
      );
      const nameOf = ({ squares }) =>
        squares.map(([row, col]) => 4 * (row - 1) + col - 1).sort((a, b) => a - b);
      const named = holes.length > 0 ? { board } : { rows, cols };
      await expectRules(
        familyNamed("cram"),
        wrap ? { ...named, wrap } : named,
        choosing(dominoes, share, nameOf),
      );
    },
  ));

test("Arc-Kayles takes an edge and both its ends", () =>
  forAll(multigraphs(9, 14), async ({ order, edges }) => {
    const graph = fromEdges(order, edges);
    await expectRules(
      familyNamed("arc-kayles"),
      { graph: encodeGraph(graph) },
      choosing(edgesOf(graph), share, ({ edge }) => edge),
    );
  }));

test.each([
  ["cram", { board: "xx/x" }, /--board: row 2 has 1 squares/],
  ["cram", { board: "xo" }, /--board: has "o"/],
  ["cram", { board: "xx", rows: 1 }, /not a mix/],
  ["cram", { rows: 2, cols: 2, wrap: "rows" }, /--wrap: "rows" is neither/],
  ["cram", { rows: 1, cols: 5000, wrap: "cols" }, /too large/],
  ["graph", { order: 28, only: "trees" }, /the most is 27/],
  ["graph", { order: 4, only: "cubic" }, /--only: "cubic" is none of/],
  ["graph", { input: "a.g6", only: "trees" }, /--only: goes with --order/],
  ["poset", { order: 4, only: "trees" }, /takes only connected/],
])("%s refuses %j", (name, args, message) => {
  expect(() => [...positionsIn(select(familyNamed(name), args))]).toThrow(message);
});

test("Arc-Kayles refuses a loop", () => {
  const graph = {
    order: 2,
    directed: false,
    edges: [
      [0, 1],
      [1, 1],
    ],
    labels: ["a", "b"],
  };
  expect(() => familyNamed("arc-kayles").input.given(graph, {})).toThrow(/vertex b has one/);
});
