// A game that is stated by what one heap may become.
import { MAX_LISTED } from "../families/common/parameters.js";
import { abridgedText } from "../families/describe.js";
import type { Move, Params, WinningMoves } from "../families/family.js";
import { InputError } from "../input-error.js";
import { messageOf } from "../message-of.js";
import { MAX_HEAP } from "../octal/heap.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { HeapValues } from "../solvers/heaps.js";
import { listed, MAX_OPTIONS, type Rules, solutionOf } from "../solvers/rules.js";
import { withKeptTable } from "../solvers/tables-by-parameters.js";
import { type Definition, type Game, gameFrom, placeOf } from "./game.js";
import { BUILT_IN, type Origin } from "./identity.js";
import { integer, type ParameterSpecs } from "./parameters.js";

type Heaps = readonly number[];
type WithHeap<P> = P & { readonly n: number };

/** It takes `--n`, the size of the heap, after its own parameters. */
export interface HeapDefinition<P extends Params>
  extends Omit<Definition<WithHeap<P>>, "params" | "forms" | "input">,
    Pick<Game, "isSequence"> {
  readonly params?: ParameterSpecs<P>;
  /** Each option is the list of heaps that are left, all smaller than n. */
  options(n: number, params: P): Iterable<Heaps>;
}

export function heapMove(n: number, heaps: Heaps): Move {
  const leave = heaps.filter((heap) => heap > 0);
  const [take, rest] = [leave.reduce((left, heap) => left - heap, n), leave.join(" and ") || "nothing"];
  const text = take > 0 ? `take ${take}, leaving ${rest}` : `${take === 0 ? "split" : "turn"} into ${rest}`;
  return { take, leave, text };
}

export function heapGame<P extends Params>(
  game: HeapDefinition<P>,
  origin: Origin = BUILT_IN,
): Game<WithHeap<P>> {
  const named = { name: game.name, ...origin };
  const ownOf = ({ n: _, ...own }: WithHeap<P>): P => Object.freeze(own) as unknown as P;

  function* optionsOf(heap: number, own: P, params: Params): Generator<Heaps> {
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
        `${placeOf(named, params)}: at a heap of ${heap}, options failed: ${messageOf(error)}`,
      );
    }
  }

  /** A position is a list of heaps. */
  function rules(params: WithHeap<P>): Rules<Heaps> {
    const own = ownOf(params);
    function* moves(heaps: Heaps): Generator<{ at: number; left: Heaps }> {
      for (const [at, heap] of heaps.entries())
        for (const left of optionsOf(heap, own, params)) yield { at, left };
    }
    return {
      start: [params.n],
      *options(heaps: Heaps): Generator<Heaps> {
        for (const { at, left } of moves(heaps)) yield heaps.toSpliced(at, 1, ...left);
      },
      parts: (heaps) => heaps.map((heap) => [heap]),
      move(heaps: Heaps, option: Heaps, index: number): Move {
        const { at } = [...moves(heaps)][index];
        return heapMove(heaps[at], option.slice(at, at + 1 + option.length - heaps.length));
      },
      place: () => placeOf(named, params),
    };
  }

  /** Computes up to the position's heap, and hands the values to `then`. */
  function withValues<Found>(
    params: WithHeap<P>,
    context: SolveContext,
    then: (values: HeapValues, own: P) => Found,
  ): Pick<Solution, "shortfall" | "nodes"> & { found?: Found } {
    return withKeptTable(game, HeapValues, ownOf(params), context, (values, own, within) => {
      const before = values.length;
      const shortfall = values.reach(params.n, (heap) => optionsOf(heap, own, params), within);
      return { shortfall, nodes: values.length - before, found: shortfall ? undefined : then(values, own) };
    });
  }

  async function solve(params: WithHeap<P>, context: SolveContext): Promise<Solution> {
    const { shortfall, nodes, found } = withValues(params, context, (values) => values.sumOf([params.n]));
    return solutionOf(shortfall ?? (found as number), nodes);
  }

  async function winningMoves(params: WithHeap<P>, context: SolveContext): Promise<WinningMoves> {
    const { found } = withValues(params, context, (values, own): WinningMoves => {
      const wins = new Map<string, Move>();
      for (const option of optionsOf(params.n, own, params)) {
        if (wins.size === MAX_LISTED) break;
        if (values.sumOf(option) === 0) wins.set(String(option.toSorted()), heapMove(params.n, option));
      }
      return { moves: [...wins.values()], complete: wins.size < MAX_LISTED };
    });
    return found ?? { moves: [], complete: false };
  }

  const forms = [{ ...game.params, n: integer(0, MAX_HEAP, { describe: "counters in the heap" }) }];
  const made = gameFrom<WithHeap<P>>("heapGame", { ...game, params: undefined, forms }, origin, {
    rules,
    solve,
    winningMoves,
    isSequence: game.isSequence,
  });
  return { ...made, definition: game };
}
