// A user's game has no second statement in the checker, so its certificates are checked by its own rules.
import type { Catalogue } from "../definitions/catalogue.js";
import type { Game } from "../definitions/game.js";
import { completed } from "../definitions/parameters.js";
import type { Params } from "../families/family.js";
import { isPlayedOnGraph } from "../misere/solver.js";
import type { Rules } from "../solvers/rules.js";
import type { FindRules } from "./checker/check.js";
import { demand, type Fields } from "./checker/demand.js";
import { type Domination, domination } from "./checker/rules.js";

export function ownRules(game: Game, params: Params): Domination | Rules {
  if (game.moveGraph === undefined || !isPlayedOnGraph(game)) return game.rules(params);
  const { neighbours } = game.moveGraph(params).graph;
  const sets = neighbours.map((list) => new Set(list));
  return domination([...neighbours.keys()], (a, b) => sets[a].has(b));
}

export function rulesIn(catalogue: Catalogue): FindRules {
  return (family: string, fingerprint: string, given: Fields, asChain: boolean): ReturnType<FindRules> => {
    const game = catalogue.find(family);
    demand(game?.file !== undefined, `it is of ${family} from a game file; give that with --game-file`);
    demand(
      game.fingerprint === fingerprint,
      `it is of another version of ${family} than the one in ${game.file}`,
    );
    const params = completed(game.forms, (asChain ? { n: 1, ...given } : given) as Params);
    demand(game.exists?.(params) !== false, "there is no such position");
    if (!asChain && game.shape === "heapGame") return { ...game.rules(params), isHeapGame: true };
    if (!asChain) return ownRules(game, params);
    demand(game.chain, `${family} is no chain`);
    return game.chain(params);
  };
}
