import { ChainEngine } from "../chains/engine.js";
import { describeFixed } from "../families/describe.js";
import { Engine } from "../octal/engine.js";
import { reach } from "../sequences/kept.js";
import type { Recurrence } from "../sequences/recurrence.js";
import type { SolveContext } from "../solvers/context.js";
import type { Proof } from "./strategy-steps.js";

const VALUES_PER_LINE: number = 1000;
/** The checker keeps every value in a plain array. */
export const MAX_CERTIFIED_HEAPS: number = 2 ** 25;

/** Proves the value at n, or with no n the period, from at most `limit` values. */
export async function proveSequence(
  recurrence: Recurrence,
  n: number | undefined,
  limit: number,
  context: SolveContext,
): Promise<Proof> {
  const { first, shift } = recurrence;
  const end = Math.min(first + limit, (n ?? Number.POSITIVE_INFINITY) + 1);
  const reached = await reach(recurrence, shift + recurrence.lengthFor(end), context);
  if (reached.shortfall !== undefined)
    throw new Error(
      `${reached.shortfall === "stopped" ? "the time limit was reached" : "memory ran out"} before a proof was found`,
    );
  const { sequence, value } = reached;
  if (sequence.period === null) sequence.search();
  const { status, period, preperiod, saltus, computed } = recurrence.survey(
    end,
    sequence.engine,
    sequence.period,
  );
  const isProved = status === "proved";
  if (!isProved && (n === undefined || n >= end)) {
    const name = describeFixed(recurrence.params) || "the game";
    throw new Error(
      `the first ${limit} ${first === 0 ? "heaps" : "cells"} of ${name} prove no period; try a larger --limit`,
    );
  }
  const grundy = n === undefined ? undefined : value(n);
  const claim = { grundy, ...(isProved && { period, preperiod, saltus: saltus || undefined }) };

  const { engine } = sequence;
  if (engine instanceof ChainEngine) {
    const joint =
      isProved && engine.joint ? [engine.joint.period, first + engine.joint.preperiod] : undefined;
    const steps = engine.system.shapes.map(({ ends: [left, right], equation }) =>
      JSON.stringify({ left, right, values: [...engine.row(equation, computed)] }),
    );
    return { claim: { ...claim, shapes: steps.length, joint }, steps };
  }
  const values = Array.from({ length: computed }, (_, heap) => value(heap));
  const steps: string[] = [];
  for (let at = 0; at < computed; at += VALUES_PER_LINE)
    steps.push(JSON.stringify({ values: values.slice(at, at + VALUES_PER_LINE) }));
  return { claim: { ...claim, mask: engine instanceof Engine ? sparsestMask(values) : undefined }, steps };
}

/** The mask under which fewest heaps are rare, by a Walsh-Hadamard transform. It only speeds the check up. */
function sparsestMask(values: readonly number[]): number {
  const bias = new Int32Array(2 ** (32 - Math.clz32(values.reduce((all, value) => all | value, 0))));
  for (const value of values) bias[value]++;
  for (let bit = 1; bit < bias.length; bit *= 2) {
    for (let low = 0; low < bias.length; low++) {
      if (!(low & bit))
        [bias[low], bias[low | bit]] = [bias[low] + bias[low | bit], bias[low] - bias[low | bit]];
    }
  }
  return bias.indexOf(bias.reduce((least, value) => Math.min(least, value)));
}
