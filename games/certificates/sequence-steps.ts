import { ChainEngine } from "../chains/engine.js";
import { asOctalHeap } from "../families/common/rows.js";
import { describeFixed } from "../families/describe.js";
import { octal } from "../families/octal.js";
import { Engine } from "../octal/engine.js";
import type { PathDisguise } from "../periods/inherited.js";
import { reach } from "../sequences/kept.js";
import { OpenShapes, type Recurrence, type Sequences } from "../sequences/recurrence.js";
import type { SolveContext } from "../solvers/context.js";
import { xorOf } from "./checker/heaps.js";
import { OutOfReach, type Proof } from "./proof.js";

const VALUES_PER_LINE: number = 1000;
/** The checker keeps every value in a plain array. */
export const MAX_CERTIFIED_HEAPS: number = 2 ** 25;

/** Proves the value of a position that follows from a path's, by way of the path's octal game. */
export async function proveRow(row: PathDisguise, limit: number, context: SolveContext): Promise<Proof> {
  const { code, n } = asOctalHeap({ n: Math.max(0, row.n), k: row.k });
  const { claim, steps } = await proveSequence(
    (octal.sequences as Sequences).of({ code }),
    [n],
    limit,
    context,
  );
  const { grundy, ...ofOctalGame } = claim;
  return { claim: { grundy: row.from?.(grundy as number) ?? grundy, octal: ofOctalGame }, steps };
}

/** Proves the value of a sum of heaps or of one chain, or without `sizes` the period, from at most `limit` values. */
export async function proveSequence(
  recurrence: Recurrence,
  sizes: readonly number[] | undefined,
  limit: number,
  context: SolveContext,
): Promise<Proof> {
  const { first, shift } = recurrence;
  const n = sizes?.reduce((a, b) => Math.max(a, b), first);
  const end = Math.min(first + limit, (n ?? Number.POSITIVE_INFINITY) + 1);
  const reached = await reach(recurrence, shift + recurrence.lengthFor(end), context).catch((error) => {
    if (!(error instanceof OpenShapes)) throw error;
    throw new OutOfReach({ why: `no period can be proved, as the shapes do not close: ${error.message}` });
  });
  if (reached.shortfall !== undefined) throw new OutOfReach(reached.shortfall);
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
    const unit = first === 0 ? "heaps" : "cells";
    throw new OutOfReach({
      why: `the first ${limit} ${unit} of ${name} prove no period; try a larger --limit`,
    });
  }
  const grundy = sizes && xorOf(sizes.map((size) => value(size)));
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
