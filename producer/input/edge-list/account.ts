// What an edge list says of itself. It is followed, or a warning says that it is not.
import { MAX_VERTICES } from "../../../games/formats/limits.js";
import { isInteger, LineError } from "../../../games/formats/lines.js";
import { isRow } from "../rows.js";
import type { Draft, Table } from "./table.js";

const THINGS: string = "nodes|vertices|edges|arcs|links";
/** As in "6 vertices", "Nodes: 6" and "n=6". */
const COUNT: RegExp = new RegExp(
  `\\b(\\d[\\d,]*) +(${THINGS})\\b(?! *[:=])|\\b(${THINGS}|[nmVE](?=\\|? *[:=]))[|\\s:=]*(\\d[\\d,]*)`,
  "gi",
);

/** The comments, titles and header, line for line; "" for any other row. */
export function remarksOf({ lines, header }: Table): string[] {
  return lines.map((text, index) => (index < (header?.line ?? 0) || !isRow(text) ? text.slice(0, 500) : ""));
}

/** Adds the isolated vertices that only a count tells of, where the labels and the count of edges bear it out. */
export function followCounts({ header, vertices, edges, options }: Draft, remarks: readonly string[]): void {
  const cells = header?.fields.filter(Boolean) ?? [];
  const headed = cells.length <= 2 && cells.every(isInteger) && +cells[0] > 0;
  let [line, order, size] = headed ? [header?.line, +cells[0], +(cells[1] ?? edges.length)] : [];
  // KONECT's second line counts the edges, and then the vertices of each column.
  const [, count, first, second] = /^%\s*(\d+)\s+(\d+)\s+(\d+)\s*$/.exec(remarks[1] ?? "")?.map(Number) ?? [];
  if (count) [line, order, size] = [2, first + (/bip/.test(remarks[0]) ? second : 0), count];
  const pair = new RegExp(`^[#%]\\s*(\\d+)\\s+(${edges.length})\\s*$`);
  for (const [index, text] of remarks.entries()) {
    if (text === "") continue;
    for (const [, before, thing, name = thing, digits = before] of text
      .replace(pair, "n=$1 m=$2")
      .matchAll(COUNT)) {
      line ??= index + 1;
      if (/^[nv]/i.test(name)) order ??= Number(digits.replaceAll(",", ""));
      else size ??= Number(digits.replaceAll(",", ""));
    }
  }
  if (line === undefined) return;
  const [stated, found] = [order ?? vertices.size, vertices.size];
  const from = vertices.has(`${stated}`) ? 1 : 0;
  const sized = size === edges.length || (!headed && size === edges.length / 2);
  const fits = (label: string): boolean =>
    /^(?:0|[1-9]\d*)$/.test(label) && +label >= from && +label < stated + from;
  if (sized && stated <= MAX_VERTICES && [...vertices.keys()].every(fits)) {
    for (let label = from; label < stated + from; label++)
      if (!vertices.has(`${label}`)) vertices.set(`${label}`, vertices.size);
    if (!headed && stated > found)
      options.warn(line, `the rows name ${found} of these ${stated} vertices; the rest are read as isolated`);
  } else if (stated !== found || !(sized || size === undefined)) {
    const cause = `these counts do not fit the rows, which have ${found} vertices and ${edges.length} edges`;
    if (headed) throw new LineError(line, cause);
    options.warn(line, `${cause}, and are not followed; an isolated vertex needs a row of its own`);
  }
}

/** Whether the file calls each edge an arc, in a column as Gephi does or in a comment, and on which line. */
export function statedDirection(draft: Draft, remarks: readonly string[]): [boolean[], number] {
  const { edges, edgeRows, ends, options } = draft;
  const lineOf = (pattern: RegExp): number => remarks.findIndex((text) => pattern.test(text)) + 1;
  const sides = lineOf(/\b(?:bipartite|two.mode)\b/i);
  const sources = new Set(sides ? edges.map(([from]) => from) : []);
  if (edges.some(([, to]) => sources.has(to)))
    options.warn(
      sides,
      'a label in both columns is read as one vertex; if it is two, start with the line "% bip"',
    );
  const { line, fields = [] } = edgeRows[0] ?? {};
  const column = fields.findIndex((text, at) => !ends.includes(at) && /^(?:un)?directed$/i.test(text));
  if (column >= 0) return [edgeRows.map(({ fields }) => /^directed$/i.test(fields[column])), line];
  const stated = lineOf(/^\W*(?:a?sym\b|(?:un)?directed(?: graph|\s*$))/i);
  const hinted = lineOf(/\b(?:directed|digraph)\b/i);
  if (hinted && !stated && !options.arcs)
    options.warn(
      hinted,
      "this speaks of direction, which is not followed; --directed reads each row as an arc",
    );
  return [stated ? edges.map(() => /^\W*(?:asym|directed)/i.test(remarks[stated - 1])) : [], stated];
}
