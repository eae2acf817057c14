// Someone else's values: an OEIS b-file, a table with a column for each parameter and one for the value,
// or a grid with one parameter down its side and another along its top.
import type { Convention } from "../../games/definitions/identity.js";
import { isComment, isNumber, LineError, shown } from "../../games/formats/lines.js";
import type { Lines } from "./read-lines.js";
import { fieldsOf, isRow, type Row, SEPARATORS, type Separator, splitRows } from "./rows.js";

export interface Expected {
  readonly convention: Convention;
  /** The names that a header may give to its columns. */
  readonly parameters: readonly string[];
  /** What the columns before the value may be where there is no header; their number decides. */
  readonly unnamed: readonly (readonly string[])[];
}

export interface ListedValue {
  readonly line: number;
  /** The parameters that the row gives, as text. */
  readonly cells: Readonly<Record<string, string>>;
  readonly value: number;
}

export interface Layout {
  readonly separator: Separator;
  /** How many lines stand above the values. */
  readonly skip: number;
  readonly width: number;
  readonly columns: readonly (readonly [name: string, column: number])[];
  /** The column of the value; in a grid, the first of them. */
  readonly value: number;
  /** A column that names each row's convention, and what it must say. */
  readonly convention?: { readonly column: number; readonly name: Convention };
  /** A grid's other parameter, and its value for each column. */
  readonly across?: { readonly name: string; readonly labels: readonly string[] };
}

/** The most specific first. */
const VALUE_NAMES: readonly RegExp[] = [
  /^(?:sprague[ _-]?)?grundy(?:[ _-]?(?:value|number))?$/,
  /^(?:nimber|nim[ _-]?value|sg)$/,
  /^(?:value|g|[ag]\(\w+\))$/,
];
const MISERE_VALUE_NAME: RegExp = /^mis[eè]re(?:[ _-]?(?:grundy|nimber))?(?:[ _-]?value)?$/;
/** N is a win for the first player, which gives no value. */
const UNKNOWN: RegExp = /^(?:|[?.\-–—]|N|\\N|null|none|n\/?a|<na>|nan|unknown)$/i;
/** What `nimber table` prints below a grid. */
const LEGEND: RegExp = /^(?:misère play|\? unsolved|N a first-player|\. not stored)/;

/** The digits of 12, 12.0 or 1.200e+01. Other text, and a number that has lost digits as 1.2e+03, is left as it is. */
export function wholeNumber(text: string): string {
  const [match, fraction, exponent = 0] =
    /^\d+(?:[.,](0{1,2}$|0{4,}$|\d+(?=e)))?(?:e\+?(\d+))?$/i.exec(text) ?? [];
  const number = Number(match?.replace(",", "."));
  return Number.isSafeInteger(number) && (fraction?.length ?? Infinity) >= +exponent ? `${number}` : text;
}

/** As this field writes them, * is 1 and *2 is 2. */
function grundyValue(cell: string, line: number): number {
  const digits = wholeNumber(/^[*∗]$/.test(cell) ? "1" : cell.replace(/^[*∗] ?/, ""));
  if (/^\d+$/.test(digits) && Number.isSafeInteger(+digits)) return Number(digits);
  throw new LineError(line, `${shown(cell)} is no Grundy value`);
}

function otherConvention(line: number, expected: Convention): LineError {
  return new LineError(
    line,
    expected === "normal"
      ? "this is not of normal play; for misère play, add --misere"
      : "this is not of misère play; leave out --misere",
  );
}

function valuesOf(
  { line, fields: given }: Row,
  { separator, width, columns, value, convention, across }: Layout,
): ListedValue[] {
  const needed =
    separator === " " ? width : across ? 1 : 1 + Math.max(value, ...columns.map(([, column]) => column));
  if (given.length < needed || given.slice(width).some(Boolean))
    throw new LineError(line, `expected ${width} fields, and found ${given.length}`);
  const stated = convention && given[convention.column]?.toLowerCase().replace("è", "e");
  if (stated && stated !== convention.name) throw otherConvention(line, convention.name);
  // An apostrophe in front marks text for a spreadsheet. 1.000 may be a thousand, unless the value is written so.
  const decimals = given.slice(value).some((text) => /^\d\.000$/.test(text));
  const fields = given.map((text) => text.replace(decimals ? /^'|(?<=^\d+)\.000$/ : /^'/, ""));
  const cells = Object.fromEntries(
    columns.map(([name, at]) => [name, fields[at]]).filter(([, text]) => text),
  );
  return fields.slice(value, value + (across?.labels.length ?? 1)).flatMap((text, at) =>
    UNKNOWN.test(text)
      ? []
      : {
          line,
          cells: across ? { ...cells, [across.name]: across.labels[at] } : cells,
          value: grundyValue(text, line),
        },
  );
}

/** Rows that give no value are left out. */
export async function* listedValues(
  batches: AsyncIterable<Lines>,
  layout: Layout,
): AsyncGenerator<ListedValue[]> {
  let [first, held] = [layout.skip + 1, [] as string[]];
  const take = (): ListedValue[] => {
    const lines = held.map((text) => (LEGEND.test(text) ? "" : text));
    const rows = splitRows(lines, layout.separator, first);
    [first, held] = [first + lines.length, []];
    return rows.flatMap((row) => valuesOf(row, layout));
  };
  for await (const batch of batches) {
    const carried = held.length > 0;
    held = held.concat(batch.lines.slice(Math.max(0, first - batch.first)));
    // A quoted field may run on into the next batch.
    if (held.join().split('"').length % 2 === 1 || (carried && held.length > 100_000)) yield take();
  }
  yield take();
}

