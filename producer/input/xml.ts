// GraphML and GEXF, through graphology's parsers.
import { DOMParser } from "@xmldom/xmldom";
import graphology from "graphology";
import type { GraphConstructor } from "graphology-types";
import { LineError, oriented, type Reading } from "../../games/formats/lines.js";
import type { Edge, Multigraph } from "../../games/graph/graph.js";

export async function readXml(
  text: string,
  format: "GraphML" | "GEXF",
  options: Reading,
): Promise<Multigraph> {
  // Left alone, xmldom prints its errors and goes on, so that a file that is cut short would give a smaller graph.
  const locator = { lineNumber: 1 };
  const errorHandler = (_level: string, message: string): never => {
    const cause = /\t(.*)/.exec(message)?.[1];
    throw new LineError(locator.lineNumber || 1, `the XML is damaged or cut short: ${cause}`);
  };
  const document = new DOMParser({ locator, errorHandler }).parseFromString(text, "application/xml");
  const all = (name: string): Element[] => Array.from(document.getElementsByTagName(name));
  const lineOf = (element: Element): number => (element as unknown as typeof locator).lineNumber;
  // Attributes are not needed, and the parsers fail on some of yEd's.
  for (const element of ["key", "data", "attributes", "attvalues"].flatMap(all))
    element.parentNode?.removeChild(element);
  const [graph, other] = [...all("graph"), ...all("hyperedge")];
  if (!graph) throw new LineError(1, "there is no <graph> element");
  if (other) throw new LineError(lineOf(other), "a second graph, a group or a hyperedge, which is not read");
  if (graph.getAttribute("mode") === "dynamic")
    options.warn(lineOf(graph), "times are not followed: all edges are read");

  const usual = graph.getAttribute("edgedefault") || graph.getAttribute("defaultedgetype");
  const said = all("edge").map((edge) =>
    /^(?:directed|true|1)$/.test(edge.getAttribute("directed") || edge.getAttribute("type") || `${usual}`),
  );
  // NetworkX gives many edges one id, and the parsers overlook directed="false" and type="mutual".
  for (const edge of all("edge")) for (const name of ["id", "directed", "type"]) edge.removeAttribute(name);
  const { parse } = await (format === "GEXF" ? import("graphology-gexf") : import("graphology-graphml"));
  try {
    const parsed = parse(graphology as unknown as GraphConstructor, document);
    const labels = parsed.nodes();
    const numbers = new Map(labels.map((label, number) => [label, number]));
    const edges = parsed.mapEdges((_, __, from, to) => [numbers.get(from), numbers.get(to)] as Edge);
    return { order: labels.length, ...oriented(edges, said, lineOf(graph), options), labels };
  } catch (error) {
    const cause = (error as Error).message.replace(/.*inexisting.*/s, "an edge ends at no declared node");
    throw new LineError(lineOf(graph), cause);
  }
}
