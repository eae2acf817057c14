import type { Store } from "../store.js";

export interface StoredEvent {
  readonly at: number;
  readonly message: string;
}

const KEPT_EVENTS: number = 1000;

/** Keeps what a coordinator saw (a worker lost, Redis restarted) for `status` to tell in the morning. */
export function recordEvent(store: Store, message: string): void {
  store.write(() => {
    const made = store.sql("INSERT INTO events (at, message) VALUES (?, ?)").run(Date.now(), message);
    store.sql("DELETE FROM events WHERE id <= ?").run(Number(made.lastInsertRowid) - KEPT_EVENTS);
  });
}

export function eventsSince(store: Store, since: number): StoredEvent[] {
  return store.sql<StoredEvent>("SELECT at, message FROM events WHERE at >= ? ORDER BY id").all(since);
}
