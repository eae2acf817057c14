import { InputError } from "../../games/input-error.js";
import { parseInteger } from "../../producer/range.js";
import { type Purged, purge as purgeStore } from "../../store/maintenance/purge.js";
import { refuseIfCoordinated } from "../../store/runs/lease.js";
import { listWorkers } from "../../store/runs/workers.js";
import type { Suspects } from "../../store/sequences/maintain-sequences.js";
import { type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, type StoreOptions } from "../options.js";

export type { Purged };

export interface PurgeOptions extends StoreOptions {
  /** A worker's name, or a host's for all of its workers. */
  readonly worker?: string;
  readonly solverVersion?: number | string;
  /** Without it nothing is removed: the result only says what would go. */
  readonly confirm?: boolean;
}

/** Removes one worker's or one version's results, and all that may rest on them. The next sweep recomputes them. */
export function purge(options: PurgeOptions): Promise<Purged> {
  return withStore(options.db ?? DEFAULT_DB, options.confirm ? "write" : "read", (store) => {
    const suspects = suspectsOf(store, options);
    if (!options.confirm) return purgeStore(store, suspects, true);
    return store.write(() => {
      refuseIfCoordinated(store);
      return purgeStore(store, suspects, false);
    });
  });
}

function suspectsOf(store: Store, { worker, solverVersion }: PurgeOptions): Suspects {
  if ((worker === undefined) === (solverVersion === undefined)) {
    throw new InputError("purge needs either --worker NAME or --solver-version N");
  }
  if (worker === undefined) {
    return {
      solverVersion: parseInteger(String(solverVersion), "--solver-version", { min: 0, max: 2 ** 31 }),
    };
  }
  const workerIds = listWorkers(store)
    .filter(({ name, host }) => name === worker || host === worker)
    .map(({ id }) => id);
  if (workerIds.length === 0)
    throw new InputError(`--worker: ${store.path} has no worker or host named ${JSON.stringify(worker)}`);
  return { workerIds };
}
