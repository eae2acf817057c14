import type { Edge, Graph } from "../../games/graph/graph.js";
import type { Bench, Row } from "../bench.js";
import { chain, completeMultipartite, paleyGraph } from "../graphs.js";
import type { Result } from "../result.js";
import {
  aloneRow,
  board,
  inputOf,
  ONE_THREAD,
  type Position,
  positionRow,
  relabelledRow,
  solveOne,
} from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { sweepRow } from "../sweep-rows.js";
import { againstPeers, atMost, within } from "../targets.js";

/** Rows for boards written as "3x13 5x7". */
function boards(family: string, sizes: string): Row[] {
  return sizes.split(" ").map((size) => {
    const [rows, cols] = size.split("x").map(Number);
    return positionRow(board(family, rows, cols));
  });
}

function queensOf(n: number): Position {
  return { family: "queens", params: { n } };
}

export function cram({ small }: Scale): Suite {
  const rows = boards("cram", small ? "3x6 4x5" : "4x9 3x13 3x14 3x15 5x7 5x8");
  const targets = [
    againstPeers(
      { text: "2 times the peer's speed, by geometric mean", factor: 2, by: "geometric mean" },
      rows,
    ),
    againstPeers(
      { text: "none slower that takes the peer over 1 s", factor: 1, by: "least", peerOver: 1 },
      rows,
    ),
  ];
  return { about: "Cram boards, one thread.", rows, targets };
}

export function cramHard({ small }: Scale): Suite {
  const rows = boards("cram", small ? "3x8 5x5" : "3x17 3x18 5x8 5x9");
  const targets = [
    againstPeers(
      { text: "each 10 times the first peer's speed", factor: 10, by: "least", firstPeers: 1 },
      rows,
    ),
  ];
  return { about: "Hard Cram boards, one thread.", rows, targets };
}

export function records({ small }: Scale): Suite {
  const rows = [
    ...(small ? [7] : [14, 15]).map((n) => positionRow(queensOf(n))),
    ...boards("cram", small ? "3x9" : "3x16 3x19 4x11 7x7 5x10 3x20 4x13"),
  ];
  return {
    about: "The largest published positions that are within reach, on one thread. Give it `--cap 3600`.",
    rows,
    targets: rows.map((row) => within(3600, row)),
  };
}

export function chomp({ small }: Scale): Suite {
  const rows = boards("chomp", small ? "6x6" : "12x12 13x13");
  const targets = [againstPeers({ text: "each 5 times the peer's speed", factor: 5, by: "least" }, rows)];
  return { about: "Chomp, one thread.", rows, targets };
}

export function grid({ small }: Scale): Suite {
  const rows = boards("grid", small ? "3x8" : "3x27 3x30 3x31");
  const targets = [
    againstPeers({ text: "none slower than the first peer", factor: 1, by: "least", firstPeers: 1 }, rows),
    againstPeers({ text: "none slower than the fastest peer", factor: 1, by: "least" }, rows),
  ];
  return { about: "Node-Kayles on grids of three rows, one thread.", rows, targets };
}

export function queens({ small }: Scale): Suite {
  const rows = (small ? [6] : [12, 13]).map((n) => positionRow(queensOf(n)));
  const targets = [againstPeers({ text: "none slower than the peer", factor: 1, by: "least" }, rows)];
  return { about: "Node-Kayles on queens graphs, one thread.", rows, targets };
}

export function relabelled({ small }: Scale): Suite {
  const positions = small
    ? [board("cram", 3, 6), board("grid", 3, 8), queensOf(6)]
    : [board("cram", 5, 8), board("grid", 3, 27), queensOf(12)];
  const pairs = positions.map((position) => [aloneRow(position), relabelledRow(position)]);
  return {
    about: "The same graphs through their families, and relabelled at random through `graph --input`.",
    rows: pairs.flat(),
    targets: pairs.map((pair) =>
      atMost(`${pair[1].name}: at most 3 times as long`, 3, "×", pair, (own, file) => file.wall / own.wall),
    ),
  };
}

const SHAPE_SECONDS: number = 10;
const TRIANGLE: readonly Edge[] = [
  [0, 1],
  [1, 2],
  [2, 0],
];

function shapeRow(name: string, build: () => Graph): Row {
  return {
    name: `${name}, relabelled`,
    repeats: true,
    run: (bench: Bench): Promise<Result> =>
      solveOne(bench, `${inputOf(bench, [build()])} ${ONE_THREAD}`, SHAPE_SECONDS),
  };
}

export function shapes({ small }: Scale): Suite {
  const [long, prime, heaps, side, order] = small ? [12, 13, 1000, 50, 4] : [300, 101, 100_000, 2000, 7];
  const parts = Array.from({ length: long / 12 }, (_, index) => index + 2);
  const rows = [
    relabelledRow({ family: "path", params: { n: long, k: 3 } }, SHAPE_SECONDS),
    shapeRow(`caterpillar, ${long} vertices`, () =>
      chain(
        long / 3,
        3,
        [
          [0, 1],
          [0, 2],
        ],
        [[0, 0]],
      ),
    ),
    shapeRow(`chain of ${long / 3} triangles`, () => chain(long / 3, 3, TRIANGLE, [[1, 0]])),
    relabelledRow(board("grid", 2, long / 2 + 1), SHAPE_SECONDS),
    shapeRow(`complete ${parts.length}-partite graph`, () => completeMultipartite(parts)),
    shapeRow(`${long + 1} separate triangles`, () => chain(long + 1, 3, TRIANGLE, [])),
    shapeRow(`Paley graph ${prime}`, () => paleyGraph(prime)),
    aloneRow(board("cram", 20, 20)),
    sweepRow(`path 1..${heaps}`, `path --n 1..${heaps}`, { threads: 1 }),
    sweepRow(`cycle 3..${heaps}`, `cycle --n 3..${heaps}`, { threads: 1 }),
    aloneRow({ family: "wythoff", params: { a: side, b: side } }),
    sweepRow(`forest, every graph to ${order} vertices`, `forest --order 1..${order}`, { threads: 1 }),
  ];
  return {
    about: "Long thin graphs, wide shallow ones, and the families that have their own tables. One thread.",
    rows,
    targets: [
      atMost(`each within ${SHAPE_SECONDS} s`, SHAPE_SECONDS, " s", rows, (...all) =>
        Math.max(...all.map(({ wall }) => wall)),
      ),
    ],
  };
}
