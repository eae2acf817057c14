import { createHash, randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../games/definitions/game.js";
import { type Coordinator, driveRun } from "../../producer/drive-run.js";
import { saveOrphan } from "../../producer/drivers/positions.js";
import { SILENT } from "../../producer/reporter.js";
import { follow } from "../../producer/signals.js";
import { loadGames } from "../../queue/user-files/games.js";
import { describeConflict } from "../../store/conflicts.js";
import { recordOf, saveGame } from "../../store/games.js";
import { cacheEpoch, databaseId } from "../../store/meta.js";
import { recordEvent } from "../../store/runs/events.js";
import { LEASE_MS, leaseHolder, releaseLease, takeLease } from "../../store/runs/lease.js";
import type { Spool } from "../../store/runs/run-inputs.js";
import {
  findRun,
  isUnfinished,
  type NewRun,
  type Run,
  recordRun,
  stopAbandonedRuns,
} from "../../store/runs/runs.js";
import { workerId } from "../../store/runs/workers.js";
import { checkStore, type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, filesOf, type StoreOptions, type WorkOptions } from "../options.js";
import { noteNamesakes } from "../stored-games.js";
import { keptCache, reachBackEnd } from "./back-end.js";
import { endOfTurn, type Turn, withFirstPutOff } from "./turns.js";

export const POLL_MS: number = 200;

export interface RunRequest extends NewRun {
  readonly spool?: Spool;
  /** It becomes the current game of its name. */
  readonly game?: Game;
}

/** A database and its back end, in the hands of a process that may become their coordinator. */
export interface Session {
  readonly store: Store;
  readonly signal: AbortSignal;
  /** Aborts `signal`. */
  stop(): void;
  /** The coordinator, as soon as no other process is. It stays this one's until the session ends. */
  lead(): Promise<Coordinator | undefined>;
}

/** A copy of a database has its id, so the place of the file is part of the name. */
function scopeOf(store: Store): string {
  const place = createHash("sha256")
    .update(`${hostname()}\n${realpathSync(store.path)}`)
    .digest("hex")
    .slice(0, 16);
  return `${databaseId(store)}-${place}-${cacheEpoch(store)}`;
}

/** Reaches the back end before it opens the store, so that a wrong URL changes nothing. */
export async function withSession<Result>(
  options: StoreOptions & WorkOptions,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { db = DEFAULT_DB, reporter = SILENT } = options;
  const { controller, release } = follow(options.signal);
  const token = randomUUID();
  let coordinator: Coordinator | undefined;
  let renewal: NodeJS.Timeout | undefined;
  let fault: { readonly error: unknown } | undefined;
  let waitingFor: string | undefined;

  /** For the store's work that timers and events start, where a throw would have nowhere to go. */
  const guarded = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      fault ??= { error };
      controller.abort(error);
    }
  };
  const log = (line: string): void => {
    reporter.log(line);
    guarded(() => coordinator && recordEvent(coordinator.store, line));
  };

  checkStore(db);
  const files = filesOf(options);
  const catalogue = await loadGames(files.games);
  const backEnd = await reachBackEnd(options, log, (error) =>
    guarded(() => {
      throw error;
    }),
  );

  async function lead(store: Store): Promise<Coordinator | undefined> {
    if (coordinator !== undefined) return coordinator;
    const holder = leaseHolder(store);
    if (holder !== undefined || !takeLease(store, token)) {
      if (holder !== undefined && holder.token !== waitingFor) {
        reporter.log(`process ${holder.pid} on ${holder.host} is coordinating ${db}; waiting for it`);
        waitingFor = holder.token;
      }
      return undefined;
    }
    stopAbandonedRuns(store);
    const renew = (): void => {
      if (!takeLease(store, token)) throw new Error(`another process has taken over ${db}`);
    };
    renewal = setInterval(() => guarded(renew), LEASE_MS / 5);
    const queue = await backEnd.open({
      ...keptCache(store),
      scope: scopeOf(store),
      onWorker: (worker) => guarded(() => workerId(store, worker)),
      onOrphan: (job, delivery) =>
        guarded(() => {
          for (const conflict of saveOrphan(store, job, delivery)) log(describeConflict(conflict));
        }),
    });
    coordinator = {
      store,
      queue,
      catalogue,
      claimFiles: files.claims,
      reporter,
      signal: controller.signal,
      log,
    };
    return coordinator;
  }

  try {
    return await withStore(db, "create", async (store) => {
      let result: Result;
      try {
        result = await work({
          store,
          signal: controller.signal,
          stop: () => controller.abort(),
          lead: () => lead(store),
        });
      } finally {
        clearInterval(renewal);
        await coordinator?.queue.close();
        coordinator = undefined;
        guarded(() => releaseLease(store, token));
      }
      if (fault !== undefined) throw fault.error;
      return result;
    });
  } finally {
    backEnd.close();
    release();
  }
}

export function recordRuns(store: Store, requests: readonly RunRequest[]): number[] {
  return store.write(() =>
    requests.map((request) => {
      const id = recordRun(store, request);
      if (request.game !== undefined) saveGame(store, recordOf(request.game));
      request.spool?.moveInto(store, id);
      return id;
    }),
  );
}

/**
 * Records runs and sees each to its end, in order; those with a deadline share the time. Where another process coordinates the database, this one
 * watches while that one drives the run, or takes over when it leaves.
 */
export function executeRuns(
  requests: readonly RunRequest[],
  options: StoreOptions & WorkOptions & { onRunEnd?(run: Run): unknown },
): Promise<Run[]> {
  const { reporter = SILENT } = options;
  return withSession(options, async ({ store, signal, lead }) => {
    const ids = recordRuns(store, requests);
    const games = new Map(requests.flatMap(({ game }) => (game ? [[game.key, game]] : [])));
    for (const game of games.values()) noteNamesakes(store, game, (line) => reporter.log(line));
    let turns: Turn[] = ids.map((id, at) => ({ id, until: requests[at].budget.until }));
    while (turns.length > 0) {
      const [{ id, until = Number.POSITIVE_INFINITY }] = turns;
      let isDue = (run: Run): boolean => isUnfinished(run) || (run.state === "expired" && Date.now() < until);
      for (let run = findRun(store, id); isDue(run) && !signal.aborted; run = findRun(store, id)) {
        isDue = isUnfinished;
        const coordinator = await lead();
        if (coordinator !== undefined) await driveRun(coordinator, id, endOfTurn(turns, Date.now()));
        else {
          if (run.state === "running") reporter.progress(run);
          if (Date.now() > until + 5 * POLL_MS) break;
          await sleep(POLL_MS);
        }
      }
      reporter.end();
      const run = findRun(store, id);
      const mayGoOn =
        run.state === "expired" && run.budget.until === until && Date.now() < until && !signal.aborted;
      turns = mayGoOn ? withFirstPutOff(turns) : turns.slice(1);
      if (!mayGoOn) await options.onRunEnd?.(run);
    }
    return ids.map((id) => findRun(store, id));
  });
}
