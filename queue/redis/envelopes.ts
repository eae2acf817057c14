import { z } from "zod";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import {
  FAILURE_REASONS,
  JOB_KINDS,
  JOB_SCHEMA_VERSION,
  type Job,
  type JobKind,
  type Reply,
} from "../job.js";

import * as analysis from "../jobs/analysis.js";
import * as claim from "../jobs/claim.js";
import * as positions from "../jobs/positions.js";
import * as sequence from "../jobs/sequence.js";
import * as subPositions from "../jobs/sub-positions.js";

/** The part of a job that every version must be able to read, so that it can refuse the rest. */
export interface Address {
  readonly schema: number;
  readonly solver: number;
  /** Names the coordinator's database, and with it the queue for results and the logs of facts. */
  readonly scope: string;
}

export interface JobEnvelope extends Address, Job {
  /** What the logs of facts may hold. */
  readonly cacheBytes: number;
  /** The job tells the other workers the facts that took at least 2 to this power of nodes. */
  readonly leastCost: number;
}

export interface ResultEnvelope {
  readonly worker: WorkerIdentity;
  readonly jobId: string;
  /** The job as the worker read it, so that a result is never matched by its id alone. */
  readonly job?: JobEnvelope;
  readonly reply?: Reply;
  /** Why the worker would not run the job. */
  readonly refusal?: string;
}

interface JobSchemas {
  readonly payload: z.ZodType;
  readonly result: z.ZodType;
  /** Checks a result against its job, where the schema alone cannot. */
  fits?(payload: unknown, result: unknown): boolean;
}

const count: z.ZodType<number> = z.int().nonnegative();
const addressShape = { schema: count, solver: count, scope: z.string().regex(/^[\w-]{1,80}$/) } as const;

export const address: z.ZodType<Address> = z.object(addressShape);

const jobEnvelope: z.ZodType<JobEnvelope> = z.object({
  ...addressShape,
  cacheBytes: z.number().nonnegative(),
  leastCost: count,
  kind: z.enum(JOB_KINDS),
  payload: z.unknown(),
});

const resultEnvelope: z.ZodType<ResultEnvelope> = z.object({
  worker: z.object({ name: z.string(), host: z.string(), solverVersion: count }),
  jobId: z.string(),
  job: jobEnvelope.optional(),
  reply: z
    .object({
      result: z.unknown().optional(),
      failure: z
        .object({ reason: z.enum(FAILURE_REASONS), message: z.string(), at: count.nullable() })
        .optional(),
      seconds: z.number().nonnegative(),
      cache: z.object({ lookups: count, hits: count, kept: z.array(z.base64()) }),
    })
    .optional(),
  refusal: z.string().optional(),
});

const SCHEMAS: Readonly<Record<JobKind, JobSchemas>> = {
  positions,
  "sub-positions": subPositions,
  sequence,
  claim,
  analysis,
};

function parse<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Error(path.length > 0 ? `${path.join(".")}: ${message}` : message);
}

function checkVersions(schema: number, solver: number): void {
  if (schema === JOB_SCHEMA_VERSION && solver === SOLVER_VERSION) return;
  throw new Error(
    `it has schema ${schema} and solver ${solver}, not schema ${JOB_SCHEMA_VERSION} and solver ${SOLVER_VERSION}`,
  );
}

/** Throws, with the reason, unless this is a well-formed job of our own versions. */
export async function readJob(data: unknown): Promise<JobEnvelope> {
  const { schema, solver } = parse(address, data);
  checkVersions(schema, solver);
  const job = parse(jobEnvelope, data);
  parse(SCHEMAS[job.kind].payload, job.payload);
  return job;
}

/** Throws, with the reason, unless this is a refusal, or a well-formed reply to a job of this scope. */
export async function readResult(data: unknown, scope: string): Promise<ResultEnvelope> {
  const envelope = parse(resultEnvelope, data);
  if (envelope.refusal !== undefined) return envelope;
  if (envelope.reply === undefined) throw new Error("it holds no reply");
  const job = await readJob(envelope.job);
  checkVersions(job.schema, envelope.worker.solverVersion);
  if (job.scope !== scope) throw new Error("it belongs to another database");
  if (envelope.reply.failure === undefined) {
    const schemas = SCHEMAS[job.kind];
    parse(schemas.result, envelope.reply.result);
    if (schemas.fits?.(job.payload, envelope.reply.result) === false)
      throw new Error("it does not answer its job");
  }
  return envelope;
}
