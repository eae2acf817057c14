import { type Analysis, isComplete, merged } from "../../games/analysis/analysis.js";
import { type Game, placeOf } from "../../games/definitions/game.js";
import { conventionField, type NamesConvention } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { type Arguments, select } from "../../producer/selection.js";
import { JobFailure } from "../../queue/job.js";
import type { AnalysisJob } from "../../queue/jobs/analysis.js";
import type { Queue } from "../../queue/queue.js";
import { playedGames } from "../catalogue.js";
import { budgetOf, type PlayOptions, type SolverOptions, type WorkOptions } from "../options.js";
import { withCachedQueue } from "../runs/back-end.js";
import { type OnePosition, onePosition } from "./one-position.js";

const PATIENCE_MS: number = 10_000;

export interface LineOptions {
  /** Moves to play first, each as an option's `move` names it. */
  readonly after?: string | readonly string[];
}

/** `timeLimit` is for the whole analysis. */
export interface AnalyseOptions extends WorkOptions, SolverOptions, PlayOptions, LineOptions {
  /** A database whose kept facts may be read, if it exists. Nothing is written to it. */
  readonly db?: string;
}

/** What `analyse --json` prints. */
export interface AnalysedPosition extends Analysis, NamesConvention {
  readonly family: string;
  /** Of the start, before the moves of `after`. */
  readonly params: Params;
  /** False if any value or answer is unknown, or any move is not listed. */
  readonly complete: boolean;
}

export function movesOf({ after = [] }: LineOptions): string[] {
  const moves = [after].flat();
  if (moves.every((move) => typeof move === "string")) return moves;
  throw new InputError("after: expected a move as a string, or a list of them");
}

/** The value of one position, of each of its components, and of what each move leaves. Nothing is stored. */
export async function analyse(
  family: string,
  args: Arguments,
  options: AnalyseOptions = {},
): Promise<AnalysedPosition> {
  const game = (await playedGames(options)).named(family);
  const position = await onePosition(select(game, args), options.reporter);
  const advice = (): void =>
    options.reporter?.log("still analysing; with --time-limit it ends with what is known by then");
  const patience = options.timeLimit === undefined ? setTimeout(advice, PATIENCE_MS) : undefined;
  const analysis = await analysisOf(game, position, options).finally(() => clearTimeout(patience));
  return {
    family: game.name,
    params: position.params,
    ...conventionField(game.convention),
    ...analysis,
    complete: isComplete(analysis),
  };
}

/** As jobs, like any other search, so that Ctrl-C can end it and rules that never return are noticed. */
export async function analysisOf(
  game: Game,
  position: OnePosition,
  options: AnalyseOptions,
): Promise<Analysis> {
  const { timeLimitMs, memoryBytes, noCache, without = [] } = budgetOf(options);
  const { params, labels } = position;
  const job = {
    family: game.key,
    file: game.file,
    params: JSON.stringify(params),
    labels,
    after: movesOf(options),
  };

  async function work(queue: Queue): Promise<Analysis> {
    // Only graph searches share a table. Threads that had one each would all do the same work.
    const isShared = !noCache && game.searchesMoveGraph?.(params, { without });
    const count = isShared ? Math.max(1, queue.capacity()) : 1;
    const shares = Array.from({ length: count }, async (_, index) => {
      const payload = { ...job, timeLimitMs, memoryBytes, noCache, without, share: { index, count } };
      return (await queue.run<AnalysisJob>("analysis", payload, { signal: options.signal })).result;
    });
    return merged(await Promise.all(shares), game.convention);
  }

  try {
    return await withCachedQueue(options, work);
  } catch (error) {
    if (!(error instanceof JobFailure)) throw error;
    const message = `${placeOf(game, params)}: ${error.message}`;
    throw error.failure.reason === "stalled" ? new InputError(message) : new Error(message, { cause: error });
  }
}
