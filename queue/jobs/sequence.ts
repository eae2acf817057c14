import { z } from "zod";
import type { Params } from "../../games/families/family.js";
import type { Outlook } from "../../games/octal/engine.js";
import type { SparseSpace } from "../../games/octal/sparse-space.js";
import type { Proof } from "../../games/periods/proof.js";
import { PERIOD_STATUSES } from "../../games/periods/record.js";
import { CHUNK_HEAPS, type Width } from "../../games/sequences/chunk.js";
import type { Survey } from "../../games/sequences/recurrence.js";
import type { JobType } from "../job.js";

/** A chunk in a blob. A thread that holds a piece with this `id` and `count` need not fetch it. */
export interface Piece {
  readonly id: string;
  readonly ref: string;
  /** The blob of the chunk's state, if it has one. */
  readonly stateRef?: string;
  readonly count: number;
  readonly width: Width;
}

export type SequenceTask =
  /** Computes exact values, and stops at a proof. Once there is one, or `target` is reached, it surveys the games. */
  | {
      readonly task: "extend";
      readonly nextSearch: number;
      readonly target: number;
      /** The games that have this standard form, and the n below which their values are wanted. */
      readonly members: readonly Params[];
      readonly limit: number;
    }
  /** Computes values that are right unless a heap is rare. */
  | { readonly task: "speculate"; readonly space: SparseSpace }
  /** Checks the prefix's last piece, which was speculated. */
  | { readonly task: "verify"; readonly space: SparseSpace };

export type SequencePayload = SequenceTask & {
  /** The game's key, the coordinator's name for its file, and the parameters of any member. */
  readonly family: string;
  readonly file?: string;
  readonly params: Params;
  /** For working out the recurrence. */
  readonly timeLimitMs?: number;
  /** The heaps so far, from 0. */
  readonly prefix: readonly Piece[];
  /** The id of the piece that this job makes. It ends at `to`, or sooner when its time is up. */
  readonly id: string;
  readonly to: number;
  readonly milliseconds: number;
  readonly memoryBytes?: number;
};

export interface SequenceResult {
  /** The new heaps, if any; `data` is in base64. */
  readonly chunk?: {
    readonly count: number;
    readonly width: Width;
    readonly data: string;
    readonly state?: string;
  };
  /** From `extend`. */
  readonly nextSearch?: number;
  readonly proof?: Proof;
  readonly outlook?: Outlook;
  /** One for each member. */
  readonly records?: readonly Survey[];
  /** There are no values, as a chain's recurrence was not found: its records say why, or else the time ran out. */
  readonly lacksRecurrence?: true;
  /** From `verify`: the first heap that is not borne out, which is the piece's end if all are. */
  readonly verifiedTo?: number;
}

export type SequenceJob = JobType<"sequence", SequencePayload, SequenceResult>;

const count: z.ZodType<number> = z.int().nonnegative();
const params: z.ZodType<Params> = z.record(
  z.string(),
  z.union([z.number(), z.string(), z.array(z.number())]),
);
const flipped: z.ZodType<SparseSpace["flipped"]> = z.enum(["none", "even", "odd"]);
const space: z.ZodType<SparseSpace> = z.object({ mask: count, flipped });
const chunkCount: z.ZodType<number> = z.int().min(1).max(CHUNK_HEAPS);
const width: z.ZodType<Width> = z.literal([1, 2, 4]);

export const payload: z.ZodType<SequencePayload> = z.intersection(
  z.object({
    family: z.string(),
    file: z.string().optional(),
    params,
    timeLimitMs: z.number().positive().optional(),
    prefix: z.array(
      z.object({
        id: z.string(),
        ref: z.string(),
        stateRef: z.string().optional(),
        count: chunkCount,
        width,
      }),
    ),
    id: z.string(),
    to: count,
    milliseconds: z.number().nonnegative(),
    memoryBytes: z.number().positive().optional(),
  }),
  z.discriminatedUnion("task", [
    z.object({
      task: z.literal("extend"),
      nextSearch: count,
      target: count,
      members: z.array(params),
      limit: count,
    }),
    z.object({ task: z.literal("speculate"), space }),
    z.object({ task: z.literal("verify"), space }),
  ]),
);

const record: z.ZodType<Survey> = z
  .object({
    status: z.enum(PERIOD_STATUSES),
    period: count.nullable(),
    preperiod: count.nullable(),
    computed: count,
    saltus: count.optional(),
    repeats: count.optional(),
    shapes: count.optional(),
    reason: z.string().optional(),
    largest: count.optional(),
    largestIndex: count.optional(),
    mask: count.optional(),
    flipped: flipped.optional(),
    rareCount: count.optional(),
    lastRare: count.optional(),
  })
  .refine(({ status, period }) => (status === "none") === (period === null));

export const result: z.ZodType<SequenceResult> = z.object({
  chunk: z.object({ count: chunkCount, width, data: z.string(), state: z.string().optional() }).optional(),
  nextSearch: count.optional(),
  proof: z.object({ period: z.int().positive(), preperiod: count, saltus: count, heaps: count }).optional(),
  outlook: z.object({ mask: count, flipped, lastRare: count }).optional(),
  records: z.array(record).optional(),
  lacksRecurrence: z.literal(true).optional(),
  verifiedTo: count.optional(),
});

export function fits(job: SequencePayload, answer: SequenceResult): boolean {
  if (job.task === "verify") return answer.verifiedTo !== undefined;
  const known = job.prefix.reduce((sum, piece) => sum + piece.count, 0);
  if (answer.chunk !== undefined && known + answer.chunk.count > job.to) return false;
  if (job.task === "speculate") return answer.chunk !== undefined;
  return answer.nextSearch !== undefined && (answer.records ?? job.members).length === job.members.length;
}
