import { isOfSequence, type PeriodRecord } from "../../games/periods/record.js";
import { sequenceName } from "../../games/sequences/recurrence.js";
import type { Conflict } from "../conflicts.js";
import type { Store } from "../store.js";
import { savePeriod, storedPeriods } from "./periods.js";
import {
  chunkedLength,
  chunksOf,
  findProof,
  type Maker,
  storedSequences,
  storedStandards,
} from "./read-sequences.js";
import { listSequence, saveChunk, saveProof } from "./save-sequences.js";

/** Work by any of these workers, or by this version. */
export interface Suspects {
  readonly workerIds?: readonly number[];
  readonly solverVersion?: number;
}

export interface PurgedSequences {
  /** Standard forms that lose their heaps from `first` on. */
  readonly sequences: readonly {
    readonly standard: string;
    readonly first: number;
    readonly heaps: number;
  }[];
  readonly heaps: number;
  readonly periods: number;
}

/** For a period, the standard form that it was read from; empty if it was read from positions. */
function standardsOf(store: Store): (record: PeriodRecord) => string {
  const standards = new Map(
    storedSequences(store).map(({ game, params, standard }) => [sequenceName(game, params), standard]),
  );
  return ({ family, params }) => standards.get(sequenceName(family, params)) ?? "";
}

/**
 * Removes the suspects' chunks, proofs and periods, and all that rests on them: every later heap of the same
 * sequence. Periods of other families go too, since they are read anew from the store in a moment.
 */
export function purgeSequences(store: Store, suspects: Suspects, dryRun: boolean = false): PurgedSequences {
  const isSuspect = ({ workerId, solverVersion }: Maker): boolean =>
    solverVersion === suspects.solverVersion || (suspects.workerIds ?? []).includes(workerId as number);
  const run = (sql: string, ...values: unknown[]): unknown => dryRun || store.sql(sql).run(...values);

  function purge(): PurgedSequences {
    const cuts = store
      .sql<{ standard: string; first: number }>(
        `SELECT standard, min(first) AS first FROM sequence_chunks
         WHERE solver_version = @version
            OR EXISTS (SELECT 1 FROM json_each(@ids) WHERE value IN (worker_id, verifier_id))
         GROUP BY standard ORDER BY standard`,
      )
      .all({ version: suspects.solverVersion ?? null, ids: JSON.stringify(suspects.workerIds ?? []) });
    const sequences = cuts.map((cut) => ({ ...cut, heaps: chunkedLength(store, cut.standard) - cut.first }));
    const cutAt = new Map(cuts.map(({ standard, first }) => [standard, first]));

    const standardOf = standardsOf(store);
    const shaken = new Set<string>();
    for (const standard of storedStandards(store)) {
      const proof = findProof(store, standard);
      const kept = cutAt.get(standard) ?? chunkedLength(store, standard);
      run("DELETE FROM sequence_chunks WHERE standard = ? AND first >= ?", standard, kept);
      const stands = proof && !isSuspect(proof) && proof.heaps <= kept;
      if (proof ? stands : !cutAt.has(standard)) continue;
      shaken.add(standard);
      run("DELETE FROM sequence_proofs WHERE standard = ?", standard);
      run("UPDATE sequences SET length = min(length, shift + ?) WHERE standard = ?", kept, standard);
      if (kept === 0) run("DELETE FROM sequences WHERE standard = ?", standard);
    }

    const periods = storedPeriods(store).filter(
      ({ record, ...maker }) => !isOfSequence(record) || isSuspect(maker) || shaken.has(standardOf(record)),
    );
    for (const { record } of periods) {
      run(
        "DELETE FROM periods WHERE family = ? AND params = ?",
        record.family,
        JSON.stringify(record.params),
      );
    }
    return {
      sequences,
      heaps: sequences.reduce((sum, { heaps }) => sum + heaps, 0),
      periods: periods.length,
    };
  }
  return dryRun ? store.db.transaction(purge)() : store.write(purge);
}

/**
 * Adds another store's sequences and periods; `workerIdOf` turns its worker ids into this one's. Returns the
 * conflicts, at most one a sequence. To refuse the whole merge for them, call it in a transaction.
 */
export function mergeSequences(
  into: Store,
  from: Store,
  workerIdOf: (id: number | null) => number | null,
): Conflict[] {
  const conflicts: Conflict[] = [];
  const disputed = new Set<string>();
  const renamed = ({ workerId, solverVersion }: Maker): Maker => ({
    workerId: workerIdOf(workerId),
    solverVersion,
  });

  function mergeStandard(standard: string): Conflict | undefined {
    for (const chunk of chunksOf(from, standard)) {
      const origin = { ...chunk, ...renamed(chunk), verifierId: workerIdOf(chunk.verifierId), runId: null };
      const conflict = saveChunk(into, standard, chunk.first, chunk, origin);
      if (conflict !== undefined) return conflict;
    }
    const proof = findProof(from, standard);
    return proof && saveProof(into, standard, proof, renamed(proof));
  }

  return into.write(() => {
    for (const standard of storedStandards(from)) {
      const conflict = mergeStandard(standard);
      if (conflict === undefined) continue;
      conflicts.push(conflict);
      disputed.add(standard);
    }
    for (const sequence of storedSequences(from)) {
      if (!disputed.has(sequence.standard)) listSequence(into, sequence, sequence.length);
    }
    const standardOf = standardsOf(from);
    for (const { record, ...maker } of storedPeriods(from)) {
      if (disputed.has(standardOf(record))) continue;
      const conflict = savePeriod(into, record, renamed(maker));
      if (conflict !== undefined) conflicts.push(conflict);
    }
    return conflicts;
  });
}
