// Oracle: the plain misère definition on each game's own rules, with no splitting into parts. The genera of heaps to 20
// are CGSuite's (A. N. Siegel), and the later ones were found by an exhaustive search that shares no code with nimber.
import { expect, test } from "vitest";
import { heapGame, integer, ruleGame } from "../../../games/definitions/index.js";
import { playedAs } from "../../../games/definitions/misere-game.js";
import { BUILT_IN_GAMES } from "../../../games/families/registry.js";
import { plainMisereValue } from "../../../games/misere/plain.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { mex, plainValue } from "../../../games/solvers/plain.js";
import { positionsIn } from "../../../producer/enumerate.js";
import { select } from "../../../producer/selection.js";
import { SMALL } from "../definitions/small-positions.js";
import { seeded, upTo } from "../solvers/graph-specimens.js";

const MISERE = BUILT_IN_GAMES.under("misere");
const context = defaultContext({ memoryBytes: 2 ** 26 });

test.each(MISERE.games.map(({ name }) => name))(
  "%s has the plain misère values and winning moves",
  async (name) => {
    const game = MISERE.named(name);
    for (const params of SMALL[name].flatMap((args) => [...positionsIn(select(game, args))])) {
      const rules = game.rules(params);
      const plain = (position) => plainMisereValue(position, rules.options, JSON.stringify);
      const place = JSON.stringify(params);
      // Normal play in between leaves its tables on this thread.
      const normal = await BUILT_IN_GAMES.named(name).solve(params, context);
      expect(normal.grundy, place).toBe(plainValue(rules.start, rules.options, JSON.stringify));
      expect((await game.solve(params, context)).grundy, place).toBe(plain(rules.start));

      const wins = [...rules.options(rules.start)].flatMap((option, index) =>
        plain(option) === 0 ? rules.move(rules.start, option, index).text : [],
      );
      const { moves, complete, strategy } = await game.winningMoves(params, context);
      expect(new Set(moves.map(({ text }) => text)), place).toEqual(new Set(wins));
      expect({ complete, strategy }).toEqual({ complete: true, strategy: undefined });
    }
  },
);

/** Eight exponents, from the definition. A nim heap of k is written -k. Gives the genus of any heaps of one game. */
function plainGenus(options) {
  const optionsOf = (heap) => (heap < 0 ? upTo(-heap).map((left) => (left ? [-left] : [])) : options(heap));
  const moves = (all) =>
    all.flatMap((heap, at) =>
      heap === all[at - 1]
        ? []
        : optionsOf(heap).map((left) => all.toSpliced(at, 1, ...left).sort((a, b) => a - b)),
    );
  const known = new Map();
  const value = (all) => {
    const key = String(all);
    if (!known.has(key)) {
      const values = moves(all).map(value);
      known.set(key, values.length === 0 ? 1 : mex(values));
    }
    return known.get(key);
  };
  return (heaps) => {
    const exponents = upTo(8).map((twos) => value([...Array(twos).fill(-2), ...heaps]));
    while (exponents.length > 2 && exponents.at(-1) === exponents.at(-3)) exponents.pop();
    return `${plainValue(heaps, moves, String)}^${exponents.join("")}`;
  };
}

/** Each heap has a few options, of up to two smaller heaps. */
function randomOptions(random, heaps) {
  const below = (bound) => Math.floor(random() * bound);
  return upTo(heaps).map((heap) =>
    upTo(heap === 0 ? 0 : 1 + below(4)).map(() => {
      const left = below(heap);
      return random() < 0.3 ? [left, below(heap - left)] : [left];
    }),
  );
}

test("heaps and sums of heaps of random games have their plain genus", async () => {
  const random = seeded(11);
  const genera = new Set();
  for (let round = 0; round < 40; round++) {
    const table = randomOptions(random, 12);
    const options = (heap) => table[heap].map((left) => left.filter((each) => each > 0));
    const expected = plainGenus(options);
    const game = playedAs(heapGame({ name: "random", options }), "misere");
    for (const heaps of [[11], [10], [8], [5, 7], [3, 4, 4]]) {
      const { grundy, genus } = await game.solve(heaps.length > 1 ? { heaps } : { n: heaps[0] }, context);
      expect(genus, JSON.stringify([table, heaps])).toBe(expected(heaps));
      expect(String(grundy)).toBe(genus[2]);
      genera.add(genus);
    }
  }
  expect(genera.size).toBeGreaterThan(10);
});

