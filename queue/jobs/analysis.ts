import { z } from "zod";
import type { Share } from "../../games/analysis/analyser.js";
import { type Analysis, UNKNOWN_STATUSES } from "../../games/analysis/analysis.js";
import { SHORTCUTS, type Shortcut } from "../../games/solvers/context.js";
import type { JobType } from "../job.js";

/** One position, with a share of its moves. */
export interface AnalysisPayload {
  /** As in a job of positions. */
  readonly family: string;
  readonly file?: string;
  readonly params: string;
  readonly labels?: readonly string[];
  readonly timeLimitMs?: number;
  readonly memoryBytes?: number;
  readonly noCache?: boolean;
  readonly without?: readonly Shortcut[];
  /** The moves to play first. */
  readonly after: readonly string[];
  readonly share: Share;
}

export type AnalysisJob = JobType<"analysis", AnalysisPayload, Analysis>;

const count: z.ZodType<number> = z.int().nonnegative();
const names: z.ZodType<string[]> = z.array(z.string());

export const payload: z.ZodType<AnalysisPayload> = z.object({
  family: z.string(),
  file: z.string().optional(),
  params: z.string(),
  labels: names.optional(),
  timeLimitMs: z.number().positive().optional(),
  memoryBytes: z.number().positive().optional(),
  noCache: z.boolean().optional(),
  without: z.array(z.enum(SHORTCUTS)).optional(),
  after: names,
  share: z.object({ index: count, count: z.int().positive() }),
});

const move = { move: z.string(), text: z.string() } as const;
const value = {
  grundy: count.nullable(),
  outcome: z.enum(["P", "N"]).nullable(),
  status: z.enum(UNKNOWN_STATUSES).optional(),
  genus: z.string().optional(),
} as const;

export const result: z.ZodType<Analysis> = z.object({
  after: names,
  position: z.unknown().optional(),
  ...value,
  options: z.array(z.object({ ...move, ...value, answer: z.object(move).nullable().optional() })),
  optionsComplete: z.boolean(),
  components: z.array(z.object({ moves: names.optional(), position: z.unknown().optional(), ...value })),
});

export function fits(job: AnalysisPayload, answer: Analysis): boolean {
  return answer.after.length === job.after.length;
}
