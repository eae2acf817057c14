import { InputError } from "../games/input-error.js";
import { Contradiction } from "../games/solvers/graph-kernels.js";
import type { WorkerIdentity } from "../games/worker-identity.js";

/** Raise it with any change to a job, a result or a blob: workers refuse every other. */
export const JOB_SCHEMA_VERSION: number = 4;

/** Each kind has its schemas in queue/jobs/KIND.ts and its handler in worker/handlers/KIND.ts. */
export const JOB_KINDS = ["positions", "sub-positions", "sequence", "claim", "analysis"] as const;
export type JobKind = (typeof JOB_KINDS)[number];

/** Ties a kind to its payload and result. Both are plain JSON, and a job may be run more than once. */
export interface JobType<Kind extends JobKind = JobKind, Payload = unknown, Result = unknown> {
  readonly kind: Kind;
  readonly payload: Payload;
  readonly result: Result;
}

export interface Job {
  readonly kind: JobKind;
  readonly payload: unknown;
}

export const FAILURE_REASONS = [
  "crashed",
  "conflict",
  "memory-limit",
  "time-limit",
  "bad-input",
  "lacks-file",
  "stalled",
  "cancelled",
] as const;

export interface Failure {
  readonly reason: (typeof FAILURE_REASONS)[number];
  readonly message: string;
  /** The item of a batch that was being worked on, if that is known. */
  readonly at: number | null;
}

export const CANCELLATION: Failure = { reason: "cancelled", message: "cancelled", at: null };

/** The job names a game or a claim that this worker was not given. The message goes on from the worker's name. */
export class LacksFile extends Error {
  override readonly name: string = "LacksFile";
}

/** What a handler's error means. `item` is the one in hand, or -1. */
export function failureOf(error: unknown, item: number): Failure {
  const message = error instanceof Error ? error.message : String(error);
  const at = item < 0 ? null : item;
  if (error instanceof LacksFile) return { reason: "lacks-file", message, at };
  if (error instanceof InputError) return { reason: "bad-input", message, at };
  if (error instanceof Contradiction) return { reason: "conflict", message, at };
  const outOfMemory = error instanceof RangeError && /allocat|memory/i.test(message);
  return { reason: outOfMemory ? "memory-limit" : "crashed", message, at };
}

export interface CacheUse {
  /** How often the job asked for others' facts, and how often it got some. */
  readonly lookups: number;
  readonly hits: number;
  /** Batches of facts that were expensive enough to outlive the run, in base 64. */
  readonly kept: readonly string[];
}

export const NO_CACHE_USE: CacheUse = { lookups: 0, hits: 0, kept: [] };

/** Names the attempt at a position that shares its facts with no other, if the job belongs to one. */
export function apartOf(job: Job): string | undefined {
  return job.kind === "sub-positions" ? (job.payload as { apart?: string }).apart : undefined;
}

/** What came of a job, on whichever thread ran it. */
export interface Reply {
  readonly result?: unknown;
  readonly failure?: Failure;
  readonly seconds: number;
  readonly cache: CacheUse;
}

/** The job could not be finished: its thread threw, died or overran. */
export class JobFailure extends Error {
  override readonly name: string = "JobFailure";

  constructor(
    readonly failure: Failure,
    readonly worker: WorkerIdentity,
  ) {
    super(failure.message);
  }
}
