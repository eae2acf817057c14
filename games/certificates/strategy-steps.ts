import type { SolveContext } from "../solvers/context.js";
import { type Game, partsOf } from "./checker/rules.js";
import { type Copy, type Shape, StrategySearch } from "./search.js";

export interface Proof {
  /** What the first line says, beside the position. */
  readonly claim: { readonly grundy?: number; readonly [name: string]: unknown };
  /** JSON lines, each after all that it rests on. */
  readonly steps: string[];
}

/** Solves a game, and writes down only as much of the search as the value rests on. */
export function proveValue(game: Game, context: SolveContext): Proof {
  const search = new StrategySearch(game, context);
  const steps: string[] = [];
  const stepOf = new Map<Shape, number>();
  const written = new Set<Copy>();

  const write = (part: readonly number[]): void => {
    const copy = search.copyOf(part);
    if (written.has(copy)) return;
    written.add(copy);
    const { shape, moves } = copy;
    if (stepOf.has(shape)) {
      steps.push(JSON.stringify({ moves, like: stepOf.get(shape) }));
      return;
    }
    const { value, mirror } = shape;
    const step = mirror
      ? { moves, mirror: mirror.map((move) => moves[shape.moves.indexOf(move)]) }
      : { moves, value, replies: moves.map((_, index) => answer(copy, index)) };
    stepOf.set(shape, steps.push(JSON.stringify(step)) - 1);
  };

  /** Shows that a move does not keep the value: by a reply that restores it, or by the value that it leaves. */
  const answer = ({ shape, moves }: Copy, index: number): number | null => {
    const value = shape.value as number;
    const parts = search.partsAfter(moves, moves[index]);
    const [others, last] = [parts.slice(0, -1), parts.at(-1)];
    for (const part of others) write(part);
    if (!last) return null;
    const largest = search.copyOf(last);
    const restoring = largest.shape.reaches[value ^ search.valueOf(others)];
    const reachesLess = shape.reaches.slice(0, value).includes(index);
    if (restoring === undefined || reachesLess || written.has(largest)) {
      write(last);
      return null;
    }
    for (const part of search.partsAfter(last, largest.moves[restoring])) write(part);
    return largest.moves[restoring];
  };

  const parts = partsOf(game, game.start);
  const grundy = search.valueOf(parts);
  for (const part of parts) write(part);
  return { claim: { grundy }, steps };
}
