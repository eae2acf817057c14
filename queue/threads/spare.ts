// One thread may be started ahead of the pool that will want it.
import { SolverThread } from "./thread.js";

interface Spare {
  readonly thread: SolverThread;
  readonly entry: URL | string;
  readonly memoryBytes: number;
}

let spare: Spare | undefined;

export function startSpareThread(entry: URL | string, memoryBytes: number): void {
  spare ??= { thread: new SolverThread(entry, memoryBytes), entry, memoryBytes };
  spare.thread.hold(false);
}

/** For a change to what threads inherit as they start. */
export function dropSpareThread(): void {
  void spare?.thread.end();
  spare = undefined;
}

/** The spare thread if it fits, or else a new one. */
export function takeThread(entry: URL | string, memoryBytes: number): SolverThread {
  if (spare?.entry !== entry || spare.memoryBytes !== memoryBytes || spare.thread.ended) dropSpareThread();
  const thread = spare?.thread ?? new SolverThread(entry, memoryBytes);
  spare = undefined;
  thread.hold(true);
  return thread;
}
