import type { Params } from "../../games/families/family.js";
import { CHUNK_HEAPS, packChunk } from "../../games/sequences/chunk.js";
import type { Store } from "../store.js";
import { savePeriod, storedPeriods } from "./periods.js";
import {
  type ChunkOrigin,
  chunkedLength,
  findProof,
  joinHeaps,
  standardHeaps,
  storedSequences,
} from "./read-sequences.js";
import { listSequence, saveChunk, saveProof } from "./save-sequences.js";

/**
 * Copies the sequences and periods of the games with these keys into an empty store, leaving out who computed them and when. The chunks
 * are cut anew, so the copy depends on the values alone, and not on how jobs happened to divide them. It takes those that `hasLine` lets in, up to before n = `end`.
 */
export function copySequences(
  from: Store,
  to: Store,
  games: readonly string[],
  hasLine: (fixed: Params, along?: string) => boolean = () => true,
  end: number = Number.POSITIVE_INFINITY,
): void {
  const newestVersion = from
    .sql<number>("SELECT max(solver_version) FROM sequence_chunks WHERE standard = ?")
    .pluck();
  const sequences = storedSequences(from, games)
    .filter(({ params, first }) => hasLine(params) && first < end)
    .map((sequence) => ({ ...sequence, length: Math.min(sequence.length, end) }));
  for (const standard of new Set(sequences.map((sequence) => sequence.standard).sort())) {
    const solverVersion = newestVersion.get(standard) as number;
    const origin: ChunkOrigin = {
      workerId: null,
      verifierId: null,
      solverVersion,
      runId: null,
      seconds: 0,
      computedAt: 0,
    };
    const proof = findProof(from, standard);
    // Speculation runs past a proof by as much as timing has it.
    const length = proof?.heaps ?? Math.min(chunkedLength(from, standard), end);
    for (let first = 0; first < length; first += CHUNK_HEAPS) {
      const count = Math.min(CHUNK_HEAPS, length - first);
      saveChunk(
        to,
        standard,
        first,
        packChunk(joinHeaps(standardHeaps(from, standard, first, first + count), count)),
        origin,
      );
    }
    if (proof) saveProof(to, standard, proof, { workerId: null, solverVersion: proof.solverVersion });
  }
  to.write(() => {
    for (const sequence of sequences) listSequence(to, sequence, sequence.length);
    for (const { record, solverVersion } of storedPeriods(from))
      if (games.includes(record.family) && hasLine(record.params, record.along))
        savePeriod(to, record, { workerId: null, solverVersion });
  });
}
