import { z } from "zod";
import type { Datum } from "../../games/claims/claim.js";
import type { Checked } from "../../games/claims/engine/check-cases.js";
import type { Printed, WireCase } from "../../games/claims/engine/wire.js";
import type { JobType } from "../job.js";

/** Cases of one claim, in order. It names the claim and never carries its code. */
export interface ClaimPayload {
  readonly claim: string;
  readonly fingerprint: string;
  /** The keys of the user's games that it may ask about. */
  readonly games?: readonly string[];
  readonly cases: readonly WireCase[];
  /** Take values from certificates and the plain definition, not from the fast solvers. */
  readonly confirm?: boolean;
  /** Per case. */
  readonly timeLimitMs?: number;
  readonly memoryBytes?: number;
}

export interface ClaimResult extends Checked {
  readonly nodes: number;
}

export type ClaimJob = JobType<"claim", ClaimPayload, ClaimResult>;

const datum: z.ZodType<Datum> = z.lazy(() =>
  z.union([z.number(), z.string(), z.boolean(), z.null(), z.array(datum)]),
);
const printed: z.ZodType<Printed> = z.record(z.string(), datum);

export const payload: z.ZodType<ClaimPayload> = z.object({
  claim: z.string(),
  fingerprint: z.string(),
  games: z.array(z.string()).optional(),
  cases: z
    .array(z.record(z.string(), z.union([z.number(), z.strictObject({ graph6: z.string() }), datum])))
    .min(1),
  confirm: z.boolean().optional(),
  timeLimitMs: z.number().positive().optional(),
  memoryBytes: z.number().positive().optional(),
});

export const result: z.ZodType<ClaimResult> = z.object({
  nodes: z.int().nonnegative(),
  cases: z.int().nonnegative(),
  refuted: z.object({ counterexample: printed, observed: printed }).optional(),
  at: z.int().nonnegative().optional(),
  undecided: z.object({ instance: printed, reason: z.string() }).optional(),
});

export function fits(job: ClaimPayload, answer: Checked): boolean {
  if (answer.cases > job.cases.length) return false;
  return !answer.refuted || (!answer.undecided && job.cases[answer.at ?? -1] !== undefined);
}
