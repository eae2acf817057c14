// A game in misère play. It is made from the rules alone: no faster solver, sequence or theorem of normal play is kept.
import type { Labels } from "../families/common/input.js";
import { checkOrder, MAX_LISTED } from "../families/common/parameters.js";
import type { Move, Params, WinningMoves } from "../families/family.js";
import { isPlayedOnGraph, misereSolver } from "../misere/solver.js";
import { symmetriesOf } from "../misere/symmetries.js";
import type { Solution, SolveContext } from "../solvers/context.js";
import { listed } from "../solvers/rules.js";
import { type Game, placeOf } from "./game.js";
import type { GraphDefinition } from "./graph-game.js";
import { type Convention, gameKey } from "./identity.js";

function misereGame(game: Game): Game {
  const { name, fingerprint, file, shape, definition, summary, example, forms, input, exists, rules } = game;
  const { order, misere } = definition as GraphDefinition<Params>;

  async function solve(params: Params, context: SolveContext): Promise<Solution> {
    return misereSolver(game, params, symmetriesOf).solve(rules(params).start, context);
  }

  async function winningMoves(params: Params, context: SolveContext, labels?: Labels): Promise<WinningMoves> {
    const solver = misereSolver(game, params, symmetriesOf);
    const { start, options, move } = rules(params, labels);
    // This also finds any fault in the rules of the start, before they are followed here.
    const isLost = solver.isLost(start, context);
    if (isLost !== false) return { moves: [], complete: isLost === true };
    const wins = new Map<string, Move>();
    const copies = Array.from(listed(options(structuredClone(start))), (option) => structuredClone(option));
    for (const [index, option] of copies.entries()) {
      const leavesLost = solver.isLost(structuredClone(option), context);
      if (typeof leavesLost === "string" || wins.size === MAX_LISTED)
        return { moves: [...wins.values()], complete: false };
      if (!leavesLost) continue;
      const win = move(structuredClone(start), option, index);
      wins.set(JSON.stringify(win), win);
    }
    return { moves: [...wins.values()], complete: true };
  }

  return {
    ...{ name, fingerprint, file, shape, definition, summary, example, forms, input, exists, rules },
    key: gameKey(game, "misere"),
    convention: "misere",
    moveGraph: isPlayedOnGraph(game) ? game.moveGraph : undefined,
    size: order,
    check(params: Params): void {
      game.check?.(params);
      if (order !== undefined) checkOrder(order(params), input ? "the graph" : placeOf(game, params));
    },
    solve: misere?.solve ?? solve,
    winningMoves: misere?.winningMoves ?? winningMoves,
  };
}

/** Each game's namesake under the other convention. */
const others: WeakMap<Game, Game> = new WeakMap();

/** The game with these rules, under this convention. */
export function playedAs(game: Game, convention: Convention): Game {
  if (game.convention === convention) return game;
  if (!others.has(game)) {
    const other = misereGame(game);
    others.set(game, other).set(other, game);
  }
  return others.get(game) as Game;
}
