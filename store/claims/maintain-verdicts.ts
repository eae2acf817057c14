import type { Conflict } from "../conflicts.js";
import type { Store } from "../store.js";

/**
 * Removes the batches of these workers, or of this version, and the verdicts on the claims that they were for.
 * Claims never read the cache, so nothing else rests on them.
 */
export function purgeVerdicts(
  store: Store,
  source: { readonly workerIds?: readonly number[]; readonly solverVersion?: number },
  dryRun: boolean,
): { batches: number; verdicts: number } {
  const given = { ids: JSON.stringify(source.workerIds ?? []), version: source.solverVersion ?? null };
  const batches =
    "claim_batches WHERE worker_id IN (SELECT value FROM json_each(@ids)) OR solver_version = @version";
  const verdicts = `verdicts WHERE (claim, fingerprint) IN (SELECT claim, fingerprint FROM ${batches}) OR solver_version = @version`;
  const remove = (rows: string): number =>
    dryRun
      ? (store.sql<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`).get(given)?.count ?? 0)
      : store.sql(`DELETE FROM ${rows}`).run(given).changes;
  const both = (): { batches: number; verdicts: number } => ({
    verdicts: remove(verdicts),
    batches: remove(batches),
  });
  return dryRun ? both() : store.write(both);
}

type Row = Record<string, string | number | null>;

/** Copies what `into` lacks, and returns where the two disagree. Call it in a transaction, to undo it then. */
export function mergeVerdicts(
  into: Store,
  from: Store,
  workerIdOf: (id: number) => number | null,
): Conflict[] {
  const conflicts: Conflict[] = [];
  const merge = (
    table: string,
    key: string[],
    outcome: string[],
    comparable: (ours: Row, theirs: Row) => boolean,
  ): void => {
    const find = into.sql<Row>(
      `SELECT * FROM ${table} WHERE ${key.map((name) => `${name} = @${name}`).join(" AND ")}`,
    );
    for (const theirs of from.sql<Row>(`SELECT * FROM ${table}`).iterate()) {
      if (typeof theirs.worker_id === "number") theirs.worker_id = workerIdOf(theirs.worker_id);
      const ours = find.get(theirs);
      const said = (row: Row): string =>
        JSON.stringify(Object.fromEntries(outcome.map((name) => [name, row[name]])));
      if (ours === undefined || (ours.reason && !theirs.reason)) {
        const values = Object.keys(theirs).map((name) => `@${name}`);
        into.sql(`INSERT OR REPLACE INTO ${table} VALUES (${values})`).run(theirs);
      } else if (comparable(ours, theirs) && said(ours) !== said(theirs)) {
        conflicts.push({
          family: `claim ${ours.claim}`,
          params: String(ours.bounds ?? ours.size),
          stored: said(ours),
          storedWorkerId: (ours.worker_id as number | undefined) ?? null,
          offered: said(theirs),
          offeredWorkerId: (theirs.worker_id as number | undefined) ?? null,
        });
      }
    }
  };
  const batchKey = ["claim", "fingerprint", "restriction", "size", "batch"];
  merge("claim_batches", batchKey, ["cases", "refuted"], (ours, theirs) => ours.digest === theirs.digest);
  merge(
    "verdicts",
    ["claim", "fingerprint", "bounds"],
    ["verdict", "cases", "counterexample"],
    (_, theirs) => !theirs.reason,
  );
  return conflicts;
}
