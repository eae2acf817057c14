// Oracles: the rows of published.ts; the general search and the plain mex definition on the same graphs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeCertificate } from "../../../games/certificates/certify.js";
import { checkCertificate } from "../../../games/certificates/checker/check.js";
import { rulesIn } from "../../../games/certificates/own-rules.js";
import { chainGraph, playedGraph } from "../../../games/chains/chain.js";
import { ChainEngine } from "../../../games/chains/engine.js";
import { systemOf } from "../../../games/chains/system.js";
import { Catalogue } from "../../../games/definitions/catalogue.js";
import { chainGame } from "../../../games/definitions/chain-game.js";
import { familyNamed } from "../../../games/families/registry.js";
import { plainHeapValues } from "../../../games/octal/plain.js";
import { OpenShapes } from "../../../games/sequences/recurrence.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { solveGraph } from "../../../games/solvers/graph.js";
import { plainGrundy } from "../../../games/solvers/plain.js";
import { CHAINS } from "./published.js";

const gameOf = (chain) =>
  chainGame({ name: "own", chain: () => chain }, { file: "own.mjs", fingerprint: "0123456789abcdef" });
const at = async (game, params) => (await game.solve(params, defaultContext())).grundy;
const check = (game, lines) => checkCertificate(lines, rulesIn(new Catalogue([game])));

async function engineOf(chain, cells) {
  const engine = new ChainEngine(await systemOf(chain, defaultContext()));
  while (engine.length < cells) engine.advance(cells);
  return engine;
}

test.each(CHAINS)(
  "%s has period %i from %i, with a certificate",
  async (_, period, preperiod, first, chain) => {
    const game = gameOf(chain);
    const { lines } = await makeCertificate(game, {}, defaultContext());
    expect(check(game, lines)).toMatchObject({ period, preperiod });
    const { values } = await engineOf(chain, 2000);
    expect(String(values.subarray(0, 20))).toBe(first);
    const far = 1990 + period * 10 ** 7;
    expect(await at(game, { n: far })).toBe(values[1989]);
  },
);

const pairs = (a, b, maxLength) =>
  fc.array(fc.tuple(fc.nat(a - 1), fc.nat(b - 1)), { maxLength, size: "max" });
const piece = (order) =>
  pairs(order, order, 2 * order).map((edges) => ({ order, edges: edges.filter(([a, b]) => a !== b) }));
const end = (cell, isLeft) =>
  fc.option(
    fc
      .integer({ min: 1, max: 3 })
      .chain((order) => fc.tuple(piece(order), isLeft ? pairs(order, cell, 3) : pairs(cell, order, 3)))
      .map(([own, link]) => ({ ...own, link })),
    { nil: undefined, freq: 3 },
  );
const chains = (take) =>
  fc.integer({ min: 1, max: 3 }).chain((order) =>
    fc.record({
      cell: piece(order),
      link: pairs(order, order, order + 1),
      left: end(order, true),
      right: end(order, false),
      take: fc.constant(take),
    }),
  );

