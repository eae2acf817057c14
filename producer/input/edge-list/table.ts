// Finds an edge list's separator, its header, and the two columns that hold the ends.
import { isInteger, isNumber, LineError, type Reading, shown } from "../../../games/formats/lines.js";
import { fieldsOf, isBare, isRow, type Row, RULE, SEPARATORS, type Separator, splitRows } from "../rows.js";

export interface Table {
  readonly lines: readonly string[];
  readonly options: Reading;
  readonly separator: Separator;
  readonly header?: Row;
  /** The comments, titles and header, with their lines. */
  readonly remarks: readonly (readonly [number, string])[];
  /** Those below the header. */
  readonly rows: readonly Row[];
  readonly ends: readonly number[];
  /** Whether the user or the file chose `ends`, and not their place alone. */
  readonly chosen: boolean;
}

/** The columns that `asked` names or numbers; by default source and target, or from and to. */
export function namedColumns(fields: readonly string[], asked?: readonly string[]): number[] | undefined {
  const lower = fields.map((field) => field.toLowerCase());
  const find = (name: string): number =>
    fields.includes(name) ? fields.indexOf(name) : lower.indexOf(name.toLowerCase());
  return (asked ? [asked] : ["source target", "from to"].map((pair) => pair.split(" ")))
    .map((names) => names.map((name) => (isInteger(name) ? +name - 1 : find(name))))
    .find((ends) => ends.length === 2 && !ends.includes(-1) && ends[0] !== ends[1]);
}

/** A header names the ends, or leaves the row numbers unnamed, or stands above a rule. */
export function tableOf(lines: readonly string[], options: Reading): Table {
  const { header: flag, columns } = options;
  const asked = columns?.split(",").map((name) => name.trim());
  const declared = /^"?sep=([\t;,|])"?[\t;,]*$/i.exec(lines[0])?.[1] as Separator | undefined;
  const sample = lines.filter((text, at) => isRow(text) && !(declared && at === 0));
  const [named, used] = flag === false ? [] : namingRow(sample, asked?.every(isInteger) ? undefined : asked);
  const separator = declared ?? used ?? likeliestSeparator(sample.slice(flag ? 1 : 0), lines);
  const skip = named ? lines.indexOf(named) : declared ? 1 : 0;
  const all = splitRows(lines.slice(skip), separator, skip + 1);
  const [top = { line: 1, fields: [] }, ...below] = all;

  if (flag !== false && lacksCorner(top, below, lines)) top.fields.unshift("");
  // A sheet need not start in its first column, and an unnamed column may number or label the rows.
  const margin = all.reduce(
    (least, { fields }) => Math.min(least, fields.findIndex(Boolean)),
    top.fields.length,
  );
  const start = top.fields.findIndex((name) => !/^(?:|Unnamed: \d+)$/.test(name));
  const square = below.length > 2 && below.every(({ fields }, at) => fields[0] === top.fields[at + 1]);
  const numbered = below.length > 0 && below.every(({ fields }) => isInteger(fields[margin]));
  const indexed = flag !== false && (square || numbered) && start > margin && start + 1 < top.fields.length;
  const header = (flag ?? (named || indexed || RULE.test(lines[top.line] ?? ""))) ? top : undefined;
  const rows = header ? below : all;

  const ends = namedColumns(header?.fields ?? [], asked);
  if (asked && !rows.some(({ fields }) => ends?.every((at) => at in fields)))
    throw new LineError(top.line, `--columns ${columns} names no two columns of ${shown(`${top.fields}`)}`);
  const aligned = asked || !rows.some(({ fields }) => fields.slice(top.fields.length).some(Boolean));
  // KONECT's first line says that further columns are weights and times.
  const chosen = Boolean(ends && aligned) || /^%\s*(?:a?sym|bip)\b/.test(lines[0]);
  const remarks = lines.flatMap((text, at): [number, string][] =>
    text && (at < (header?.line ?? 0) || !isRow(text)) ? [[at + 1, text.slice(0, 500)]] : [],
  );
  const from = indexed ? start : margin;
  return { lines, options, separator, header, remarks, rows, ends: ends ?? [from, from + 1], chosen };
}

/** The first row that names the ends, and its separator. */
function namingRow(sample: readonly string[], names?: string[]): [string?, Separator?] {
  for (const text of sample.slice(0, 200)) {
    const marks = SEPARATORS.filter((mark) => {
      const ends = (names || /source|from/i.test(text)) && namedColumns(fieldsOf(text, mark), names);
      // Split at blanks, a title such as "Roads from Nord to Port" has both words too.
      return ends && (mark !== " " || names || Math.abs(ends[0] - ends[1]) === 1);
    });
    // A header typed with tabs may stand above rows typed with spaces.
    const used = marks.find((mark) => sample.some((other) => other !== text && other.includes(mark)));
    if (marks.length > 0) return [text, used ?? marks[0]];
  }
  return [];
}

/** R's write.table, and a printed data frame, give the row numbers no place in the header. */
function lacksCorner({ line, fields: names }: Row, below: readonly Row[], lines: readonly string[]): boolean {
  const [number, ...others] = below[0]?.fields ?? [];
  if (names.length < 2 || names.length !== others.length || names.some(isInteger)) return false;
  const [numbers, sources] = [0, 1].map((at) => new Set(below.map(({ fields }) => fields[at])));
  if (numbers.size < below.length || ![...numbers].every(isInteger)) return false;
  // The extra field may as well be a weight, or part of a label, so two signs are needed.
  const apart = lines[line - 1][0] === " " || !isBare(number, lines[below[0].line - 1]);
  const counting = below.every(({ fields }, at) => +fields[0] === Math.min(+number, 1) + at);
  const shifted = counting || below.some(({ fields }) => sources.has(fields[2]));
  return [apart, shifted, !others.slice(0, 2).some(isNumber)].filter(Boolean).length > 1;
}

/** The one under which most labels of the first column come again in the second. Blanks lose a tie. */
function likeliestSeparator(sample: readonly string[], lines: readonly string[]): Separator {
  const texts = sample
    .filter((text) => /\S[\s,;|]+\S/.test(text))
    .slice(0, 200)
    .map((text) => text.replace(/[([{][^()[\]{}]*[)\]}]/g, (set) => set.replace(/[,;|]/g, "_")));
  const [tab, semicolon, comma, pipe, blank] = SEPARATORS.map((separator) => {
    const split = texts.map((text) => fieldsOf(text, separator)).filter(({ length }) => length > 1);
    const sources = new Set(split.map(([first]) => first));
    const shared = new Set(split.map(([, second]) => second).filter((label) => sources.has(label))).size;
    return { separator, shared, rows: split.length };
  });
  // A comma may be decimal, as in "a b 1,5", and a bar may be part of a label.
  const decimal = texts.every((text) => /^[^,]*(?:$|[^\s,]\s+[^,]*\d,\d)/.test(text));
  if (comma.shared === 0 && decimal) comma.rows = 0;
  if (pipe.shared === 0 && pipe.rows < Math.max(blank.rows, 2)) pipe.rows = 0;
  const [best] = [tab, semicolon, comma, pipe].sort((a, b) => b.shared - a.shared || b.rows - a.rows);
  if (best.rows > 0 && best.shared >= blank.shared) return best.separator;
  const spaced =
    best.rows > 0 && tab.rows === blank.rows && sample.find((text) => /^[^\t]*\S +\S/.test(text));
  if (!spaced) return " ";
  const cause = "both spaces and tabs could separate the labels; quote them, or add a header";
  throw new LineError(lines.indexOf(spaced) + 1, cause);
}
