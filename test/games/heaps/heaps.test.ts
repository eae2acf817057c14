// Oracles: the rows of published.ts, OEIS A002188, and the plain mex definition on the rules as they are stated here.
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeCertificate } from "../../../games/certificates/certify.js";
import { checkCertificate } from "../../../games/certificates/checker/check.js";
import { familyNamed } from "../../../games/families/registry.js";
import { valueAt } from "../../../games/periods/proof.js";
import { Sequence } from "../../../games/sequences/sequence.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { HEXADECIMAL, TAKE_AWAY } from "./published.js";

const recurrenceOf = (family, params) => familyNamed(family).sequences.of(params);
const certify = (family, params, limit?) =>
  makeCertificate(familyNamed(family), params, defaultContext(), limit);

/** Every value is computed: no period is used. */
function computed(family, params, count, known = []) {
  const engine = recurrenceOf(family, params).engine(defaultContext());
  engine.append(Uint32Array.from(known));
  while (engine.length < count) engine.advance(count);
  return [...engine.values.subarray(0, count)];
}

function surveyed(family, params, limit) {
  const recurrence = recurrenceOf(family, params);
  const sequence = new Sequence(recurrence.engine(defaultContext()));
  while (sequence.length < limit && sequence.period === null) sequence.advance(limit);
  if (sequence.period === null) sequence.search();
  return { sequence, ...recurrence.survey(limit, sequence.engine, sequence.period) };
}

function plain(count, options) {
  const g = [];
  for (let n = 0; n < count; n++) {
    const seen = new Set(options(n, g));
    for (g[n] = 0; seen.has(g[n]); ) g[n]++;
  }
  return g;
}

const hexadecimalRule = (digits) =>
  function* (n, g) {
    for (const [place, digit] of digits.entries()) {
      const rest = n - place - 1;
      if (digit & 1 && rest === 0) yield 0;
      if (digit & 2 && rest > 0) yield g[rest];
      for (let a = 1; a < rest; a++) {
        if (digit & 4) yield g[a] ^ g[rest - a];
        for (let b = a; digit & 8 && a + 2 * b <= rest; b++) yield g[a] ^ g[b] ^ g[rest - a - b];
      }
    }
  };
const hexadecimalDigits = fc
  .array(fc.nat(15), { minLength: 1, maxLength: 3 })
  .filter((digits) => digits.at(-1) > 0 && digits.some((digit) => digit & 8));
const codeOf = (digits) => `.${digits.map((digit) => digit.toString(16)).join("")}`;
const sets = fc
  .uniqueArray(fc.integer({ min: 1, max: 25 }), { minLength: 1, maxLength: 5 })
  .map((set) => set.sort((a, b) => a - b));

test.each(HEXADECIMAL)(
  "%s has period %i, saltus %i",
  async (code, period, saltus, preperiod, first, byAustin) => {
    expect(String(computed("hexadecimal", { code }, 30))).toBe(first);
    const found = surveyed("hexadecimal", { code }, 2000);
    expect(found).toMatchObject({ status: byAustin ? "proved" : "observed", period, saltus, preperiod });
    if (byAustin)
      expect((await certify("hexadecimal", { code })).statement).toMatchObject({ period, saltus, preperiod });
  },
);

test("the pattern of .f6 holds for 1,282 heaps and then fails, so it is never proved", () => {
  const g = computed("hexadecimal", { code: ".f6" }, 1940);
  expect(g.findIndex((value, n) => n >= 604 && g[n + 43] !== value + 32)).toBe(1886);
  expect(surveyed("hexadecimal", { code: ".f6" }, 1900)).toMatchObject({ status: "observed", period: 43 });
});

test.each(TAKE_AWAY)(
  "%s %s has period %i, saltus %i",
  async (family, numbers, period, saltus, preperiod, first) => {
    const params = { set: numbers.split(",").map(Number) };
    expect(String(computed(family, params, 30))).toBe(first);
    expect(surveyed(family, params, 100_000)).toMatchObject({ status: "proved", period, saltus, preperiod });
    expect((await certify(family, params)).statement).toMatchObject({ period, preperiod });
  },
);

