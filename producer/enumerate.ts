import { hasForm } from "../games/definitions/parameters.js";
import type { Params, ParamValue } from "../games/families/family.js";
import { checkedGraph } from "../games/graph/checked.js";
import { InputError } from "../games/input-error.js";
import { type InputGraph, type ReadOptions, readGraphs } from "./input/read-graphs.js";
import {
  type Axis,
  at,
  describeSelection,
  type InputSelection,
  type OrderSelection,
  type RangeSelection,
} from "./selection.js";

/** The most positions that one command's ranges may name. */
export const MAX_POSITIONS: number = 1e12;

/** Up to this many positions are each checked before work begins, and may be held in memory to be sorted. */
const SURVEYED_POSITIONS: number = 50_000;

function valuesOf(axis: Axis, earlier: Params): Iterable<ParamValue> {
  if (axis.kind === "same") return [earlier[axis.as]];
  if (axis.kind === "text") return [axis.text];
  return axis.kind === "range" ? axis.range : axis.kind === "codes" ? axis.codes : [axis.tuple];
}

function* product(axes: readonly Axis[], earlier: Params = {}): Generator<Params> {
  if (axes.length === 0) return yield earlier;
  const [axis, ...later] = axes;
  // Copying an object that has all its keys is several times faster than adding one to each copy.
  const shape: Params = Object.fromEntries([...Object.entries(earlier), [axis.name, 0]]);
  for (const value of valuesOf(axis, earlier)) {
    const params: Record<string, ParamValue> = { ...shape };
    params[axis.name] = value;
    if (later.length === 0) yield params;
    else yield* product(later, params);
  }
}

function productSize(axes: readonly Axis[]): number {
  let size = 1;
  for (const axis of axes) {
    let count = axis.kind === "range" ? axis.range.count : 0;
    if (axis.kind !== "range") for (const _ of valuesOf(axis, {})) count++;
    size *= count;
  }
  return size;
}

/** Each position once, in parameter order, in constant memory. */
export function* positionsIn(selection: RangeSelection | OrderSelection): Generator<Params> {
  if (selection.kind === "order") {
    for (const order of selection.orders) yield* selection.input.ofOrder(order, selection.options);
    return;
  }
  const { family, axes } = selection;
  for (const params of product(axes)) {
    if (family.exists?.(params) === false) continue;
    family.check?.(params);
    yield params;
  }
}

/** Easy positions first, so that the cache is warm for the hard ones and a deadline cuts only the far end. */
export function smallToLarge(selection: RangeSelection): Iterable<Params> {
  const { family } = selection;
  if (family.size === undefined || productSize(selection.axes) > SURVEYED_POSITIONS) {
    return positionsIn(selection);
  }
  const sized = [...positionsIn(selection)].map((params) => ({
    params,
    size: family.size?.(params) as number,
  }));
  return sized.sort((a, b) => a.size - b.size).map(({ params }) => params);
}

/** Refuses at once what is too large or names no position. Gives the number of positions, if that is cheap to know. */
export function survey(selection: RangeSelection | OrderSelection): number | null {
  if (selection.kind === "order") {
    const {
      input: { count },
      orders,
      options,
    } = selection;
    const counts = [...orders].map((order) => count?.(order, options) ?? null);
    return counts.includes(null) ? null : (counts as number[]).reduce((sum, each) => sum + each);
  }
  const { family, axes } = selection;
  const size = productSize(axes);
  if (size > MAX_POSITIONS) {
    throw new InputError(
      `${describeSelection(selection)}: ${size.toExponential(1)} positions; the most is ${MAX_POSITIONS.toExponential()}`,
    );
  }
  if (size > SURVEYED_POSITIONS) {
    const largest: Record<string, ParamValue> = {};
    for (const axis of axes) {
      const [first] = valuesOf(axis, largest);
      largest[axis.name] = axis.kind === "range" ? axis.range.max : first;
    }
    if (family.exists?.(largest) !== false) family.check?.(largest);
    if (family.exists === undefined) return size;
    if (!positionsIn(selection).next().done) return null;
  } else {
    const count = [...positionsIn(selection)].length;
    if (count > 0) return count;
  }
  throw new InputError(`${describeSelection(selection)}: there is no such position (${family.summary})`);
}

/** Tests stored `params` against a selection, which may be partial. */
export function matcher(selection: RangeSelection): (params: Params) => boolean {
  const tests = selection.axes.map((axis): ((params: Params) => boolean) => {
    const { name } = axis;
    if (axis.kind === "range")
      return (params) => typeof params[name] === "number" && axis.range.has(params[name]);
    if (axis.kind === "same") return (params) => params[name] === params[axis.as];
    const wanted = new Set([...valuesOf(axis, {})].map(String));
    return (params) => name in params && wanted.has(String(params[name]));
  });
  const { form } = selection;
  return (params) => (form === undefined || hasForm(params, form)) && tests.every((test) => test(params));
}

export interface GivenPosition {
  /** As the user gave it; `selection.input.canonical` makes it the store's key. */
  readonly params: Params;
  readonly labels?: readonly string[];
  /** File and line. */
  readonly place: string;
}

export type InputListeners = Pick<ReadOptions, "note" | "onBadLine">;

async function* graphsInMemory(
  values: Iterable<unknown>,
  arcs: boolean,
  { onBadLine }: InputListeners,
): AsyncGenerator<InputGraph[]> {
  const batch: InputGraph[] = [];
  let count = 0;
  for (const value of values) {
    const place = `graph ${++count} of the input`;
    try {
      batch.push({ graph: at(place, () => checkedGraph(value, arcs)), place });
    } catch (error) {
      if (onBadLine === undefined || !(error instanceof InputError)) throw error;
      onBadLine(error);
    }
    if (batch.length === 1024) yield batch.splice(0);
  }
  yield batch;
}

/** The input's graphs in order, in batches. */
export function givenGraphs(
  { input, options, source, format, header, columns, graphs }: InputSelection,
  listeners: InputListeners,
): AsyncIterable<readonly InputGraph[]> {
  if (graphs !== undefined) return graphsInMemory(graphs, input.readsArcs(options), listeners);
  // Where the family takes either and no flag says which, the file may.
  const arcs = input.options.includes("directed") ? options.directed : input.readsArcs(options);
  return readGraphs(source, { format, header, columns, arcs, ...listeners });
}

/** The input's positions in order, in batches. With `onBadLine`, a bad one is reported and passed over. */
export async function* givenPositions(
  selection: InputSelection,
  listeners: InputListeners,
): AsyncGenerator<GivenPosition[]> {
  const { family, input, options } = selection;
  const { onBadLine } = listeners;
  for await (const batch of givenGraphs(selection, listeners)) {
    const positions: GivenPosition[] = [];
    for (const { graph, place } of batch) {
      try {
        const params = at(place, () => input.given(graph, options));
        at(place, () => family.check?.(params));
        positions.push({ params, labels: graph.labels, place });
      } catch (error) {
        if (onBadLine === undefined || !(error instanceof InputError)) throw error;
        onBadLine(error);
      }
    }
    yield positions;
  }
}
