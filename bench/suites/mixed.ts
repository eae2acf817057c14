import { writeFileSync } from "node:fs";
import { encodeGraph } from "../../games/formats/graph6.js";
import type { Bench, Row } from "../bench.js";
import { mixedPositions } from "../mixed-positions.js";
import type { Result } from "../result.js";
import { aloneRow, board, ONE_THREAD, solveOne } from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { againstPeers, atLeast, atMost } from "../targets.js";

export function mixed({ small, seed }: Scale): Suite {
  const positions = mixedPositions(seed, small);
  const rows = positions.map(({ name, graph }, index): Row => {
    const file = `mixed-${index}.g6`;
    return {
      name,
      race: { work: "graph", holes: { file } },
      run: (bench: Bench): Promise<Result> => {
        writeFileSync(bench.path(file), `${encodeGraph(graph)}\n`);
        return solveOne(bench, `graph --input ${file} ${ONE_THREAD}`);
      },
    };
  });
  const byClass = [...new Set(positions.map(({ kind }) => kind))].map((kind) =>
    againstPeers(
      { text: `${kind}: no slower than any peer`, factor: 1, by: "geometric mean" },
      rows.filter((_, index) => positions[index].kind === kind),
    ),
  );
  const overall = againstPeers(
    {
      text: "3 times the first peer's speed, by geometric mean",
      factor: 3,
      by: "geometric mean",
      firstPeers: 1,
    },
    rows,
  );
  const enough = atLeast("at least 40 positions count", 40, "", rows, (...all) =>
    all.every(({ peers }) => peers?.length) ? all.length : Number.NaN,
  );
  return {
    about: `Nine classes of graphs, drawn from seed ${seed}. One thread. Those count that take the first peer 1 to 30 s.`,
    rows,
    targets: [enough, overall, ...byClass].map((target) => ({ ...target, counts: isOfMiddleSize })),
  };
}

/** Quicker ones time the start-up. */
function isOfMiddleSize({ peers: [first] = [] }: Result): boolean {
  return first === undefined || (first.answer !== null && first.wall >= 1 && first.wall <= 30);
}

export function tableBytes({ small }: Scale): Suite {
  const sizes = small
    ? [[5, 6]]
    : [
        [3, 17],
        [3, 18],
        [5, 8],
        [5, 9],
      ];
  const empty = aloneRow(board("cram", 5, 5));
  const rows = sizes.map(([rows, cols]) => aloneRow(board("cram", rows, cols)));
  return {
    about: "The memory of a search, over that of one that stores next to nothing.",
    rows: [empty, ...rows],
    targets: rows.map((row) =>
      atMost(
        `${row.name}: at most 40 bytes a node`,
        40,
        " bytes",
        [row, empty],
        (full, bare) => (2 ** 20 * (full.peakMiB - bare.peakMiB)) / (full.nodes ?? Number.NaN),
      ),
    ),
  };
}