test.each(["vertices", "edges"])(
  "random chains whose moves take %s agree with the general search, and with the checker",
  async (take) => {
    let closed = 0;
    const property = fc.asyncProperty(chains(take), async (chain) => {
      const engine = await engineOf(chain, 9).catch((error) =>
        error instanceof OpenShapes ? null : Promise.reject(error),
      );
      if (engine === null) return;
      closed++;
      for (let cells = 1; cells <= 9; cells++) {
        const graph = playedGraph(chain, chainGraph(chain, cells));
        if (graph.order > 34) break;
        const expected =
          graph.order <= 14 ? plainGrundy(graph) : (await solveGraph(graph, defaultContext())).grundy;
        expect(engine.values[cells - 1], `${cells} cells`).toBe(expected);
      }
      // The checker marks every split, where the kernel marks some and searches for the rest.
      if (engine.system.shapes.length > 40) return;
      const game = gameOf(chain);
      expect(check(game, (await makeCertificate(game, { n: 300 }, defaultContext())).lines).grundy).toBe(
        await at(game, { n: 300 }),
      );
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
    expect(closed).toBeGreaterThan(25);
  },
);

test("a long chain without a period has the values of its octal game", async () => {
  // The square of a path on 2n vertices is the move-graph of .007 on 2n + 2 counters.
  const link = [
    [0, 0],
    [1, 0],
    [1, 1],
  ];
  const { values } = await engineOf({ cell: { order: 2, edges: [[0, 1]] }, link }, 1500);
  const heaps = plainHeapValues(".007", 3003);
  expect([...values]).toEqual([...values.keys()].map((index) => heaps[2 * index + 4]));
});

test("an engine goes on from another's state, and passes over values that come without it", async () => {
  const chain = familyNamed("ladder").chain({});
  const [whole, part, next] = [
    await engineOf(chain, 400),
    await engineOf(chain, 150),
    await engineOf(chain, 0),
  ];
  next.append(part.values);
  next.append(part.values, (await engineOf(CHAINS[7][4], 150)).stateFrom(0));
  expect(next.length).toBe(0);
  next.append(part.values, part.stateFrom(0));
  expect(next.length).toBe(150);
  while (next.length < 400) next.advance(400);
  expect(next.stateFrom(0)).toEqual(whole.stateFrom(0));
});

const GRID = {
  cell: {
    order: 3,
    edges: [
      [0, 1],
      [1, 2],
    ],
  },
  link: [
    [0, 0],
    [1, 1],
    [2, 2],
  ],
};

test("the shapes of the 3 x n grid do not close, so it is searched", async () => {
  await expect(systemOf(GRID, defaultContext())).rejects.toThrow(/does not cut the chain/);
  expect(await at(gameOf(GRID), { n: 5 })).toBe(plainGrundy(chainGraph(GRID, 5)));
  await expect(makeCertificate(gameOf(GRID), {}, defaultContext())).rejects.toThrow(/shapes do not close/);
});

test.each([
  [{ ...GRID, link: [[0, 3]] }, /link has \[0,3\], which names a missing vertex/],
  [{ ...GRID, left: { order: 1, edges: [], link: [[2, 0]] } }, /left.link has \[2,0\]/],
  [{ ...GRID, right: { order: 1, edges: [], link: [[0, 2]] } }, /right.link has \[0,2\]/],
  [{ cell: { order: 17, edges: [] }, link: [] }, /cell has 17 vertices; it may have 1 to 16/],
  [{ cell: { order: 1, edges: [[0, 0]] }, link: [] }, /has a loop/],
  [{ cell: GRID.cell, links: [] }, /has "links"/],
  [undefined, /the chain must be/],
])("a faulty chain is refused: %j", async (chain, message) => {
  await expect(async () => gameOf(chain).solve({ n: 2 }, defaultContext())).rejects.toThrow(message);
});

test("a certificate with another period, preperiod, value or shape is refused", async () => {
  const { lines } = await makeCertificate(familyNamed("spider"), { a: 1, b: 3 }, defaultContext());
  const edited = (index, edit) => {
    const line = JSON.parse(lines[index]);
    return lines.with(index, JSON.stringify({ ...line, ...edit(line) }));
  };
  expect(checkCertificate(lines)).toMatchObject({ period: 34, preperiod: 121 });
  const cut = lines.map((text) => {
    const line = JSON.parse(text);
    return JSON.stringify(line.values ? { ...line, values: line.values.slice(0, -1) } : line);
  });
  for (const [forged, reason] of [
    [edited(0, () => ({ period: 17 })), /do not repeat/],
    [edited(0, () => ({ period: 68, joint: [68, 311] })), /not proved/],
    [edited(0, () => ({ preperiod: 120 })), /do not repeat/],
    [edited(0, () => ({ preperiod: 122 })), /starts before/],
    [edited(0, () => ({ joint: [34, 121] })), /a shape does not repeat/],
    [edited(0, () => ({ params: { a: 1, b: 4 } })), /not listed/],
    [edited(2, ({ values }) => ({ values: values.with(400, values[400] ^ 1) })), /value with/],
    [edited(2, ({ left }) => ({ left: { ...left, order: left.order + 1 } })), /not listed/],
    [lines.toSpliced(2, 1), /not listed/],
    [cut, /not proved/],
  ])
    expect(() => checkCertificate(forged)).toThrow(reason);
});
