// Oracle: the plain recurrence in games/octal/plain.ts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { digitsOf } from "../../../games/octal/code.js";
import { Engine, type EngineOptions } from "../../../games/octal/engine.js";
import { plainHeapValue, plainHeapValues } from "../../../games/octal/plain.js";
import { bestSpace, countRare, isRare, possibleFlips } from "../../../games/octal/sparse-space.js";
import { METHODS } from "../../../kernel/octal.js";
import { codes } from "./arbitrary.js";

function computed(code: string, count: number, options?: EngineOptions): Engine {
  return advanced(new Engine(code, options), count);
}

function advanced(engine: Engine, count: number): Engine {
  while (engine.length < count) engine.advance(count);
  return engine;
}

const methods = fc.constantFrom(undefined, ...METHODS);

test.each([
  [4, 1000, 50],
  [32, 400, 30],
])("every method agrees with the definition on codes of up to %i digits", (digits, count, numRuns) => {
  const property = fc.property(codes(digits), (code) => {
    const expected = plainHeapValues(code, count).join();
    for (const method of [undefined, ...METHODS])
      expect(computed(code, count, { method }).values.join()).toBe(expected);
  });
  fc.assert(property, { seed: 3, numRuns });
});

test.each([".6", ".007", ".06", ".104", ".106", ".376", ".564", "4.045", ".7777"])(
  "%s agrees with the search method throughout, and with the definition at the end",
  (code) => {
    const { values } = computed(code, 20_000);
    expect(values.join()).toBe(computed(code, 20_000, { method: "search" }).values.join());
    for (let n = 19_980; n < 20_000; n++) expect(values[n]).toBe(plainHeapValue(code, n, values));
  },
);

test("the method follows the game", () => {
  expect(computed(".354", 20_000).method).toBe("sparse");
  expect(computed(".77777777777777777773", 1000).method).toBe("dense");
  expect(computed(".104", 20_000).outlook).toMatchObject({ flipped: expect.not.stringMatching("none") });
  const work = (options?: EngineOptions) => computed(".354", 20_000, options).work;
  expect(work()).toBeLessThan(work({ method: "dense" }) / 5);
});

test("stopping, cutting back and loading at any heap changes nothing", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("advance", "truncate", "append"), fc.nat(1500)), {
    maxLength: 25,
    size: "max",
  });
  const property = fc.property(codes(6), methods, steps, (code, method, actions) => {
    const expected = Uint16Array.from(plainHeapValues(code, 1520));
    const engine = new Engine(code, { method });
    for (const [action, n] of actions) {
      if (action === "advance") advanced(engine, n);
      else if (action === "truncate") engine.truncate(n);
      else engine.append(expected.subarray(engine.length, n));
    }
    expect(advanced(engine, 1520).values.join()).toBe(expected.join());
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test("heaps that are cut back and replaced leave no trace in the next ones", () => {
  // The same values in another order, so that the bound, and with it the tables, stay as they are.
  const other = plainHeapValues(".6", 1500).slice(100).reverse();
  const engine = computed(".6", 1500, { method: "dense" });
  engine.truncate(100);
  engine.append(Uint16Array.from(other));
  const { values } = advanced(engine, 1600);
  for (let n = 1500; n < 1600; n++) expect(values[n]).toBe(plainHeapValue(".6", n, values));
});

test("in any space, verifying stops at exactly the first heap that speculation got wrong", () => {
  let refutations = 0;
  const property = fc.property(codes(5), fc.nat(63), fc.nat(1), fc.nat(400), (code, mask, flip, from) => {
    const expected = plainHeapValues(code, 500);
    const space = { mask, flipped: possibleFlips(digitsOf(code)).at(-flip) ?? "none" };
    const guesser = computed(code, from);
    // A bad space makes the guesses double again and again, so they are cut off.
    while (guesser.length < 500 && !guesser.values.some((value) => value > 2000))
      guesser.speculate(500, space);
    const wrong = guesser.values.findIndex((value, n) => value !== expected[n]);

    const verifier = new Engine(code);
    verifier.append(guesser.values);
    const next = wrong < 0 ? guesser.length : wrong;
    expect(verifier.verify(from, verifier.length, space)).toEqual({ next, refuted: wrong >= 0 });
    if (wrong >= 0) refutations++;

    guesser.truncate(next);
    expect(advanced(guesser, 500).values.join()).toBe(expected.join());
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
  expect(refutations).toBeGreaterThan(50);
  expect(refutations).toBeLessThan(290);
});

// No game is known to pass 65,535 within a test's time, but the recurrence takes any earlier values.
test.each([undefined, ...METHODS].flatMap((method) => [256, 65_536].map((top) => [top, method] as const)))(
  "a value of %i is widened, not wrapped (method %s)",
  (top, method) => {
    const engine = new Engine(".4", { method });
    engine.append(Uint16Array.from({ length: 2 * top + 2 }, (_, n) => (n >= 1 && n <= top ? n - 1 : 0)));
    const { values } = advanced(engine, 2 * top + 8);
    expect(values[top]).toBe(top - 1);
    expect(values[2 * top + 2]).toBe(top);
    for (let n = 2 * top + 2; n < values.length; n++) expect(values[n]).toBe(plainHeapValue(".4", n, values));

    const resumed = new Engine(".4");
    resumed.append(values.subarray(0, -2));
    expect(advanced(resumed, values.length).values.subarray(-8)).toEqual(values.subarray(-8));
  },
);

test("the transform finds the space that trying every mask finds", () => {
  const property = fc.property(
    codes(3),
    fc.array(fc.nat(50), { minLength: 32, maxLength: 32 }),
    (code, tally) => {
      const spaces = possibleFlips(digitsOf(code)).flatMap((flipped) =>
        Array.from({ length: 16 }, (_, mask) => ({ mask, flipped })),
      );
      const best = bestSpace(tally, digitsOf(code));
      expect(countRare(tally, best)).toBe(best.rare);
      expect(best.rare).toBe(Math.min(...spaces.map((space) => countRare(tally, space))));
    },
  );
  fc.assert(property, { seed: 6 });
});

test("two common heaps never make a common value", () => {
  const property = fc.property(
    codes(4),
    fc.nat(15),
    fc.array(fc.nat(15), { minLength: 4, maxLength: 4 }),
    (code, mask, [a, b, x, y]) => {
      for (const flipped of possibleFlips(digitsOf(code))) {
        const rare = (heap: number, value: number) => isRare({ mask, flipped }, heap, value);
        for (const [take, digit] of digitsOf(code).entries()) {
          if (digit & 4) expect(rare(a, x) || rare(b, y) || rare(a + b + take, x ^ y)).toBe(true);
        }
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
