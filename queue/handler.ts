import type { Cache } from "../games/solvers/context.js";
import type { FactChannel } from "./facts.js";
import type { Job } from "./job.js";
import type { UserFiles } from "./user-files/games.js";

/** What a back end offers to the jobs that it runs. It lives on the main thread. */
export interface JobHost {
  /** Absent where there is no other process and no store. */
  readonly facts?: FactChannel;
  blob(ref: string): Promise<Uint8Array>;
}

/** What a handler may use, inside its thread. */
export interface JobTools {
  /** This thread's share of the memory budget. */
  readonly memoryBytes: number;
  /** The game files and claim files that this process was given. */
  readonly files: UserFiles;
  readonly cache: Cache;
  /** True once nobody wants the result. Cheap; a thread that runs on for a second more is ended. */
  cancelled(): boolean;
  /** For users' rules: ends the job as `stalled` if, from now on, it is ever long without asking `cancelled`. */
  watchForStall(): void;
  /** Names the item in hand, for a crash to be blamed on, and when its thread is to be ended if it is not done. */
  workOn(item: number, deadline?: number): void;
  blob(ref: string): Promise<Uint8Array>;
}

export type JobHandler = (job: Job, tools: JobTools) => Promise<unknown>;
