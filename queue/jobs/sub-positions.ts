import { z } from "zod";
import { MAX_ORDER } from "../../games/graph/graph.js";
import { SHORTCUTS, type Shortcut } from "../../games/solvers/context.js";
import type { Progress, Question, Stand } from "../../games/solvers/graph-questions.js";
import type { JobType } from "../job.js";

/** A question about part of a hard position. */
export interface SubPositionsPayload {
  /** As in a job of positions. */
  readonly family: string;
  readonly file?: string;
  readonly params: string;
  readonly without?: readonly Shortcut[];
  readonly memoryBytes?: number;
  /** Names this attempt at the position, if it is to share no facts with any other. */
  readonly apart?: string;
  readonly question: Question;
  /** After either of these, the job gives back where it stands. */
  readonly mostNodes: number;
  readonly mostMs: number;
  /** Tells it from an earlier job with the same question. */
  readonly serial: number;
}

export type SubPositionsJob = JobType<"sub-positions", SubPositionsPayload, Progress>;

const count: z.ZodType<number> = z.int().nonnegative();
const value: z.ZodType<number> = z.int().min(-1);

export const payload: z.ZodType<SubPositionsPayload> = z.object({
  family: z.string(),
  file: z.string().optional(),
  params: z.string(),
  without: z.array(z.enum(SHORTCUTS)).optional(),
  memoryBytes: z.number().positive().optional(),
  apart: z.uuid().optional(),
  question: z.object({
    members: z.base64(),
    k: value,
    choices: z.array(z.int32()).max(MAX_ORDER).optional(),
  }),
  mostNodes: z.number().positive(),
  mostMs: z.number().positive(),
  serial: count,
});

const stand: z.ZodType<Stand> = z.object({
  hash: z.int(),
  members: z.base64(),
  asked: value,
  testing: count,
  moves: count,
  open: z.array(z.int32()).max(MAX_ORDER),
});

export const result: z.ZodType<Progress> = z.object({
  answer: value.optional(),
  unfinished: z
    .object({ ruledOut: z.array(count), stands: z.array(stand), outOfMemory: z.boolean() })
    .optional(),
  nodes: count,
  evictions: count,
  usedCache: z.boolean(),
});

export function fits({ question }: SubPositionsPayload, { answer, unfinished }: Progress): boolean {
  if (answer === undefined) return unfinished !== undefined;
  return unfinished === undefined && (answer >= 0 || question.k >= 0);
}
