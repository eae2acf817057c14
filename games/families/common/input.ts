import type { Edge, Multigraph } from "../../graph/graph.js";
import { InputError } from "../../input-error.js";
import type { Move } from "../family.js";

/** A position that came from a file or from `--order`: graph6, sparse6 or digraph6. */
export type GraphParams = { readonly graph: string };

/** The input file's names for the vertices. */
export type Labels = readonly string[] | undefined;

/** A vertex as the user's file names it. */
export function nameOf(vertex: number, labels: Labels): string | number {
  return labels?.[vertex] ?? vertex;
}

/** A move that is just a vertex. */
export function vertexMove(vertex: string | number): Move {
  return { vertex, text: `pick ${vertex}` };
}

export function edgeName([from, to]: Edge, labels: Labels): (string | number)[] {
  return [nameOf(from, labels), nameOf(to, labels)];
}

export function checkUndirected(graph: Pick<Multigraph, "directed">, family: string): void {
  if (graph.directed)
    throw new InputError(`${family} is played on undirected graphs, and this one is directed`);
}

/** The start of a list that may be long, for a message. */
export function abridged(items: readonly unknown[], separator: string = ", ", most: number = 12): string {
  const shown = items.slice(0, most).join(separator);
  return items.length > most ? `${shown}${separator}... (${items.length - most} more)` : shown;
}
