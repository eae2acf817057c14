import { setImmediate as nextTurn } from "node:timers/promises";
import type { Family } from "../../games/families/family.js";
import { outcomeOf } from "../../games/status.js";
import { positionsOf, type StoredPosition } from "../../store/positions/read-positions.js";
import { readHeaps, storedSequences } from "../../store/sequences/read-sequences.js";
import type { Store } from "../../store/store.js";
import { paramColumns, type TableRow } from "./row.js";

const BATCH_ROWS: number = 2048;

/** Spares reading rows that are not wanted. Rows outside it may still come. */
export interface Reach {
  /** Bounds on the first integer parameter, or on a graph's order. */
  readonly first?: number;
  readonly last?: number;
  readonly codes?: ReadonlySet<string>;
}

export function rowOf({ family, params, grundy, outcome, status, ruledOut }: StoredPosition): TableRow {
  return status === "solved"
    ? { family, params, grundy, outcome }
    : { family, params, grundy, outcome, status, ruledOut };
}

/** A family's rows in parameter order, lazily. */
export function* storedRows(store: Store, family: Family, reach: Reach = {}): Generator<TableRow> {
  if (family.name === "octal") yield* heapRows(store, reach);
  else for (const position of orderedPositions(store, family, reach)) yield rowOf(position);
}

function* heapRows(store: Store, { first: from = 0, last = Infinity, codes }: Reach): Generator<TableRow> {
  for (const { code } of storedSequences(store)) {
    if (codes?.has(code) === false) continue;
    for (const { first, values } of readHeaps(store, code, from, last + 1)) {
      for (let index = 0; index < values.length; index++) {
        const grundy = values[index];
        yield { family: "octal", params: { code, n: first + index }, grundy, outcome: outcomeOf(grundy) };
      }
    }
  }
}

/** The store orders a tuple by its first two numbers only. Each tuple is typed by someone, so they are few. */
export function* orderedPositions(
  store: Store,
  family: Family,
  reach: Reach = {},
): Generator<StoredPosition> {
  const name = paramColumns(family).find(({ kind }) => kind === "tuple")?.name;
  const tuples: { tuple: readonly number[]; position: StoredPosition }[] = [];
  for (const position of positionsOf(store, family.name, reach.first, reach.last)) {
    const tuple = name && position.params[name];
    if (typeof tuple === "object") tuples.push({ tuple, position });
    else yield position;
  }
  for (const { position } of tuples.sort((a, b) => compareTuples(a.tuple, b.tuple))) yield position;
}

function compareTuples(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 || at >= b.length ? a.length - b.length : a[at] - b[at];
}

/** Returns to the event loop between batches, so that signals are heard during a long read. */
export async function* inBatches<Item>(items: Iterable<Item>, signal?: AbortSignal): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
    await nextTurn();
    signal?.throwIfAborted();
  }
  if (batch.length > 0) yield batch;
}
