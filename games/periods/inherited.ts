// Families that are an octal game in disguise, and so have a period wherever that game's is proved.

import { asOctalHeap, type PathPower } from "../families/common/rows.js";
import type { Family, IntegerParameter, Params } from "../families/family.js";
import { unshifted } from "../octal/heap.js";
import { reach } from "../sequences/kept.js";
import { defaultContext } from "../solvers/context.js";
import type { Period } from "./guy-smith.js";

/** The games "remove k + 1 adjacent" have a known period only for k = 1, which takes 176 heaps. */
const PROOF_HEAPS: number = 2 ** 13;

/** A position's value follows `from` that of this path, or of the empty one where `n` is below 0. By default it is the same. */
export interface PathDisguise extends PathPower {
  from?(path: number): number;
}

interface Disguised extends Pick<Family, "forms"> {
  followsPath?(params: Params): PathDisguise | null;
}

/** How a whole line of positions follows the paths: at n, that on n - less vertices. Its least n is `first`. */
function disguiseOf(
  game: Disguised,
  fixed: Params,
  along: string,
): (PathDisguise & { readonly less: number; readonly first: number }) | null {
  const { min, max } = game.forms.flat().find(({ name }) => name === along) as IntegerParameter;
  const [least, most] = [min, max].map((n) => game.followsPath?.({ ...fixed, [along]: n }));
  if (!least || !most || least.k !== most.k || most.n - least.n !== max - min) return null;
  return { ...least, less: min - least.n, first: min };
}

export interface InheritedPeriod extends Period {
  /** The octal game, and what the theorem makes of any n. */
  readonly code: string;
  value(n: number): number;
}

/** The least period and exact preperiod of the family along one parameter, where an octal proof gives them. */
export async function inheritedPeriod(
  game: Disguised,
  fixed: Params,
  along: string,
): Promise<InheritedPeriod | null> {
  const disguise = disguiseOf(game, fixed, along);
  if (disguise === null) return null;
  const { k, less, first, from = (path: number): number => path } = disguise;
  const { code, n: offset } = asOctalHeap({ n: 0, k });
  const reached = await reach(unshifted(code), PROOF_HEAPS, defaultContext());
  if (reached.shortfall !== undefined || reached.sequence.period === null) return null;
  const proved = reached.sequence.period;
  const value = (n: number): number => from(reached.value(Math.max(0, n - less) + offset));

  // The game's period holds from here on, but a divisor of it may hold too, and earlier.
  let preperiod = Math.max(first, less, proved.preperiod - offset + less);
  const onePeriod = Array.from({ length: proved.period }, (_, step) => preperiod + step);
  let period = 1;
  while (onePeriod.some((n) => value(n) !== value(n + period))) period++;
  while (preperiod > first && value(preperiod - 1) === value(preperiod - 1 + period)) preperiod--;
  return { code, period, preperiod, value };
}
