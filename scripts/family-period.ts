import type { Game } from "../games/definitions/game.js";
import { conventionField } from "../games/definitions/identity.js";
import type { Params } from "../games/families/family.js";
import { inheritedPeriod } from "../games/periods/inherited.js";
import { observePeriod } from "../games/periods/observed.js";
import type { PeriodRecord } from "../games/periods/record.js";
import type { StoredPosition } from "../store/positions/read-positions.js";

/** A family's positions in which one parameter runs by `step` and the others stay. */
export interface Line {
  readonly game: Game;
  readonly fixed: Params;
  readonly along: string;
  readonly step: number;
}

interface Stretch {
  readonly first: number;
  readonly values: number[];
}

/**
 * The period along a line, from its stored positions in order. Unless a theorem gives it, it is read from
 * the longest stretch with no value missing. Null if there is neither a theorem nor a value.
 */
export async function periodAlong(
  line: Line,
  positions: Iterable<StoredPosition>,
): Promise<PeriodRecord | null> {
  const { game, fixed, along, step } = line;
  const family = game.name;
  const inherited = step === 1 ? await inheritedPeriod(game, fixed, along) : null;
  let current: Stretch = { first: Number.NaN, values: [] };
  let longest = current;
  for (const { params, grundy } of positions) {
    if (grundy === null) continue;
    const n = params[along] as number;
    if (inherited !== null && inherited.value(n) !== grundy) {
      throw new Error(
        `CONFLICT: ${family} ${JSON.stringify(params)} is stored as ${grundy}, but the period of ${inherited.code} makes it ${inherited.value(n)}`,
      );
    }
    if (n !== current.first + step * current.values.length) current = { first: n, values: [] };
    current.values.push(grundy);
    if (current.values.length > longest.values.length) longest = current;
  }

  const { first, values } = longest;
  const range = `${first}..${first + step * (values.length - 1)}${step === 1 ? "" : `:${step}`}`;
  const read = { computed: values.length, along, ...(values.length > 0 ? { range } : {}) };
  const named = { family, params: fixed, ...conventionField(game.convention) };
  if (inherited !== null) {
    const { period, preperiod, code } = inherited;
    return { ...named, status: "proved", period, preperiod, ...read, saltus: 0, provedBy: code };
  }
  if (values.length === 0) return null;
  const largest = values.reduce((a, b) => Math.max(a, b));
  const extremes = { largest, largestIndex: first + step * values.indexOf(largest) };
  const observed = observePeriod(values);
  if (observed === null)
    return { ...named, status: "none", period: null, preperiod: null, ...read, ...extremes };
  const { saltus, repeats } = observed;
  const [period, preperiod] = [step * observed.period, first + step * observed.preperiod];
  return { ...named, status: "observed", period, preperiod, ...read, saltus, repeats, ...extremes };
}
