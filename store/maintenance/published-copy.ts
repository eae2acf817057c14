import { positionKey } from "../positions/position-key.js";
import type { StoredPosition } from "../positions/read-positions.js";
import { openStore, type Store } from "../store.js";

/** A new database for a dataset. It is written in one go and thrown away on a fault, so it needs no journal on disk. */
export function beginCopy(path: string): Store {
  const copy = openStore(path, "create");
  copy.db.pragma("journal_mode = MEMORY");
  copy.db.pragma("synchronous = OFF");
  copy.db.exec("BEGIN");
  return copy;
}

/** Keeps what is known of the games, and nothing of who computed it, when, or at what cost. */
export function copyPositions(copy: Store, positions: readonly StoredPosition[]): void {
  const insert = copy.sql(
    `INSERT INTO results (game, sort1, sort2, params, grundy, outcome, genus, status, solver_version,
       seconds, nodes, used_cache, computed_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0)`,
  );
  for (const { game, params, grundy, outcome, genus, solverVersion } of positions) {
    const key = positionKey(params);
    const status = grundy === null ? "outcome-only" : "solved";
    insert.run(game, key.sort1, key.sort2, key.params, grundy, outcome, genus ?? null, status, solverVersion);
  }
}

/** `id` replaces the random one, which would make each copy's bytes differ. */
export function commitCopy(copy: Store, id: string): void {
  copy.sql("UPDATE meta SET value = ? WHERE key = 'database_id'").run(id);
  copy.db.exec("COMMIT");
}

const OF_GAMES: string = "IN (SELECT value FROM json_each(@games))";

/** The versions of the solver behind what is known of the games with these keys, ascending. */
export function solverVersionsOf(store: Store, games: readonly string[]): number[] {
  return store
    .sql<number>(
      `SELECT solver_version FROM results WHERE outcome IS NOT NULL AND game ${OF_GAMES}
       UNION SELECT solver_version FROM sequence_chunks
       UNION SELECT solver_version FROM periods WHERE family ${OF_GAMES}
       UNION SELECT solver_version FROM verdicts WHERE solver_version > 0
       ORDER BY 1`,
    )
    .pluck()
    .all({ games: JSON.stringify(games) });
}

export function countValues(store: Store, games: readonly string[]): number {
  return store
    .sql<number>(
      `SELECT (SELECT count(*) FROM results WHERE outcome IS NOT NULL AND game ${OF_GAMES})
            + (SELECT total(length - first) FROM sequences WHERE game ${OF_GAMES})`,
    )
    .pluck()
    .get({ games: JSON.stringify(games) }) as number;
}
