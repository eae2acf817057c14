// Oracle: the published figures in published.ts, and the plain recurrence.
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../games/input-error.js";
import { digitsOf } from "../../../games/octal/code.js";
import { Engine } from "../../../games/octal/engine.js";
import { MAX_HEAP, solveHeap } from "../../../games/octal/heap.js";
import { plainHeapValues } from "../../../games/octal/plain.js";
import { standardForm } from "../../../games/octal/standard-form.js";
import { standardHeapsFor, surveyGame } from "../../../games/octal/survey.js";
import { heapsForProof } from "../../../games/periods/guy-smith.js";
import { Sequence } from "../../../games/sequences/sequence.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { codes } from "./arbitrary.js";
import { OPENINGS, PERIODS, UNSOLVED } from "./published.js";
import { valuesOf } from "./values.js";

const context = defaultContext();

function run(code: string, count: number): Sequence {
  const sequence = new Sequence(new Engine(code));
  while (sequence.length < count && sequence.period === null) sequence.advance(count);
  return sequence;
}

function survey(code: string, limit: number) {
  const { values, period } = run(standardForm(code).standard, standardHeapsFor(code, limit));
  return surveyGame(code, limit, values, period);
}

test.each(PERIODS)(
  "%s has period %i from %i, proved at the first heap that allows it",
  (code, period, preperiod) => {
    const computed = heapsForProof({ period, preperiod }, digitsOf(code).length - 1);
    expect(run(code, 1e6)).toMatchObject({ period: { period, preperiod }, length: computed });
    expect(survey(code, computed)).toMatchObject({ status: "proved", period, preperiod, computed });
    if (computed < 1e4)
      expect(survey(code, computed - 1)).toMatchObject({ status: "none", computed: computed - 1 });
  },
);

test.each(OPENINGS)("%s opens as %s does", async (code, _, first, digits) => {
  const values = await valuesOf(code, first + digits.length);
  expect(values.slice(first)).toEqual([...digits].map((digit) => Number.parseInt(digit, 36)));
});

test("the unsolved games have Flammenkamp's largest values and zeros", async () => {
  expect(UNSOLVED).toHaveLength(73);
  for (const [code, largest, zeros] of UNSOLVED) {
    const values = await valuesOf(code, 512);
    expect([code, Math.max(...values), values.filter((value) => value === 0).length]).toEqual([
      code,
      largest,
      zeros,
    ]);
  }
});

// From Czajka, github.com/tczajka/octal-games; Grossman has the same rare heaps of .6.
test.each([
  [".6", 2 ** 16, { mask: 0x1ee, rareCount: 1584, lastRare: 20_627 }],
  [
    ".04",
    2 ** 17,
    { largest: 1024, largestIndex: 109_363, mask: 0x7b8, rareCount: 18_860, lastRare: 131_003 },
  ],
])("%s has the published rare heaps", (code, limit, figures) => {
  expect(survey(code, limit)).toMatchObject({ status: "none", period: null, computed: limit, ...figures });
});

test("a proof through the standard form is the game's own, and it holds far beyond its range", () => {
  const property = fc.property(codes(5), (code) => {
    const { period } = run(code, 200);
    expect(survey(code, 200)).toMatchObject(
      period
        ? { period: period.period, preperiod: period.preperiod, computed: period.heaps }
        : { status: "none" },
    );
    if (period === null) return;
    const values = plainHeapValues(code, 500);
    const exceptions = values.map(
      (value, n) => n + period.period < 500 && value !== values[n + period.period],
    );
    expect(exceptions.lastIndexOf(true)).toBe(period.preperiod - 1);
  });
  fc.assert(property, { seed: 8, numRuns: 150 });
});

test("a large heap of a periodic game is answered from the proof", async () => {
  const solution = await solveHeap(".77", MAX_HEAP, context);
  expect(solution.grundy).toBe(plainHeapValues(".77", 100)[72 + (MAX_HEAP % 12)]);
  expect(solution.nodes).toBeLessThan(200);
  expect(await valuesOf(".77", 600)).toEqual(plainHeapValues(".77", 600));
  expect(run(".77", 1000).period).toMatchObject({ period: 12, preperiod: 71 });
  await expect(solveHeap(".77", MAX_HEAP + 1, context)).rejects.toThrow(InputError);
});

test("calls that interleave, on more games than are kept, get their own values", async () => {
  const games = UNSOLVED.slice(0, 10).map(([code]) => code);
  const walk = async (code: string) => {
    const values = [];
    for (let n = 0; n < 60; n++) values.push((await solveHeap(code, n, context)).grundy);
    return values;
  };
  expect(await Promise.all(games.map(walk))).toEqual(games.map((code) => plainHeapValues(code, 60)));
});

test("a heap out of reach is unknown, not 0", async () => {
  const unknown = { grundy: null, outcome: null };
  const hurried = defaultContext({ keepGoing: () => false });
  expect(await solveHeap(".6", 1e8, hurried)).toMatchObject({ ...unknown, shortfall: "stopped" });
  const small = defaultContext({ memoryBytes: 2 ** 21 });
  expect(await solveHeap(".454", 1e8, small)).toMatchObject({ ...unknown, shortfall: "memory-limit" });
});
