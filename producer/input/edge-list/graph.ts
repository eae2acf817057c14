// An edge list's rows as a graph.
import { MAX_VERTICES } from "../../../games/formats/limits.js";
import { isInteger, LineError, oriented, type Reading, shown } from "../../../games/formats/lines.js";
import type { Edge, Multigraph } from "../../../games/graph/graph.js";
import { isBare, type Row } from "../rows.js";
import { followCounts, remarksOf, statedDirection } from "./account.js";
import { raiseDoubts } from "./doubts.js";
import { type Draft, namedColumns, type Table, tableOf } from "./table.js";

/** How R, SQL and pandas write that there is no value. */
const MISSING: RegExp = /^(?:NA|NULL|null|\\N|NaN|nan|<NA>|None)$/;

/** The graph, and which columns gave it. */
export function readEdgeList(lines: readonly string[], options: Reading): [Multigraph | null, string] {
  const table = tableOf(lines, options);
  const remarks = remarksOf(table);
  const konect = /^%\s*(a?sym|bip)\b/.exec(lines[0] ?? "")?.[1];
  const draft = draftOf(
    { ...table, chosen: table.chosen || konect !== undefined },
    options,
    konect === "bip",
  );
  if (draft.vertices.size > 0) raiseDoubts(draft, options.warn);
  followCounts(draft, remarks);
  const labels = [...draft.vertices.keys()];
  const numbered = labels.every((label) => /^(?:0|[1-9]\d*)$/.test(label) && Number(label) < labels.length);
  const edges = numbered ? draft.edges.map(([from, to]): Edge => [+labels[from], +labels[to]]) : draft.edges;
  const graph = { order: labels.length, ...oriented(edges, ...statedDirection(draft, remarks), options) };
  const names = table.ends.map((at) => (table.header?.fields[at] ? shown(table.header.fields[at]) : at + 1));
  const how = `${konect === "bip" ? "a two-sided" : "an"} edge list, columns ${names.join(" and ")}`;
  return [labels.length === 0 ? null : numbered ? graph : { ...graph, labels }, how];
}

function draftOf(table: Table, options: Reading, twoSided: boolean): Draft {
  const { lines, header, rows, ends } = table;
  const draft: Draft = {
    ...table,
    options,
    vertices: new Map(),
    firstRows: [],
    degrees: [],
    edges: [],
    edgeRows: [],
  };
  const vertex = (text: string, row: Row): number => {
    const label = text.normalize("NFC");
    if (!draft.vertices.has(label) && draft.degrees.push(0))
      draft.vertices.set(label, draft.firstRows.push(row) - 1);
    if (draft.vertices.size <= MAX_VERTICES) return draft.vertices.get(label) as number;
    throw new LineError(row.line, `more vertices than the limit of ${MAX_VERTICES}`);
  };

  const [left, right] = ends.toSorted((a, b) => a - b);
  const lacks = (row: Row, at: number): boolean =>
    MISSING.test(row.fields[at]) && isBare(row.fields[at], lines[row.line - 1]);
  const [inLeft, inRight] = [left, right].map((at) => rows.find((row) => lacks(row, at)));
  if (inLeft)
    options.warn(inLeft.line, `${shown(inLeft.fields[left])} is read as a vertex; quote it if it is one`);
  else if (inRight)
    options.warn(
      inRight.line,
      `${shown(inRight.fields[right])} is read as no partner; quote it if it is a vertex`,
    );
  let partners = rows.map((row) => (!inLeft && lacks(row, right) ? "" : (row.fields[right] ?? "")));
  // One gap makes pandas write a whole column of integers as 1.0, 2.0.
  const floats = partners.every((text, at) => /^(?:\d+\.0)?$/.test(text) && isInteger(rows[at].fields[left]));
  if (floats && partners.includes("")) partners = partners.map((text) => text.slice(0, -2));
  const lefts = new Set(twoSided ? rows.map(({ fields }) => fields[left]) : []);
  const [leftSide, rightSide] = partners.some((text) => lefts.has(text)) ? ["L", "R"] : ["", ""];

  for (const [index, row] of rows.entries()) {
    const fault = (cause: string): LineError => new LineError(row.line, cause);
    const { fields } = row;
    const named =
      options.header !== false && /source|from/i.test(lines[row.line - 1]) && namedColumns(fields);
    // As where files are joined end to end.
    if (named && header && `${named}` === `${namedColumns(header.fields)}`) continue;
    if (named) throw fault("a header stands among the edges; if it is an edge, pass --no-header");
    const pair = [fields[left] && leftSide + fields[left], partners[index] && rightSide + partners[index]];
    const [from, to] = left === ends[0] || !pair[1] ? pair : pair.reverse();
    if (!from) throw fault(`column ${ends[0] + 1} should hold a vertex, and is empty`);
    if (!fields[right] && !options.columns && fields.slice(right).some((text) => text && !MISSING.test(text)))
      throw fault(`${shown(from)} has further values but no second vertex; is it a total?`);
    const first = vertex(from, row);
    if (!to) continue;
    const edge: Edge = [first, vertex(to, row)];
    for (const end of edge) draft.degrees[end]++;
    draft.edges.push(edge);
    draft.edgeRows.push(row);
  }
  return draft;
}
