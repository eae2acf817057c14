// Almost any text parses as an edge list. Where a file's shape shows that its author meant another graph,
// it is refused; where the shape only allows that, there is a warning.
import { isInteger, isNumber, LineError, shown, type Warn } from "../../../games/formats/lines.js";
import { CONVERSIONS, matrixConversion, otherFormat } from "../../../games/formats/other-formats.js";
import { fieldsOf, isBare, isRow, RULE } from "../rows.js";
import { type Draft, namedColumns } from "./table.js";

const EITHER: string = "pass --header if it is one, or --no-header if not";

const refuse: Warn = (line, cause) => {
  throw new LineError(line, cause);
};

const isRagged = (rows: readonly string[][]): boolean =>
  new Set(rows.map(({ length }) => length).filter((length) => length > 1)).size > 1;

export function raiseDoubts(draft: Draft, warn: Warn): void {
  doubtLinesPassedOver(draft, warn);
  if (draft.options.header !== false && draft.rows.length > 1) doubtFirstRow(draft, warn);
  const wide = draft.rows.some(({ fields }) => fields.length > 2);
  if (wide && !draft.chosen) doubtFurtherColumns(draft, warn);
  doubtLabels(draft, warn);
}

/** What was taken for a header, a title or a comment must not name vertices, or other columns. */
function doubtLinesPassedOver(draft: Draft, warn: Warn): void {
  const { lines, separator, header, rows, ends, chosen, vertices, options } = draft;
  const guessed = options.header === undefined && header?.fields.every(Boolean) ? header : undefined;
  const either = `this row could be a header or an edge; ${EITHER}`;
  if (guessed && ends.some((at) => vertices.has(guessed.fields[at]))) refuse(guessed.line, either);
  for (const [index, text] of lines.entries()) {
    const [line, above] = [index + 1, index + 1 < (header ?? rows[0]).line];
    if (!above && isRow(text)) continue;
    const fields = above ? fieldsOf(text.replace(/^\s*[#%/]+/, ""), separator) : [];
    const edge = isRow(text) && [0, 1].every((at) => vertices.has(fields[at]) || isInteger(fields[at]));
    if (guessed && edge) refuse(guessed.line, either);
    const [start] = text.trim().split(separator === " " ? /\s/ : separator);
    const lost = `${shown(start)} is a vertex elsewhere, but starts a comment or title here`;
    if (start !== "#" && vertices.has(start)) (isRow(text) ? warn : refuse)(line, lost);
    const inside = line > rows[0].line && line < rows[rows.length - 1].line;
    if (inside && RULE.test(text)) refuse(line, "a rule stands among the edges");
    const named = !chosen && fields.length === rows[0].fields.length && namedColumns(fields);
    const moved = named && `${named}` !== "0,1" && options.header !== false;
    if (moved) refuse(line, `a comment puts the ends elsewhere; pass --columns ${named.map((at) => at + 1)}`);
  }
}

/** A first row may be counts, if they fit; or a header or a title, if its labels stand nowhere else. */
function doubtFirstRow(draft: Draft, warn: Warn): void {
  const { separator, header, rows, ends, vertices, edges, edgeRows } = draft;
  const [{ line, fields }, ...rest] = rows;
  const [labels, cells, text] = [[...vertices.keys()], fields.filter(Boolean), shown(fields.join(separator))];
  const isEdge = edgeRows[0] === rows[0];
  const below = edges.slice(isEdge ? 1 : 0);
  const [order, size = below.length] = cells.map(Number);
  const within = (from: number): boolean =>
    below.every((edge) => edge.every((end) => +labels[end] >= from && +labels[end] < order + from));
  const counts = cells.length <= 2 && size === below.length && size > 0 && (within(0) || within(1));
  const own = ends.map((at) => fields[at]).filter(Boolean);
  const alone = !rest.some((row) =>
    row.fields.some((cell, at) => at >= Math.min(...ends) && own.includes(cell)),
  );
  const phrase = !header && !isEdge && separator !== " " && /\s/.test(labels[0]);
  const wordAboveNumbers = fields.some(
    (cell, at) => cell && !isNumber(cell) && rest.every((row) => isNumber(row.fields[at] ?? "")),
  );
  if (rest.length === 1 && cells.length > 3 && !wordAboveNumbers) return; // A list on its side has no header.
  const words = wordAboveNumbers && (isEdge ? !own.some(isNumber) : labels.slice(1).every(isNumber));
  const remedy = header || isRagged(rest.map((row) => row.fields)) ? "if so, remove it" : EITHER;
  const cause = `${text} looks like a title, a header or units; ${remedy}`;
  if (counts && !header) {
    const sure = size > 2 && (isEdge || (labels.length === order + 1 && within(0) && size === rest.length));
    (sure ? refuse : warn)(line, `${text} looks like a count of what follows; ${remedy}`);
  } else if (alone && (phrase || words)) refuse(line, cause);
  else if (header ? alone && header.fields.length < cells.length : alone || wordAboveNumbers)
    warn(line, cause);
}

/** A further field is a weight or an attribute, unless it looks or behaves like one more vertex. */
function doubtFurtherColumns({ header, rows, ends, vertices, options }: Draft, warn: Warn): void {
  const object = options.header === undefined ? refuse : warn;
  const lists = rows.map(({ fields }) => fields.slice(ends[0], fields[2]?.[0] === "{" ? 2 : undefined));
  const wide = lists.findIndex((list) => list.slice(2).some(Boolean));
  if (wide < 0) return;
  const further = lists.flatMap((list) => list.slice(2)).filter(Boolean);
  const listOf = new Map(lists.map((list) => [list[0], list]));
  const oneEach = listOf.size === lists.length;
  const closed =
    oneEach && lists.every((list) => list.every((to, at) => listOf.has(to) && list.indexOf(to) === at));
  const mutual = closed && lists.every((list) => list.every((to) => listOf.get(to)?.includes(list[0])));
  const ragged = isRagged(lists);
  const numbered = lists.every(([first]) => isInteger(first));
  const sure =
    mutual ||
    (closed && lists.some(({ length }) => length === 1)) ||
    (ragged && !header && further.every((text) => (numbered ? isInteger(text) : !isNumber(text)))) ||
    further.some((text) => !isNumber(text) && vertices.has(text));

  const sideways = lists.length === 2 && !ragged;
  const format = sideways ? "an edge list on its side" : "adjacency lists";
  // No flag reads those rightly, so none is advised where the file may well be one.
  const listed = (oneEach && (ragged || lists.flat().includes(""))) || (!header && (sideways || closed));
  const cause =
    `${shown(further[0])} could be an attribute or a third vertex; quote labels that hold spaces, or ` +
    `name the ends ${listed ? '"from" and "to" in a header of all columns' : "with --columns"}` +
    (sideways || oneEach ? `; for ${format}, convert it with: ${CONVERSIONS[format]}` : "");
  const { line } = rows[wide];
  const alike = areLike(
    [...vertices.keys()],
    lists.flatMap((list) => list[2] || []),
  );
  const counter =
    header && !namedColumns(header.fields) && lists.every(([id], at) => +id === +lists[0][0] + at);
  if (wide < 2 && isMatrix(lists.slice(wide)))
    object(line, otherFormat("an adjacency matrix", matrixConversion(line, lists[wide].length)).message);
  else if (sure || alike) (sure || counter ? object : warn)(line, cause);
}

/** Square, and of 0 and 1 or with 0 on its diagonal. */
function isMatrix(rows: readonly string[][]): boolean {
  if (!rows.every((row) => row.length === rows.length && row.every(isNumber))) return false;
  return rows.flat().every((text) => +text === 0 || +text === 1) || rows.every((row, at) => +row[at] === 0);
}

/** Whether cells look like labels: small whole numbers that are not all 1, or words that seldom repeat. */
function areLike(labels: readonly string[], cells: readonly string[]): boolean {
  const shapeOf = (text: string): string =>
    text
      .replace(/\d+/g, "9")
      .replace(/\p{L}{2,}/gu, "word")
      .replace(/^\p{L}(?=9?$)/u, "a");
  const shapes = new Set(labels.map(shapeOf));
  const largest = labels.reduce((most, label) => Math.max(most, +label || 0), labels.length);
  const alike = (text: string): boolean => shapes.has(shapeOf(text)) && !(+text % 1 || +text > 4 * largest);
  const words = cells.filter((text) => !isNumber(text));
  return cells.every(alike) && cells.some((text) => +text !== 1) && new Set(words).size >= words.length * 0.7;
}

/** What no label is, unless it is in quotes. The last two are for a vertex with no edge. */
const NO_LABELS: readonly (readonly [RegExp, string])[] = [
  [/^(?:[-<>=|│→←↔–—]+|\.\.+)$/, 'is no vertex; write each edge or arc as "a b"'],
  [/\s#\s/, "could be a label or hold a comment; quote it"],
  [/^[\d.]+(?:\s+[\d.]+)+$|\t|.[,;:]$/, "seems to hold a separator; use one throughout"],
  [/[,;|]|--|->|^\d+[-:]\d+$/, "could be one vertex or an edge; use one separator throughout"],
  [/^(?:grand )?(?:total|sum)$/i, "is a row of totals, and no vertex"],
];

/** Labels that are likely the product of a wrong split, or another spelling of a vertex. */
function doubtLabels(draft: Draft, warn: Warn): void {
  const { lines, separator, header, rows, ends, vertices, firstRows, edges, degrees } = draft;
  const words = [...vertices].filter(([label]) => !isInteger(label));
  const spaced = header || words.some(([label, vertex]) => degrees[vertex] > 0 && /\s/.test(label));
  let doubt: Parameters<Warn> | undefined;
  for (const [label, vertex] of words) {
    const { line, fields } = firstRows[vertex];
    const fault = (cause: string): void => refuse(line, `${shown(label)} ${cause}`);
    if (/(?![\t\n])\p{Cc}|[\u200b\ufeff\ufffd]/u.test(label))
      fault("holds an invisible or damaged character");
    const recoded = /[Â-ô]/.test(label) && vertices.has(Buffer.from(label, "latin1").toString());
    if (recoded) fault("shows that the file mixes UTF-8 with another encoding; save it as UTF-8");
    const parts = label.split(/[\s,;|[\]']+/).filter(Boolean);
    const listing = parts.length > 1 && parts.every((part) => vertices.has(part));
    const weight = /^-?\d*\.0*[1-9]\d*$/.test(label) && !fields[ends[0]].includes(".");
    const stray = words.length === 1 && degrees[vertex] < 2 && vertices.size > 3;
    const like = listing ? "a list of vertices" : weight ? "a weight" : stray && "a remark among numbers";
    if (like) doubt ??= [line, `${shown(label)} looks like ${like}, but is read as one vertex`];
    if (!isBare(label, lines[line - 1]) && edges.length > 0) continue;
    const lone = degrees[vertex] === 0;
    for (const [pattern, cause] of NO_LABELS.slice(0, lone ? undefined : -2))
      if (pattern.test(label)) fault(cause);
    if (separator === " " && label[0] === "#") fault(NO_LABELS[1][1]);
    if (lone && /\s/.test(label) && fields.length === 1 && (!spaced || listing)) fault(NO_LABELS[3][1]);
    const float = /^\d+(?:\.0+|[.\d]*e[-+]\d+)$/i.test(label) && vertices.has(`${+label}`);
    if (float) fault(`is also written ${+label}; spell each vertex one way`);
  }
  if (edges.length === 0) doubt = [rows[0].line, "no row has two labels, so every vertex is isolated"];
  if (doubt) warn(...doubt);
}
