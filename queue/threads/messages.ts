import type { SearchTable } from "../../games/solvers/graph-kernels.js";
import type { Failure, Job } from "../job.js";
import type { UserFiles } from "../user-files/games.js";

/** Slots of the array that a thread shares with its pool, readable while either one is busy. */
export const CANCELLED: number = 0;
export const ITEM: number = 1;
export const DEADLINE: number = 2;
/** How often the pool has looked since the job last asked whether it is cancelled; -1 if that is not watched. */
export const SILENT_WATCHES: number = 3;
export const CONTROL_SLOTS: number = 4;

export interface ThreadData {
  readonly control: Float64Array;
  readonly memoryBytes: number;
  readonly table: SearchTable;
  readonly files: UserFiles;
}

export type HostMethod = "readFacts" | "writeFacts" | "blob";

export type ToThread =
  | {
      readonly type: "job";
      readonly job: Job;
      /** Its scope in the table, and that scope's `fed`. */
      readonly scope: number;
      readonly fed: Uint8Array;
      /** Of the facts that are to travel, if any are. */
      readonly leastCost?: number;
    }
  | { readonly type: "answer"; readonly call: number; readonly value?: unknown; readonly error?: string };

export type FromThread =
  | { readonly type: "done"; readonly result?: unknown; readonly failure?: Failure; readonly seconds: number }
  | { readonly type: "call"; readonly call: number; readonly method: HostMethod; readonly args: unknown[] };
