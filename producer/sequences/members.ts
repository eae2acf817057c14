import type { Game } from "../../games/definitions/game.js";
import type { IntegerParameter, Params } from "../../games/families/family.js";
import type { Recurrence, Sequences } from "../../games/sequences/recurrence.js";
import { positionsIn } from "../enumerate.js";
import { parseRange } from "../range.js";
import { type Arguments, type RangeSelection, select } from "../selection.js";

/** A sweep's `arguments` have n. `period` gives `limit`, how many values, and wants none beyond a proof. */
export interface SequenceSpec {
  /** The game's key. A run of `period octal` from store format 3 has none. */
  readonly family?: string;
  readonly arguments: Arguments;
  readonly limit?: number;
}

export function keyOf({ family = "octal" }: SequenceSpec): string {
  return family;
}

export function parameterN({ forms }: Game): IntegerParameter {
  return forms[0].at(-1) as IntegerParameter;
}

/** The positions that the flags name at the least n. It refuses flags that name no sequence. */
export function firstPositions(game: Game, args: Arguments): RangeSelection {
  return select(game, { ...args, n: parameterN(game).min }) as RangeSelection;
}

/** All but n, for each sequence that the flags name. */
export function* membersOf(game: Game, args: Arguments): Generator<Params> {
  for (const { n: _, ...params } of positionsIn(firstPositions(game, args))) yield params;
}

export function* recurrencesOf(game: Game, args: Arguments): Generator<Recurrence> {
  for (const params of membersOf(game, args)) yield (game.sequences as Sequences).of(params);
}

/** How many values of each sequence are wanted, from the least n. */
export function countOf(game: Game, { arguments: args, limit }: SequenceSpec): number {
  const n = parameterN(game);
  return limit ?? parseRange(String(args.n), "--n", n).max + 1 - n.min;
}
