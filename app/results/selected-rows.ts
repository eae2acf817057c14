// The stored rows that a family's flags name, for the commands that only read.
import type { Params } from "../../games/families/family.js";
import { familyNamed } from "../../games/families/registry.js";
import { decodeOrder } from "../../games/formats/graph6.js";
import { MAX_VERTICES } from "../../games/formats/limits.js";
import { givenGraphs, matcher } from "../../producer/enumerate.js";
import { type Arguments, at, type InputSelection, type Selection, select } from "../../producer/selection.js";
import { paramColumns, type TableRow } from "../../scripts/table/row.js";
import { inBatches, type Reach, rowOf, storedRows } from "../../scripts/table/stored-rows.js";
import { findPosition } from "../../store/positions/read-positions.js";
import { type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, type StoreOptions } from "../options.js";

/** Any parameter may be left out. `--directed` alone names every stored digraph. */
export function selectStored(family: string, args: Arguments): Selection {
  const everyOrder = familyNamed(family).input && args.directed !== undefined && args.input === undefined;
  return select(family, everyOrder ? { ...args, order: args.order ?? `1..${MAX_VERTICES}` } : args, true);
}

/** Whatever `work` reads is of one moment, even while a sweep writes. */
export function withSnapshot<Result>(
  options: StoreOptions,
  work: (store: Store) => Promise<Result>,
): Promise<Result> {
  return withStore(options.db ?? DEFAULT_DB, "read", (store) => {
    store.db.exec("BEGIN");
    return work(store);
  });
}

/** The parameters that the flags leave more than one value. */
export function openParameters(selection: Selection): string[] {
  const { family } = selection;
  if (selection.kind !== "ranges") return paramColumns(family).map(({ name }) => name);
  const { axes } = selection;
  const form = axes.length > 0 && family.forms.find((form) => form.some(({ name }) => name === axes[0].name));
  const isOpen = (name: string): boolean => {
    const axis = axes.find((axis) => axis.name === name);
    if (axis?.kind === "range") return axis.range.min < axis.range.max;
    if (axis?.kind !== "codes") return axis === undefined;
    const [, second] = axis.codes;
    return second !== undefined;
  };
  return (form || paramColumns(family)).map(({ name }) => name).filter(isOpen);
}

/** Tests stored `params` against flags other than `--input`. */
export function selectionTest(selection: Exclude<Selection, InputSelection>): (params: Params) => boolean {
  if (selection.kind === "ranges") return matcher(selection);
  const directed = selection.input.readsArcs(selection.options);
  return ({ graph }) =>
    selection.orders.has(decodeOrder(graph as string)) && (graph as string).startsWith("&") === directed;
}

function reachOf(selection: Exclude<Selection, InputSelection>): Reach {
  if (selection.kind === "order") return { first: selection.orders.min, last: selection.orders.max };
  const leading = selection.family.forms[0]?.find(({ kind }) => kind === "integer");
  const axis = selection.axes.find(({ name }) => name === leading?.name);
  const codes = selection.axes.find((axis) => axis.kind === "codes");
  return {
    ...(axis?.kind === "range" && { first: axis.range.min, last: axis.range.max }),
    codes: codes && new Set(codes.codes),
  };
}

/** In parameter order; for `--input`, one row for each of its graphs, as given and in its order. */
export async function* selectedRows(
  store: Store,
  selection: Selection,
  signal?: AbortSignal,
  note?: (line: string) => void,
): AsyncGenerator<TableRow[]> {
  if (selection.kind === "input") return yield* givenRows(store, selection, signal, note);
  const wanted = selectionTest(selection);
  for await (const batch of inBatches(storedRows(store, selection.family, reachOf(selection)), signal)) {
    yield batch.filter(({ params }) => wanted(params));
  }
}

async function* givenRows(
  store: Store,
  selection: InputSelection,
  signal?: AbortSignal,
  note?: (line: string) => void,
): AsyncGenerator<TableRow[]> {
  const { input, options } = selection;
  const family = selection.family.name;
  for await (const batch of givenGraphs(selection, { note })) {
    signal?.throwIfAborted();
    yield batch.map(({ graph, place, text }): TableRow => {
      const given = at(place, () => input.given(graph, options));
      const stored = findPosition(
        store,
        family,
        at(place, () => input.canonical(given)),
      );
      const params = { ...given, graph: text ?? given.graph };
      return stored
        ? { ...rowOf(stored), params }
        : { family, params, grundy: null, outcome: null, status: "not-stored" };
    });
  }
}
