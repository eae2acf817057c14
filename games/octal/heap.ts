import { InputError } from "../input-error.js";
import { type Computable, solveInSequence } from "../sequences/kept.js";
import type { Recurrence } from "../sequences/recurrence.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { Engine } from "./engine.js";
import { plainHeapValue } from "./plain.js";
import { standardForm } from "./standard-form.js";
import { standardHeapsFor, surveyGame } from "./survey.js";

/** The largest heap: two bytes a value must fit WebAssembly's 4 GiB, beside the kernel's tables. */
export const MAX_HEAP: number = 2 ** 30;

/** `code` is as `normaliseCode` gives it. */
export function octalRecurrence(code: string): Recurrence {
  const { standard, shift } = standardForm(code);
  return {
    params: { code },
    name: code,
    standard,
    shift,
    first: 0,
    engine: () => new Engine(standard),
    lengthFor: (limit) => standardHeapsFor(code, limit),
    survey: (limit, { values }, proof) => surveyGame(code, limit, values, proof),
    plainValue: (n, values) => plainHeapValue(standard, n, values),
  };
}

/** The game as it stands, for one thread. Its code may be far longer than a user's, and so slow to standardise. */
export function unshifted(code: string): Computable {
  return { standard: code, shift: 0, engine: () => new Engine(code) };
}

export async function solveHeap(code: string, n: number, context: SolveContext): Promise<Solution> {
  if (n > MAX_HEAP) throw new InputError(`a heap of ${n} is too large; the most is ${MAX_HEAP}`);
  return solveInSequence(unshifted(code), n, context);
}
