// Oracle: each definition, tried at every shift; for inherited periods, the families' own values.
import fc from "fast-check";
import { expect, test } from "vitest";
import { familyNamed } from "../../../games/families/registry.js";
import { provesPeriod, searchPeriod } from "../../../games/periods/guy-smith.js";
import { inheritedPeriod } from "../../../games/periods/inherited.js";
import { observePeriod } from "../../../games/periods/observed.js";
import { longestRepeat } from "../../../games/periods/repeat.js";
import { defaultContext } from "../../../games/solvers/context.js";

/** Blocks repeated within repeated blocks, so that many shifts nearly match. */
const repeated = (block: fc.Arbitrary<number[]>) =>
  fc
    .array(fc.tuple(block, fc.nat(6)), { maxLength: 3 })
    .map((parts) => parts.flatMap(([values, times]) => new Array<number[]>(times).fill(values).flat()));
const words = repeated(repeated(fc.array(fc.nat(1), { maxLength: 4 })));

function matchLength(values: readonly number[], shift: number): number {
  let length = 0;
  while (shift + length < values.length && values.at(-1 - length) === values.at(-1 - length - shift))
    length++;
  return length;
}

test("the longest repeat is the best of all shifts", () => {
  const property = fc.property(words, (values) => {
    const lengths = [0, ...values.map((_, at) => matchLength(values, at + 1))];
    const length = Math.max(...lengths);
    expect(longestRepeat(values)).toEqual({ shift: lengths.indexOf(length), length });
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("it reads each value a bounded number of times, on words that make a naive search quadratic", () => {
  let [shorter, fibonacci] = [[0], [0, 1]];
  while (fibonacci.length < 20_000) [shorter, fibonacci] = [fibonacci, fibonacci.concat(shorter)];
  const zeros = new Array<number>(10_000).fill(0);
  for (const word of [fibonacci, [...zeros, 1, ...zeros], [2, ...zeros, 1, ...zeros, 1, ...zeros.slice(1)]]) {
    let reads = 0;
    const get = (target: number[], key: string | symbol) => {
      reads++;
      return Reflect.get(target, key);
    };
    longestRepeat(new Proxy(word, { get }));
    expect(reads).toBeLessThan(12 * word.length);
  }
});

test("a period is proved exactly when the theorem's range fits, and no earlier count is passed over", () => {
  const firstProof = (values: number[], t: number) => {
    for (let period = 1; period < values.length; period++) {
      const preperiod = values.length - period - matchLength(values, period);
      if (provesPeriod(values, { period, preperiod }, t)) return { period, preperiod };
    }
    return null;
  };
  const property = fc.property(words, fc.nat(4), fc.nat(200), (word, t, cut) => {
    const values = word.slice(0, 150);
    const search = (count: number) => searchPeriod(Uint8Array.from(values.slice(0, count)), t);
    expect(search(values.length).proved).toEqual(firstProof(values, t));
    const { proved, needed } = search(cut);
    if (proved === null) expect(firstProof(values.slice(0, needed - 1), t)).toBeNull();
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});

test("a preperiod of 0 counts as 1 in the theorem", () => {
  // 4.0 opens with 0, 0, and then has a 1.
  expect(searchPeriod(Uint8Array.of(0, 0), 0).proved).toBeNull();
  expect(searchPeriod(Uint8Array.of(0, 0, 0), 0).proved).toBeNull();
  expect(searchPeriod(Uint8Array.of(0, 0, 0, 0), 0).proved).toEqual({ period: 1, preperiod: 0 });
});

test("plain and arithmetic periods are observed, and chance is not", () => {
  expect(observePeriod([9, 9, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1])).toEqual({
    period: 3,
    preperiod: 2,
    saltus: 0,
    repeats: 3,
  });
  // Row 1 of Wythoff's game, OEIS A004482.
  expect(observePeriod([1, 2, 0, 4, 5, 3, 7, 8, 6, 10])).toEqual({
    period: 3,
    preperiod: 0,
    saltus: 3,
    repeats: 3,
  });
  for (const values of [
    [],
    [1],
    [1, 1, 1],
    [3, 1, 4, 1, 5, 9, 2, 6, 5, 0, 0, 0, 0, 0, 0, 0],
    [9, 8, 7, 6, 5, 4, 3],
  ]) {
    expect(observePeriod(values)).toBeNull();
  }
});

test.each([
  ["path", { k: 1 }, "n", 0],
  ["cycle", { k: 1 }, "n", 1],
  ["cram", { rows: 1 }, "cols", 1],
  ["cram", { cols: 1 }, "rows", 1],
  ["grid", { rows: 1 }, "cols", 1],
  ["king", { cols: 1 }, "rows", 1],
])("%s %j inherits the period that its own values show", async (name, fixed, along, first) => {
  const values = [];
  for (let n = first; n < 400; n++) {
    // The short ones are searched as graphs, which checks the disguise itself.
    const context = defaultContext({ without: n < 20 ? ["octal"] : [] });
    values.push((await familyNamed(name).solve({ ...fixed, [along]: n }, context)).grundy as number);
  }
  const inherited = await inheritedPeriod(familyNamed(name), fixed, along);
  const observed = observePeriod(values);
  expect(inherited).toMatchObject({
    period: observed?.period,
    preperiod: first + Number(observed?.preperiod),
  });
  expect(values.map((_, at) => inherited?.value(first + at))).toEqual(values);
});

test("nothing is inherited from an unsolved game, or by another shape", async () => {
  expect(await inheritedPeriod(familyNamed("path"), { k: 2 }, "n")).toBeNull();
  expect(await inheritedPeriod(familyNamed("path"), { n: 9 }, "k")).toBeNull();
  expect(await inheritedPeriod(familyNamed("cram"), { rows: 2 }, "cols")).toBeNull();
  expect(await inheritedPeriod(familyNamed("chomp"), { rows: 1 }, "cols")).toBeNull();
});
