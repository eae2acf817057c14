import { Catalogue } from "../definitions/catalogue.js";
import { type Game, placeOf } from "../definitions/game.js";
import type { Params } from "../families/family.js";
import { InputError } from "../input-error.js";
import { OpenShapes } from "../sequences/recurrence.js";
import type { SolveContext } from "../solvers/context.js";
import { checkCertificate, FORMAT, type Statement } from "./checker/check.js";
import { Rejection } from "./checker/demand.js";
import { gameOf } from "./checker/rules.js";
import { ownRules, proveByOptions, rulesIn } from "./own-rules.js";
import { proveSequence } from "./sequence-steps.js";
import { type Proof, proveValue } from "./strategy-steps.js";

const DEFAULT_HEAP_LIMIT: number = 2 ** 20;
/** The proof stands without the solver, so the solver is not waited for long. */
const SECOND_OPINION_MS: number = 5000;

export interface Certificate {
  readonly statement: Statement;
  readonly lines: readonly string[];
}

/**
 * A proof of a position's value, or of the period of a sequence given without `n`. It has passed the
 * checker, and the family's solver has not contradicted it.
 */
export async function makeCertificate(
  game: Game,
  params: Params,
  context: SolveContext,
  limit?: number,
): Promise<Certificate> {
  const { claim, steps } = await prove(game, params, context, limit);
  const named = { family: game.name, fingerprint: game.file === undefined ? undefined : game.fingerprint };
  const lines = [JSON.stringify({ format: FORMAT, ...named, params, ...claim }), ...steps, '{"end":true}'];
  const statement = checkCertificate(lines, rulesIn(new Catalogue([game])));
  if (claim.grundy !== undefined) {
    const deadline = performance.now() + SECOND_OPINION_MS;
    const keepGoing = (nodes: number): boolean => context.keepGoing(nodes) && performance.now() < deadline;
    const { grundy } = await game.solve(params, { ...context, keepGoing });
    if (grundy !== null && grundy !== claim.grundy) {
      if (game.file !== undefined)
        throw new InputError(
          `${placeOf(game, params)}: its rules give ${claim.grundy}, but solve gives ${grundy}`,
        );
      throw new Error(
        `the proof gives the value ${claim.grundy} and the solver ${grundy}: please report this`,
      );
    }
  }
  return { statement, lines };
}

async function prove(
  game: Game,
  params: Params,
  context: SolveContext,
  limit: number | undefined,
): Promise<Proof> {
  const { n, ...fixed } = params;
  // The checker has the rules of the built-in heap games, and takes any chain.
  const isSequence =
    game.sequences &&
    (game.chain ? n === undefined || game.sequences.mayClose?.(fixed) : game.file === undefined);
  if (game.sequences && isSequence) {
    const { usualLimit } = game.sequences;
    return proveSequence(
      game.sequences.of(fixed),
      n as number | undefined,
      limit ?? (usualLimit < 1e6 ? usualLimit : DEFAULT_HEAP_LIMIT),
      context,
    ).catch((error) => {
      throw error instanceof OpenShapes
        ? new Error(`no period can be proved, as the shapes do not close: ${error.message}`)
        : error;
    });
  }
  if (game.sequences && n === undefined)
    throw new InputError(`no theorem proves a period of ${game.name} from its options alone; give --n`);
  const rules = game.file === undefined ? builtInRules(game.name, params) : ownRules(game, params);
  return "options" in rules ? proveByOptions(rules, context) : proveValue(rules, context);
}

function builtInRules(family: string, params: Params): ReturnType<typeof gameOf> {
  try {
    return gameOf(family, params);
  } catch (error) {
    throw error instanceof Rejection ? new InputError(`cannot certify ${family}: ${error.message}`) : error;
  }
}
