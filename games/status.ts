import type { Outcome } from "./solvers/context.js";

/** Anything but `solved` says why a position has no value. */
export const STATUSES = ["solved", "time-limit", "memory-limit", "outcome-only", "crashed"] as const;
export type Status = (typeof STATUSES)[number];

/** What has been established about a position. */
export interface Knowledge {
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  readonly ruledOut: readonly number[];
  /** Of a heap game in misère play. */
  readonly genus?: string;
}

export function outcomeOf(grundy: number): Outcome {
  return grundy === 0 ? "P" : "N";
}

/** Whether both cannot be true of one position. */
export function contradicts(a: Knowledge, b: Knowledge): boolean {
  const excludes = (known: Knowledge, value: number | null): boolean =>
    value !== null && (known.grundy === null ? known.ruledOut.includes(value) : known.grundy !== value);
  const outcomesDiffer = a.outcome !== null && b.outcome !== null && a.outcome !== b.outcome;
  const generaDiffer = a.genus !== undefined && b.genus !== undefined && a.genus !== b.genus;
  return outcomesDiffer || generaDiffer || excludes(a, b.grundy) || excludes(b, a.grundy);
}

export function describeKnowledge(known: Knowledge): string {
  if (known.grundy !== null) return `${known.grundy}${known.genus ? ` (genus ${known.genus})` : ""}`;
  if (known.ruledOut.length > 0) return `none of ${known.ruledOut.join(", ")}`;
  return known.outcome === null ? "unknown" : `outcome ${known.outcome}`;
}
