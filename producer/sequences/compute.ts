import type { RunContext } from "../run-context.js";
import { type Games, type Pace, SequenceWork } from "./sequence-work.js";
import { speculate } from "./speculate.js";

export const DEFAULT_PACE: Pace = { milliseconds: 600 };

/** Speculation begins after this many jobs' worth of heaps with no rare one. Each roll-back doubles it. */
const FIRST_PATIENCE: number = 0.5;
const MOST_PATIENCE: number = 64;

export interface Computation {
  /** False if the time limit ended it. */
  readonly finished: boolean;
  /** Why a chain's shapes do not close, if that is so. */
  readonly obstacle?: string;
  /** The rare heaps at which speculation was rolled back. */
  readonly rollBacks: readonly number[];
  /** The share of the solving time that could not run beside the rest; null if nothing was speculated. */
  readonly sequentialShare: number | null;
}

export interface Surroundings {
  /** Whether a thread would otherwise be idle. */
  spare(): boolean;
  /** Told how many heaps of the standard form are stored. */
  onStored(length: number): void;
  readonly pace?: Pace;
}

/** Takes one standard form from where the store has it to its proof, or to the games' limit. */
export async function computeSequence(
  games: Games,
  context: RunContext,
  around: Surroundings,
): Promise<Computation> {
  const deadline = performance.now() + (context.budget.timeLimitMs ?? Infinity);
  const inTime = (): boolean => performance.now() < deadline;
  const work = new SequenceWork(games, context, around.pace ?? DEFAULT_PACE, around.onStored);
  const rollBacks: number[] = [];
  let speculated = false;
  try {
    // With every heap stored, what is left is the survey, and a time limit does not cut that off.
    while (!work.finished && work.obstacle === undefined && (inTime() || work.length >= work.target)) {
      const { outlook, chunk } = await work.extend(work.target);
      if (outlook === undefined || chunk === undefined || !around.spare() || !inTime()) continue;
      const patience = Math.min(MOST_PATIENCE, FIRST_PATIENCE * 2 ** rollBacks.length);
      const quiet = work.length - Math.max(outlook.lastRare, rollBacks.at(-1) ?? 0);
      if (quiet < patience * chunk.count) continue;
      speculated = true;
      const rare = await speculate(work, outlook, () => around.spare() && inTime());
      if (rare !== undefined) rollBacks.push(rare);
    }
  } finally {
    work.keepOnly([]);
  }
  const { sequential, parallel } = work.seconds;
  return {
    finished: work.finished,
    obstacle: work.obstacle ?? undefined,
    rollBacks,
    sequentialShare: speculated ? sequential / (sequential + parallel) : null,
  };
}
