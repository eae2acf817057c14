import { setImmediate as nextTurn } from "node:timers/promises";
import type { Game } from "../../games/definitions/game.js";
import { conventionField, conventionInKey } from "../../games/definitions/identity.js";
import { isOccasional, type Parameter, type Params } from "../../games/families/family.js";
import { outcomeOf } from "../../games/status.js";
import { hasPositions, positionsOf, type StoredPosition } from "../../store/positions/read-positions.js";
import { readHeaps, storedSequences } from "../../store/sequences/read-sequences.js";
import type { Store } from "../../store/store.js";
import { paramColumns, type TableRow } from "./row.js";

const BATCH_ROWS: number = 2048;

/** Spares reading rows that are not wanted. Rows outside it may still come. */
export interface Reach {
  /** Bounds on the first integer parameter, or on a graph's order. */
  readonly first?: number;
  readonly last?: number;
  /** For sequences: bounds on n, and a test of the other parameters. */
  readonly n?: { readonly min: number; readonly max: number };
  hasSequence?(fixed: Params): boolean;
}

export function rowOf({
  game,
  family,
  params,
  grundy,
  outcome,
  genus,
  status,
  ruledOut,
}: StoredPosition): TableRow {
  const row = { family, params, ...conventionField(conventionInKey(game)), grundy, outcome };
  if (status !== "solved") return { ...row, status, ruledOut };
  return genus === undefined ? row : { ...row, genus };
}

/** A family's rows in parameter order, lazily. Those of a chain that were searched one by one come after its sequences. */
export function* storedRows(store: Store, family: Game, reach: Reach = {}): Generator<TableRow> {
  yield* sequenceRows(store, family, reach);
  for (const position of positionsBesideSequences(store, family, reach)) yield rowOf(position);
}

export function* sequenceRows(
  store: Store,
  { name: family, key }: Game,
  reach: Reach = {},
): Generator<TableRow> {
  const { min = 0, max = Infinity } = reach.n ?? {};
  for (const { name, params } of storedSequences(store, [key]).sort(byParams)) {
    if (reach.hasSequence?.(params) === false) continue;
    for (const { first, values } of readHeaps(store, name, min, max + 1)) {
      for (let index = 0; index < values.length; index++) {
        const grundy = values[index];
        yield { family, params: { ...params, n: first + index }, grundy, outcome: outcomeOf(grundy) };
      }
    }
  }
}

/** Without those that a sequence holds too. */
export function* positionsBesideSequences(
  store: Store,
  family: Game,
  reach: Reach = {},
): Generator<StoredPosition> {
  const lengths = new Map(
    storedSequences(store, [family.key]).map(({ params, length }) => [JSON.stringify(params), length]),
  );
  if (lengths.size === 0) return yield* orderedPositions(store, family, reach);
  for (const position of orderedPositions(store, family, reach)) {
    const { n, ...fixed } = position.params;
    if (n === undefined || Number(n) >= (lengths.get(JSON.stringify(fixed)) ?? 0)) yield position;
  }
}

/** The store orders by the first two numbers only. Each tuple is typed by someone, so they are few, and come last. */
export function* orderedPositions(store: Store, family: Game, reach: Reach = {}): Generator<StoredPosition> {
  const positions = positionsOf(store, family.key, reach.first, reach.last);
  const tupleName = paramColumns(family).find(({ kind }) => kind === "tuple")?.name;
  if (tupleName === undefined && family.forms.every(({ length }) => length <= 2)) return yield* positions;
  const tuples: StoredPosition[] = [];
  let tied: StoredPosition[] = [];
  const leading = ({ params }: StoredPosition): string => String(Object.values(params).slice(0, 2));
  for (const position of positions) {
    if (tied.length > 0 && leading(position) !== leading(tied[0])) {
      yield* tied.sort(byParams);
      tied = [];
    }
    (tupleName !== undefined && tupleName in position.params ? tuples : tied).push(position);
  }
  yield* tied.sort(byParams);
  yield* tuples.sort(byParams);
}

export function byParams(...rows: [{ readonly params: Params }, { readonly params: Params }]): number {
  const [a, b] = rows.map(({ params }) => Object.values(params).flat());
  const at = a.findIndex((value, index) => value !== b[index]);
  if (at < 0 || at >= b.length) return a.length - b.length;
  // Two forms may have a number and a word in one place, and neither of those is less than the other.
  const isFirst = typeof a[at] === typeof b[at] ? a[at] < b[at] : typeof a[at] === "number";
  return isFirst ? -1 : 1;
}

/** Without the forms that have an occasional parameter and no stored row, so that a table has no column for them. */
export function withFormsInUse(store: Store, family: Game): Game {
  const sequences = storedSequences(store, [family.key]);
  const isInUse = (parameter: Parameter): boolean =>
    !isOccasional(parameter) ||
    sequences.some(({ params }) => parameter.name in params) ||
    hasPositions(store, family.key, parameter.name);
  return { ...family, forms: family.forms.filter((form) => form.every(isInUse)) };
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
