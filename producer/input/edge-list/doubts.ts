// Almost any text parses as an edge list. Where a file's shape shows that its author meant another graph,
// it is refused; where the shape only allows that, there is a warning.
import { isInteger, isNumber, LineError, shown, type Warn } from "../../../games/formats/lines.js";
import { CONVERSIONS, matrixRefusal } from "../../../games/formats/other-formats.js";
import { fieldsOf, isBare, isRow, type Row, RULE } from "../rows.js";
import { numbering } from "./account.js";
import type { Entry } from "./entries.js";
import { namedColumns, type Table } from "./table.js";

export interface Vertex {
  readonly label: string;
  readonly number: number;
  readonly first: Entry;
  degree: number;
}

interface Draft extends Table {
  readonly entries: readonly Entry[];
  /** The entries that are edges. */
  readonly pairs: readonly Entry[];
  readonly vertices: ReadonlyMap<string, Vertex>;
}

const EITHER: string = "pass --header if it is one, or --no-header if not";
/** These raise no doubt, but turn one that the shape has raised into a refusal. */
const COLUMN_NAME: RegExp =
  /^(?:(?:node|vertex|id|name|end)[ _]?[12ab]|(?:source|target|from|to|src|dst)[ _]?(?:node|vertex)?[ _]?(?:id|name)?|dest|destination|origin|parent|child|head|tail|start|end|weight)$/i;

const refuse: Warn = (line, cause) => {
  throw new LineError(line, cause);
};

