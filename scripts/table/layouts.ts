// A family's rows as a list, or as a grid where two parameters name a position.
import { hasForm } from "../../games/definitions/parameters.js";
import type { Family } from "../../games/families/family.js";
import { type Batches, type ParamColumn, paramColumns, paramText, type TableRow } from "./row.js";
import type { Sheet } from "./sheet.js";

/** A single row longer than this reads better as a list. */
const LONGEST_SINGLE_ROW: number = 40;
const MOST_COLUMNS: number = 5000;

const LEGEND: Readonly<Record<string, string>> = {
  "?": "? unsolved",
  N: "N a first-player win of unknown value",
  ".": ". not stored",
};

export function listOf(
  columns: readonly ParamColumn[],
  rows: Batches<TableRow>,
  showsGenus?: boolean,
): Sheet {
  async function* cells(): AsyncGenerator<string[][]> {
    for await (const batch of rows) {
      yield batch.map(({ params, grundy, outcome, genus, status }) => [
        ...columns.map(({ name }) => paramText(params[name])),
        `${grundy ?? "?"}`,
        ...(showsGenus ? [genus ?? "?"] : []),
        `${outcome ?? "?"}${status ? ` (${status})` : ""}`,
      ]);
    }
  }
  const textColumns = [...columns.keys()].filter((index) => columns[index].kind !== "integer");
  return {
    header: [...columns.map(({ name }) => name), "grundy", ...(showsGenus ? ["genus"] : []), "outcome"],
    rows: cells(),
    textColumns: [...textColumns, columns.length + 1, columns.length + 2],
  };
}

/** One sheet for each of the family's forms. `rows` is read more than once, so that a grid is never held whole.
 * `open` are the parameters that may differ from row to row, or null where only a list will do. */
export async function* sheetsOf(
  family: Family,
  rows: () => Batches<TableRow>,
  open: readonly string[] | null,
  showsGenus?: boolean,
): AsyncGenerator<Sheet> {
  if (family.input) yield listOf(paramColumns(family), rows());
  for (const form of family.forms) {
    async function* ofForm(): AsyncGenerator<TableRow[]> {
      for await (const batch of rows()) yield batch.filter(({ params }) => hasForm(params, form));
    }
    const sides = form.length > 2 ? form.filter(({ name }) => open?.includes(name)) : form;
    const isGrid = open !== null && sides.length === 2 && sides[1].kind === "integer";
    const grid = isGrid ? await gridOf(sides[0], sides[1].name, ofForm) : null;
    yield grid ?? listOf(form, ofForm(), showsGenus);
  }
}

function gridCell({ grundy, outcome }: TableRow): string {
  return `${grundy ?? outcome ?? "?"}`;
}

async function gridOf(
  down: ParamColumn,
  across: string,
  rows: () => Batches<TableRow>,
): Promise<Sheet | null> {
  const widths = new Map<number, number>();
  const marks = new Set<string>();
  const count = { cells: 0, lines: 0, labelWidth: 0 };
  let label: string | undefined;
  for await (const batch of rows()) {
    for (const row of batch) {
      const column = row.params[across] as number;
      widths.set(column, Math.max(widths.get(column) ?? 0, gridCell(row).length));
      if (row.grundy === null) marks.add(gridCell(row));
      count.cells++;
      if (label === paramText(row.params[down.name])) continue;
      label = paramText(row.params[down.name]);
      count.lines++;
      count.labelWidth = Math.max(count.labelWidth, label.length);
    }
    if (widths.size > MOST_COLUMNS) return null;
  }
  if (widths.size < 2 || (count.lines === 1 && widths.size > LONGEST_SINGLE_ROW)) return null;
  if (count.cells < count.lines * widths.size) marks.add(".");
  const columns = [...widths.keys()].sort((a, b) => a - b);
  const places = new Map(columns.map((column, index) => [column, index + 1]));

  async function* lines(): AsyncGenerator<string[][]> {
    let line: string[] | undefined;
    for await (const batch of rows()) {
      const whole: string[][] = [];
      for (const row of batch) {
        const label = paramText(row.params[down.name]);
        if (line?.[0] !== label) {
          if (line) whole.push(line);
          line = [label, ...columns.map(() => ".")];
        }
        line[places.get(row.params[across] as number) as number] = gridCell(row);
      }
      yield whole;
    }
    if (line) yield [line];
  }
  return {
    header: [down.name, ...columns.map(String)],
    across,
    rows: lines(),
    textColumns: down.kind === "integer" ? [] : [0],
    widths: [count.labelWidth, ...columns.map((column) => widths.get(column) as number)],
    caption: Object.keys(LEGEND)
      .filter((mark) => marks.has(mark))
      .map((mark) => LEGEND[mark])
      .join("; "),
  };
}
