import type { Graph } from "../../graph/graph.js";
import { messageOf } from "../../message-of.js";
import type { Case, Claim, Solver } from "../claim.js";
import { fromWire, type Printed, printed, toWire, type WireCase } from "./wire.js";

export interface Counterexample {
  readonly counterexample: Printed;
  /** The values that were found there. */
  readonly observed: Printed;
}

/** A run of cases, checked in order up to the first that fails or cannot be decided. */
export interface Checked {
  /** Those that met the premise, the counterexample included. */
  readonly cases: number;
  readonly refuted?: Counterexample;
  /** The counterexample's index. */
  readonly at?: number;
  readonly undecided?: { readonly instance: Printed; readonly reason: string };
}

/** `starting` is told the index of each case. A failure is only as sure as the solver. */
export async function checkCases(
  claim: Claim,
  batch: readonly WireCase[],
  solver: Solver,
  starting: (index: number) => void = () => {},
): Promise<Checked> {
  const graphs = new Map<string, Graph>();
  let cases = 0;
  for (const [index, wire] of batch.entries()) {
    starting(index);
    try {
      const instance = fromWire(wire, graphs);
      const finding = await judge(claim, instance, solver);
      if (finding === null) continue;
      const { holds, ...observed } = finding;
      if (!holds) {
        const refuted = { counterexample: printed(wire), observed: printed(toWire(observed)) };
        return { cases: cases + 1, refuted, at: index };
      }
      cases++;
    } catch (error) {
      return { cases, undecided: { instance: printed(wire), reason: messageOf(error) } };
    }
  }
  return { cases };
}

/** Null if the premise is not met. */
async function judge(
  claim: Claim,
  instance: Case,
  values: Solver,
): Promise<({ holds: boolean } & Case) | null> {
  // A value that nobody awaits compares unequal to everything, which would make a verdict out of a slip.
  let unawaited = 0;
  let last: PromiseLike<unknown> = Promise.resolve();
  const whenAwaited = (compute: () => PromiseLike<number>): PromiseLike<number> => {
    let value: PromiseLike<number> | undefined;
    unawaited++;
    return {
      // biome-ignore lint/suspicious/noThenProperty: it has to know whether it is awaited
      then(resolve, reject) {
        if (!value) {
          unawaited--;
          // One at a time, even under Promise.all: the solvers of a thread share their tables.
          last = value = last.then(compute);
        }
        return value.then(resolve, reject);
      },
    };
  };
  const solver: Solver = {
    grundy: (graph) => whenAwaited(() => values.grundy(graph)),
    heap: (code, n) => whenAwaited(() => values.heap(code, n)),
    forestRemoval: (graph) => whenAwaited(() => values.forestRemoval(graph)),
    game: (name, params) => whenAwaited(() => values.game(name, params)),
  };

  const met = claim.premise ? await claim.premise(instance, solver) : true;
  if (typeof met !== "boolean") throw new TypeError("premise() must return true or false");
  const answer = met ? await claim.check(instance, solver) : true;
  if (unawaited > 0) throw new TypeError("a value from the solver was used without await");
  const finding = typeof answer === "boolean" ? { holds: answer } : answer;
  if (typeof finding?.holds !== "boolean")
    throw new TypeError("check() must return true, false or { holds, ... }");
  return met ? finding : null;
}
