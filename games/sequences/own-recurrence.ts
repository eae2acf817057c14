// The recurrence of a game that shares its sequence with no other.
import type { Params } from "../families/family.js";
import type { Values } from "../periods/guy-smith.js";
import { observePeriod } from "../periods/observed.js";
import type { Proof } from "../periods/proof.js";
import { type Recurrence, type Survey, sequenceName } from "./recurrence.js";

/** To observe a period takes 12 bytes a value. */
const MOST_OBSERVED: number = 2 ** 26;

/** `all` are the values from n = `first` on. */
function surveyOf(all: Values, first: number, limit: number, proof: Proof | null): Survey {
  const isProved = proof !== null && proof.heaps <= limit - first;
  const values = all.subarray(0, isProved ? proof.heaps : limit - first);
  const largest = (values as Uint32Array).reduce((most, value) => Math.max(most, value), 0);
  const figures = {
    computed: values.length,
    largest,
    largestIndex: first + Math.max(0, values.indexOf(largest)),
  };
  const found = isProved ? proof : values.length <= MOST_OBSERVED ? observePeriod(values) : null;
  if (found === null) return { status: "none", period: null, preperiod: null, ...figures };
  const { period, preperiod, saltus } = found;
  const repeats = "repeats" in found ? { repeats: found.repeats } : {};
  return {
    status: isProved ? "proved" : "observed",
    period,
    preperiod: first + preperiod,
    saltus,
    ...repeats,
    ...figures,
  };
}

export function ownRecurrence(
  key: string,
  params: Params,
  first: number,
  rest: Pick<Recurrence, "engine" | "source" | "plainValue">,
): Recurrence {
  const name = sequenceName(key, params);
  return {
    params,
    name,
    standard: name,
    shift: first,
    first,
    lengthFor: (limit) => Math.max(1, limit - first),
    survey: (limit, { values }, proof) => surveyOf(values, first, limit, proof),
    ...rest,
  };
}