test("exponents that alternate for a while are not taken to do so for ever", async () => {
  const [octal, params] = [MISERE.named("octal"), { code: ".734", n: 11 }];
  const { options } = octal.rules(params);
  expect(plainGenus((heap) => [...options([heap])])([11])).toBe("3^131431");
  expect((await octal.solve(params, context)).genus).toBe("3^131431");
});

test("sums of random games with parts have their plain value", async () => {
  const random = seeded(12);
  for (let round = 0; round < 50; round++) {
    const table = randomOptions(random, 16);
    const options = (heaps) =>
      heaps.flatMap((heap, at) =>
        table[heap].map((left) =>
          heaps
            .toSpliced(at, 1, ...left)
            .filter(Boolean)
            .sort(),
        ),
      );
    const definition = {
      name: "random",
      params: { a: integer(0, 15), b: integer(0, 15), c: integer(0, 15) },
      start: ({ a, b, c }) => [a, b, c],
      options,
      parts: (heaps) => heaps.map((heap) => [heap]),
    };
    const game = playedAs(ruleGame(definition), "misere");
    for (const [a, b, c] of [
      [15, 0, 0],
      [14, 13, 0],
      [12, 12, 5],
      [11, 9, 7],
    ])
      expect((await game.solve({ a, b, c }, context)).grundy, JSON.stringify(table)).toBe(
        plainMisereValue([a, b, c], options, String),
      );
  }
});

test.each([
  [
    ".77",
    `0^120 1^031 2^20 3^31 1^031 4^146 3^31 2^20 1^13 4^046 2^20 6^46 4^046 1^13 2^20 7^57 1^13 4^64
    3^31 2^20 1^031 4^64 6^46 7^57 4^64 1^731 2^20 8^8(10) 5^75 4^64 7^57 2^20 1^13`,
  ],
  [
    ".07",
    `0^120 0^120 1^031 1^031 2^20 0^120 3^31 1^031 1^031 0^120 3^1431 3^31 2^0520 2^20 4^146 0^120 5^057
    2^0520 2^20 3^1431 3^31 0^02 1^031 1^13 3^1431 0^31 2^0520 1^431 1^13 0^120 4^0564 5^057 2^20`,
  ],
])("the heaps of %s have the known genera", async (code, genera) => {
  const found = [];
  for (const n of upTo(33)) found.push((await MISERE.named("octal").solve({ code, n }, context)).genus);
  expect(found).toEqual(genera.split(/\s+/));
});

test("a heap that is too hard has no value", async () => {
  const solve = (changes) => MISERE.named("octal").solve({ code: ".07", n: 400 }, { ...context, ...changes });
  expect(await solve({ memoryBytes: 2 ** 22 })).toMatchObject({ grundy: null, shortfall: "memory-limit" });
  const smaller = await MISERE.named("octal").solve(
    { code: ".07", n: 30 },
    { ...context, memoryBytes: 2 ** 22 },
  );
  expect(smaller.genus).toBe("4^0564");
  expect(await solve({ keepGoing: () => false })).toMatchObject({ grundy: null, shortfall: "stopped" });
});

test("Nim's rule agrees with the search on any heaps", async () => {
  const nim = MISERE.named("nim");
  const searched = playedAs(
    heapGame({ name: "any", options: (n) => upTo(n).map((left) => [left]) }),
    "misere",
  );
  for (const index of upTo(5 ** 3)) {
    const heaps = [index % 5, Math.floor(index / 5) % 5, Math.floor(index / 25)];
    const [ours, theirs] = [await nim.solve({ heaps }, context), await searched.solve({ heaps }, context)];
    expect([ours.grundy, ours.genus]).toEqual([theirs.grundy, theirs.genus]);
    const wins = async (game) =>
      (await game.winningMoves({ heaps }, context)).moves.map(({ heap, take }) => [heap, take]);
    expect(await wins(nim), String(heaps)).toEqual(await wins(searched));
  }
});
