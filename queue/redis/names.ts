import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { JOB_SCHEMA_VERSION } from "../job.js";

/** Every key begins with this, BullMQ's too. */
export const PREFIX: string = "nimber";

/** All coordinators share the workers, so they share this queue. Everything else is per scope. */
export const JOBS_QUEUE: string = "jobs";
export const CANCEL_CHANNEL: string = `${PREFIX}:cancel`;
export const WORKERS_KEY: string = `${PREFIX}:workers`;

/** What nobody renews goes after this long, so an abandoned run leaves little behind. */
export const EXPIRY_SECONDS: number = 24 * 3600;

/** How long work goes on for a coordinator that has vanished. */
export const ORPHAN_SECONDS: number = 600;

export function resultsQueue(scope: string): string {
  return `results-${scope}`;
}

export function resultId(jobId: string): string {
  return `result-${jobId}`;
}

/** Stands while a coordinator waits for the job, and for a while after one is killed, so that its successor can. */
export function wantedKey(jobId: string): string {
  return `${PREFIX}:wanted:${jobId}`;
}

export function heartbeatKey(token: string): string {
  return `${PREFIX}:worker:${token}`;
}

export function factKeys(scope: string, apart?: string): [kept: string, fresh: string] {
  const stem = `${PREFIX}:facts:${scope}:s${SOLVER_VERSION}${apart === undefined ? "" : `:${apart}`}`;
  return [`${stem}:kept`, `${stem}:fresh`];
}

export function blobKey(scope: string, ref: string): string {
  return `${PREFIX}:blob:${scope}:v${JOB_SCHEMA_VERSION}:${ref}`;
}
