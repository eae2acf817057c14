// An edge list as a graph.
import { MAX_VERTICES } from "../../../games/formats/limits.js";
import { LineError, oriented, type Read, type Reading, shown } from "../../../games/formats/lines.js";
import type { Edge } from "../../../games/graph/graph.js";
import { countedVertices, partSides, statedDirection } from "./account.js";
import { raiseDoubts, type Vertex } from "./doubts.js";
import { type Entry, entriesOf } from "./entries.js";
import { tableOf } from "./table.js";

export function readEdgeList(lines: readonly string[], options: Reading): Read {
  const table = tableOf(lines, options);
  const entries = entriesOf(table);
  const twoSided = partSides(table, entries);
  const vertices = new Map<string, Vertex>();
  const numberOf = (label: string, first: Entry): number => {
    const vertex = vertices.get(label) ?? { label, number: vertices.size, first, degree: 0 };
    if (vertex.number === vertices.size && vertices.set(label, vertex).size > MAX_VERTICES)
      throw new LineError(first.line, `more vertices than the limit of ${MAX_VERTICES}`);
    vertex.degree += first.labels.length - 1;
    return vertex.number;
  };
  const found: Edge[] = [];
  for (const entry of entries) {
    const [from, to] = entry.labels.map((label) => numberOf(label, entry));
    if (to !== undefined) found.push([from, to]);
  }
  const pairs = entries.filter(({ labels }) => labels.length === 2);
  if (entries.length > 0) raiseDoubts({ ...table, entries, pairs, vertices });

  const labels = countedVertices(table, [...vertices.keys()], pairs.length);
  const numbered = labels.every((label) => /^(?:0|[1-9]\d*)$/.test(label) && +label < labels.length);
  const edges = numbered ? found.map(([from, to]): Edge => [+labels[from], +labels[to]]) : found;
  const graph = { order: labels.length, ...oriented(edges, ...statedDirection(table, pairs), options) };
  const names = table.ends.map((at) => (table.header?.fields[at] ? shown(table.header.fields[at]) : at + 1));
  const how = `${twoSided ? "a two-sided" : "an"} edge list, columns ${names.join(" and ")}`;
  return [labels.length === 0 ? null : numbered ? graph : { ...graph, labels }, how];
}
