// A user's game has no second statement in the checker, so its certificates are checked by its own rules.
import type { Catalogue } from "../definitions/catalogue.js";
import type { Game } from "../definitions/game.js";
import { completed } from "../definitions/parameters.js";
import type { Params } from "../families/family.js";
import type { SolveContext } from "../solvers/context.js";
import { PositionTable } from "../solvers/position-table.js";
import { RuleSearch, type Rules } from "../solvers/rules.js";
import type { FindRules } from "./checker/check.js";
import { demand, type Fields } from "./checker/demand.js";
import { type Game as Domination, domination } from "./checker/rules.js";
import type { Proof } from "./strategy-steps.js";

export function ownRules(game: Game, params: Params): Domination | Rules {
  if (game.moveGraph === undefined) return game.rules(params);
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
    if (!asChain) return ownRules(game, params);
    demand(game.chain, `${family} is no chain`);
    return game.chain(params);
  };
}

/** Lists every position that play can reach, each after its options. */
export function proveByOptions(rules: Rules, context: SolveContext): Proof {
  const [table, steps]: [PositionTable, string[]] = [new PositionTable(), []];
  let bytes = 0;
  const onValue = (entry: number): void => {
    const step = JSON.stringify({ position: table.positionAt(entry), value: table.valueAt(entry) });
    // The checker holds each position once more.
    bytes += 3 * step.length + 100;
    steps.push(step);
  };
  const keepGoing = (nodes: number): boolean => bytes < context.memoryBytes && context.keepGoing(nodes);
  const grundy = new RuleSearch(rules, table, { ...context, keepGoing }, onValue).grundyOf(rules.start);
  if (typeof grundy === "number") return { claim: { grundy }, steps };
  const limit = grundy === "stopped" && bytes < context.memoryBytes ? "time" : "memory";
  throw new Error(`no certificate: the ${limit} limit was reached`);
}
