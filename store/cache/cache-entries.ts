import { type CacheEntry, COMPATIBLE_SOLVER_VERSIONS } from "../../games/solvers/context.js";
import type { Store } from "../store.js";

/** The store keeps this many entries; the cheapest go first. */
export const MAX_KEPT_ENTRIES: number = 200_000;

type EntryRow = Omit<CacheEntry, "ruledOut"> & { ruledOut: string };

const SELECT: string = `
  SELECT key, grundy, ruled_out AS ruledOut, cost FROM cache_entries
  WHERE solver_version IN (${COMPATIBLE_SOLVER_VERSIONS.join(", ")})`;

function parse(row: EntryRow): CacheEntry {
  return { ...row, ruledOut: JSON.parse(row.ruledOut) };
}

export function findCacheEntry(store: Store, key: string): CacheEntry | null {
  const row = store.sql<EntryRow>(`${SELECT} AND key = ?`).get(key);
  return row === undefined ? null : parse(row);
}

/** In pages, dearest first. No statement stays open between pages. */
export function* cacheEntryPages(store: Store, size: number): Generator<CacheEntry[]> {
  const page = store.sql<EntryRow>(`${SELECT} AND (cost, key) < (?, ?) ORDER BY cost DESC, key DESC LIMIT ?`);
  for (let rows = page.all(Number.MAX_SAFE_INTEGER, "", size); rows.length > 0; ) {
    yield rows.map(parse);
    const last = rows[rows.length - 1];
    rows = page.all(last.cost, last.key, size);
  }
}

/** A stored value is never replaced; a list of values ruled out gives way to a value or a longer list. */
export function keepCacheEntries(
  store: Store,
  entries: readonly CacheEntry[],
  solverVersion: number,
  workerId: number,
): void {
  const keep = store.sql(
    `INSERT INTO cache_entries VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET grundy = excluded.grundy, ruled_out = excluded.ruled_out,
       cost = max(cost, excluded.cost), worker_id = excluded.worker_id, stored_at = excluded.stored_at
     WHERE grundy IS NULL AND (excluded.grundy IS NOT NULL OR length(excluded.ruled_out) > length(ruled_out))`,
  );
  const now = Date.now();
  store.write(() => {
    for (const { key, grundy, ruledOut, cost } of entries) {
      keep.run(key, solverVersion, grundy, JSON.stringify(ruledOut), Math.round(cost), workerId, now);
    }
  });
}

export function trimCacheEntries(store: Store, most: number = MAX_KEPT_ENTRIES): void {
  store
    .sql(
      "DELETE FROM cache_entries WHERE rowid IN (SELECT rowid FROM cache_entries ORDER BY cost DESC LIMIT -1 OFFSET ?)",
    )
    .run(most);
}
