import type { Game } from "../../games/definitions/game.js";
import { isOccasional } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { type Arguments, describeSelection, type Selection } from "../../producer/selection.js";
import {
  renderSummary,
  renderTable,
  TABLE_FORMATS,
  type Table,
  type TableFormat,
} from "../../scripts/table/render.js";
import type { TableRow } from "../../scripts/table/row.js";
import { withFormsInUse } from "../../scripts/table/stored-rows.js";
import { type SummaryRow, summarise } from "../../scripts/table/summary.js";
import { describeConflict, listConflicts } from "../../store/conflicts.js";
import { hasGenus } from "../../store/positions/read-positions.js";
import type { Store } from "../../store/store.js";
import type { GameOptions, PlayOptions, StoreOptions } from "../options.js";
import { openParameters, selectedRows, withSelection } from "./selected-rows.js";
import { parseCondition } from "./where.js";

export type { SummaryRow, TableFormat, TableRow };

export interface TableOptions extends StoreOptions, GameOptions, PlayOptions {
  /** Conditions that every row must meet, such as "grundy=0" or "order<=7". */
  readonly where?: string | readonly string[];
  readonly signal?: AbortSignal;
}

export interface WriteTableOptions extends TableOptions {
  readonly format?: TableFormat;
  /** For a family of graphs: count each value by order, in place of the rows. */
  readonly summary?: boolean;
  /** Hears what the text cannot say: that it is empty, or that a b-file met a gap. */
  readonly note?: (message: string) => void;
}

/** Stored values in parameter order; all of the family's if `args` is empty. */
export async function table(
  family: string,
  args: Arguments = {},
  options: TableOptions = {},
): Promise<TableRow[]> {
  return withTable(family, args, options, async ({ rows }) => {
    const all: TableRow[] = [];
    for await (const batch of rows()) all.push(...batch);
    return all;
  });
}

/** For a family of graphs: how many of each order have each value, and the smallest of them. */
export async function summary(
  family: string,
  args: Arguments = {},
  options: TableOptions = {},
): Promise<SummaryRow[]> {
  return withTable(family, args, { ...options, summary: true }, ({ rows }) => summarise(rows()));
}

/** As `table`, as text and in constant memory. `write` may return a promise, to hold the reading back. */
export async function writeTable(
  family: string,
  args: Arguments,
  write: (text: string) => unknown,
  options: WriteTableOptions = {},
): Promise<void> {
  const { format = "text" } = options;
  if (!TABLE_FORMATS.includes(format)) {
    throw new InputError(`--format: ${JSON.stringify(format)} is none of ${TABLE_FORMATS.join(", ")}`);
  }
  if (format === "bfile" && (options.summary || options.where?.length)) {
    throw new InputError(
      "--format bfile: a b-file lists every term, so it takes neither --where nor --summary",
    );
  }
  await withTable(family, args, options, async (table) => {
    const pieces =
      options.summary && format !== "bfile" ? renderSummary(table, format) : renderTable(table, format);
    for await (const text of pieces) if (text !== "") await write(text);
  });
}

/** The family with the forms whose columns the table has. */
function shownFamily(store: Store, selection: Selection): Game {
  const chosen = selection.kind === "ranges" ? selection.form : undefined;
  if (chosen === undefined) return withFormsInUse(store, selection.family);
  const forms = selection.family.forms.filter((form) => form === chosen || !form.some(isOccasional));
  return { ...selection.family, forms };
}

function withTable<Result>(
  name: string,
  args: Arguments,
  options: WriteTableOptions,
  work: (table: Table) => Promise<Result>,
): Promise<Result> {
  const { note = (line: string): void => options.reporter?.log(line) } = options;
  return withSelection(name, args, options, async (store, selection) => {
    const family = shownFamily(store, selection);
    if (options.summary && !family.input)
      throw new InputError(`--summary: counts graphs by their order, and ${name} is not a family of graphs`);
    const conditions = [options.where ?? []].flat().map((text) => parseCondition(text, family));
    const count = { read: 0, kept: 0, absent: 0 };
    for (const conflict of listConflicts(store))
      if (conflict.family === family.key) note(describeConflict(conflict));
    async function* rows(): AsyncGenerator<TableRow[]> {
      for await (const batch of selectedRows(store, selection, options.signal, note)) {
        const kept = batch.filter((row) => conditions.every((holds) => holds(row)));
        count.read += batch.length;
        count.kept += kept.length;
        count.absent += batch.filter(({ status }) => status === "not-stored").length;
        yield kept;
      }
    }
    const open = openParameters({ ...selection, family });
    const showsGenus = family.convention === "misere" && hasGenus(store, family.key);
    const result = await work({ family, rows, open, showsGenus, filtered: conditions.length > 0, note });
    if (count.read === 0)
      note(`nothing is stored for ${describeSelection(selection)}; nimber sweep computes it`);
    else if (count.kept === 0) note("no row meets --where");
    if (count.absent > 0) note(`not stored: ${count.absent} of the input's ${count.read} graphs`);
    return result;
  });
}
