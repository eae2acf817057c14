import type { Game } from "../../games/definitions/game.js";
import { conventionInKey } from "../../games/definitions/identity.js";
import { InputError } from "../../games/input-error.js";
import type { PositionsSpec } from "../../producer/drivers/positions.js";
import { givenPositions, survey } from "../../producer/enumerate.js";
import {
  type Arguments,
  at,
  describeSelection,
  type InputSelection,
  type Selection,
  select,
} from "../../producer/selection.js";
import { membersOf } from "../../producer/sequences/members.js";
import { positionKey } from "../../store/positions/position-key.js";
import { Spool } from "../../store/runs/run-inputs.js";
import { type Budget, findRun, type Run, runsToRetry } from "../../store/runs/runs.js";
import { checkStore, withStore } from "../../store/store.js";
import { playedGames } from "../catalogue.js";
import {
  budgetOf,
  DEFAULT_DB,
  type PlayOptions,
  type SolverOptions,
  type StoreOptions,
  type WorkOptions,
} from "../options.js";
import { withStoredGames } from "../stored-games.js";
import { executeRuns, type RunRequest, recordRuns } from "./coordinate.js";

export interface SweepOptions extends StoreOptions, WorkOptions, SolverOptions, PlayOptions {
  /** Only record the run, for `collect` to drive. */
  readonly detach?: boolean;
  /** Take up positions that earlier attempts left without a value. */
  readonly retry?: boolean;
  /** When to stop: a date, a length of time such as "8h", or a time of day such as "07:30". */
  readonly until?: number | string | Date;
  /** Passes over each bad line of the input and reports it here. Without it, one bad line refuses the input. */
  readonly onBadLine?: (error: InputError) => void;
  readonly onRunEnd?: (run: Run) => void;
}

export function sweepBudget(options: SweepOptions): Budget {
  return { ...budgetOf(options), retry: options.retry || undefined };
}

/** Computes what the store lacks of a family's positions. */
export async function sweep(family: string, args: Arguments, options: SweepOptions = {}): Promise<Run> {
  const game = (await playedGames(options)).named(family);
  const [run] = await submit([await sweepRequest(game, args, sweepBudget(options), options)], options);
  return run;
}

/** Runs again, with this budget, every run that left something unsolved; with `misere`, only those of misère play. */
export async function retryRuns(options: SweepOptions = {}): Promise<Run[]> {
  return submit(await retryRequests(options), options);
}

export async function retryRequests(options: SweepOptions): Promise<RunRequest[]> {
  const budget = sweepBudget({ ...options, retry: true });
  const given = await playedGames(options);
  const failed = await withStore(options.db ?? DEFAULT_DB, "read", (store) => {
    const { keysOfBoth: keys } = withStoredGames(store, given);
    const keyOf = ({ spec }: Run): string | undefined => (spec as Partial<PositionsSpec>).family;
    const lacksFile = (run: Run): number =>
      Number(keyOf(run) !== undefined && !given.withKey(keyOf(run) as string));
    // The runs of a file's older rules are let be. One whose file is not given fails, so it goes last.
    return runsToRetry(store)
      .filter((run) => !options.misere || conventionInKey(keyOf(run) ?? "") === "misere")
      .filter((run) => !lacksFile(run) || keys.includes(keyOf(run) as string))
      .sort((a, b) => lacksFile(a) - lacksFile(b));
  });
  if (failed.length === 0) options.reporter?.log("no run has anything unsolved");
  return failed.map(({ kind, title, spec }) => ({ kind, title, spec, budget }));
}

export async function submit(requests: readonly RunRequest[], options: SweepOptions): Promise<Run[]> {
  try {
    if (!options.detach) return await executeRuns(requests, options);
    const runs = await withStore(options.db ?? DEFAULT_DB, "create", (store) =>
      recordRuns(store, requests).map((id) => findRun(store, id)),
    );
    for (const run of runs) options.onRunEnd?.(run);
    return runs;
  } finally {
    for (const request of requests) request.spool?.close();
  }
}

/** Checks all that was asked, reading the whole input if there is one, and stores nothing. */
export async function sweepRequest(
  game: Game,
  args: Arguments,
  budget: Budget,
  options: SweepOptions,
): Promise<RunRequest> {
  const selection = select(game, args);
  const family = game.key;
  const title = `sweep ${describeSelection(selection)}`;
  if (selection.kind === "input") {
    checkStore(options.db ?? DEFAULT_DB);
    const spool = await spooled(selection, title, options);
    const { digest, count } = spool.finish();
    const spec: PositionsSpec = { family, spooled: digest, count };
    return { kind: "positions", title, spec, budget, spool, game };
  }
  survey(selection);
  const spec: PositionsSpec = { family, arguments: selection.arguments };
  return { kind: isSequenceWork(selection, budget) ? "sequence" : "positions", title, spec, budget, game };
}

/** A sum of heaps is one position. So is each of a chain where a move does not cut it, or where the user asks for that. */
function isSequenceWork({ family, arguments: args }: Selection, { without }: Budget): boolean {
  if (args.n === undefined) return false;
  const mayClose = family.sequences?.mayClose;
  if (mayClose === undefined) return family.sequences !== undefined;
  if (without?.includes("octal")) return false;
  for (const params of membersOf(family, args)) if (!mayClose(params)) return false;
  return true;
}

async function spooled(
  selection: InputSelection,
  title: string,
  { onBadLine, reporter, signal }: SweepOptions,
): Promise<Spool> {
  const spool = new Spool();
  let read = 0;
  const started = performance.now();
  try {
    for await (const batch of givenPositions(selection, { onBadLine, note: (line) => reporter?.log(line) })) {
      signal?.throwIfAborted();
      spool.add(
        batch.map(({ params, place }) => positionKey(at(place, () => selection.input.canonical(params)))),
      );
      read += batch.length;
      const rate = (1000 * read) / (performance.now() - started);
      reporter?.progress({ title, unit: "graphs read", total: null, done: read, failed: 0, rate });
    }
    if (read === 0) throw new InputError(`${selection.source}: no good graph in the input`);
    return spool;
  } catch (error) {
    spool.close();
    throw error;
  } finally {
    reporter?.end();
  }
}
