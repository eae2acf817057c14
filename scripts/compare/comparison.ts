import { conventionField } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { contradicts, outcomeOf } from "../../games/status.js";
import type { Listed } from "../../store/positions/listed-values.js";
import { Blocks } from "../table/blocks.js";
import type { TableRow } from "../table/row.js";

/** `new`: only the store has a value. `unchecked`: only the file has one. */
export const COMPARISONS = ["agrees", "differs", "new", "unchecked"] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** One line of `compare --json`. */
export interface ComparedRow
  extends Pick<TableRow, "family" | "params" | "convention" | "status" | "ruledOut"> {
  readonly result: Comparison;
  readonly ours: number | null;
  readonly theirs: number | null;
  /** Of the file. */
  readonly line?: number;
}

/** A search that did not finish may still have ruled their value out. Null if neither has a value. */
export function compareRow(row: TableRow, listed: Listed | undefined): ComparedRow | null {
  const { family, params, grundy, outcome, status, ruledOut } = row;
  const position = { family, params, ...conventionField(row.convention ?? "normal") };
  if (listed === undefined)
    return grundy === null ? null : { ...position, result: "new", ours: grundy, theirs: null };
  const theirs = { grundy: listed.value, outcome: outcomeOf(listed.value), ruledOut: [] };
  const differs = contradicts({ grundy, outcome, ruledOut: ruledOut ?? [] }, theirs);
  const result = differs ? "differs" : grundy === null ? "unchecked" : "agrees";
  return {
    ...position,
    result,
    ours: grundy,
    theirs: listed.value,
    line: listed.line,
    ...(status && { status, ruledOut }),
  };
}

const MOST_NAMED: number = 5;

/** Counts positions, and names the first of them briefly. */
export class Roll {
  count: number = 0;
  private readonly names: string[] = [];
  private readonly blocks: Blocks = new Blocks((flags) => this.name(flags));

  add(params: Params): void {
    this.count++;
    if (this.names.length > MOST_NAMED) return;
    if (params.graph === undefined) this.blocks.add(params);
    else this.name(`${params.graph}`);
  }

  finish(): string {
    this.blocks.finish();
    return this.names.map((name, index) => (index < MOST_NAMED ? name : "…")).join("; ");
  }

  private name(text: string): void {
    if (this.names.length <= MOST_NAMED) this.names.push(text.length > 100 ? `${text.slice(0, 100)}…` : text);
  }
}
