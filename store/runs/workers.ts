import type { WorkerIdentity } from "../../games/worker-identity.js";
import type { Store } from "../store.js";

export interface StoredWorker extends WorkerIdentity {
  readonly id: number;
  readonly firstSeen: number;
}

/** The worker's row id; the row is made on first sight. */
export function workerId(store: Store, worker: WorkerIdentity, firstSeen: number = Date.now()): number {
  const identity = [worker.name, worker.host, worker.solverVersion];
  const known = store
    .sql<{ id: number; firstSeen: number }>(
      "SELECT id, first_seen AS firstSeen FROM workers WHERE name = ? AND host = ? AND solver_version = ?",
    )
    .get(identity);
  if (known !== undefined && known.firstSeen > firstSeen)
    store.sql("UPDATE workers SET first_seen = ? WHERE id = ?").run(firstSeen, known.id);
  if (known !== undefined) return known.id;
  const made = store
    .sql("INSERT INTO workers (name, host, solver_version, first_seen) VALUES (?, ?, ?, ?)")
    .run(identity, firstSeen);
  return Number(made.lastInsertRowid);
}

export function listWorkers(store: Store): StoredWorker[] {
  return store
    .sql<StoredWorker>(
      "SELECT id, name, host, solver_version AS solverVersion, first_seen AS firstSeen FROM workers ORDER BY id",
    )
    .all();
}
