import type { NamesConvention } from "../definitions/identity.js";
import type { Params } from "../families/family.js";
import type { SparseSpace } from "../octal/sparse-space.js";

export const PERIOD_STATUSES = ["proved", "observed", "none"] as const;

/** What is known of one sequence's period. It is a row of the store, and a line of JSON output. */
export interface PeriodRecord extends NamesConvention {
  readonly family: string;
  /** The parameters that stay fixed. */
  readonly params: Params;
  readonly status: (typeof PERIOD_STATUSES)[number];
  readonly period: number | null;
  readonly preperiod: number | null;
  /** How many values were read. */
  readonly computed: number;

  /** The parameter that runs, and its values that were read, as a range. Not for a sequence that is computed whole. */
  readonly along?: string;
  readonly range?: string;
  /** What each period adds to the value. */
  readonly saltus?: number;
  /** How many whole periods were observed. */
  readonly repeats?: number;
  /** The octal game whose proof is inherited. */
  readonly provedBy?: string;

  /** For a chain: how many shapes its moves lead to, or why they do not close. */
  readonly shapes?: number;
  readonly reason?: string;

  readonly largest?: number;
  /** The first place of the largest value. */
  readonly largestIndex?: number;
  /** The sparse space with the fewest rare heaps, heap 0 among them. Only for octal games. */
  readonly mask?: number;
  readonly flipped?: SparseSpace["flipped"];
  readonly rareCount?: number;
  /** Absent if no heap is rare. */
  readonly lastRare?: number;
}

/** Whether it was computed with a whole sequence of heaps, and not read along a family's stored positions. */
export function isOfSequence(record: PeriodRecord): boolean {
  return record.along === undefined;
}
