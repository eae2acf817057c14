// The DIMACS challenge format: "p edge N M", then "e u v" for an edge or "a u v" for an arc, from vertex 1.
import type { Edge, Multigraph } from "../graph/graph.js";
import { MAX_VERTICES } from "./limits.js";
import { isComment, isInteger, LineError, shown } from "./lines.js";

/** Null if the file holds nothing. */
export function readDimacs(lines: readonly string[], arcs: boolean = false): Multigraph | null {
  const edges: Edge[] = [];
  const kinds = new Set<string>();
  let [problemLine, order, size] = [0, 0, 0];
  for (const [index, text] of lines.entries()) {
    const fault = (cause: string): LineError => new LineError(index + 1, cause);
    const words = text.trim().split(/\s+/, 4);
    // PACE's variant leaves out the e.
    const kind = /^\d/.test(words[0]) ? "e" : words.splice(0, 1)[0].toLowerCase();
    if (/^(?:$|c|n$)/.test(kind) || isComment(text)) continue;
    if (kind === "p") {
      if (problemLine) throw fault("a second p line; a DIMACS file holds one graph");
      if (words.length < 3 || !words.slice(1).every(isInteger))
        throw fault('the p line should read "p edge VERTICES EDGES"');
      if (/cnf|sat/i.test(words[0])) throw fault("this is a formula, not a graph");
      [problemLine, order, size] = [index + 1, Number(words[1]), Number(words[2])];
      if (order > MAX_VERTICES) throw fault(`${order} vertices, and the limit is ${MAX_VERTICES}`);
      continue;
    }
    if (!/^[ea]$/.test(kind)) throw fault(`a DIMACS line starts with c, p, e, a or n, not ${shown(kind)}`);
    if (!problemLine) throw fault('an edge comes before the line "p edge VERTICES EDGES"');
    if (kinds.add(kind).size > 1) throw fault("edges (e) and arcs (a) are mixed");
    if (words.length < 2) throw fault("an edge needs two vertices");
    for (const word of words.slice(0, 2)) {
      if (!isInteger(word)) throw fault(`${shown(word)} is no vertex number`);
      if (+word < 1 || +word > order) throw fault(`vertex ${+word} is outside 1 to ${order}`);
    }
    edges.push([+words[0] - 1, +words[1] - 1]);
  }
  if (!problemLine) return null;
  // Many published files list each edge from both ends, and mean no parallel edges by it.
  const once = listedBothWays(edges, order) ? edges.filter(([from, to]) => from <= to) : edges;
  if (size !== edges.length && size !== once.length)
    throw new LineError(problemLine, `the p line promises ${size} edges, and the file has ${edges.length}`);
  const directed = arcs || kinds.has("a");
  const labels = Array.from({ length: order }, (_, vertex) => `${vertex + 1}`);
  return { order, directed, edges: directed ? edges : once, labels };
}

export function listedBothWays(edges: readonly Edge[], order: number): boolean {
  const forward = Float64Array.from(edges, ([from, to]) => from * order + to).sort();
  const backward = Float64Array.from(edges, ([from, to]) => to * order + from).sort();
  return forward.every((key, index) => key === backward[index]);
}
