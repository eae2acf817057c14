import { z } from "zod";
import { SHORTCUTS, type Shortcut } from "../../games/solvers/context.js";
import type { Answers, Question, Stand } from "../../games/solvers/graph-questions.js";
import type { JobType } from "../job.js";

/** Questions about one hard position. They are taken in turn until one is answered yes. */
export interface SubPositionsPayload {
  /** As in a job of positions. */
  readonly family: string;
  readonly file?: string;
  readonly params: string;
  readonly without?: readonly Shortcut[];
  readonly memoryBytes?: number;
  /** Names this attempt at the position, if it is to share no facts with any other. */
  readonly apart?: string;
  readonly questions: readonly Question[];
  /** After either of these, the job gives back where it stands. */
  readonly mostNodes: number;
  readonly mostMs: number;
  /** Tells it from an earlier job with the same questions. */
  readonly serial: number;
}

export type SubPositionsJob = JobType<"sub-positions", SubPositionsPayload, Answers>;

const count: z.ZodType<number> = z.int().nonnegative();
const value: z.ZodType<number> = z.int().min(-1);

export const payload: z.ZodType<SubPositionsPayload> = z.object({
  family: z.string(),
  file: z.string().optional(),
  params: z.string(),
  without: z.array(z.enum(SHORTCUTS)).optional(),
  memoryBytes: z.number().positive().optional(),
  apart: z.uuid().optional(),
  questions: z.array(z.object({ members: z.base64(), k: value })).min(1),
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
  current: count,
  open: z.array(z.tuple([count, z.int()])),
});

export const result: z.ZodType<Answers> = z.object({
  answers: z.array(value),
  unfinished: z
    .object({ ruledOut: z.array(count), stands: z.array(stand), outOfMemory: z.boolean() })
    .optional(),
  nodes: count,
  evictions: count,
  usedCache: z.boolean(),
});

export function fits({ questions }: SubPositionsPayload, { answers, unfinished }: Answers): boolean {
  const begun = answers.length + (unfinished ? 1 : 0);
  return (
    begun > 0 &&
    begun <= questions.length &&
    answers.every((answer, at) => answer >= 0 || questions[at].k >= 0)
  );
}
