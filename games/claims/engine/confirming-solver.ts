// The values that confirm a failure. None rests on a fast solver's word.
import { makeCertificate } from "../../certificates/certify.js";
import { TooLarge } from "../../certificates/proof.js";
import { MAX_CERTIFIED_HEAPS } from "../../certificates/sequence-steps.js";
import type { Game } from "../../definitions/game.js";
import type { Params } from "../../families/family.js";
import { graph as graphGame } from "../../families/graph.js";
import { octal } from "../../families/octal.js";
import { BUILT_IN_GAMES } from "../../families/registry.js";
import { encodeGraph } from "../../formats/graph6.js";
import { normaliseCode } from "../../octal/code.js";
import { defaultContext } from "../../solvers/context.js";
import { plainGrundy } from "../../solvers/plain.js";
import { solveRules } from "../../solvers/rules.js";
import { valueByRules } from "../../theory/move-graph.js";
import type { Solver } from "../claim.js";
import { forestRemoval } from "../rules/removal.js";
import { knownValue, type Limits, positionIn } from "./solvers.js";

/** The definition is quick on so many vertices, and unlike a certificate it rests on none of the paper's theorems. */
const PLAIN_ORDER: number = 24;

/** A value is that of a checked certificate, or of the plain definition. */
export function confirmingSolver({ memoryBytes, keepGoing, catalogue = BUILT_IN_GAMES }: Limits): Solver {
  // The guide's table and the steps get half each.
  const context = defaultContext({ memoryBytes: Math.floor(memoryBytes / 2), keepGoing, cache: {} });
  const certified = async (game: Game, params: Params): Promise<number> =>
    (await makeCertificate(game, params, context, MAX_CERTIFIED_HEAPS)).statement.grundy as number;
  return {
    grundy: async (graph) =>
      graph.order <= PLAIN_ORDER ? plainGrundy(graph) : certified(graphGame, { graph: encodeGraph(graph) }),
    heap: (code, n) => certified(octal, { code: normaliseCode(code), n }),
    forestRemoval: async (graph) => valueByRules(forestRemoval(graph)),
    async game(name: string, given?: Params): Promise<number> {
      const [game, params] = positionIn(catalogue, name, given);
      return certified(game, params).catch((error) => {
        if (!(error instanceof TooLarge)) throw error;
        return knownValue(solveRules(game.rules(params), context));
      });
    },
  };
}
