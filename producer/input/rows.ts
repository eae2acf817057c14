// Splits lines into fields. csv-parse does delimited text; fields between runs of blanks are one pattern.
import { parse } from "csv-parse/sync";
import { COMMENT, LineError } from "../../games/formats/lines.js";

/** A space stands for any run of blanks. */
export const SEPARATORS = ["\t", ";", ",", "|", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface Row {
  readonly line: number;
  /** Without quotes and surrounding blanks. */
  readonly fields: string[];
}

/** A line drawn across a table, as SQL shells and Markdown do. */
export const RULE: RegExp = /^(?=.*[-=])[-=+|: \t]{3,}$/;
const NO_ROW: string = `^(?:[^\\S\\n]*(?:${COMMENT}).*|\\(\\d+ rows?\\)|\\d+ rows? in set.*)$|${RULE.source}`;
const NO_ROW_LINE: RegExp = new RegExp(NO_ROW);

/** Text in quotes, or in brackets, as NetworkX writes its tuples and attribute dictionaries. */
const nested = (depth: number): string =>
  `[([{](?:[^()[\\]{}\\n]${depth > 1 ? `|${nested(depth - 1)}` : ""}){0,4096}[)\\]}]`;
const ENCLOSED: string = `"[^"]*(?:""[^"]*)*"|'[^'\\n]*(?:''[^'\\n]*)*'|“[^”\\n]*”|${nested(4)}`;
const WORD: RegExp = new RegExp(`(?:${ENCLOSED})(?!\\S)|\\S+`, "g");
const LENIENT = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true, trim: true } as const;
const BAD_QUOTE: string = "a quote is opened, and not closed at the end of a field";

export const isRow = (text: string): boolean => /[^\s,;]/.test(text) && !NO_ROW_LINE.test(text);

const unquoted = (field: string): string =>
  /^(?:".*"|'.*'|“.*”)$/s.test(field) ? field.slice(1, -1).replaceAll(field[0].repeat(2), field[0]) : field;

/** Whether the label stands on its line with no quotes or brackets around it. */
export function isBare(label: string, text: string): boolean {
  const forms = [`"${label.replaceAll('"', '""')}"`, `'${label}'`, `“${label}”`];
  return !/^[([{].*[)\]}]$|\n/.test(label) && !forms.some((form) => text.includes(form));
}

function splitAtBlanks(text: string, line: number): Row {
  const words = (isRow(text) && text.match(WORD)) || [];
  const comment = words.findIndex((word, at) => word === "#" || word === "//" || (at > 1 && word[0] === "#"));
  const fields = comment < 0 ? words : words.slice(0, comment);
  if (fields.some((word) => word[0] === '"' && unquoted(word) === word)) throw new LineError(line, BAD_QUOTE);
  return { line, fields: fields.map((word) => unquoted(word).trim()) };
}

function splitDelimited(lines: readonly string[], delimiter: Separator, first: number): Row[] {
  // csv-parse knows one kind of quote and one kind of comment, and no frame around a table.
  const unusual = `${NO_ROW}|(?<=^|[${delimiter}]) *(${ENCLOSED})(?= *(?:[${delimiter}]|$))`;
  const text = (delimiter === "|" ? lines.map((line) => line.replace(/^ *\|(.*)\| *$/, "$1")) : lines)
    .join("\n")
    .replace(
      new RegExp(unusual, "gm"),
      (_, field = "") => field && `"${unquoted(field).replaceAll('"', '""')}"`,
    );
  // Counting lines in the raw text takes a third of the time of the parser's own `info`.
  let next = first;
  const rows = (to?: number): Row[] =>
    parse(text, { delimiter, record_delimiter: "\n", raw: true, to, ...LENIENT }).map((item) => {
      const { record, raw } = item as unknown as { record: string[]; raw: string };
      const line = next + (/^(?: *\n)*/.exec(raw)?.[0].split("\n").length ?? 1) - 1;
      next += raw.split("\n").length - 1;
      return { line, fields: record.map((field) => field.trim()) };
    });
  try {
    return rows();
  } catch (error) {
    const { code, records } = error as { code: string; records: number };
    if (records > 0) rows(records);
    const line = first + lines.findIndex((text, at) => first + at >= next && isRow(text));
    throw new LineError(line, code === "CSV_QUOTE_NOT_CLOSED" ? BAD_QUOTE : "text follows a closing quote");
  }
}

/** Passes over comments and empty rows. `first` is the number of the first line. */
export function splitRows(lines: readonly string[], separator: Separator, first: number = 1): Row[] {
  const rows =
    separator === " "
      ? lines.map((text, at) => splitAtBlanks(text, first + at))
      : splitDelimited(lines, separator, first);
  return rows.filter(({ fields }) => fields.some(Boolean));
}

/** The fields of a line taken alone; none if its quotes are broken, as under the wrong separator. */
export function fieldsOf(text: string, separator: Separator): string[] {
  try {
    return splitRows([text], separator)[0]?.fields ?? [];
  } catch (error) {
    if (error instanceof LineError) return [];
    throw error;
  }
}
