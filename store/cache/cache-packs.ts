import { COMPATIBLE_SOLVER_VERSIONS } from "../../games/solvers/context.js";
import type { Store } from "../store.js";

/** The store keeps this much; the cheapest packs go first. */
export const MAX_PACK_BYTES: number = 256 * 2 ** 20;

export interface StoredPack {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly cost: number;
}

const USABLE: string = `cache_packs WHERE solver_version IN (${COMPATIBLE_SOLVER_VERSIONS.join(", ")})`;

export function findPack(store: Store, name: string): Uint8Array | null {
  const bytes = store.sql<Buffer>(`SELECT bytes FROM ${USABLE} AND name = ?`).pluck().get(name);
  return bytes ?? null;
}

/** Dearest first. No statement stays open between packs. */
export function* keptPacks(store: Store): Generator<StoredPack> {
  const packs = store
    .sql<Omit<StoredPack, "bytes">>(`SELECT name, cost FROM ${USABLE} ORDER BY cost DESC`)
    .all();
  for (const { name, cost } of packs) {
    const bytes = findPack(store, name);
    if (bytes !== null) yield { name, bytes, cost };
  }
}

export function keepPack(
  store: Store,
  pack: StoredPack,
  solverVersion: number,
  workerId: number,
  maxBytes: number = MAX_PACK_BYTES,
): void {
  store.write(() => {
    store
      .sql("REPLACE INTO cache_packs VALUES (?, ?, ?, ?, ?, ?)")
      .run(pack.name, solverVersion, Math.round(pack.cost), workerId, Date.now(), pack.bytes);
    trimBlobs(store, "cache_packs", "cost", maxBytes);
  });
}

/** Deletes the rows that are last by `rank`, until the table's `bytes` fit. */
export function trimBlobs(
  store: Store,
  table: "cache_packs" | "checkpoints",
  rank: "cost" | "stored_at",
  maxBytes: number,
): void {
  store
    .sql(
      `DELETE FROM ${table} WHERE rowid IN (
         SELECT id FROM (SELECT rowid AS id, sum(length(bytes)) OVER (ORDER BY ${rank} DESC, rowid DESC) AS total FROM ${table})
         WHERE total > ?)`,
    )
    .run(maxBytes);
}
