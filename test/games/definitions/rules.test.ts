// Oracle: the plain mex definition, and the value n mod (k + 1) of taking 1 to k counters.
import fc from "fast-check";
import { expect, test } from "vitest";
import { heapGame, integer, ruleGame } from "../../../games/definitions/index.js";
import { InputError } from "../../../games/input-error.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { plainValue } from "../../../games/solvers/plain.js";
import { PositionTable } from "../../../games/solvers/position-table.js";
import { between, forAll, grundyOf, upTo } from "../families/rules.js";

const takeAway = ruleGame({
  name: "take-away",
  params: { n: integer(0, 1e7), k: integer(1, 9) },
  start: ({ n }) => n,
  options: (n, { k }) => between(1, Math.min(k, n)).map((take) => n - take),
});

/** For each heap, its options: lists of smaller heaps. */
const heapRules = fc
  .array(fc.array(fc.array(fc.nat(), { maxLength: 2 }), { maxLength: 4 }), { minLength: 1, maxLength: 7 })
  .map((heaps) =>
    heaps.map((options, n) => options.map((option) => (n === 0 ? [] : option.map((heap) => heap % n)))),
  );

test("a random game has one value as a heap game, and as a rule game with or without parts", () =>
  forAll(heapRules, async (rules) => {
    const options = (heaps) =>
      heaps.flatMap((heap, at) => rules[heap].map((left) => heaps.toSpliced(at, 1, ...left).sort()));
    const whole = { name: "a", params: { n: integer(0, 9) }, start: ({ n }) => [n], options };
    const games = [
      ruleGame(whole),
      ruleGame({ ...whole, parts: (heaps) => heaps.map((heap) => [heap]) }),
      heapGame({ name: "a", options: (n) => rules[n] }),
    ];
    for (const game of games) {
      for (const n of upTo(rules.length).reverse()) {
        expect(await grundyOf(game, { n })).toBe(plainValue([n], options, String));
        const wins = options([n]).filter((option) => plainValue(option, options, String) === 0);
        const { moves, complete } = await game.winningMoves({ n }, defaultContext());
        expect([moves.length, complete]).toEqual([new Set(wins.map(String)).size, true]);
      }
    }
  }));

test("two positions share an entry only if they are equal, and each comes back whole", () => {
  const json = fc
    .jsonValue({ maxDepth: 3 })
    .map((value) => JSON.stringify(value, (_, part) => (typeof part === "number" ? part % 2 ** 53 : part)));
  const near = [
    "1",
    '"1"',
    "[1]",
    "[[1]]",
    "[[],1]",
    "[[1],[]]",
    '{"a":1}',
    '[["a",1]]',
    "null",
    "0",
    "false",
    "[]",
    '""',
    "{}",
    "-1",
    "268435456",
    "0.5",
  ];
  const [table, entries] = [new PositionTable(), new Map()];
  for (const text of [...near, ...fc.sample(json, { seed: 7, numRuns: 3000 }), ...near]) {
    const entry = table.enter(JSON.parse(text), 2 ** 30);
    expect(entry).toBe(entries.get(text) ?? entry);
    expect(JSON.stringify(table.positionAt(entry))).toBe(text);
    entries.set(text, entry);
  }
});

test("a line of play of 300,000 moves needs no call stack", async () => {
  expect(await grundyOf(takeAway, { n: 300_001, k: 2 })).toBe(1);
});

test("a table is kept across positions, but never across a parameter that the rules read", async () => {
  const nodes = [];
  for (const n of [100, 101, 102]) {
    for (const k of [3, 4, 6]) {
      const solution = await takeAway.solve({ n, k }, defaultContext());
      expect(solution.grundy).toBe(n % (k + 1));
      nodes.push(solution.nodes);
    }
  }
  expect(nodes.slice(3)).toEqual([1, 1, 1, 1, 1, 1]);
});

test("a parameter that is read late, or through a copy, still keeps tables apart", async () => {
  const options = (n, params) => between(1, Math.min(n, n > 5 ? { ...params }.k : 1)).map((take) => n - take);
  const params = { k: integer(1, 9) };
  const games = [
    ruleGame({ name: "a", params: { ...params, n: integer(0, 99) }, start: ({ n }) => n, options }),
    heapGame({ name: "a", params, options: (n, own) => options(n, own).map((left) => [left]) }),
  ];
  for (const game of games)
    for (const n of between(0, 12))
      for (const k of [1, 2, 3])
        expect(await grundyOf(game, { k, n })).toBe(plainValue(n, (heap) => options(heap, { k })));
});

