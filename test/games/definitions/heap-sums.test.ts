// Oracle: the plain mex definition on the whole list of heaps, with no XOR.
import fc from "fast-check";
import { expect, test } from "vitest";
import { familyNamed } from "../../../games/families/registry.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { plainGrundy, plainValue } from "../../../games/solvers/plain.js";
import { forAll } from "../families/rules.js";

const heapLists = fc.array(fc.nat(7), { minLength: 1, maxLength: 3 });

test.each([
  ["octal", { code: ".137" }],
  ["octal", { code: "4.7" }],
  ["hexadecimal", { code: ".9c" }],
  ["subtraction", { set: [2, 5] }],
  ["all-but", { set: [1, 4] }],
  ["grundys-game", {}],
])("a sum in %s %j has the value and the winning moves of the definition", (name, own) => {
  const game = familyNamed(name);
  const sorted = (heaps) => String(heaps.filter(Boolean).toSorted());
  return forAll(heapLists, async (heaps) => {
    const params = { ...own, heaps };
    const rules = game.rules(params);
    const plain = (position) => plainValue(position, rules.options, sorted);
    expect((await game.solve(params, defaultContext())).grundy).toBe(plain(heaps));
    const wins = [...rules.options(heaps)].flatMap((option, index) =>
      plain(option) === 0 ? rules.move(heaps, option, index).text : [],
    );
    const { moves } = await game.winningMoves(params, defaultContext());
    expect(new Set(moves.map(({ text }) => text))).toEqual(new Set(wins));
  });
});

test("the move-graph of a sum has the sum's value", () =>
  forAll(heapLists, async (heaps) => {
    const [game, params] = [familyNamed("octal"), { code: ".07", heaps }];
    expect(plainGrundy(game.moveGraph(params).graph)).toBe(
      (await game.solve(params, defaultContext())).grundy,
    );
  }));
