// Finds an edge list's separator, its header, and the two columns that hold the ends.
import { isInteger, isNumber, LineError, type Reading, shown } from "../../../games/formats/lines.js";
import type { Edge } from "../../../games/graph/graph.js";
import { fieldsOf, isBare, isRow, type Row, RULE, SEPARATORS, type Separator, splitRows } from "../rows.js";

export interface Table {
  readonly lines: readonly string[];
  readonly separator: Separator;
  readonly header?: Row;
  /** Those below the header. */
  readonly rows: readonly Row[];
  readonly ends: readonly number[];
  /** Whether the user or the header chose `ends`, and not their place alone. */
  readonly chosen: boolean;
}

/** The graph that a table gives if it is taken as it stands. */
export interface Draft extends Table {
  readonly options: Reading;
  readonly vertices: Map<string, number>;
  /** Where each vertex first stands. */
  readonly firstRows: Row[];
  readonly degrees: number[];
  readonly edges: Edge[];
  readonly edgeRows: Row[];
}

const UNNAMED: RegExp = /^(?:|Unnamed: \d+)$/;

/** The columns that `asked` names or numbers; by default source and target, or from and to. */
export function namedColumns(fields: readonly string[], asked?: readonly string[]): number[] | undefined {
  const lower = fields.map((field) => field.toLowerCase());
  const find = (name: string): number =>
    fields.includes(name) ? fields.indexOf(name) : lower.indexOf(name.toLowerCase());
  return (asked ? [asked] : ["source target", "from to"].map((pair) => pair.split(" ")))
    .map((names) => names.map((name) => (isInteger(name) ? +name - 1 : find(name))))
    .find((ends) => !ends.includes(-1) && ends[0] !== ends[1]);
}