/** `head` is the file's first lines. */
export function layoutOf(head: readonly string[], expected: Expected): Layout {
  return namedLayout(head, expected) ?? gridLayout(head, expected) ?? unnamedLayout(head, expected);
}

function namedLayout(
  head: readonly string[],
  { parameters, unnamed, convention }: Expected,
): Layout | undefined {
  const single = unnamed.find((names) => names.length === 1);
  let fallback: Layout | undefined;
  for (const [index, text] of head.entries()) {
    // numpy writes its header as a comment, right above the first row.
    const commented = isComment(text);
    if (commented && head.findIndex(isRow) !== index + 1) continue;
    for (const separator of SEPARATORS) {
      const names = fieldsOf(text.replace(/^[#%]/, "").toLowerCase(), separator);
      const value = [...(convention === "misere" ? [MISERE_VALUE_NAME] : []), ...VALUE_NAMES]
        .map((name) => names.findIndex((text) => name.test(text)))
        .find((at) => at >= 0);
      if (
        value === undefined &&
        !commented &&
        separator !== " " &&
        names.some((name) => MISERE_VALUE_NAME.test(name))
      )
        throw otherConvention(index + 1, convention);
      if (value === undefined) continue;
      const next = head.slice(index + 1).find(isRow) ?? "";
      const below = fieldsOf(next, separator).length;
      // R's write.table, and a printed data frame, give the row numbers no name.
      const shift = below === names.length + 1 && (next.startsWith('"') || text.startsWith(" ")) ? 1 : 0;
      const layout = {
        separator,
        skip: index + 1,
        width: names.length + shift,
        value: value + shift,
        ...(names.includes("convention") && {
          convention: { column: names.indexOf("convention") + shift, name: convention },
        }),
      };
      const columns = parameters.flatMap((name): [string, number][] => {
        const column = names.findIndex((text) => text.replace("_", "-").replace(/6$/, "") === name);
        return column < 0 ? [] : [[name, column + shift]];
      });
      if (commented && (columns.length !== names.length - 1 || below !== names.length)) continue;
      if (columns.length > 0) {
        // Split at blanks, a title such as "Grundy values for n up to 9" has such words too.
        if (separator !== " " && !commented) return { ...layout, columns };
        fallback = { ...layout, columns };
      } else if (single && value === 1 && names.filter(Boolean).length === 2) {
        fallback = { ...layout, columns: [[single[0], shift]] };
      }
    }
  }
  return fallback;
}

/** The top of a grid is numbers, after a corner that is none. The corner may name the side, and then the top. */
function gridLayout(head: readonly string[], { parameters, unnamed }: Expected): Layout | undefined {
  const texts = head.filter(isRow);
  for (const [index, text] of texts.entries()) {
    for (const separator of SEPARATORS) {
      const top = fieldsOf(text.toLowerCase(), separator);
      const start = top.findIndex(isNumber);
      const labels = top.slice(start, top.findLastIndex(Boolean) + 1);
      if (start < 0 || labels.length < 2 || !labels.every(isNumber)) continue;
      if (separator !== " " && top.slice(0, Math.max(start - 1, 0)).some(Boolean)) continue;
      // pandas prints the side's name on a line of its own.
      const below = fieldsOf(texts[index + 1] ?? "", separator);
      const side =
        below.filter(Boolean).length === 1 && parameters.includes(below[0].toLowerCase()) ? below[0] : "";
      if (start === 0 && (index > 0 || below.length !== top.length + 1)) return undefined;
      const corner = [side, ...top.slice(0, start)]
        .join(" ")
        .toLowerCase()
        .split(/[^\w-]+/);
      const named = corner.filter((name) => parameters.includes(name));
      const usual = unnamed.find(
        (names) => names.length === 2 && named.every((name) => names.includes(name)),
      );
      const [down, name] = new Set([...named, ...(usual ?? [])]);
      const value = separator === " " ? 1 : Math.max(start, 1);
      if (name === undefined || (!side && below.length <= value)) continue;
      const skip = head.indexOf(side ? texts[index + 1] : text) + 1;
      return {
        separator,
        skip,
        width: value + labels.length,
        columns: [[down, value - 1]],
        value,
        across: { name, labels },
      };
    }
  }
  return undefined;
}

function unnamedLayout(head: readonly string[], { parameters, unnamed }: Expected): Layout {
  const index = head.findIndex(isRow);
  const first = head[index] ?? "";
  const marks = parameters.includes("graph") ? ([";", ","] as const) : ([";", ",", "|"] as const);
  const separator = marks.find((mark) => fieldsOf(first, mark).length > 1) ?? " ";
  const width = fieldsOf(first, separator).findLastIndex(Boolean) + 1;
  const names = index < 0 ? [] : unnamed.find((names) => names.length === width - 1);
  if (names === undefined) {
    const fix = `add a header that names grundy and ${parameters.join(", ")}, or fix parameters with flags`;
    throw new LineError(index + 1, `cannot tell what the columns of ${shown(first)} are; ${fix}`);
  }
  return {
    separator,
    skip: 0,
    width,
    columns: names.map((name, column) => [name, column]),
    value: width - 1,
  };
}
