// Oracles: published values (Cram: Lemoine and Viennot; 3 x n grids: OEIS A316632 and yuzhouren2000/nodekayles),
// Bouton's theorem, and the same search on its own.
import { expect, test } from "vitest";
import { cramGraph } from "../../../games/families/cram.js";
import { gridGraph } from "../../../games/families/grid.js";
import { fromRelation } from "../../../games/graph/graph.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { solveGraph } from "../../../games/solvers/graph.js";
import { condenseFindings, decodeFindings } from "../../../games/solvers/graph-findings.js";
import { layoutFor } from "../../../kernel/search.js";
import { relabelled, seeded, upTo } from "./graph-specimens.js";

/** Each view is a new object over the same contents, as another process would have. */
function cacheViews() {
  const [entries, packs] = [new Map(), new Map()];
  const view = () => ({
    lookup: async (keys) => keys.map((key) => entries.get(key) ?? null),
    offer: (offered) => {
      for (const entry of offered) entries.set(entry.key, entry);
    },
    loadPack: async (name) => packs.get(name) ?? null,
    savePack: (name, bytes) => packs.set(name, bytes),
  });
  return { entries, packs, view };
}

/**
 * Solvers that take turns in this thread, each with its own table. A turn is the kernel's least run, so that the
 * machine's speed does not set their course. `delivered` may lose findings.
 */
async function solveAsTeam(graph, solvers, { layout = undefined, delivered = () => true } = {}) {
  const boxes = upTo(solvers).map(() => []);
  let going = true;
  return Promise.all(
    boxes.map(async (box, solver) => {
      const trade = (findings) => {
        for (const other of boxes) if (other !== box && delivered()) other.push(findings);
        return box.splice(0);
      };
      const team = { solver, bytesPerSecond: 4e7, tradeMs: 0, trade };
      const solution = await solveGraph(graph, defaultContext({ team, keepGoing: () => going }), layout);
      going = false;
      return solution;
    }),
  );
}

const found = (solutions) => [...new Set(solutions.flatMap(({ grundy }) => grundy ?? []))];

/** A lone solver that keeps what it sends, and starts from a checkpoint. */
async function solveWithLog(graph, checkpoints, changes = {}) {
  const log = [];
  const trade = (findings) => {
    log.push(findings);
    return checkpoints.splice(0);
  };
  const team = { solver: 0, bytesPerSecond: 4e7, trade };
  return { log, ...(await solveGraph(graph, defaultContext({ team, ...changes }))) };
}

test("another process finds a relabelled copy in the cache, and components in its packs", async () => {
  const { entries, packs, view } = cacheViews();
  const board = cramGraph(3, 14);
  const first = await solveGraph(board, defaultContext({ cache: view() }));
  expect(first).toMatchObject({ grundy: 3, usedCache: false });
  expect(entries.size).toBe(1);
  expect(packs.size).toBeGreaterThan(0);

  const copy = await solveGraph(relabelled(board, seeded(3)), defaultContext({ cache: view() }));
  expect(copy).toMatchObject({ grundy: 3, usedCache: true });
  expect(copy.nodes).toBeLessThan(first.nodes / 3);

  entries.clear();
  const fromPacks = await solveGraph(relabelled(board, seeded(4)), defaultContext({ cache: view() }));
  expect(fromPacks).toMatchObject({ grundy: 3, usedCache: true });
  expect(fromPacks.nodes).toBeLessThan(first.nodes / 2);

  // What the cache holds may rest on the shortcut that is switched off.
  const checked = await solveGraph(cramGraph(4, 9), defaultContext({ cache: view(), without: ["pairing"] }));
  expect(checked).toMatchObject({ grundy: 1, usedCache: false });

  for (const bytes of packs.values()) bytes[bytes.length >> 1] ^= 1;
  const damaged = await solveGraph(cramGraph(4, 9), defaultContext({ cache: view() }));
  expect(damaged).toMatchObject({ grundy: 1, usedCache: false });
});

test("the table stays warm only while the cache is the same object", async () => {
  const cache = cacheViews().view();
  const nodes = async (changes) => (await solveGraph(cramGraph(4, 5), defaultContext(changes))).nodes;
  const cold = await nodes({ cache });
  expect(cold).toBeGreaterThan(0);
  expect([await nodes({ cache }), await nodes({}), await nodes({})]).toEqual([0, cold, cold]);
});

test("a team splits the work and finds the same value", async () => {
  const alone = await solveGraph(cramGraph(5, 7), defaultContext());
  const team = await solveAsTeam(cramGraph(5, 7), 3);
  expect(found(team)).toEqual([1]);
  // Three solvers that ignored each other would take three times the nodes.
  expect(team.reduce((sum, { nodes }) => sum + nodes, 0)).toBeLessThan(2 * alone.nodes);
});

test("a team stays exact when findings are lost, tables evict and positions are wide", async () => {
  const random = seeded(5);
  const small = { ...layoutFor(2 ** 24), tableBytes: 2 ** 20 };
  const delivered = () => random() < 0.7;
  expect(found(await solveAsTeam(gridGraph(3, 25), 2, { layout: small, delivered }))).toEqual([3]);
  const wide = { ...layoutFor(2 ** 26), narrowOrder: 12 };
  expect(found(await solveAsTeam(cramGraph(4, 7), 3, { layout: wide, delivered }))).toEqual([3]);
  const heap = fromRelation(upTo(700), (a, b) => a > b, true);
  expect(found(await solveAsTeam(heap, 2, { delivered }))).toEqual([700]);
});

test("a checkpoint saves the work done, on its own graph only", async () => {
  const board = cramGraph(4, 9);
  const whole = await solveWithLog(board, []);
  const checkpoint = condenseFindings(whole.log.slice(0, -2), 200_000);
  expect(checkpoint.length).toBeGreaterThan(190_000);
  expect(checkpoint.length).toBeLessThanOrEqual(200_000);
  expect(decodeFindings(checkpoint).locks).toEqual([]);

  const resumed = await solveWithLog(board, [checkpoint]);
  expect(resumed).toMatchObject({ grundy: 1, usedCache: true });
  expect(resumed.nodes).toBeLessThan(whole.nodes / 2);
  expect(await solveWithLog(cramGraph(5, 6), [checkpoint])).toMatchObject({ grundy: 2, usedCache: false });
});
