// Oracle: the plain solver; queens from OEIS A344227; Kayles has period 12 from heap 71; A033995 and A000055 count
// bipartite graphs and trees.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  families,
  fromEdges,
  graphsOfOrder,
  InputError,
  observePeriod,
  period,
  plainGrundy,
  provePeriod,
  publish,
  solve,
  status,
  sweep,
  table,
  writeTable,
} from "../../index.js";
import { tempPath } from "../support/folders.js";

test("solve takes numbers, ranges and tuples", async () => {
  expect((await solve("queens", { n: "1..8" })).map((row) => row.grundy)).toEqual([1, 1, 2, 1, 3, 1, 2, 3]);
  const [nim] = await solve("nim", { heaps: [3, 4, 5] }, { moves: true });
  expect(nim).toMatchObject({
    family: "nim",
    params: { heaps: [3, 4, 5] },
    grundy: 2,
    outcome: "N",
    movesComplete: true,
  });
  expect(nim.moves).toHaveLength(1);
  await expect(solve("queens", { n: 0 })).rejects.toBeInstanceOf(InputError);
  await expect(solve("octal", { code: 0.07, n: 3 })).rejects.toThrow("in quotes");
});

test("solve stops when its signal does", async () => {
  await expect(solve("cram", { rows: 9, cols: 9 }, { signal: AbortSignal.timeout(500) })).rejects.toThrow(
    /abort/,
  );
});

test("every family can be swept, and its table read back as solve gives it", async () => {
  const db = tempPath();
  const small = {
    n: 5,
    rows: "2..3",
    cols: 3,
    heaps: [1, 2],
    a: 4,
    b: "1..3",
    code: ".77",
    head: 4,
    legs: 2,
    set: [2, 3],
  };
  for (const family of families) {
    const names = family.forms[0]?.map(({ name }) => name).filter((name) => name in small);
    const args = family.input
      ? { order: "1..4" }
      : Object.fromEntries(names.map((name) => [name, small[name]]));
    expect(await sweep(family.name, args, { db, threads: 1 })).toMatchObject({ state: "done", failed: 0 });
    const values = (rows) => Object.fromEntries(rows.map((row) => [JSON.stringify(row.params), row.grundy]));
    const solved = await solve(family.name, args, { threads: 1 });
    expect(values(await table(family.name, args, { db })), family.name).toEqual(values(solved));
    if (!family.moveGraph || ["octal", "forest", "superset"].includes(family.name)) continue;
    for (const { params, grundy } of solved) expect(grundy).toBe(plainGrundy(family.moveGraph(params).graph));
  }
  expect((await status({ db })).runs).toHaveLength(families.length);
});

test("solve, sweep and table take graphs that are in memory", async () => {
  const star = fromEdges(4, [
    [0, 1],
    [0, 2],
    [0, 3],
  ]);
  const graphs = [
    star,
    fromEdges(
      3,
      [
        [0, 1],
        [1, 2],
      ],
      true,
    ),
    ...graphsOfOrder(4),
  ];
  const expected = graphs.map(plainGrundy);
  const values = (rows) => rows.map(({ grundy }) => grundy);
  expect(values(await solve("graph", { input: star }))).toEqual([1]);
  expect(values(await solve("graph", { input: graphs.values() }))).toEqual(expected);
  const db = tempPath();
  expect(await sweep("graph", { input: graphs }, { db })).toMatchObject({ state: "done", done: 12 });
  expect(values(await table("graph", { input: graphs }, { db }))).toEqual(expected);
  expect(
    values(
      await solve("hackenbush", {
        input: {
          order: 2,
          edges: [
            [0, 1],
            [1, 1],
            [1, 1],
            [1, 1],
          ],
        },
      }),
    ),
  ).toEqual([2]);
  await expect(solve("graph", { input: [star, { order: 2, edges: [[0, 2]] }] })).rejects.toThrow(
    "graph 2 of the input: the edge [0,2]",
  );
});

test("an option that no command knows is refused, and another command's is not", async () => {
  await expect(solve("nim", { heaps: [1] }, { timelimit: 1 })).rejects.toThrow('unknown option "timelimit"');
  await expect(status({ database: "a.db" })).rejects.toBeInstanceOf(InputError);
  expect(
    await solve("nim", { heaps: [1] }, { until: "8h", ownThread: true, other: undefined }),
  ).toMatchObject([{ grundy: 1 }]);
});

test("the period finder observes a period, proves an octal game's, and refuses an unknown value", async () => {
  const kayles = (await solve("octal", { code: ".77", n: "0..199" })).map(({ grundy }) => grundy);
  expect(observePeriod(kayles)).toMatchObject({ period: 12, preperiod: 71, saltus: 0 });
  expect([provePeriod(kayles, 2), provePeriod(kayles.slice(0, 160), 2)]).toEqual([
    { period: 12, preperiod: 71 },
    null,
  ]);
  expect(() => observePeriod([0, 1, null])).toThrow("value 2 of the sequence is null");
});

test("wrapped boards and boards with holes never stand in for plain ones", async () => {
  const db = tempPath();
  const text = async (args, format) => {
    const pieces = [];
    await writeTable("cram", args, (piece) => pieces.push(piece), { db, format });
    return pieces.join("");
  };
  await sweep("cram", { rows: 1, cols: "3..4" }, { db });
  const plain = "rows,cols,grundy,outcome,status\n1,3,1,N,solved\n1,4,2,N,solved\n";
  expect(await text({}, "csv")).toBe(plain);
  await sweep("cram", { rows: 1, cols: "3..4", wrap: "cols" }, { db });
  await sweep("cram", { board: "XX./.xx" }, { db });
  expect(await text({ rows: 1 }, "csv")).toBe(plain);
  expect(await text({ rows: 1, wrap: "cols" }, "bfile")).toBe("3 1\n4 0\n");
  expect(await text({}, "csv")).toContain(",,,xx./.xx,2,N");
  const { files, out } = await publish({ db, out: tempPath("out") });
  expect(files).toEqual(
    expect.arrayContaining(["b-files/cram-rows-1.txt", "b-files/cram-rows-1-wrap-cols.txt"]),
  );
  expect(readFileSync(`${out}/regenerate.sh`, "utf8")).toContain(
    "sweep cram --rows 1 --cols 3..4 --wrap cols",
  );
  expect(await period("cram", { rows: 1, wrap: "cols" }, { db })).toMatchObject([
    { status: "none", params: { wrap: "cols" } },
  ]);
});

test("--only narrows a sweep, and a table", async () => {
  const db = tempPath();
  expect(await sweep("arc-kayles", { order: "1..6", only: "bipartite" }, { db })).toMatchObject({ done: 61 });
  expect(await table("arc-kayles", { only: "trees" }, { db })).toHaveLength(14);
});
