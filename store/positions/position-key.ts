import type { Params } from "../../games/families/family.js";
import { decodeOrder } from "../../games/formats/graph6.js";

/** A row's key within its family. The sort keys follow from `params`; they put the table in parameter order. */
export interface PositionKey {
  readonly sort1: number;
  readonly sort2: number;
  /** JSON, with the keys in the order of the family's form. */
  readonly params: string;
}

/** The first two integers of the parameters; for a graph, its number of vertices. */
export function positionKey(params: Params, text: string = JSON.stringify(params)): PositionKey {
  if (typeof params.graph === "string") return { sort1: decodeOrder(params.graph), sort2: 0, params: text };
  const numbers: number[] = [];
  for (const name in params) {
    const value = params[name];
    if (typeof value === "number") numbers.push(value);
    else if (typeof value !== "string") numbers.push(...value.slice(0, 2));
  }
  return { sort1: numbers[0] ?? 0, sort2: numbers[1] ?? 0, params: text };
}
