import type { Game } from "../../games/definitions/game.js";
import { conventionField } from "../../games/definitions/identity.js";
import { BFile, indexOf } from "./b-file.js";
import { csvCell, csvLines } from "./csv.js";
import { sheetsOf } from "./layouts.js";
import { type Batches, paramColumns, type TableRow } from "./row.js";
import { type Sheet, sheetAsLatex, sheetAsText } from "./sheet.js";
import { summarise, summarySheets } from "./summary.js";

export const TABLE_FORMATS = ["text", "csv", "jsonl", "bfile", "latex"] as const;
export type TableFormat = (typeof TABLE_FORMATS)[number];

export interface Table {
  readonly family: Game;
  /** In parameter order. Called once for a family of graphs, which may come down a pipe; else maybe more. */
  rows(): Batches<TableRow>;
  /** The parameters that may differ from row to row. */
  readonly open: readonly string[];
  /** Whether rows were picked by a condition, which would leave a grid full of holes. */
  readonly filtered: boolean;
  readonly showsGenus?: boolean;
  note(message: string): void;
}

/** The table in pieces of text. */
export async function* renderTable(table: Table, format: TableFormat): AsyncGenerator<string> {
  const { family, rows, showsGenus } = table;
  if (format === "jsonl") {
    for await (const batch of rows()) yield jsonLines(batch);
  } else if (format === "csv") {
    const columns = paramColumns(family);
    const more = [
      ...(family.convention === "misere" ? (["convention"] as const) : []),
      ...(showsGenus ? (["genus"] as const) : []),
    ];
    let header = csvLines([[...columns.map(({ name }) => name), "grundy", "outcome", "status", ...more]]);
    for await (const batch of rows()) {
      const cells = batch.map(({ params, grundy, outcome, status, ...row }) => [
        ...columns.map(({ name, kind }) => csvCell(params[name], kind)),
        grundy,
        outcome,
        status ?? "solved",
        ...more.map((name) => row[name] ?? null),
      ]);
      yield header + csvLines(cells);
      header = "";
    }
    yield header;
  } else if (format === "bfile") {
    const file = new BFile(await indexOf(family, table.open, rows));
    for await (const batch of rows()) {
      yield batch.map((row) => file.line(row)).join("");
      if (file.gap) return table.note(`the b-file ${file.gap}`);
    }
  } else {
    yield* renderSheets(
      sheetsOf(family, rows, table.filtered || showsGenus ? null : table.open, showsGenus),
      format,
      family,
    );
  }
}

export async function* renderSummary(
  table: Table,
  format: Exclude<TableFormat, "bfile">,
): AsyncGenerator<string> {
  const summary = await summarise(table.rows());
  if (format === "jsonl") {
    yield jsonLines(summary.map((row) => ({ ...row, ...conventionField(table.family.convention) })));
  } else if (format === "csv") {
    const named = conventionField(table.family.convention);
    yield csvLines([
      ["directed", "order", "grundy", "count", "smallest", "edges", ...Object.keys(named)],
      ...summary.map((row) => [
        `${row.directed}`,
        row.order,
        row.grundy,
        row.count,
        `${row.smallest.graph}`,
        row.edges,
        ...Object.values(named),
      ]),
    ]);
  } else {
    yield* renderSheets(summarySheets(summary), format, table.family);
  }
}

function jsonLines(rows: readonly object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

async function* renderSheets(
  sheets: AsyncIterable<Sheet> | Iterable<Sheet>,
  format: "text" | "latex",
  { convention }: Game,
): AsyncGenerator<string> {
  let anyBefore = false;
  for await (const each of sheets) {
    const sheet = {
      ...each,
      caption: [convention === "misere" && "misère play", each.caption].filter(Boolean).join("; "),
    };
    let gap: string = anyBefore ? "\n" : "";
    for await (const text of format === "text" ? sheetAsText(sheet) : sheetAsLatex(sheet)) {
      yield gap + text;
      gap = "";
      anyBefore = true;
    }
  }
}
