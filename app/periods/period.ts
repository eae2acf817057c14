import type { Game } from "../../games/definitions/game.js";
import { playedAs } from "../../games/definitions/misere-game.js";
import { InputError } from "../../games/input-error.js";
import { isOfSequence, type PeriodRecord } from "../../games/periods/record.js";
import type { Recurrence } from "../../games/sequences/recurrence.js";
import { survey } from "../../producer/enumerate.js";
import { parseInteger } from "../../producer/range.js";
import { type Arguments, describeSelection, select } from "../../producer/selection.js";
import {
  firstPositions,
  parameterN,
  recurrencesOf,
  type SequenceSpec,
} from "../../producer/sequences/members.js";
import type { Budget } from "../../store/runs/runs.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { findSequence } from "../../store/sequences/read-sequences.js";
import { type Store, withStore } from "../../store/store.js";
import { givenGames } from "../catalogue.js";
import {
  budgetOf,
  conventionOf,
  DEFAULT_DB,
  type PlayOptions,
  type SolverOptions,
  type StoreOptions,
  type WorkOptions,
} from "../options.js";
import { executeRuns, type RunRequest } from "../runs/coordinate.js";
import { withGamesOfDb } from "../stored-games.js";
import { familyPeriod, storedPeriodAlongN } from "./family-period.js";
import { miserePeriods } from "./misere-period.js";

export interface PeriodOptions
  extends StoreOptions,
    WorkOptions,
    PlayOptions,
    Pick<SolverOptions, "timeLimit"> {
  /** For heap games and chains: the most values to compute of each, from the least n. */
  readonly limit?: number | string;
  /** When to stop, as for `sweep`. */
  readonly until?: number | string | Date;
}

export interface PeriodResult extends PeriodRecord {
  /** Set where the work ended before the limit, so that `none` says nothing of the values up to it. */
  readonly unfinished?: true;
}

/** The run that `period` makes for a game that has sequences. It checks what was asked, and stores nothing. */
export function periodRequest(
  game: Game,
  args: Arguments,
  limit: PeriodOptions["limit"],
  budget: Budget,
): RunRequest & { spec: Required<SequenceSpec> } {
  const position = ["n", "heaps"].find((name) => args[name] !== undefined);
  if (position !== undefined)
    throw new InputError(
      `--${position}: period ${game.name} takes --limit N, the most ${game.sequences?.unit} to compute`,
    );
  const selection = select(game, args, true);
  survey(firstPositions(game, args));
  const { min, max } = parameterN(game);
  const count = parseInteger(String(limit ?? game.sequences?.usualLimit), "--limit", {
    min: 1,
    max: max + 1 - min,
  });
  const title = `period ${describeSelection(selection)} --limit ${count}`;
  return {
    kind: "sequence",
    title,
    spec: { family: game.key, arguments: selection.arguments, limit: count },
    budget,
    game,
  };
}

async function resultOf(
  store: Store,
  game: Game,
  { name, params, first }: Recurrence,
  limit: number,
): Promise<PeriodResult> {
  const family = game.name;
  const record = findPeriod(store, game.key, params);
  if (record?.reason !== undefined)
    return (await storedPeriodAlongN(store, game, params, record.reason)) ?? { ...record, family };
  if (
    record !== undefined &&
    isOfSequence(record) &&
    (record.status === "proved" || record.computed >= limit)
  )
    return { ...record, family };
  const computed = (findSequence(store, name)?.length ?? first) - first;
  return { family, params, status: "none", period: null, preperiod: null, computed, unfinished: true };
}

/**
 * For a heap game or a chain, computes each sequence up to the limit or to the proof of its period. For another
 * family, reads the period along the one parameter that is a range from the stored values. So it does in misère play, where
 * it first computes the values up to the limit unless n is given.
 */
export async function period(
  family: string,
  args: Arguments,
  options: PeriodOptions = {},
): Promise<PeriodResult[]> {
  const budget = budgetOf(options);
  const given = await givenGames(options);
  const game = (given.find(family)?.sequences ? given : await withGamesOfDb(given, options)).named(family);
  const convention = conventionOf(options);
  if (game.sequences === undefined || (convention === "misere" && args.n !== undefined)) {
    const selection = select(playedAs(game, convention), args, true);
    if (options.limit !== undefined)
      throw new InputError(
        game.sequences
          ? "--limit: cannot go with --n"
          : `--limit: only for heap games and chains; give ${family} a range`,
      );
    return [await familyPeriod(selection, options)];
  }
  if (convention === "misere") {
    const { request, observe } = await miserePeriods(
      playedAs(game, convention),
      args,
      options.limit,
      budget,
      options,
    );
    await executeRuns([request], options);
    return observe();
  }
  const request = periodRequest(game, args, options.limit, budget);
  await executeRuns([request], options);
  return withStore(options.db ?? DEFAULT_DB, "write", async (store) => {
    const results: PeriodResult[] = [];
    for (const member of recurrencesOf(game, args))
      results.push(await resultOf(store, game, member, request.spec.limit));
    return results;
  });
}
