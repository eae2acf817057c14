import type { NamesConvention } from "../../games/definitions/identity.js";
import type { Family, Parameter, Params, ParamValue } from "../../games/families/family.js";
import type { Outcome } from "../../games/solvers/context.js";
import type { Status } from "../../games/status.js";

/** One line of `table --format jsonl`. It says nothing of who computed it, so equal values give equal tables. */
export interface TableRow extends NamesConvention {
  readonly family: string;
  readonly params: Params;
  /** Null when unknown, and then `status` says why. */
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  /** Of a heap game in misère play. */
  readonly genus?: string;
  readonly status?: Exclude<Status, "solved"> | "not-stored";
  readonly ruledOut?: readonly number[];
}

export type Batches<Item> = AsyncIterable<readonly Item[]> | Iterable<readonly Item[]>;

export interface ParamColumn {
  readonly name: string;
  readonly kind: Parameter["kind"] | "graph";
  readonly describe: string;
}

/** The keys of `params`, over all of the family's forms. */
export function paramColumns(family: Family): readonly ParamColumn[] {
  if (family.input === undefined) {
    return [...new Map(family.forms.flat().map((parameter) => [parameter.name, parameter])).values()];
  }
  const graph: ParamColumn = { name: "graph", kind: "graph", describe: "in graph6, sparse6 or digraph6" };
  const ground: ParamColumn = { name: "ground", kind: "integer", describe: "the ground vertex, from 0" };
  return family.input.options.includes("ground") ? [graph, ground] : [graph];
}

/** A parameter as it is typed after its flag. */
export function paramText(value: ParamValue | undefined): string {
  return value === undefined ? "" : String(value);
}
