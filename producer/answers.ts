import type { WinningMoves } from "../games/families/family.js";
import { type Knowledge, outcomeOf, type Status } from "../games/status.js";
import type { Failure } from "../queue/job.js";
import type { PositionsResult } from "../queue/jobs/positions.js";

/** What came of one position. */
export interface Answer extends Knowledge {
  readonly status: Status;
  readonly reason: string | null;
  readonly seconds: number;
  readonly nodes: number;
  /** Of all threads and workers together. */
  readonly totalNodes: number;
  readonly evictions: number;
  readonly usedCache: boolean;
  readonly moves?: WinningMoves;
  /** Its move-graph, if it was given back unfinished, to be split. Its status is what it comes to if nothing more is done. */
  readonly hard?: string;
  /** Two proofs within its search disagreed, as `reason` tells. */
  readonly conflict?: boolean;
}

const NOTHING: readonly number[] = [];

export function answersOf(result: PositionsResult): Answer[] {
  const answers = result.grundy.map(
    (grundy, index): Answer => ({
      grundy,
      outcome: grundy === null ? null : outcomeOf(grundy),
      ruledOut: NOTHING,
      status: "solved",
      reason: null,
      seconds: result.microseconds[index] / 1e6,
      nodes: result.nodes[index],
      totalNodes: result.nodes[index],
      evictions: 0,
      usedCache: false,
    }),
  );
  for (const {
    index,
    status = "solved",
    outcome,
    genus,
    ruledOut,
    evictions,
    usedCache,
    moves,
    graph,
  } of result.remarks) {
    answers[index] = {
      ...answers[index],
      outcome: answers[index].outcome ?? outcome ?? null,
      genus,
      ruledOut: ruledOut ?? NOTHING,
      status: status === "hard" ? "time-limit" : status,
      hard: status === "hard" ? graph : undefined,
      evictions: evictions ?? 0,
      usedCache: usedCache ?? false,
      moves,
    };
  }
  return answers;
}

export function failedAnswer({ reason, message }: Failure, timeLimitMs: number = 0): Answer {
  return {
    grundy: null,
    outcome: null,
    ruledOut: NOTHING,
    status: reason === "time-limit" || reason === "memory-limit" ? reason : "crashed",
    reason: message,
    seconds: reason === "time-limit" ? timeLimitMs / 1000 : 0,
    nodes: 0,
    totalNodes: 0,
    conflict: reason === "conflict",
    evictions: 0,
    usedCache: false,
  };
}