test("rules may change the position that they are given, and yield one array again and again", async () => {
  const nim = ruleGame({
    name: "a",
    start: () => [3, 5, 7],
    *options(heaps) {
      for (const [at, size] of [...heaps.entries()]) {
        while (heaps[at]-- > 0) yield heaps;
        heaps[at] = size;
      }
      heaps.length = 0;
    },
  });
  expect(await grundyOf(nim, {})).toBe(1);
  expect((await nim.winningMoves({}, defaultContext())).moves.map(({ leave }) => leave)).toEqual([
    [2, 5, 7],
    [3, 4, 7],
    [3, 5, 6],
  ]);
});

test("a search that is stopped, or is short of memory, gives no value and spoils no later one", async () => {
  const position = { n: 50_002, k: 5 };
  const stopped = await takeAway.solve(position, defaultContext({ keepGoing: () => false }));
  expect(stopped).toMatchObject({ grundy: null, outcome: null, shortfall: "stopped" });
  expect(await takeAway.solve(position, defaultContext({ memoryBytes: 2 ** 20 }))).toMatchObject({
    grundy: null,
    shortfall: "memory-limit",
  });
  expect(await grundyOf(takeAway, position)).toBe(4);

  const heaps = heapGame({ name: "a", options: (n) => (n > 0 ? [[n - 1]] : []) });
  expect(await heaps.solve({ n: 1e6 }, defaultContext({ keepGoing: () => false }))).toMatchObject({
    shortfall: "stopped",
  });
  expect(await heaps.solve({ n: 1e6 }, defaultContext({ memoryBytes: 2 ** 16 }))).toMatchObject({
    shortfall: "memory-limit",
  });
  expect(await grundyOf(heaps, { n: 99_999 })).toBe(1);
});

test("a table that earlier positions have filled makes room", async () => {
  const apart = ruleGame({
    name: "a",
    params: { id: integer(0, 999) },
    start: ({ id }) => [id, 101],
    options: ([id, n]) => (n > 0 ? [[id, n - 1]] : []),
  });
  for (const id of upTo(300)) expect(await grundyOf(apart, { id }, { memoryBytes: 2 ** 17 })).toBe(1);
});

const FILE = { file: "mine.mjs", fingerprint: "f" };

test.each([
  [{ options: (n) => (n === 2 ? n.no.such : [n - 1]) }, /at position 2, options failed: Cannot read/],
  [{ options: (n) => [(n + 1) % 7] }, /at position 4, the rules give the earlier position 5/],
  [{ options: (n) => [2 * n] }, /not exact; does play always end/],
  [{ options: (n) => [n + 1] }, /at position 1048580, .* does play always end/],
  [{ start: () => "x", options: (text) => [`${text}${"x".repeat(100)}`] }, /a position of over 16384/],
  [
    {
      *options(n) {
        yield* [];
        return [n - 1];
      },
    },
    /at position 5, options failed: it is a generator, and returns/,
  ],
  [{ options: () => undefined }, /at position 5, options failed: it gave undefined/],
  [{ options: () => [new Set([1])] }, /at position 5, the rules give a position with a Set in it/],
  [{ options: () => [[Number.NaN]] }, /the number NaN/],
  [{ options: () => [], parts: () => 5 }, /at the start, parts failed/],
  [{ options: () => [], start: () => undefined }, /at the start, .* type undefined/],
  [{ options: () => [], solve: () => -1 }, /solve failed: it gave -1/],
])("a mistake in a rule game is named, with its file and position: %#", async (rules, message) => {
  const game = ruleGame({ name: "mine", start: ({ n }) => n, ...rules }, FILE);
  const error = await game
    .solve({ n: 5 }, defaultContext({ memoryBytes: 2 ** 31 }))
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^mine\.mjs: mine n=5: /);
  expect(error.message).toMatch(message);
});

test.each([[[3]], [[1, -1]], [[1.5]], [2], [["1"]]])("a heap of 3 may not become %j", async (option) => {
  const game = heapGame({ name: "mine", options: (n) => (n === 3 ? [option] : []) }, FILE);
  await expect(game.solve({ n: 5 }, defaultContext())).rejects.toThrow(
    /^mine\.mjs: mine: at a heap of 3, .* smaller than 3/,
  );
});
