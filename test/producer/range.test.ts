// Oracle: the ranges written out with plain loops.

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDeadline, parseDuration, parseSize } from "../../app/options.js";
import { familyNamed } from "../../games/families/registry.js";
import { InputError } from "../../games/input-error.js";
import { matcher, positionsIn, smallToLarge, survey } from "../../producer/enumerate.js";
import { parseRange } from "../../producer/range.js";
import { describeSelection, select } from "../../producer/selection.js";

const parse = (text) => parseRange(text, "--n", { min: 0, max: 1000 });

test("a range is the set of its parts, ascending, each number once", () => {
  const part = fc.tuple(fc.nat(40), fc.nat(30), fc.integer({ min: 1, max: 7 }));
  const agrees = fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), (parts) => {
    const expected = new Set<number>();
    for (const [first, span, step] of parts)
      for (let n = first; n <= first + span; n += step) expected.add(n);
    const range = parse(parts.map(([first, span, step]) => `${first}..${first + span}:${step}`).join(","));
    const sorted = [...expected].sort((a, b) => a - b);
    expect([...range]).toEqual(sorted);
    expect([range.count, range.min, range.max]).toEqual([sorted.length, sorted[0], sorted.at(-1)]);
    expect([...Array(80).keys()].filter((n) => range.has(n))).toEqual(sorted);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test("overlapping parts are counted without being walked", () => {
  const count = (text) => parseRange(text, "--n", { min: 0, max: 1e15 }).count;
  expect([count("1..1000000000000,5"), count("0..599999999999:2,0..599999999999:3")]).toEqual([1e12, 4e11]);
});

test("any other text is a range or an input error that names the flag", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789..,,::- ex+"), maxLength: 10 });
  const handled = fc.property(text, (given) => {
    try {
      expect([...parse(given)].every((n) => Number.isInteger(n) && n >= 0 && n <= 1000)).toBe(true);
      expect(given).not.toMatch(/[ex+]/);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^--n/);
    }
  });
  fc.assert(handled, { seed: 2, numRuns: 2000 });
});

test("several ranges form their product, with defaults filled in and non-positions passed over", () => {
  const positions = (family, args) => [...positionsIn(select(familyNamed(family), args))];
  expect(positions("cram", { cols: "4,6", rows: "1..2" }).map((it) => JSON.stringify(it))).toEqual([
    '{"rows":1,"cols":4}',
    '{"rows":1,"cols":6}',
    '{"rows":2,"cols":4}',
    '{"rows":2,"cols":6}',
  ]);
  expect(positions("superset", { n: "2..3" })).toEqual([
    { n: 2, k: 2 },
    { n: 3, k: 3 },
  ]);
  expect(positions("superset", { n: 2, k: "1..5" })).toEqual([
    { n: 2, k: 1 },
    { n: 2, k: 2 },
  ]);
  expect(positions("chomp", { shape: [5, 3, 2] })).toEqual([{ shape: [5, 3, 2] }]);
  expect(positions("octal", { code: "0.1370,.137", n: 0 })).toEqual([{ code: ".137", n: 0 }]);
});

test("a hundred million positions are counted and begun without being walked", () => {
  const selection = select(familyNamed("wythoff"), { a: "1..10000", b: "1..10000" });
  expect(survey(selection)).toBe(1e8);
  const [first, second] = smallToLarge(selection);
  expect([first, second]).toEqual([
    { a: 1, b: 1 },
    { a: 1, b: 2 },
  ]);
});

test("searches are ordered from small to large", () => {
  const boards = [...smallToLarge(select(familyNamed("cram"), { rows: "2,5", cols: "2,9" }))];
  expect(boards.map(({ rows, cols }) => `${rows}x${cols}`)).toEqual(["2x2", "5x2", "2x9", "5x9"]);
});

test("a partial selection matches by the parameters that it has", () => {
  const matches = matcher(select(familyNamed("cram"), { rows: "3..4" }, true));
  expect([2, 3, 4, 5].map((rows) => matches({ rows, cols: 9 }))).toEqual([false, true, true, false]);
});

test("a selection is described as a shell would take it", () => {
  expect(describeSelection(select(familyNamed("octal"), { code: ".?7", n: "0..9" }))).toBe(
    "octal --code '.?7' --n 0..9",
  );
  expect(describeSelection(select(familyNamed("graph"), { input: "it's $x", header: false }))).toBe(
    "graph --input 'it'\\''s $x' --no-header",
  );
});

test("times and sizes take their usual units", () => {
  expect(["500ms", "30s", "1.5m", "8h", 2].map((text) => parseDuration(text, ""))).toEqual([
    500, 3e4, 9e4, 288e5, 2e3,
  ]);
  expect(["2G", "512M", "1.5GiB", "64kb"].map((text) => parseSize(text, ""))).toEqual([
    2 ** 31,
    2 ** 29,
    3 * 2 ** 29,
    2 ** 16,
  ]);
  const morning = new Date(parseDeadline("07:30", ""));
  expect([morning.getHours(), morning.getMinutes(), morning.getTime() > Date.now()]).toEqual([7, 30, true]);
});
