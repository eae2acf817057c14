import { purgeVerdicts } from "../claims/maintain-verdicts.js";
import { raiseCacheEpoch } from "../meta.js";
import { purgeSequences, type Suspects } from "../sequences/maintain-sequences.js";
import type { Store } from "../store.js";

/** A worker may write to the cache a moment before its coordinator first sees it. */
const UNSEEN_MS: number = 5000;

export interface Purged {
  /** Rows that the suspects computed, by family. */
  readonly positions: Readonly<Record<string, number>>;
  /** Others' rows that used the cache after a suspect could write to it, by family. */
  readonly dependentPositions: Readonly<Record<string, number>>;
  /** Batches of facts. */
  readonly cacheEntries: number;
  /** Always 0: a checkpoint is now facts like any other. */
  readonly checkpoints: number;
  readonly heaps: number;
  readonly periods: number;
  readonly claimBatches: number;
  readonly verdicts: number;
}

const SUSPECT_IDS: string =
  "(SELECT id FROM workers WHERE id IN (SELECT value FROM json_each(@ids)) OR solver_version = @version)";
const THEIRS: string = `ifnull(worker_id IN ${SUSPECT_IDS} OR solver_version = @version, 0)`;
const DEPENDENT: string = `NOT ${THEIRS} AND used_cache AND computed_at >= @since`;

/**
 * Removes what the suspects computed and whatever may rest on it. Facts do not record their own sources,
 * so all that were made once a suspect was at work go, and with them every row that used the cache since.
 */
export function purge(store: Store, suspects: Suspects, dryRun: boolean): Purged {
  const names = { ids: JSON.stringify(suspects.workerIds ?? []), version: suspects.solverVersion ?? null };

  function work(): Purged {
    const firstSeen = store
      .sql<number | null>(`SELECT min(first_seen) FROM workers WHERE id IN ${SUSPECT_IDS}`)
      .pluck()
      .get(names);
    const given = { ...names, since: (firstSeen ?? Number.MAX_SAFE_INTEGER) - UNSEEN_MS };
    const remove = (rows: string): number =>
      dryRun
        ? (store.sql<number>(`SELECT count(*) FROM ${rows}`).pluck().get(given) as number)
        : store.sql(`DELETE FROM ${rows}`).run(given).changes;
    const byFamily = (condition: string): Record<string, number> =>
      Object.fromEntries(
        store
          .sql<[string, number]>(`SELECT game, count(*) FROM results WHERE ${condition} GROUP BY game`)
          .raw()
          .all(given),
      );

    const { heaps, periods } = purgeSequences(store, suspects, dryRun);
    const { batches, verdicts } = purgeVerdicts(store, suspects, dryRun);
    const cached = `WHERE ${THEIRS} OR stored_at >= @since`;
    const purged: Purged = {
      positions: byFamily(THEIRS),
      dependentPositions: byFamily(DEPENDENT),
      cacheEntries: remove(`facts ${cached}`),
      checkpoints: 0,
      heaps,
      periods,
      claimBatches: batches,
      verdicts,
    };
    if (dryRun) return purged;
    remove(`results WHERE ${THEIRS} OR (${DEPENDENT})`);
    remove(`conflicts WHERE stored_worker_id IN ${SUSPECT_IDS} OR offered_worker_id IN ${SUSPECT_IDS}`);
    // Any run since then may have counted a purged row as done, even one that it only found stored.
    store
      .sql(
        `UPDATE runs SET state = 'stopped', note = 'values were purged; the same command recomputes them'
         WHERE state IN ('done', 'incomplete') AND updated_at >= @since`,
      )
      .run(given);
    raiseCacheEpoch(store);
    return purged;
  }
  return dryRun ? store.db.transaction(work)() : store.write(work);
}
