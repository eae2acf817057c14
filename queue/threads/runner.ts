import type { JobHost } from "../handler.js";
import type { Job, Reply } from "../job.js";

/** What a pool runs its jobs on, one at a time. */
export interface Runner {
  /** Set once it can take no more jobs. */
  readonly ended: Promise<unknown> | undefined;
  /** The last job was cancelled because the process was suspended under its time limit, and must run again. */
  readonly interrupted: boolean;
  /** Never rejects: a failure is a reply too. */
  run(job: Job, host: JobHost): Promise<Reply>;
  cancel(): void;
  end(): Promise<unknown>;
}
