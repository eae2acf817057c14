// No theorem proves a period in misère play, so the first values of a heap game or a chain are swept, and then read.
import type { Game } from "../../games/definitions/game.js";
import { InputError } from "../../games/input-error.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import { parseInteger } from "../../producer/range.js";
import type { Arguments } from "../../producer/selection.js";
import { membersOf, parameterN } from "../../producer/sequences/members.js";
import type { Budget } from "../../store/runs/runs.js";
import { withStore } from "../../store/store.js";
import { DEFAULT_DB } from "../options.js";
import type { RunRequest } from "../runs/coordinate.js";
import { type SweepOptions, sweepRequest } from "../runs/sweep.js";
import { storedPeriodAlongN } from "./family-period.js";

/** The work of a wild game grows with the number of partitions of n. */
const USUAL_LIMIT: number = 40;

export interface MiserePeriods {
  readonly request: RunRequest;
  /** To be called once the run has ended. It keeps what it finds in the store. */
  observe(): Promise<(PeriodRecord & { readonly unfinished?: true })[]>;
}

/** It checks what was asked, and stores nothing. */
export async function miserePeriods(
  game: Game,
  args: Arguments,
  limit: number | string | undefined,
  budget: Budget,
  options: SweepOptions,
): Promise<MiserePeriods> {
  if (args.n !== undefined) throw new InputError(`--n: period ${game.name} takes --limit N here`);
  const { min, max } = parameterN(game);
  const count = parseInteger(String(limit ?? USUAL_LIMIT), "--limit", { min: 1, max: max + 1 - min });
  const n = `${min}..${min + count - 1}`;
  return {
    request: await sweepRequest(game, { ...args, n }, { ...budget, retry: true }, options),
    observe: () =>
      withStore(options.db ?? DEFAULT_DB, "write", async (store) => {
        const results = [];
        for (const params of membersOf(game, args)) {
          const record: PeriodRecord = (await storedPeriodAlongN(store, game, params)) ?? {
            family: game.name,
            params,
            convention: "misere",
            status: "none",
            period: null,
            preperiod: null,
            computed: 0,
          };
          results.push(record.computed < count ? { ...record, unfinished: true as const } : record);
        }
        return results;
      }),
  };
}
