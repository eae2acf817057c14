import type { SharedCache } from "../games/solvers/context.js";
import type { Job } from "./job.js";
import type { UserFiles } from "./user-files/games.js";

/** A solver's place in the topic of a hard position. Whatever it sends may be lost. */
export interface Membership {
  /** The checkpoint, and what has lately been recorded. */
  readonly past: readonly Uint8Array[];
  /** To the other solvers, at once. Nothing keeps it. */
  tell(chunk: Uint8Array): void;
  /** To the coordinator, for the checkpoint, and to the solvers that join later. */
  record(chunk: Uint8Array): void;
}

export interface HeldMembership extends Membership {
  leave(): void;
}

/** Takes what another solver tells. */
export type Listener = (chunk: Uint8Array) => void;

/** A cache as a back end keeps it: entries and packs. */
export type FullCache = Required<SharedCache>;

/** What a back end offers to the jobs that it runs. It lives on the main thread. */
export interface JobHost {
  readonly cache: FullCache;
  blob(ref: string): Promise<Uint8Array>;
  join(topic: string, solver: number, hear: Listener): Promise<HeldMembership>;
}

/** What a handler may use, inside its thread. */
export interface JobTools {
  /** This thread's share of the memory budget. */
  readonly memoryBytes: number;
  /** The game files and claim files that this process was given. */
  readonly files: UserFiles;
  readonly cache: SharedCache;
  /** True once nobody wants the result. Cheap; a thread that runs on for a second more is ended. */
  cancelled(): boolean;
  /** For users' rules: ends the job as `stalled` if, from now on, it is ever long without asking `cancelled`. */
  watchForStall(): void;
  /** Names the item in hand, for a crash to be blamed on, and when its thread is to be ended if it is not done. */
  workOn(item: number, deadline?: number): void;
  blob(ref: string): Promise<Uint8Array>;
  /** It lasts until the job ends. A job joins at most once. */
  join(topic: string, solver: number, hear: Listener): Promise<Membership>;
}

export type JobHandler = (job: Job, tools: JobTools) => Promise<unknown>;