test("Grundy's game", () => {
  const g = computed("grundys-game", {}, 100_001);
  expect(String(g.slice(0, 30))).toBe("0,0,0,1,0,2,1,0,2,1,0,2,1,3,2,1,3,2,4,3,0,4,3,0,4,3,0,4,1,2");
  expect([g[1000], g[10_000], g[100_000]]).toEqual([17, 39, 101]);
  const splits = function* (n, known) {
    for (let a = 1; 2 * a < n; a++) yield known[a] ^ known[n - a];
  };
  expect(g.slice(0, 6000)).toEqual(plain(6000, splits));
});

test("the hexadecimal kernel is the plain definition, from any start", () => {
  const property = fc.property(hexadecimalDigits, fc.nat(200), (digits, known) => {
    const g = plain(200, hexadecimalRule(digits));
    expect(computed("hexadecimal", { code: codeOf(digits) }, 200, g.slice(0, known))).toEqual(g);
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test("the take-away kernels are the plain definition, from any start", () => {
  const property = fc.property(sets, fc.boolean(), fc.nat(300), (set, isAllowed, known) => {
    const g = plain(300, (n, before) => before.filter((_, left) => set.includes(n - left) === isAllowed));
    expect(computed(isAllowed ? "subtraction" : "all-but", { set }, 300, g.slice(0, known))).toEqual(g);
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test("a proved period gives the values that are computed far beyond its window", () => {
  const games = fc.oneof(
    hexadecimalDigits.map((digits) => ["hexadecimal", { code: codeOf(digits) }]),
    fc.tuple(fc.constantFrom("subtraction", "all-but"), fc.record({ set: sets })),
  );
  let proved = 0;
  const property = fc.property(games, ([family, params]) => {
    const { status, sequence } = surveyed(family, params, 500);
    if (status !== "proved") return;
    proved++;
    const g = computed(family, params, 2500);
    expect(g.map((_, n) => valueAt(sequence.values, sequence.period, n))).toEqual(g);
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
  expect(proved).toBeGreaterThan(60);
});

test.each([
  ["hexadecimal", { code: ".8b" }],
  ["all-but", { set: [2, 3, 5, 7] }],
  ["subtraction", { set: [1, 4, 10] }],
])("a changed certificate of %s is refused", async (family, params) => {
  const [header, { values }, end] = (await certify(family, params)).lines.map((line) => JSON.parse(line));
  const check = (change, list = values) =>
    checkCertificate([{ ...header, ...change }, { values: list }, end].map((line) => JSON.stringify(line)));
  const { period, preperiod, saltus = 0 } = check({});
  expect(() => check({ period: period + 1 })).toThrow(/period/);
  expect(() => check({ period: 2 * period, saltus: 2 * saltus })).toThrow(/period/);
  expect(() => check({ preperiod: preperiod - 1 })).toThrow(/do not repeat/);
  expect(() => check({ preperiod: preperiod + 1 })).toThrow(/period/);
  expect(() => check({ saltus: saltus + 1 })).toThrow(/do not repeat/);
  expect(() => check({}, values.with(-1, values.at(-1) + 1))).toThrow(/the value of a heap/);
  expect(() => check({}, values.slice(0, -2))).toThrow(/not proved/);
});

test("a true pattern to which no theorem applies is not certified", async () => {
  const values = computed("hexadecimal", { code: ".3f" }, 300);
  const header = { format: "nimber-certificate-1", family: "hexadecimal", params: { code: ".3f" } };
  const lines = [{ ...header, period: 6, preperiod: 0, saltus: 3 }, { values }, { end: true }];
  expect(() => checkCertificate(lines.map((line) => JSON.stringify(line)))).toThrow(/power of two/);
  await expect(certify("hexadecimal", { code: ".3f" }, 300)).rejects.toThrow(/prove no period/);
});
