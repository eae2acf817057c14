import { InputError } from "../games/input-error.js";
import type { CacheEntry } from "../games/solvers/context.js";
import type { WorkerIdentity } from "../games/worker-identity.js";

/** Raise it with any change to a job, a result or a blob: workers refuse every other. */
export const JOB_SCHEMA_VERSION: number = 2;

/** Each kind has its schemas in queue/jobs/KIND.ts and its handler in worker/handlers/KIND.ts. */
export const JOB_KINDS = ["positions", "sequence", "claim"] as const;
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
  const outOfMemory = error instanceof RangeError && /allocat|memory/i.test(message);
  return { reason: outOfMemory ? "memory-limit" : "crashed", message, at };
}

/** A part of the search's table, which only the search can read. */
export interface Pack {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly cost: number;
}

export interface CacheUse {
  readonly lookups: number;
  readonly hits: number;
  /** New entries expensive enough to outlive the run. */
  readonly kept: readonly CacheEntry[];
  readonly packs: readonly Pack[];
}

export const NO_CACHE_USE: CacheUse = { lookups: 0, hits: 0, kept: [], packs: [] };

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