export function tableOf(lines: readonly string[], { header: flag, columns }: Reading): Table {
  const asked = columns?.split(",").map((name) => name.trim());
  const names = asked?.every(isInteger) ? undefined : asked;
  const declared = /^"?sep=([\t;,|])"?[\t;,]*$/i.exec(lines[0] ?? "")?.[1] as Separator | undefined;
  const texts = lines.slice(declared ? 1 : 0).filter(isRow);
  const sample = texts.slice(flag ? 1 : 0).filter((text) => /\S[\s,;|]+\S/.test(text));
  let separator = declared ?? likeliestSeparator(sample.slice(0, 200), lines);
  const naming = (text: string, mark: Separator): boolean => {
    const [from, to] = namedColumns(fieldsOf(text, mark), names) ?? [];
    // Split at blanks, a title such as "Roads from Nord to Port" has both words too.
    return from !== undefined && (mark !== " " || names !== undefined || Math.abs(from - to) === 1);
  };
  const marks = declared ? [declared] : SEPARATORS;
  const named =
    flag !== false && texts.slice(0, 200).find((text) => marks.some((mark) => naming(text, mark)));
  // A header typed with tabs may stand above rows typed with spaces.
  const tabless = !sample.some((text) => text !== named && text.includes("\t"));
  if (named) separator = marks.find((mark) => naming(named, mark) && !(tabless && mark === "\t")) ?? "\t";

  const skip = named ? lines.indexOf(named) : declared ? 1 : 0;
  const rows = splitRows(lines.slice(skip), separator, skip + 1);
  const [top = { line: 0, fields: [] }, ...below] = rows;
  // A table in a spreadsheet need not start in the first column.
  const margin = rows.reduce((least, { fields }) => Math.min(least, fields.findIndex(Boolean)), Infinity);
  const numbered =
    flag !== false && below.length > 0 && below.every(({ fields }) => isInteger(fields[margin]));
  // R's write.table, and a printed data frame, leave out the name of the row numbers.
  const short = numbered && top.fields.length > 1 && top.fields.length === below[0].fields.length - 1;
  if (
    short &&
    (flag || !top.fields.some(isInteger)) &&
    new Set(rows.map(({ fields }) => fields[0])).size === rows.length
  ) {
    const [{ line, fields }] = below;
    const apart =
      !isInteger(fields[1]) || !isBare(fields[0], lines[line - 1]) || /^ /.test(lines[top.line - 1]);
    const seconds = new Set(below.map((row) => row.fields[1]));
    const counting = below.every((row, at) => +row.fields[0] === Math.min(+fields[0], 1) + at);
    if (apart && (counting || below.some((row) => seconds.has(row.fields[2])))) top.fields.unshift("");
  }
  const square = below.every(({ fields }, at) => fields[0] === top.fields[at + 1]);
  const indexed =
    (numbered || (square && below.length > 2)) &&
    UNNAMED.test(top.fields[margin]) &&
    top.fields.length > margin + 2;
  const header = (flag ?? (named || indexed || RULE.test(lines[top.line] ?? ""))) ? rows.shift() : undefined;
  const chosen = namedColumns(header?.fields ?? [], asked);
  const start = indexed ? top.fields.findIndex((name) => !UNNAMED.test(name)) : margin;
  if (asked && (chosen?.length !== 2 || !rows.some(({ fields }) => chosen.every((at) => at in fields))))
    throw new LineError(
      top.line || 1,
      `--columns ${columns} names no two columns of ${shown(`${top.fields}`)}`,
    );
  const ends = chosen ?? [start, start + 1];
  // Under a header, a row of another width has its labels in other columns, unless only numbers spill over.
  const [width, leading] = [header?.fields.length ?? 0, ends[0] + ends[1] === 1];
  for (const { line, fields } of width > 1 ? rows.filter(({ fields }) => fields.length !== width) : []) {
    const harmless = (text: string): boolean =>
      !text || (leading && (isNumber(text) || !isBare(text, lines[line - 1])));
    const spilt = fields.slice(width).some(Boolean) && !fields.slice(2).every(harmless);
    if (spilt || (separator === " " && !leading && fields.length < width && fields.length !== ends[0] + 1))
      throw new LineError(
        line,
        `${fields.length} fields under a header of ${width}; quote labels, and fill gaps`,
      );
  }
  const aligned = asked !== undefined || !rows.some(({ fields }) => fields.slice(width).some(Boolean));
  return { lines, separator, header, rows, ends, chosen: !!chosen && aligned };
}

/** Under the right separator, the labels of the first column come again in the second. */
function likeliestSeparator(sample: readonly string[], lines: readonly string[]): Separator {
  const masked = sample.map((text) =>
    text.replace(/[([{][^()[\]{}]*[)\]}]/g, (set) => set.replace(/[,;|]/g, "_")),
  );
  const trials = SEPARATORS.map((separator) => {
    const split = masked.map((text) => fieldsOf(text, separator)).filter(({ length }) => length > 1);
    const sources = new Set(split.map(([first]) => first));
    const shared = new Set(split.map(([, second]) => second).filter((label) => sources.has(label))).size;
    return { separator, shared, rows: split.length };
  });
  const [tab, , comma, pipe, blank] = trials;
  const decimalCommas = sample.every((text) => /^[^,]*(?:$|[^\s,]\s+[^,]*\d,\d)/.test(text));
  if (decimalCommas && comma.shared === 0) comma.rows = 0;
  if (pipe.rows < Math.max(blank.rows, 2) && pipe.shared === 0) pipe.rows = 0;
  const [best] = trials
    .filter((trial) => trial !== blank && trial.rows > 0)
    .sort((a, b) => b.shared - a.shared || b.rows - a.rows);
  if (best && blank.shared <= best.shared) return best.separator;
  const spaced = best && tab.rows === blank.rows && sample.find((text) => /^[^\t]*\S +\S/.test(text));
  if (!spaced || sample.some((text) => namedColumns(fieldsOf(text, "\t")))) return " ";
  const cause = "both spaces and tabs could separate the labels; quote them, or add a header";
  throw new LineError(lines.indexOf(spaced) + 1, cause);
}
