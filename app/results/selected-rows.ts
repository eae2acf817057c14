// The stored rows that a family's flags name, for the commands that only read.

import { isInClass } from "../../games/canon/classes.js";
import type { Catalogue } from "../../games/definitions/catalogue.js";
import type { Game } from "../../games/definitions/game.js";
import { conventionField } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { decodeGraph, decodeOrder } from "../../games/formats/graph6.js";
import { MAX_VERTICES } from "../../games/formats/limits.js";
import { givenGraphs, matcher } from "../../producer/enumerate.js";
import { type Arguments, at, type InputSelection, type Selection, select } from "../../producer/selection.js";
import { paramColumns, type TableRow } from "../../scripts/table/row.js";
import { inBatches, type Reach, rowOf, storedRows } from "../../scripts/table/stored-rows.js";
import { findPosition } from "../../store/positions/read-positions.js";
import { type Store, withStore } from "../../store/store.js";
import { givenGames } from "../catalogue.js";
import {
  conventionOf,
  DEFAULT_DB,
  type GameOptions,
  type PlayOptions,
  type StoreOptions,
} from "../options.js";
import { noteNamesakes, withStoredGames } from "../stored-games.js";

/** Any parameter may be left out. `--directed` or `--only` alone names the stored graphs of every order. */
export function selectStored(family: Game, args: Arguments): Selection {
  const everyOrder = family.input && (args.directed ?? args.only) !== undefined && args.input === undefined;
  return select(family, everyOrder ? { ...args, order: args.order ?? `1..${MAX_VERTICES}` } : args, true);
}

/** Whatever `work` reads is of one moment, even while a sweep writes. */
export async function withSnapshot<Result>(
  options: StoreOptions & GameOptions,
  work: (store: Store, catalogue: Catalogue) => Promise<Result>,
): Promise<Result> {
  const given = await givenGames(options);
  return withStore(options.db ?? DEFAULT_DB, "read", (store) => {
    store.db.exec("BEGIN");
    return work(store, withStoredGames(store, given));
  });
}

/** A snapshot, and what the flags name in it. `note` hears if other rules of that name have rows too. */
export function withSelection<Result>(
  family: string,
  args: Arguments,
  options: StoreOptions & GameOptions & PlayOptions & { readonly note?: (line: string) => void },
  work: (store: Store, selection: Selection) => Promise<Result>,
): Promise<Result> {
  return withSnapshot(options, (store, catalogue) => {
    const game = catalogue.under(conventionOf(options)).named(family);
    noteNamesakes(store, game, options.note ?? ((line) => options.reporter?.log(line)));
    return work(store, selectStored(game, args));
  });
}

/** The parameters that the flags leave more than one value. */
export function openParameters(selection: Selection): string[] {
  const { family } = selection;
  if (selection.kind !== "ranges") return paramColumns(family).map(({ name }) => name);
  const { axes, form } = selection;
  const isOpen = (name: string): boolean => {
    const axis = axes.find((axis) => axis.name === name);
    if (axis?.kind === "range") return axis.range.min < axis.range.max;
    if (axis?.kind !== "codes") return axis === undefined;
    const [, second] = axis.codes;
    return second !== undefined;
  };
  return (form ?? paramColumns(family)).map(({ name }) => name).filter(isOpen);
}

/** Tests stored `params` against flags other than `--input`. */
export function selectionTest(selection: Exclude<Selection, InputSelection>): (params: Params) => boolean {
  if (selection.kind === "ranges") return matcher(selection);
  const directed = selection.input.readsArcs(selection.options);
  const { only } = selection.options;
  return ({ graph }) =>
    selection.orders.has(decodeOrder(graph as string)) &&
    (graph as string).startsWith("&") === directed &&
    (only === undefined || isInClass(decodeGraph(graph as string), only));
}

export function reachOf(selection: Exclude<Selection, InputSelection>): Reach {
  if (selection.kind === "order") return { first: selection.orders.min, last: selection.orders.max };
  // The store orders rows by their first number, which may be a tuple's.
  const leading = selection.family.forms[0]?.find(({ kind }) => kind === "integer" || kind === "tuple");
  const axis = selection.axes.find(({ name }) => name === leading?.name);
  const n = selection.axes.find(({ name }) => name === "n");
  const others = matcher({ ...selection, axes: selection.axes.filter((each) => each !== n) });
  return {
    ...(axis?.kind === "range" && { first: axis.range.min, last: axis.range.max }),
    n: n?.kind === "range" ? n.range : undefined,
    hasSequence: (fixed) => others({ ...fixed, n: 0 }),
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
        selection.family.key,
        at(place, () => input.canonical(given)),
      );
      const params = { ...given, graph: text ?? given.graph };
      return stored
        ? { ...rowOf(stored), params }
        : {
            family,
            params,
            ...conventionField(selection.family.convention),
            grundy: null,
            outcome: null,
            status: "not-stored",
          };
    });
  }
}
