import { fromRelation, type Graph } from "../../graph/graph.js";
import type { Move } from "../family.js";

/** Adjacent squares of a row, both ends included. */
export interface Block {
  readonly from: number;
  readonly to: number;
}

export function blockMove({ from, to }: Block): Move {
  return { from, to, text: from === to ? `remove square ${from}` : `remove squares ${from}-${to}` };
}

/** Where a move removes one of the blocks, it rules out just those that overlap it. */
export function blockGraph(blocks: readonly Block[]): Graph {
  return fromRelation(blocks, (a, b) => a.from <= b.to && b.from <= a.to);
}