/** What sort of label this is: 9, 9.9, a, a9, word, WORD, (9, 9) and so on. */
const shapeOf = (label: string): string =>
  label
    .replace(/\d+/g, "9")
    .replace(/\p{L}(?:[ .'-]*\p{L})+/gu, (word) => (/^\p{Lu}+$/u.test(word) ? "WORD" : "word"))
    .replace(/^\p{L}(?=9?$)/u, "a");

export function raiseDoubts(draft: Draft): void {
  const { header, entries, pairs, chosen, options } = draft;
  doubtRemarks(draft);
  const listed = !chosen && entries.some(({ fields }) => fields.length > 2) && doubtFurtherColumns(draft);
  // --header takes one row only, and makes no edge list of another format.
  const remedy = header || listed || pairs.length === 0 ? "if so, remove it" : EITHER;
  if (options.header !== false && entries.length > 1 && !doubtCounts(draft, remedy))
    doubtFirstRow(draft, remedy);
  const words = [...draft.vertices.values()].filter(({ label }) => !isInteger(label));
  refuseWrongSplits(draft, words);
  doubtStrayLabels(draft, words);
}

/** What was taken for a header, a title or a comment must not name vertices, or other columns. */
function doubtRemarks({ remarks, separator, header, rows, ends, chosen, vertices, options }: Draft): void {
  const guessed = options.header === undefined && header?.fields.every(Boolean) ? header : undefined;
  const either = `this row could be a header or an edge; ${EITHER}`;
  if (guessed && ends.some((at) => vertices.has(guessed.fields[at]))) refuse(guessed.line, either);
  for (const [line, text] of remarks.filter(([line]) => line !== header?.line)) {
    const fields = line < (header ?? rows[0]).line ? fieldsOf(text.replace(/^\s*[#%/]+/, ""), separator) : [];
    const edge = isRow(text) && [0, 1].every((at) => vertices.has(fields[at]) || isInteger(fields[at]));
    if (guessed && edge) refuse(guessed.line, either);
    const [start] = text.trim().split(separator === " " ? /\s/ : separator);
    const lost = `${shown(start)} is a vertex elsewhere, but starts a comment or title here`;
    if (start !== "#" && vertices.has(start)) (isRow(text) ? options.warn : refuse)(line, lost);
    const inside = line > rows[0].line && line < rows[rows.length - 1].line;
    if (inside && RULE.test(text)) refuse(line, "a rule stands among the edges");
    const named = !chosen && fields.length === rows[0].fields.length && namedColumns(fields);
    const moved = named && `${named}` !== "0,1" && options.header !== false;
    if (moved) refuse(line, `a comment puts the ends elsewhere; pass --columns ${named.map((at) => at + 1)}`);
  }
}

/** Whether a first row of one or two numbers counts what is below. The second may have a line of its own. */
function doubtCounts({ header, entries, pairs, vertices, options }: Draft, remedy: string): boolean {
  const [{ line, fields, labels }] = entries;
  const [order, size = pairs.length, more] = fields.filter(Boolean).map(Number);
  if (header || more !== undefined || !size || size !== pairs.length - (labels.length - 1)) return false;
  const below = pairs.slice(-size).flatMap((pair) => pair.labels);
  if (!numbering(below, order)) return false;
  const complete = vertices.size === order + 1 && size === entries.length - 1;
  const cause = `${shown(labels.join(" "))} looks like a count of what follows; ${remedy}`;
  (size > 2 && (labels.length === 2 || complete) ? refuse : options.warn)(line, cause);
  return true;
}

/** A first row may be a header or a title, if its labels stand nowhere else. Words above numbers are one. */
function doubtFirstRow(
  { separator, header, ends, chosen, entries, vertices, options }: Draft,
  remedy: string,
): void {
  const [{ line, fields }, ...rest] = entries;
  const [own, text] = [ends.flatMap((at) => fields[at] || []), fields.join(separator)];
  const alone = !rest.some((row) => row.fields.slice(Math.min(...ends)).some((cell) => own.includes(cell)));
  const numeric = (at: number): boolean => rest.every((row) => isNumber(row.fields[at] ?? ""));
  const units = fields.findLastIndex((cell, at) => cell && !isNumber(cell) && numeric(at));
  const labels = [...vertices.keys()];
  const numbers = labels.slice(labels.findIndex(isNumber));
  const phrase = !header && own.length === 1 && separator !== " " && /\s/.test(own[0]);
  const cause = `${shown(text)} looks like a title, a header or units; ${remedy}`;
  const aboveNumbers =
    (units >= 0 && !ends.includes(units) && own.length > 1) ||
    (numbers.length > 1 && numbers.every(isNumber));
  const names = own.length > 1 && own.every((label) => COLUMN_NAME.test(label));
  if (alone && !own.some(isNumber) && (aboveNumbers || phrase || names)) refuse(line, cause);
  // pandas numbers the columns that have no names. "0,1" is a common edge too, but seldom twice in a file.
  const pandas = /^0,1,2\b/.test(text) || (text === "0,1" && rest.some((row) => `${row.fields}` === text));
  // What was taken for the header may be a title, if it is too narrow, or if nothing but --header says what it is.
  const named = options.header === undefined || chosen || ends[0] > 0;
  const headed = named && header?.fields[Math.max(...ends, fields.findLastIndex(Boolean))];
  if (headed ? alone && units >= 0 : alone || units >= 0 || (pandas && !header)) options.warn(line, cause);
}

/** A further field is an attribute, unless it looks or behaves like a vertex. True if the rows may be lists. */
function doubtFurtherColumns({ header, rows, ends, vertices, options }: Draft): boolean {
  const lists = rows.map(({ fields }) => fields.slice(ends[0], /^[{#]/.test(fields[2]) ? 2 : undefined));
  const wide = lists.findIndex((list) => list.slice(2).some(Boolean));
  if (wide < 0) return false;
  const further = lists.flatMap((list) => list.slice(2)).filter(Boolean);
  const listOf = new Map(lists.map((list) => [list[0], list]));
  const oneEach = listOf.size === lists.length;
  const closed =
    oneEach && lists.every((list) => list.every((to, at) => listOf.has(to) && list.indexOf(to) === at));
  const ragged = lists.some(({ length }) => length > 1 && length !== lists[wide].length);
  const numbered = lists.every(([first]) => isInteger(first));
  const matrix = matrixIn(header ? [header, ...rows] : rows, ends[0]);
  const sure =
    (matrix?.[0] === rows[wide] && lists[wide].length === matrix.length) ||
    (closed && lists.some(({ length }) => length === 1)) ||
    (closed && lists.every((list) => list.every((to) => listOf.get(to)?.includes(list[0])))) ||
    (ragged && !header && further.every((text) => (numbered ? isInteger(text) : !isNumber(text)))) ||
    further.some((text) => !isNumber(text) && vertices.has(text));
  if (!sure && !matrix && !isLikeLabels(lists, [...vertices.keys()])) return false;

  const format = lists.length === 2 && !ragged ? "an edge list on its side" : "adjacency lists";
  // No flag reads those rightly, so none is advised where the file may well be one.
  const listed =
    (oneEach && (ragged || lists.flat().includes(""))) || (!header && (closed || lists.length === 2));
  // Under a header that does not name the ends, a first column that counts up is an id.
  const ids = header && !namedColumns(header.fields) && lists.every(([id], at) => +id === +lists[0][0] + at);
  const object = (sure || ids) && options.header === undefined ? refuse : options.warn;
  const cause =
    `${shown(further[0])} could be an attribute or a third vertex; quote labels that hold spaces, or ` +
    `name the ends ${listed ? '"from" and "to" in a header of all columns' : "with --columns"}` +
    (listed || oneEach ? `; for ${format}, convert it with: ${CONVERSIONS[format]}` : "");
  if (matrix) object(matrix[0].line, matrixRefusal(matrix[0].line, matrix.length));
  else object(rows[wide].line, cause);
  return listed || matrix !== undefined;
}

/** The rows of an adjacency matrix, which may have one row above it, and a margin or a label before each of its own. */
function matrixIn(rows: readonly Row[], margin: number): readonly Row[] | undefined {
  return [rows, rows.slice(1)].find((body) => {
    if (body.length < 3) return false;
    const start = body[0].fields.length - body.length;
    const fits = start >= 0 && start <= Math.max(1, margin);
    return fits && isMatrix(body.map(({ fields }) => fields.slice(start)));
  });
}

/** Square, and of 0 and 1 or with 0 on its diagonal. */
function isMatrix(rows: readonly string[][]): boolean {
  if (!rows.every((row) => row.length === rows.length && row.every(isNumber))) return false;
  return rows.flat().every((text) => +text === 0 || +text === 1) || rows.every((row, at) => +row[at] === 0);
}

/** Whether the third column has small whole numbers that are not all 1, or words that seldom repeat. */
function isLikeLabels(lists: readonly string[][], labels: readonly string[]): boolean {
  const cells = lists.flatMap((list) => list[2]?.toLowerCase() || []);
  const shapes = new Set(labels.map((label) => shapeOf(label.toLowerCase())));
  const largest = labels.reduce((most, label) => Math.max(most, +label || 0), labels.length);
  const alike = (text: string): boolean => shapes.has(shapeOf(text)) && !(+text % 1 || +text > 4 * largest);
  const words = cells.filter((text) => !isNumber(text));
  return cells.every(alike) && cells.some((text) => +text !== 1) && new Set(words).size >= words.length * 0.7;
}

type Faults = readonly (readonly [RegExp, string])[];
const COMMENT_OR_LABEL: string = "could be a label or hold a comment; quote it";
const VERTEX_OR_EDGE: string = "could be one vertex or an edge; use one separator throughout";
const IN_ANY_LABEL: Faults = [
  [/(?![\t\n])\p{Cc}|[\u200b\ufeff\ufffd]/u, "holds an invisible or damaged character"],
  [/^#(?:N\/A|[A-Z/0]+!|NAME\?)$/, "is a spreadsheet's error"],
];
const UNQUOTED: Faults = [
  [/^(?:[-<>=|│→←↔–—]+|\.\.+)$/, 'is no vertex; write each edge or arc as "a b"'],
  [/\s#\s/, COMMENT_OR_LABEL],
  [/^[\d.]+(?:\s+[\d.]+)+$|\t|.[,;:]$/, "seems to hold a separator; use one throughout"],
];
const UNQUOTED_AND_ISOLATED: Faults = [
  [/[,;|]|--|->|^\d+[-:]\d+$/, VERTEX_OR_EDGE],
  [/^(?:grand )?(?:total|sum)$/i, "is a row of totals, and no vertex"],
];

/** A label must not hold what parts labels, nor spell a vertex another way. */
function refuseWrongSplits({ lines, separator, header, pairs, vertices }: Draft, words: Vertex[]): void {
  const spaced = header || words.some(({ label, degree }) => degree > 0 && /\s/.test(label));
  for (const { label, first, degree } of words) {
    const fault = (cause: string): void => refuse(first.line, `${shown(label)} ${cause}`);
    const [lone, bare] = [degree === 0, isBare(label, lines[first.line - 1]) || pairs.length === 0];
    const faults = IN_ANY_LABEL.concat(bare ? UNQUOTED : [], bare && lone ? UNQUOTED_AND_ISOLATED : []);
    for (const [pattern, cause] of faults) if (pattern.test(label)) fault(cause);
    const recoded = /[Â-ô]/.test(label) && vertices.has(Buffer.from(label, "latin1").toString());
    if (recoded) fault("shows that the file mixes UTF-8 with another encoding; save it as UTF-8");
    if (!bare) continue;
    if (separator === " " && label[0] === "#") fault(COMMENT_OR_LABEL);
    if (lone && /\s/.test(label) && first.fields.length === 1 && (!spaced || isList(label, vertices)))
      fault(VERTEX_OR_EDGE);
    const float = /^\d+(?:\.0+|[.\d]*e[-+]\d+)$/i.test(label) && vertices.has(`${+label}`);
    if (float) fault(`is also written ${+label}; spell each vertex one way`);
  }
}

function isList(label: string, vertices: Draft["vertices"]): boolean {
  const parts = label.split(/[\s,;|[\]']+/).filter(Boolean);
  return parts.length > 1 && parts.every((part) => vertices.has(part));
}

/** A last row of new shapes, a list of vertices, a weight, or a word or number among the other kind, may be no vertex. */
function doubtStrayLabels({ entries, pairs, vertices, options }: Draft, words: Vertex[]): void {
  const [all, last] = [[...vertices.values()], entries[entries.length - 1]];
  const isUsual = (text: string): boolean =>
    all.some(({ label, first }) => first !== last && shapeOf(label) === shapeOf(text));
  const footer = last !== pairs[0] && !last.labels.some(isUsual) && vertices.get(last.labels[0]);
  const isStray = ({ label, first }: Vertex): boolean =>
    isList(label, vertices) || (/^-?\d*\.0*[1-9]\d*$/.test(label) && !first.labels[0].includes("."));
  const loneNumber = all.length - words.length === 1 ? all.find(({ label }) => isInteger(label)) : undefined;
  const alone = words.length === 1 ? words[0] : loneNumber;
  const odd = alone && alone.degree < 2 && all.length > 3 ? alone : undefined;
  const stray = words.find(isStray) ?? odd ?? footer;
  const cause = "is unlike the other labels; if it is no vertex, edit the line";
  if (pairs.length === 0) options.warn(entries[0].line, "no row has two labels, so every vertex is isolated");
  else if (stray) options.warn(stray.first.line, `${shown(stray.label)} ${cause}`);
}
