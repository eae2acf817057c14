import type { Counterexample } from "../../games/claims/engine/check-cases.js";
import type { Store } from "../store.js";

/** The cases of one size, or those of them that are of one kind. */
export interface SizeKey {
  readonly claim: string;
  readonly fingerprint: string;
  /** Empty for all cases. */
  readonly restriction: string;
  /** As JSON. */
  readonly size: string;
}

export interface ClaimBatch {
  readonly batch: number;
  readonly isLast: boolean;
  /** A hash of its cases, so that a batch is skipped only if it is the very same. */
  readonly digest: string;
  /** How many cases it holds, and how many of those met the premise. */
  readonly tried: number;
  readonly cases: number;
  readonly refuted?: Counterexample;
}

type Row = Omit<ClaimBatch, "isLast" | "refuted"> & { isLast: number; refuted: string | null };

const OF_SIZE: string =
  "claim = @claim AND fingerprint = @fingerprint AND restriction = @restriction AND size = @size";

export function batchesOfSize(store: Store, key: SizeKey): ClaimBatch[] {
  return store
    .sql<Row>(
      `SELECT batch, is_last AS isLast, digest, tried, cases, refuted FROM claim_batches WHERE ${OF_SIZE} ORDER BY batch`,
    )
    .all(key)
    .map((row) => ({
      ...row,
      isLast: row.isLast === 1,
      refuted: JSON.parse(row.refuted ?? "null") ?? undefined,
    }));
}

export function saveBatch(
  store: Store,
  key: SizeKey,
  batch: ClaimBatch,
  source: { readonly workerId: number; readonly solverVersion: number; readonly seconds: number },
): void {
  store
    .sql(
      `INSERT OR REPLACE INTO claim_batches VALUES (@claim, @fingerprint, @restriction, @size, @batch, @isLast, @digest,
         @tried, @cases, @refuted, @workerId, @solverVersion, @seconds, @now)`,
    )
    .run({
      ...key,
      ...batch,
      ...source,
      isLast: Number(batch.isLast),
      refuted: JSON.stringify(batch.refuted) ?? null,
      now: Date.now(),
    });
}

export function forgetBatchesFrom(store: Store, key: SizeKey, batch: number): void {
  store.sql(`DELETE FROM claim_batches WHERE ${OF_SIZE} AND batch >= @batch`).run({ ...key, batch });
}
