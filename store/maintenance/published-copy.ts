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
    `INSERT INTO positions (family, sort1, sort2, params, grundy, outcome, status, solver_version,
       seconds, nodes, used_cache, computed_at)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0)`,
  );
  for (const { family, params, grundy, outcome, solverVersion } of positions) {
    const key = positionKey(params);
    const status = grundy === null ? "outcome-only" : "solved";
    insert.run(family, key.sort1, key.sort2, key.params, grundy, outcome, status, solverVersion);
  }
}

/** `id` replaces the random one, which would make each copy's bytes differ. */
export function commitCopy(copy: Store, id: string): void {
  copy.sql("UPDATE meta SET value = ? WHERE key = 'database_id'").run(id);
  copy.db.exec("COMMIT");
}

/** The versions of the solver behind what is known, ascending. */
export function solverVersionsOf(store: Store): number[] {
  return store
    .sql<number>(
      `SELECT solver_version FROM positions WHERE outcome IS NOT NULL
       UNION SELECT solver_version FROM sequence_chunks
       UNION SELECT solver_version FROM periods
       UNION SELECT solver_version FROM verdicts WHERE solver_version > 0
       ORDER BY 1`,
    )
    .pluck()
    .all();
}

export function countValues(store: Store): number {
  return store
    .sql<number>(
      `SELECT (SELECT count(*) FROM positions WHERE outcome IS NOT NULL) + (SELECT total(length) FROM sequences)`,
    )
    .pluck()
    .get() as number;
}
