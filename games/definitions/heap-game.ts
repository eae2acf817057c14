// A game that is stated by what one heap may become.

import { MAX_LISTED } from "../families/common/parameters.js";
import { abridgedText } from "../families/describe.js";
import type { Move, Params, WinningMoves } from "../families/family.js";
import { OptionsEngine, plainMex } from "../heaps/options-engine.js";
import { InputError } from "../input-error.js";
import { messageOf } from "../message-of.js";
import { MAX_HEAP } from "../octal/heap.js";
import { reach, solveInSequence } from "../sequences/kept.js";
import { ownRecurrence } from "../sequences/own-recurrence.js";
import type { Recurrence } from "../sequences/recurrence.js";
import type { SolveContext } from "../solvers/context.js";
import { listed, MAX_OPTIONS, type Rules } from "../solvers/rules.js";
import { alongN, type WithN, withoutN } from "./along-n.js";
import { type Definition, type Game, gameFrom, placeOf } from "./game.js";
import { HEAPS, type Heaps, heapsOf, inSum, withSums } from "./heap-sums.js";
import { BUILT_IN, gameKey, type Origin } from "./identity.js";
import { integer, type ParameterSpecs } from "./parameters.js";

/** It takes `--n`, the size of the heap, or `--heaps`, a sum, after its own parameters. */
export interface HeapDefinition<P extends Params>
  extends Omit<Definition<WithN<P>>, "params" | "forms" | "input" | "exists"> {
  exists?(params: P): boolean;
  readonly params?: ParameterSpecs<P>;
  /** Each option is the list of heaps that are left, all smaller than n. */
  options(n: number, params: P): Iterable<Heaps>;
  /** A kernel, with its theorem, in place of what the options alone give. */
  recurrence?(params: P): Partial<Recurrence>;
  /** How many heaps `period` computes unless it is told. */
  readonly usualLimit?: number;
}

/** Rules without a kernel may take quadratic time. */
const USUAL_LIMIT: number = 10_000;
/** The most options of one heap that are tried as winning moves. */
const MAX_TRIED: number = 2 ** 22;

export function heapMove(n: number, heaps: Heaps): Move {
  const leave = heaps.filter((heap) => heap > 0);
  const [take, rest] = [leave.reduce((left, heap) => left - heap, n), leave.join(" and ") || "nothing"];
  const text = take > 0 ? `take ${take}, leaving ${rest}` : `${take === 0 ? "split" : "turn"} into ${rest}`;
  return { take, leave, text };
}

export function heapGame<P extends Params>(
  game: HeapDefinition<P>,
  origin: Origin = BUILT_IN,
): Game<WithN<P>> {
  const named = { name: game.name, ...origin };
  function* optionsOf(heap: number, own: P): Generator<Heaps> {
    const isSmaller = (left: number): boolean => Number.isInteger(left) && left >= 0 && left < heap;
    let count = 0;
    try {
      for (const option of listed(game.options(heap, own))) {
        if (++count > MAX_OPTIONS) throw new Error(`there are more than ${MAX_OPTIONS}; do they ever end?`);
        if (!Array.isArray(option) || option.findIndex((left) => !isSmaller(left)) >= 0) {
          const text = abridgedText(Array.isArray(option) ? `[${option}]` : String(option));
          throw new Error(`${text} is not a list of whole heaps that are smaller than ${heap}`);
        }
        yield option;
      }
    } catch (error) {
      throw new InputError(
        `${placeOf(named, own)}: at a heap of ${heap}, options failed: ${messageOf(error)}`,
      );
    }
  }

  /** A position is a list of heaps. */
  function rules(params: WithN<P>): Rules<Heaps> {
    const own = withoutN<P>(params);
    function* moves(heaps: Heaps): Generator<{ at: number; left: Heaps }> {
      for (const [at, heap] of heaps.entries()) for (const left of optionsOf(heap, own)) yield { at, left };
    }
    /** What a heap leaves is smaller, so the first change shows it. Of equal heaps, only a count tells which has gone. */
    function changed(heaps: Heaps, option: Heaps, index: number): number {
      let passed = 0;
      if (option.length < heaps.length) for (const { at } of moves(heaps)) if (passed++ === index) return at;
      return heaps.findIndex((heap, at) => option[at] !== heap);
    }
    return {
      start: heapsOf(params),
      *options(heaps: Heaps): Generator<Heaps> {
        for (const { at, left } of moves(heaps)) yield heaps.toSpliced(at, 1, ...left);
      },
      parts: (heaps) => heaps.map((heap) => [heap]),
      move(heaps: Heaps, option: Heaps, index: number): Move {
        const at = changed(heaps, option, index);
        return inSum(heapMove(heaps[at], option.slice(at, at + 1 + option.length - heaps.length)), at, heaps);
      },
      place: () => placeOf(named, params),
    };
  }

  function recurrenceOf(params: Params): Recurrence {
    const own = withoutN<P>(params);
    const plain = ownRecurrence(gameKey(named), { ...own }, 0, {
      source: game.recurrence ? undefined : game,
      engine: () => new OptionsEngine((heap) => optionsOf(heap, own)),
      plainValue: (heap, values) => plainMex(optionsOf(heap, own), values),
    });
    return { ...plain, ...game.recurrence?.(own) };
  }

  async function winningMoves(params: Params, context: SolveContext): Promise<WinningMoves> {
    const heaps = heapsOf(params);
    const reached = await reach(recurrenceOf(params), heaps.reduce((a, b) => Math.max(a, b), 0) + 1, context);
    if (reached.shortfall !== undefined) return { moves: [], complete: false };
    const sumOf = (some: Heaps): number => some.reduce((sum, heap) => sum ^ reached.value(heap), 0);
    const total = sumOf(heaps);
    if (total === 0) return { moves: [], complete: true };
    const wins = new Map<string, Move>();
    let tried = 0;
    for (const [at, heap] of heaps.entries()) {
      for (const option of optionsOf(heap, withoutN<P>(params))) {
        if (wins.size === MAX_LISTED || ++tried > MAX_TRIED || (tried % 4096 === 0 && !context.keepGoing(0)))
          return { moves: [...wins.values()], complete: false };
        if (sumOf(option) === (total ^ reached.value(heap)))
          wins.set(`${at} ${option.toSorted()}`, inSum(heapMove(heap, option), at, heaps));
      }
    }
    return { moves: [...wins.values()], complete: true };
  }

  const forms = [
    { ...game.params, n: integer(0, MAX_HEAP, { describe: "counters in the heap" }) },
    { ...game.params, heaps: HEAPS },
  ];
  const made = gameFrom<WithN<P>>("heapGame", alongN(game, forms), origin, {
    rules,
    solve: (params, context) => solveInSequence(recurrenceOf(params), params.n, context),
    winningMoves,
    sequences: { unit: "heaps", usualLimit: game.usualLimit ?? USUAL_LIMIT, of: recurrenceOf },
  });
  return { ...withSums(made, winningMoves), definition: game };
}
