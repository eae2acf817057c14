// A game that is stated by a start position and the options of any position.
import type { Labels } from "../families/common/input.js";
import { MAX_LISTED } from "../families/common/parameters.js";
import { abridgedText } from "../families/describe.js";
import type { Move, Params, WinningMoves } from "../families/family.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { PositionTable } from "../solvers/position-table.js";
import { listed, RuleSearch, type Rules, solutionOf } from "../solvers/rules.js";
import { withKeptTable } from "../solvers/tables-by-parameters.js";
import { callRule, type Definition, type Game, gameFrom, placeOf } from "./game.js";
import { BUILT_IN, type Origin } from "./identity.js";

/** A position is any JSON value. The rules must depend on nothing but their arguments. */
export interface RuleDefinition<P extends Params, Position> extends Definition<P> {
  start(params: P): Position;
  /** The positions that one move leads to. */
  options(position: Position, params: P): Iterable<Position>;
  /** Independent positions whose sum it is. */
  parts?(position: Position, params: P): Iterable<Position>;
  /** The move to an option, in the game's own terms. */
  move?(position: Position, option: Position, params: P, labels: Labels, index: number): Move | string;
  /** The parameters that start from this position, so that `solve` serves every position. */
  startingAt?(position: Position, params: P): P;
}

export function ruleGame<P extends Params, Position>(
  game: RuleDefinition<P, Position>,
  origin: Origin = BUILT_IN,
): Game<P> {
  const named = { name: game.name, ...origin };

  /** `seen` is what `options` and `parts` get for the parameters. */
  function rulesOf(params: P, labels: Labels, seen: P = Object.freeze({ ...params })): Rules<Position> {
    return {
      start: callRule(named, params, "start", () => game.start({ ...params })),
      options: (position) => game.options(position, seen),
      parts: game.parts && ((position) => game.parts?.(position, seen) as Iterable<Position>),
      move(position: Position, option: Position, index: number): Move {
        const leave = structuredClone(option);
        const move = callRule(named, params, "move", () =>
          game.move?.(position, option, params, labels, index),
        );
        if (origin.file === undefined && typeof move === "object") return move;
        return { leave, text: String(move ?? `move to ${abridgedText(JSON.stringify(leave))}`) };
      },
      place: () => placeOf(named, params),
      faster:
        game.startingAt &&
        ((position, context) => made.solve(game.startingAt?.(position, params) as P, context)),
    };
  }

  const solve = async (params: P, context: SolveContext): Promise<Solution> =>
    withKeptTable(game, PositionTable, params, context, (table, seen, within) => {
      const rules = rulesOf(params, undefined, seen);
      const search = new RuleSearch(rules, table, within);
      return solutionOf(search.grundyOf(rules.start), search.nodes);
    });

  async function winningMoves(params: P, context: SolveContext, labels?: Labels): Promise<WinningMoves> {
    const { moves, complete } = withKeptTable(game, PositionTable, params, context, (table, seen, within) => {
      const rules = rulesOf(params, labels, seen);
      const search = new RuleSearch(rules, table, within);
      const wins = new Map<string, Move>();
      // This also finds any fault in the rules of the start, before they are followed here.
      let value = search.grundyOf(rules.start);
      const copy = (): Position => structuredClone(rules.start);
      const options = callRule(named, params, "options", () =>
        typeof value === "number"
          ? Array.from(listed(rules.options(copy())), (it) => structuredClone(it))
          : [],
      );
      for (const [index, option] of options.entries()) {
        const name = JSON.stringify(option);
        value = search.grundyOf(structuredClone(option));
        if (typeof value !== "number" || wins.size === MAX_LISTED) break;
        if (value === 0 && !wins.has(name)) wins.set(name, rules.move(copy(), option, index));
      }
      const shortfall = typeof value === "number" ? undefined : value;
      return { moves: [...wins.values()], complete: !shortfall && wins.size < MAX_LISTED, shortfall };
    });
    return { moves, complete };
  }

  const made: Game<P> = gameFrom("ruleGame", game, origin, {
    rules: rulesOf,
    solve,
    winningMoves,
  });
  return made;
}
