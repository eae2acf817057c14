import { reduceHeap, type Values } from "../../games/periods/guy-smith.js";
import type { Proof } from "../../games/periods/proof.js";
import { CHUNK_HEAPS, type Chunk, newValues, unpackChunk } from "../../games/sequences/chunk.js";
import type { Recurrence } from "../../games/sequences/recurrence.js";
import type { Store } from "../store.js";

/** A game that was asked for, with all but n fixed. Its values are those of its standard form, which games may share. */
export interface ListedSequence extends Pick<Recurrence, "name" | "params" | "standard" | "shift" | "first"> {
  /** The game's key. */
  readonly game: string;
}

export interface StoredSequence extends ListedSequence {
  /** The values from n = first to length - 1 can be read. */
  readonly length: number;
}

/** Who made a chunk, a proof or a period. */
export interface Maker {
  readonly workerId: number | null;
  readonly solverVersion: number;
}

export interface ChunkOrigin extends Maker {
  /** Who verified it, if it was speculated. */
  readonly verifierId: number | null;
  readonly runId: number | null;
  readonly seconds: number;
  readonly computedAt: number;
}

export interface StoredChunk extends Chunk, ChunkOrigin {
  readonly first: number;
}

/** The values of the heaps from `first` on. */
export interface Heaps {
  readonly first: number;
  readonly values: Values;
}

type SequenceRow = Omit<StoredSequence, "params"> & { params: string };
const SELECT: string = "SELECT code AS name, game, params, standard, shift, first, length FROM sequences";

function parse(row: SequenceRow): StoredSequence {
  return { ...row, params: JSON.parse(row.params) };
}

/** Those of the games with these keys, or all. */
export function storedSequences(store: Store, games?: readonly string[]): StoredSequence[] {
  const rows = store.sql<SequenceRow>(`${SELECT} ORDER BY code`).all();
  return rows.filter(({ game }) => games?.includes(game) ?? true).map(parse);
}

export function findSequence(store: Store, name: string): StoredSequence | undefined {
  const row = store.sql<SequenceRow>(`${SELECT} WHERE code = ?`).get(name);
  return row && parse(row);
}

/** The game whose own sequence a standard form is. An octal one need not have been asked for. */
export function ownerOf(store: Store, standard: string): ListedSequence {
  const listed = findSequence(store, standard);
  return (
    listed ?? { name: standard, game: "octal", params: { code: standard }, standard, shift: 0, first: 0 }
  );
}

export function storedStandards(store: Store): string[] {
  return store
    .sql<string>("SELECT standard FROM sequence_chunks WHERE first = 0 ORDER BY standard")
    .pluck()
    .all();
}

/** How many heaps of a standard form its chunks hold. They run from 0 with no gap. */
export function chunkedLength(store: Store, standard: string): number {
  const query = store.sql<number>(
    "SELECT first + count FROM sequence_chunks WHERE standard = ? ORDER BY first DESC LIMIT 1",
  );
  return query.pluck().get(standard) ?? 0;
}

export function findProof(store: Store, standard: string): (Proof & Maker) | undefined {
  return store
    .sql<Proof & Maker>(
      `SELECT period, preperiod, saltus, heaps, worker_id AS workerId, solver_version AS solverVersion
       FROM sequence_proofs WHERE standard = ?`,
    )
    .get(standard);
}

/** The chunks that hold any of the heaps `from` to before `to`. No statement stays open between them. */
export function* chunksOf(
  store: Store,
  standard: string,
  from: number = 0,
  to: number = Infinity,
): Generator<StoredChunk> {
  const holding = store.sql<StoredChunk>(
    `SELECT first, count, width, data, state, worker_id AS workerId, verifier_id AS verifierId,
            solver_version AS solverVersion, run_id AS runId, seconds, computed_at AS computedAt
     FROM sequence_chunks WHERE standard = ? AND first <= ? ORDER BY first DESC LIMIT 1`,
  );
  for (let heap = from; heap < Math.min(to, chunkedLength(store, standard)); ) {
    const chunk = holding.get(standard, heap);
    if (chunk === undefined || chunk.first + chunk.count <= heap)
      throw damaged(store, standard, heap, "it is in no chunk");
    yield chunk;
    heap = chunk.first + chunk.count;
  }
}

function damaged(store: Store, standard: string, heap: number, why: string): Error {
  return new Error(`${store.path}: the sequence of ${standard} is damaged at heap ${heap}: ${why}`);
}

function valuesOf(store: Store, standard: string, chunk: StoredChunk): Values {
  try {
    return unpackChunk(chunk);
  } catch (error) {
    throw damaged(store, standard, chunk.first, (error as Error).message);
  }
}

/** Joins runs of `count` heaps in all, in the width of the widest. */
export function joinHeaps(runs: Iterable<Heaps>, count: number): Values {
  let all = newValues(1, count);
  let filled = 0;
  for (const { values } of runs) {
    if (values.BYTES_PER_ELEMENT > all.BYTES_PER_ELEMENT) {
      const narrow = all.subarray(0, filled);
      all = newValues(values.BYTES_PER_ELEMENT, count);
      all.set(narrow);
    }
    all.set(values, filled);
    filled += values.length;
  }
  if (filled !== count) throw new Error(`${filled} heaps were read where ${count} should be stored`);
  return all;
}

/** What is known of a standard form from `from` to before `to`: its chunks, then what its period implies. */
export function* standardHeaps(store: Store, standard: string, from: number, to: number): Generator<Heaps> {
  let first = from;
  for (const chunk of chunksOf(store, standard, from, to)) {
    const values = valuesOf(store, standard, chunk).subarray(first - chunk.first, to - chunk.first);
    yield { first, values };
    first += values.length;
  }
  const proof = first < to ? findProof(store, standard) : undefined;
  if (proof === undefined) return;
  const { period, preperiod, saltus } = proof;
  if (preperiod + period > chunkedLength(store, standard))
    throw damaged(store, standard, first, "its proof has no chunks");
  const cycle = joinHeaps(standardHeaps(store, standard, preperiod, preperiod + period), period);
  while (first < to) {
    const values = newValues(saltus > 0 ? 4 : cycle.BYTES_PER_ELEMENT, Math.min(to - first, CHUNK_HEAPS));
    let added = saltus * Math.floor((first - preperiod) / period);
    for (let at = 0, place = reduceHeap(first, proof) - preperiod; at < values.length; at++) {
      values[at] = cycle[place] + added;
      if (++place < period) continue;
      place = 0;
      added += saltus;
    }
    yield { first, values };
    first += values.length;
  }
}

/** The stored values of a game from n = `least` to before `to`, in order, a chunk at a time. */
export function* readHeaps(
  store: Store,
  name: string,
  least: number = 0,
  to: number = Infinity,
): Generator<Heaps> {
  const sequence = findSequence(store, name);
  if (sequence === undefined) return;
  const { standard, shift } = sequence;
  const [from, end] = [Math.max(least, sequence.first), Math.min(to, sequence.length)];
  if (from < Math.min(shift, end)) yield { first: from, values: new Uint8Array(Math.min(shift, end) - from) };
  for (const { first, values } of standardHeaps(store, standard, Math.max(0, from - shift), end - shift)) {
    yield { first: first + shift, values };
  }
}

/** The stored values of a game below n = `end`, from its least n, in one array. */
export function readAllHeaps(store: Store, name: string, end: number = Infinity): Values {
  const { first = 0, length = 0 } = findSequence(store, name) ?? {};
  return joinHeaps(readHeaps(store, name, 0, end), Math.min(end, length) - first);
}
