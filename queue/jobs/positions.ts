import { z } from "zod";
import type { WinningMoves } from "../../games/families/family.js";
import { type Outcome, SHORTCUTS, type Shortcut } from "../../games/solvers/context.js";
import { STATUSES, type Status } from "../../games/status.js";
import type { JobType } from "../job.js";

/** A batch of one family's positions. */
export interface PositionsPayload {
  /** The game's key: a job carries a user's game's fingerprint, and never its code. */
  readonly family: string;
  /** Where the coordinator has that game from. It is only for messages, and never opened. */
  readonly file?: string;
  /** Each position's `params`, as JSON. */
  readonly params: readonly string[];
  /** Past this, the rest of the batch goes back: results get stored, and idle workers get a share. */
  readonly batchMs?: number;
  readonly timeLimitMs?: number;
  readonly memoryBytes?: number;
  /** After this long a graph search is given back as `hard`, to be split. */
  readonly patienceMs?: number;
  /** In place of that, for a search that would leave a memo behind. */
  readonly memoPatienceMs?: number;
  readonly noCache?: boolean;
  readonly without?: readonly Shortcut[];
  /** Solve a randomly relabelled copy, with this seed, where the position is a graph or is searched as one. */
  readonly relabel?: number;
  readonly moves?: boolean;
  /** The input's names for each position's vertices, for its moves. */
  readonly labels?: readonly (readonly string[] | null)[];
}

/** Whatever a position has beyond a value. Few have any, so they are listed apart. */
export interface Remark {
  readonly index: number;
  readonly status?: Status | "hard";
  readonly outcome?: Outcome | null;
  readonly genus?: string;
  readonly ruledOut?: readonly number[];
  readonly evictions?: number;
  readonly usedCache?: boolean;
  /** For a hard position: its move-graph, as graph6 or its kin. */
  readonly graph?: string;
  readonly moves?: WinningMoves;
}

/** Covers the first positions of the batch: a worker gives the rest back when they prove slow. */
export interface PositionsResult {
  readonly grundy: readonly (number | null)[];
  readonly microseconds: readonly number[];
  readonly nodes: readonly number[];
  readonly remarks: readonly Remark[];
}

export type PositionsJob = JobType<"positions", PositionsPayload, PositionsResult>;

const count: z.ZodType<number> = z.int().nonnegative();

export const payload: z.ZodType<PositionsPayload> = z.object({
  family: z.string(),
  file: z.string().optional(),
  params: z.array(z.string()).min(1),
  batchMs: z.number().positive().optional(),
  timeLimitMs: z.number().positive().optional(),
  memoryBytes: z.number().positive().optional(),
  patienceMs: z.number().positive().optional(),
  memoPatienceMs: z.number().positive().optional(),
  noCache: z.boolean().optional(),
  without: z.array(z.enum(SHORTCUTS)).optional(),
  relabel: count.optional(),
  moves: z.boolean().optional(),
  labels: z.array(z.array(z.string()).nullable()).optional(),
});

const remark: z.ZodType<Remark> = z.object({
  index: count,
  status: z.enum([...STATUSES, "hard"]).optional(),
  outcome: z.enum(["P", "N"]).nullable().optional(),
  genus: z
    .string()
    .regex(/^\d+\^[\d()]+$/)
    .optional(),
  ruledOut: z.array(count).optional(),
  evictions: count.optional(),
  graph: z.string().optional(),
  usedCache: z.boolean().optional(),
  moves: z
    .object({
      moves: z.array(z.looseObject({ text: z.string() })),
      complete: z.boolean(),
      strategy: z.looseObject({ name: z.string(), text: z.string() }).optional(),
    })
    .optional(),
});

export const result: z.ZodType<PositionsResult> = z
  .object({
    grundy: z.array(count.nullable()).min(1),
    microseconds: z.array(count),
    nodes: z.array(count),
    remarks: z.array(remark),
  })
  .refine(
    ({ grundy, microseconds, nodes }) =>
      microseconds.length === grundy.length && nodes.length === grundy.length,
    {
      error: "its columns differ in length",
    },
  )
  .refine(
    ({ grundy, remarks }) => {
      const unsolved = new Set(
        remarks.filter((it) => (it.status ?? "solved") !== "solved").map((it) => it.index),
      );
      return grundy.every((value, index) => (value === null) === unsolved.has(index));
    },
    { error: "a position has neither a value nor a reason, or has both" },
  );

export function fits(job: PositionsPayload, answer: PositionsResult): boolean {
  return answer.grundy.length <= job.params.length;
}
