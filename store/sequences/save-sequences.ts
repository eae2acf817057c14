import type { Proof } from "../../games/periods/proof.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import { type Chunk, packChunk, unpackChunk } from "../../games/sequences/chunk.js";
import type { Conflict } from "../conflicts.js";
import { enterConflict } from "../conflicts.js";
import type { Store } from "../store.js";
import {
  type ChunkOrigin,
  chunkedLength,
  chunksOf,
  findProof,
  joinHeaps,
  type ListedSequence,
  type Maker,
  ownerOf,
  standardHeaps,
} from "./read-sequences.js";

function firstDifference(
  store: Store,
  standard: string,
  from: number,
  chunk: Chunk,
  by: Maker,
): Conflict | undefined {
  let offered: ArrayLike<number> | undefined;
  for (const { first, values } of standardHeaps(store, standard, from, from + chunk.count)) {
    offered ??= unpackChunk(chunk);
    for (let at = 0; at < values.length; at++) {
      const n = first + at;
      if (values[at] === offered[n - from]) continue;
      const [holder] = chunksOf(store, standard, n, n + 1);
      const { game, params, shift } = ownerOf(store, standard);
      return {
        family: game,
        params: JSON.stringify({ ...params, n: n + shift }),
        stored: String(values[at]),
        storedWorkerId: (holder ?? findProof(store, standard)).workerId,
        offered: String(offered[n - from]),
        offeredWorkerId: by.workerId,
      };
    }
  }
  return undefined;
}

/**
 * Stores the heaps of a standard form from `first` on, so far as they are new. If any differs from what is
 * stored, nothing is: the first such heap is entered in `conflicts` and returned.
 */
export function saveChunk(
  store: Store,
  standard: string,
  first: number,
  chunk: Chunk,
  origin: ChunkOrigin,
): Conflict | undefined {
  return store.write(() => {
    const length = chunkedLength(store, standard);
    if (first > length)
      throw new Error(`heap ${first} of ${standard} cannot be stored: heap ${length} is missing`);
    const conflict = firstDifference(store, standard, first, chunk, origin);
    if (conflict !== undefined) return enterConflict(store, conflict);
    if (first + chunk.count <= length) return undefined;
    const {
      count,
      width,
      data,
      state = null,
    } = first === length ? chunk : packChunk(unpackChunk(chunk).subarray(length - first));
    store
      .sql(
        `INSERT INTO sequence_chunks VALUES (@standard, @first, @count, @width, @workerId, @verifierId,
           @solverVersion, @runId, @seconds, @computedAt, @data, @state)`,
      )
      .run({ ...origin, standard, first: length, count, width, data, state });
    return undefined;
  });
}

export function describePeriod({
  period,
  preperiod,
  saltus,
}: Pick<PeriodRecord, "period" | "preperiod" | "saltus">): string {
  return `period ${period} from ${preperiod}${saltus ? `, adding ${saltus}` : ""}`;
}

/** The first heap in the chunks that differs from the one a period before it, if there is one. */
function firstException(
  store: Store,
  standard: string,
  { period, preperiod, saltus }: Proof,
): number | undefined {
  const cycle = joinHeaps(standardHeaps(store, standard, preperiod, preperiod + period), period);
  let [place, added] = [0, saltus];
  for (const { first, values } of standardHeaps(
    store,
    standard,
    preperiod + period,
    chunkedLength(store, standard),
  )) {
    for (let at = 0; at < values.length; at++) {
      if (values[at] !== cycle[place] + added) return first + at;
      if (++place < period) continue;
      place = 0;
      added += saltus;
    }
  }
  return undefined;
}

/** From now on every heap of the standard form is read from its period, so the stored chunks must bear it out. */
export function saveProof(store: Store, standard: string, proof: Proof, by: Maker): Conflict | undefined {
  const { game, params } = ownerOf(store, standard);
  const conflict = (stored: string, storedWorkerId: number | null): Conflict =>
    enterConflict(store, {
      family: game,
      params: JSON.stringify(params),
      stored,
      storedWorkerId,
      offered: describePeriod(proof),
      offeredWorkerId: by.workerId,
    });
  return store.write(() => {
    const stored = findProof(store, standard);
    if (stored !== undefined) {
      return describePeriod(stored) === describePeriod(proof)
        ? undefined
        : conflict(describePeriod(stored), stored.workerId);
    }
    if (chunkedLength(store, standard) < proof.heaps) {
      throw new Error(
        `${describePeriod(proof)} of ${standard} cannot be stored: the heaps that prove it are missing`,
      );
    }
    const exception = firstException(store, standard, proof);
    if (exception !== undefined) {
      const [holder] = chunksOf(store, standard, exception, exception + 1);
      return conflict(`out of that period at heap ${exception}`, holder.workerId);
    }
    store
      .sql("INSERT INTO sequence_proofs VALUES (?, ?, ?, ?, ?, ?, ?)")
      .run(standard, proof.period, proof.preperiod, by.workerId, by.solverVersion, proof.saltus, proof.heaps);
    return undefined;
  });
}

/** Lists the game as stored below n = `count`, or as far short of that as its standard form is known. */
export function listSequence(store: Store, listed: ListedSequence, count: number): void {
  const { name, game, params, standard, shift, first } = listed;
  const chunked = chunkedLength(store, standard);
  if (chunked === 0) return;
  store
    .sql(
      "INSERT INTO sequences VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET length = max(length, excluded.length)",
    )
    .run(
      name,
      standard,
      shift,
      findProof(store, standard) ? count : Math.min(count, chunked + shift),
      game,
      JSON.stringify(params),
      first,
    );
}
