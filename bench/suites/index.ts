import { board, positionRow } from "../solve-rows.js";
import type { Scale, Suite } from "../suite.js";
import { sweepRow } from "../sweep-rows.js";
import { budgets, largeTable } from "./budgets.js";
import { cache } from "./cache.js";
import { certificates } from "./certificates.js";
import { misere, misereReference } from "./misere.js";
import { mixed, tableBytes } from "./mixed.js";
import { octal, octalLong, octalParallel, octalRecord, octalSurvey, proofRow, sequenceRow } from "./octal.js";
import { ownGames } from "./own-games.js";
import { allGraphs, manyWorkers, oneHardPosition, publish, spread, spreadSets, throughput } from "./scale.js";
import { chomp, cram, cramHard, grid, queens, records, relabelled, shapes } from "./search.js";
import { sequences } from "./sequences.js";
import { extend, reference } from "./tables.js";

function quick(): Suite {
  const positions = [
    board("cram", 4, 9),
    board("cram", 5, 7),
    board("chomp", 10, 10),
    board("grid", 3, 20),
    { family: "queens", params: { n: 10 } },
    { family: "petersen", params: { n: 20, k: 2 } },
  ];
  return {
    about:
      "A fixed set, on one thread. A change in nodes is a change in the search; one in time alone may be noise.",
    rows: [
      ...positions.map(positionRow),
      proofRow(".16"),
      sequenceRow(".6", 16, { threads: 1 }, true),
      sweepRow("every graph on 8 vertices", "graph --order 8", { threads: 1 }),
    ],
    targets: [],
  };
}

export const SUITES: Readonly<Record<string, (scale: Scale) => Suite>> = {
  quick,
  mixed,
  "table-bytes": tableBytes,
  cram,
  "cram-hard": cramHard,
  records,
  chomp,
  grid,
  queens,
  relabelled,
  shapes,
  cache,
  budgets,
  "large-table": largeTable,
  octal,
  "octal-parallel": octalParallel,
  "octal-long": octalLong,
  "octal-survey": octalSurvey,
  "octal-record": octalRecord,
  sequences,
  misere,
  "misere-reference": misereReference,
  "all-graphs": allGraphs,
  "one-position": oneHardPosition,
  spread,
  "spread-sets": spreadSets,
  workers: manyWorkers,
  throughput,
  publish,
  certificates,
  "own-games": ownGames,
  reference,
  extend,
};
