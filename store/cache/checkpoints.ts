import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { Store } from "../store.js";
import { trimBlobs } from "./cache-packs.js";

/** Checkpoints of positions that ran out of time wait for a retry; past this size the oldest go. */
const MAX_CHECKPOINT_BYTES: number = 512 * 2 ** 20;

/** The dearest sub-results proved so far of each unfinished hard position. */
export interface Checkpoints {
  load(position: string): Uint8Array | undefined;
  save(position: string, bytes: Uint8Array): void;
  drop(position: string): void;
}

export function checkpointsIn(store: Store): Checkpoints {
  const row = "checkpoints WHERE position = ? AND solver_version = ?";
  return {
    load: (position) => store.sql<Buffer>(`SELECT bytes FROM ${row}`).pluck().get(position, SOLVER_VERSION),
    save: (position, bytes) =>
      store.write(() => {
        store
          .sql("REPLACE INTO checkpoints VALUES (?, ?, ?, ?)")
          .run(position, SOLVER_VERSION, Date.now(), bytes);
        trimBlobs(store, "checkpoints", "stored_at", MAX_CHECKPOINT_BYTES);
      }),
    drop: (position) => void store.sql(`DELETE FROM ${row}`).run(position, SOLVER_VERSION),
  };
}
