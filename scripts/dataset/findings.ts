// The periods and the verdicts, as CSV.

import { claims } from "../../games/claims/registry.js";
import type { Verdict } from "../../games/claims/verdict.js";
import type { Game } from "../../games/definitions/game.js";
import { type Convention, conventionField } from "../../games/definitions/identity.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import { fileStem } from "../certificate-file.js";
import { type Cell, csvCell, csvLines } from "../table/csv.js";
import { CERTIFICATE_FIELDS } from "./certificates.js";
import type { DatasetFolder } from "./folder.js";
import { gameFlags, type Recipe } from "./recipe.js";
import { CONVENTION, csvResource, type Resource, type SchemaField } from "./resource.js";

type Column<Row> = readonly [
  name: string,
  type: SchemaField["type"],
  description: string,
  read: (row: Row) => Cell | undefined,
];

/** JSON, or nothing for what is absent. */
function json(value: unknown): string | undefined {
  return JSON.stringify(value);
}

const PERIOD_COLUMNS: readonly Column<PeriodRecord>[] = [
  ["family", "string", "the game", (row) => row.family],
  ["params", "object", "the parameters that stay fixed", (row) => json(row.params)],
  ["along", "string", "the parameter that runs", (row) => row.along ?? "n"],
  ["status", "string", "proved, observed or none", (row) => row.status],
  ["period", "integer", "the least period", (row) => row.period],
  ["preperiod", "integer", "the first index from which the period holds", (row) => row.preperiod],
  ["saltus", "integer", "what each period adds to the value", (row) => row.saltus],
  ["computed", "integer", "how many values were read", (row) => row.computed],
  ["repeats", "integer", "how many whole periods were observed", (row) => row.repeats],
  [
    "proved_by",
    "string",
    "the octal game whose proof is inherited, after an apostrophe",
    (row) => csvCell(row.provedBy, "code"),
  ],
  ["largest", "integer", "the largest value", (row) => row.largest],
  ["largest_index", "integer", "where it first occurs", (row) => row.largestIndex],
  ["rare_count", "integer", "how many heaps have a rare value, heap 0 among them", (row) => row.rareCount],
  ["last_rare", "integer", "the last of those heaps", (row) => row.lastRare],
  ["shapes", "integer", "how many shapes a chain's moves lead to", (row) => row.shapes],
];

const VERDICT_COLUMNS: readonly Column<Verdict>[] = [
  ["claim", "string", "its name in nimber verify", (row) => row.claim],
  ["verdict", "string", "holds (over the range), refuted, vacuous or incomplete", (row) => row.verdict],
  ["cases", "integer", "how many cases met the premise", (row) => row.cases],
  ["range", "string", "what was checked", (row) => row.range],
  ["counterexample", "object", "the smallest; graphs are in graph6", (row) => json(row.counterexample)],
  ["observed", "object", "the values found there", (row) => json(row.observed)],
  ["restricted", "object", "the smallest counterexample of each special kind", (row) => json(row.restricted)],
  ["reason", "string", "why a case could not be decided", (row) => row.reason],
  ["statement", "string", "the claim", (row) => row.statement],
];

function writeCsv<Row>(
  folder: DatasetFolder,
  name: string,
  about: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): Resource[] {
  if (rows.length === 0) return [];
  const path = `data/${name}.csv`;
  const cells = rows.map((row) => columns.map(([, , , read]) => read(row) ?? null));
  folder.append(path, csvLines([columns.map(([name]) => name), ...cells]));
  return [
    csvResource(
      path,
      about,
      columns.map(([name, type, description]) => ({ name, type, description })),
    ),
  ];
}

export interface PublishedPeriod extends PeriodRecord {
  readonly game: Game;
  readonly certificate?: string | null;
}

/** The periods of one convention. */
export function writePeriods(
  folder: DatasetFolder,
  recipe: Recipe,
  periods: readonly PublishedPeriod[],
  convention: Convention,
  isCertified: boolean,
): Resource[] {
  for (const { game, family, params, along, range, computed, reason } of periods) {
    const fixed = Object.entries(params).flatMap(([name, value]) => [`--${name}`, `${value}`]);
    recipe.run(
      "period",
      family,
      ...fixed,
      ...(range === undefined
        ? ["--limit", Math.max(computed, 1)]
        : reason === undefined
          ? [`--${along}`, range]
          : []),
      ...gameFlags(game),
    );
  }
  const column = (
    { name, type, description }: SchemaField,
    read: Column<PublishedPeriod>[3],
  ): Column<PublishedPeriod> => [name, type, description, read];
  const [certified, certificate] = CERTIFICATE_FIELDS;
  const marks = [
    column(certified, (row) => String(Boolean(row.certificate))),
    column(certificate, (row) => row.certificate),
  ];
  const isMisere = convention === "misere";
  const columns = [
    ...PERIOD_COLUMNS,
    ...(isMisere ? [column(CONVENTION, () => convention)] : []),
    ...(isCertified ? marks : []),
  ];
  const about = `the periods of sequences${isMisere ? " in misère play" : ""}`;
  return writeCsv<PublishedPeriod>(
    folder,
    fileStem({ name: "periods", convention }),
    about,
    columns,
    periods,
  ).map((resource) => (isCertified ? { ...resource, certifies: conventionField(convention) } : resource));
}

export function writeVerdicts(
  folder: DatasetFolder,
  recipe: Recipe,
  verdicts: readonly Verdict[],
): Resource[] {
  // A user's own claim needs its file, which the store does not keep.
  for (const { claim, bounds } of verdicts.filter(({ claim }) => claims.some(({ id }) => id === claim))) {
    recipe.run(
      "verify",
      claim,
      ...Object.entries(bounds).flatMap(([name, value]) => ["--bound", `${name}=${value}`]),
    );
  }
  return writeCsv(folder, "verdicts", "checks of claims on every small case", VERDICT_COLUMNS, verdicts);
}
