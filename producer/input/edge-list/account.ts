// What an edge list says of itself in its remarks. It is followed, or a warning says that it is not.
import { MAX_VERTICES } from "../../../games/formats/limits.js";
import { LineError } from "../../../games/formats/lines.js";
import type { Entry } from "./entries.js";
import type { Table } from "./table.js";

const THINGS: string = "nodes|vertices|edges|arcs|links";
/** As in "6 vertices", "Nodes: 6" and "n=6". */
const COUNT: RegExp = new RegExp(
  `\\b(\\d[\\d,]*) +(${THINGS})\\b(?! *[:=])|\\b(${THINGS}|[nmVE](?=\\|? *[:=]))[|\\s:=]*(\\d[\\d,]*)`,
  "gi",
);

const lineOf = ({ remarks }: Table, pattern: RegExp): number =>
  remarks.find(([, text]) => pattern.test(text))?.[0] ?? 0;

/** The labels 0 to `order` - 1, or else 1 to `order`, if the given labels are among them. */
export function numbering(labels: readonly string[], order: number): string[] | undefined {
  const from = labels.includes(`${order}`) ? 1 : 0;
  const all = Array.from({ length: order <= MAX_VERTICES ? order : 0 }, (_, at) => `${from + at}`);
  return all.length > 0 && labels.every((label) => all[+label - from] === label) ? all : undefined;
}

/** The labels, and after them the isolated vertices that only a count tells of, if the rows bear it out. */
export function countedVertices(table: Table, labels: string[], size: number): string[] {
  const { lines, header, remarks, options } = table;
  // Bare numbers are counts in a header (a matrix's has three), in a comment whose second number fits, and in
  // KONECT's second line.
  const cells = header?.fields.filter(Boolean).join("\t") ?? "";
  const [, top, second] = /^([1-9]\d*)(?:\t(\d+))?$/.exec(cells) ?? [];
  let [line = 0, order, stated] = top ? [header?.line, +top, +(second ?? size)] : [];
  const [, side, filled] = /^([1-9]\d*)\t\1\t(\d+)$/.exec(cells) ?? [];
  if (side) [line = 0, order, stated] = [header?.line, +side, +filled];
  const [, count, left, right] = /^%\s*(\d+)\s+(\d+)\s+(\d+)\s*$/.exec(lines[1] ?? "")?.map(Number) ?? [];
  if (count) [line, order, stated] = [2, left + (/bip/.test(lines[0]) ? right : 0), count];
  const pair = new RegExp(`^[#%]\\s*(\\d+)\\s+(${size})\\s*$`);
  const spelt = (text: string): string => text.replace(pair, "n=$1 m=$2");
  for (const [at, text] of remarks)
    for (const [, before, thing, name = thing, digits = before] of spelt(text).matchAll(COUNT)) {
      line ||= at;
      if (/^[nv]/i.test(name)) order ??= Number(digits.replaceAll(",", ""));
      else stated ??= Number(digits.replaceAll(",", ""));
    }
  // Some files list each edge from both ends.
  const sized = stated === size || (!top && stated === size / 2);
  if ((order ?? labels.length) === labels.length && (sized || stated === undefined)) return labels;
  const all = sized && numbering(labels, order ?? 0);
  const misfit = `these counts do not fit the rows, which have ${labels.length} vertices and ${size} edges`;
  if (top && !all) throw new LineError(line, misfit);
  const added = `the rows name ${labels.length} of these ${order} vertices; the rest are read as isolated`;
  // A lone number that the edges bear out too may be their count.
  if (!top || (!second && order === size))
    options.warn(line, all ? added : `${misfit}, and are not followed; an isolated vertex needs a row`);
  return [...new Set(labels.concat(all || []))];
}

/** Under KONECT's "% bip", each column has its own vertices, which are renamed where the labels clash. */
export function partSides(table: Table, entries: readonly Entry[]): boolean {
  const twoSided = /^%\s*bip\b/.test(table.lines[0]);
  const line = twoSided ? 1 : lineOf(table, /\b(?:bipartite|two.mode)\b/i);
  const lefts = new Set(line ? entries.map(({ labels }) => labels[0]) : []);
  const clash = entries.some(({ labels }) => lefts.has(labels[1]));
  const doubt = 'a label in both columns is read as one vertex; if it is two, start with the line "% bip"';
  if (clash && !twoSided) table.options.warn(line, doubt);
  for (const { labels } of clash && twoSided ? entries : [])
    for (const side of labels.keys()) labels[side] = "LR"[side] + labels[side];
  return twoSided;
}

/** Whether the file calls each edge an arc, in a column as Gephi does or in a comment, and on which line. */
export function statedDirection(table: Table, pairs: readonly Entry[]): [boolean[], number] {
  const { line, fields = [] } = pairs[0] ?? {};
  const column = fields.findIndex((text, at) => /^(?:un)?directed$/i.test(text) && !table.ends.includes(at));
  if (column >= 0) return [pairs.map(({ fields }) => /^directed$/i.test(fields[column])), line];
  const stated = lineOf(table, /^\W*(?:a?sym\b|(?:un)?directed(?: graph|\s*$))/i);
  if (stated) return [pairs.map(() => /^\W*(?:asym|directed)/i.test(table.lines[stated - 1])), stated];
  const hinted = lineOf(table, /\b(?:directed|digraph)\b/i);
  const doubt = "this speaks of direction, which is not followed; --directed reads each row as an arc";
  if (hinted && !table.options.arcs) table.options.warn(hinted, doubt);
  return [[], 0];
}
