import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { Store } from "../store.js";

/** The store keeps this much; the oldest batches go first. */
const MOST_BYTES: number = 64 * 2 ** 20;

export interface StoredBatch {
  readonly id: number;
  readonly batch: Uint8Array;
}

export function keepFacts(store: Store, batch: Uint8Array, solverVersion: number, workerId: number): void {
  store
    .sql("INSERT INTO facts (solver_version, worker_id, stored_at, batch) VALUES (?, ?, ?, ?)")
    .run(solverVersion, workerId, Date.now(), batch);
}

/** This solver's batches from before the given id, newest first, until they come to so many bytes. */
export function factsPage(store: Store, before: number, bytes: number): StoredBatch[] {
  const page: StoredBatch[] = [];
  let room = bytes;
  const rows = store.sql<StoredBatch>(
    "SELECT id, batch FROM facts WHERE id < ? AND solver_version = ? ORDER BY id DESC",
  );
  for (const row of rows.iterate(before, SOLVER_VERSION)) {
    page.push(row);
    room -= row.batch.length;
    if (room <= 0) break;
  }
  return page;
}

export function trimFacts(store: Store, mostBytes: number = MOST_BYTES): void {
  store
    .sql(
      `DELETE FROM facts WHERE id IN (
         SELECT id FROM (SELECT id, sum(length(batch)) OVER (ORDER BY id DESC) AS total FROM facts) WHERE total > ?)`,
    )
    .run(mostBytes);
}
