import type { Game } from "../../games/definitions/game.js";
import { InputError } from "../../games/input-error.js";
import { expandCodes } from "../../games/octal/code.js";
import { MAX_HEAP } from "../../games/octal/heap.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import type { SequenceSpec } from "../../producer/drivers/sequence.js";
import { parseInteger } from "../../producer/range.js";
import { type Arguments, describeSelection, select } from "../../producer/selection.js";
import type { Budget } from "../../store/runs/runs.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { findSequence } from "../../store/sequences/read-sequences.js";
import { type Store, withStore } from "../../store/store.js";
import { givenGames, withGamesOfDb } from "../catalogue.js";
import { budgetOf, DEFAULT_DB, type SolverOptions, type StoreOptions, type WorkOptions } from "../options.js";
import { executeRuns, type RunRequest } from "../runs/coordinate.js";

export const DEFAULT_LIMIT: number = 1_000_000;

export interface PeriodOptions extends StoreOptions, WorkOptions, Pick<SolverOptions, "timeLimit"> {
  /** For octal games: the most heaps to compute of each, counting heap 0. A million by default. */
  readonly limit?: number | string;
  /** When to stop, as for `sweep`. */
  readonly until?: number | string | Date;
}

export interface PeriodResult extends PeriodRecord {
  /** Set where the work ended before the limit, so that `none` says nothing of the heaps up to it. */
  readonly unfinished?: true;
}

/** The run that `period octal` makes. It checks what was asked, and stores nothing. */
export function periodRequest(
  game: Game,
  args: Arguments,
  limit: PeriodOptions["limit"],
  budget: Budget,
): RunRequest & { spec: Required<SequenceSpec> } {
  if (args.n !== undefined)
    throw new InputError("--n: period octal takes --limit N, the most heaps to compute");
  const selection = select(game, args, true);
  const { code } = selection.arguments;
  if (typeof code !== "string")
    throw new InputError("period octal needs --code, as in: period octal --code .137");
  const heaps = parseInteger(String(limit ?? DEFAULT_LIMIT), "--limit", { min: 1, max: MAX_HEAP + 1 });
  const title = `period ${describeSelection(selection)} --limit ${heaps}`;
  return { kind: "sequence", title, spec: { arguments: { code }, limit: heaps }, budget, game };
}

function resultOf(store: Store, code: string, limit: number): PeriodResult {
  const record = findPeriod(store, "octal", { code });
  if (record !== undefined && (record.status === "proved" || record.computed >= limit)) return record;
  const computed = findSequence(store, code)?.length ?? 0;
  return {
    family: "octal",
    params: { code },
    status: "none",
    period: null,
    preperiod: null,
    computed,
    unfinished: true,
  };
}

/**
 * For `octal`, computes each game up to the limit or to the proof of its period. For another family, reads
 * the period along the one parameter that is a range from the stored values.
 */
export async function period(
  family: string,
  args: Arguments,
  options: PeriodOptions = {},
): Promise<PeriodResult[]> {
  const budget = budgetOf(options);
  const game = (await withGamesOfDb(await givenGames(options), options)).named(family);
  if (!game.isSequence) {
    const selection = select(game, args, true);
    if (options.limit !== undefined) throw new InputError(`--limit: only for octal; give ${family} a range`);
    return [await (await import("./family-period.js")).familyPeriod(selection, options)];
  }
  const request = periodRequest(game, args, options.limit, budget);
  await executeRuns([request], options);
  const { arguments: asked, limit } = request.spec;
  return withStore(options.db ?? DEFAULT_DB, "read", (store) =>
    Array.from(expandCodes(asked.code), (code) => resultOf(store, code, limit)),
  );
}
