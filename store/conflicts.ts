import type { Store } from "./store.js";

export interface Conflict {
  readonly family: string;
  readonly params: string;
  readonly stored: string;
  readonly storedWorkerId: number | null;
  readonly offered: string;
  readonly offeredWorkerId: number | null;
}

/** Keeps a record that two computations disagreed, for `status` to show. */
export function enterConflict(store: Store, conflict: Conflict): Conflict {
  store
    .sql(
      `INSERT INTO conflicts (family, params, stored, stored_worker_id, offered, offered_worker_id, at)
       VALUES (@family, @params, @stored, @storedWorkerId, @offered, @offeredWorkerId, @at)`,
    )
    .run({ ...conflict, at: Date.now() });
  return conflict;
}

export function listConflicts(store: Store): Conflict[] {
  return store
    .sql<Conflict>(
      `SELECT family, params, stored, stored_worker_id AS storedWorkerId, offered,
              offered_worker_id AS offeredWorkerId
       FROM conflicts ORDER BY id`,
    )
    .all();
}

export function describeConflict(conflict: Conflict): string {
  return `CONFLICT: ${conflict.family} ${conflict.params} is stored as ${conflict.stored}, but was also computed as ${conflict.offered}`;
}
