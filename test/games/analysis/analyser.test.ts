// Oracle: the plain mex definition, in normal and in misère play, on each game's own rules, with no parts, theorems or kernel.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Analyser } from "../../../games/analysis/analyser.js";
import { isComplete, merged } from "../../../games/analysis/analysis.js";
import { moveName } from "../../../games/analysis/move-name.js";
import { Play } from "../../../games/analysis/play.js";
import { solverOf } from "../../../games/analysis/position-solver.js";
import { playedAs } from "../../../games/definitions/misere-game.js";
import { families, familyNamed } from "../../../games/families/registry.js";
import { defaultContext, SHORTCUTS } from "../../../games/solvers/context.js";
import { mex } from "../../../games/solvers/plain.js";
import { positionsIn } from "../../../producer/enumerate.js";
import { select } from "../../../producer/selection.js";
import { loadGames } from "../../../queue/user-files/games.js";

const BOARDS = { rows: "1..3", cols: "2..4" };
const EXAMPLES = ["bowling", "lasker", "necklace", "queen", "wheel"];
const SMALL = {
  graph: [{ order: 6 }, { order: 4, directed: true }],
  path: [{ n: "0..13", k: "1..3" }],
  cycle: [{ n: "1..14", k: "1..3" }],
  grid: [BOARDS],
  king: [BOARDS],
  queens: [{ n: "4..5" }],
  petersen: [{ n: "3..7", k: "1..3" }],
  poset: [{ order: 5 }],
  cram: [BOARDS, { board: "xx.x/xxxx/.xxx", wrap: "cols" }],
  chomp: [BOARDS, { shape: "5,3,2" }],
  nim: [{ heaps: "1,2,3" }, { heaps: "0,3,5" }],
  superset: [{ n: "2..4", k: "1..4" }],
  hackenbush: [{ order: 4 }],
  wythoff: [{ a: "0..7", b: "0..7" }],
  octal: [
    { code: ".137,.77,4.7,.6", n: "0..9" },
    { code: ".77,.137", heaps: "1,4,1,4" },
  ],
  "trimino-row": [{ n: "6..14", "first-index": "0..1" }],
  forest: [{ order: 4 }],
  "arc-kayles": [{ order: 6 }],
  spider: [{ a: 1, b: 2, n: "3..6" }],
  tadpole: [{ head: 4, n: "3..6", take: "edges" }],
  lollipop: [{ head: 4, n: "3..6" }],
  caterpillar: [{ legs: 1, n: "2..5" }],
  ladder: [{ n: "2..6" }],
  hexadecimal: [{ code: ".9c,.f", n: "4..9" }],
  subtraction: [{ set: "2,5", heaps: "7,9" }],
  "all-but": [{ set: "1,4", heaps: "5,6" }],
  "grundys-game": [{ n: "7..11" }],
  bowling: [{ pins: "4..8" }],
  lasker: [{ heaps: "3,4" }, { heaps: "3,3" }],
  necklace: [{ ring: "3..4", n: "2..3" }],
  queen: [{ x: "2..5", y: "3..5" }],
  wheel: [{ n: "4..9" }],
};

const catalogue = await loadGames(EXAMPLES.map((name) => `examples/${name}.mjs`));

function definitionOf({ options }, convention) {
  const known = new Map();
  return function value(position) {
    const key = JSON.stringify(position);
    if (!known.has(key)) {
      const values = [...options(position)].map(value);
      known.set(key, values.length === 0 && convention === "misere" ? 1 : mex(values));
    }
    return known.get(key);
  };
}

async function analysed(play, after, changes = {}, share = undefined) {
  const analyser = new Analyser(play, solverOf(play), after);
  await analyser.run(defaultContext({ memoryBytes: 2 ** 26, cache: {}, ...changes }), share);
  return analyser.current();
}

test.each([...families.map(({ name }) => name), ...EXAMPLES])(
  "an analysis of %s, after any moves, is what the definition gives",
  async (name) => {
    const game = catalogue.named(name);
    const starts = SMALL[name].flatMap((args) => [...positionsIn(select(game, args))]);
    const cases = fc.tuple(
      fc.constantFrom(...starts),
      fc.array(fc.nat(), { maxLength: 3, size: "small" }),
      fc.constantFrom([], [], SHORTCUTS),
      fc.constantFrom("normal", "misere"),
    );
    const property = fc.asyncProperty(cases, async ([params, choices, without, convention]) => {
      const play = new Play(playedAs(game, convention), params);
      const plain = definitionOf(play.rules, convention);
      const reached = (moves) => play.follow(moves).at(-1)?.position ?? play.rules.start;
      const after = [];
      for (const choice of choices) {
        const { options } = play.options(reached(after), 1000);
        if (options.length > 0) after.push(options[choice % options.length].move);
      }
      const position = reached(after);
      const analysis = await analysed(play, after, { without });
      expect(isComplete(analysis)).toBe(true);
      expect(analysis.grundy).toBe(plain(position));
      expect(analysis.components.map(({ grundy }) => grundy)).toEqual(play.parts(position).map(plain));
      expect(new Set(analysis.options.map(({ move }) => JSON.stringify(reached([...after, move]))))).toEqual(
        new Set(Array.from(play.rules.options(position), (option) => JSON.stringify(option))),
      );
      for (const { move, grundy, answer } of analysis.options) {
        expect(grundy).toBe(plain(reached([...after, move])));
        const goesOn = play.options(reached([...after, move]), 1).options.length > 0;
        if (analysis.grundy === 0 && goesOn) expect(plain(reached([...after, move, answer.move]))).toBe(0);
        else expect(answer).toBeUndefined();
      }
    });
    await fc.assert(property, { seed: 16, numRuns: 40 });
  },
);

test("shares of the moves add up to the whole", async () => {
  const play = new Play(familyNamed("cram"), { rows: 3, cols: 7 });
  const shares = [];
  for (const index of [0, 1, 2]) shares.push(await analysed(play, [], {}, { index, count: 3 }));
  expect(isComplete(shares[0])).toBe(false);
  expect(merged(shares, "normal")).toEqual(await analysed(play, []));
});

test("with no time, a board that Theorem 1 settles is lost, and no move gets a value", async () => {
  const play = new Play(familyNamed("cram"), { rows: 10, cols: 10 });
  const lost = await analysed(play, [], { keepGoing: () => false });
  expect(lost.grundy).toBe(0);
  for (const option of lost.options) expect(option).toMatchObject({ grundy: null, outcome: "N" });
  expect(lost.options.map(({ answer }) => answer.move)).toEqual(
    lost.options.map(({ move }) => move).reverse(),
  );
  const won = await analysed(play, ["1,1-1,2"], { keepGoing: () => false });
  expect(won).toMatchObject({ grundy: null, outcome: "N", status: "time-limit" });
  expect(won.options.filter(({ grundy }) => grundy !== null)).toMatchObject([
    { move: "10,9-10,10", grundy: 0 },
  ]);
});

test("different positions and edges have different names", () => {
  const positions = [
    3,
    "3",
    [3],
    [3, 4],
    "3,4",
    [[3, 4]],
    "a",
    '"a"',
    true,
    "true",
    null,
    "",
    "option-1",
    { a: 1 },
  ];
  const moves = [
    ...[...positions, "x".repeat(99), "y".repeat(99)].map((leave) => ({ leave })),
    { edge: ["a-b", "c"] },
    { edge: ["a", "b-c"] },
  ];
  expect(new Set(moves.map((move, index) => moveName({ ...move, text: "" }, index))).size).toBe(moves.length);
});
