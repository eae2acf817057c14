import { MAX_ORDER } from "../../graph/graph.js";
import { InputError } from "../../input-error.js";

/** The longest row, path or heap that the octal engine is asked for. */
export const MAX_LENGTH: number = 1_000_000_000;

/** The most winning moves listed for a position that may have millions. */
export const MAX_LISTED: number = 10_000;

/** Refuses a move-graph that is too large, before it is built. `what` names the position. */
export function checkOrder(order: number, what: string): void {
  if (order <= MAX_ORDER) return;
  const count = Number.isSafeInteger(order) ? order : "too many";
  throw new InputError(
    `${what} is too large: its move-graph has ${count} vertices, and the limit is ${MAX_ORDER}`,
  );
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Remembers what `list` gives for each position, since a position's moves are named one at a time. */
export function perPosition<P extends object, List>(list: (params: P) => List): (params: P) => List {
  const known = new WeakMap<P, List>();
  return (params: P): List => {
    if (!known.has(params)) known.set(params, list(params));
    return known.get(params) as List;
  };
}
