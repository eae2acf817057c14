import { Catalogue } from "../definitions/catalogue.js";
import { type Game, placeOf } from "../definitions/game.js";
import { heapsOf } from "../definitions/heap-sums.js";
import { conventionField } from "../definitions/identity.js";
import type { Params } from "../families/family.js";
import { InputError } from "../input-error.js";
import type { SolveContext } from "../solvers/context.js";
import { FORMAT, methodOf, type Proved, provedBy } from "./checker/check.js";
import { Rejection } from "./checker/demand.js";
import { heapRules, xorOf } from "./checker/heaps.js";
import { gameOf } from "./checker/rules.js";
import { ownRules, rulesIn } from "./own-rules.js";
import { proveByOptions } from "./position-steps.js";
import { type OutOfReach, type Proof, TooLarge } from "./proof.js";
import { proveRow, proveSequence } from "./sequence-steps.js";
import { proveByStrategy } from "./strategy-steps.js";
import { proveTable } from "./table-steps.js";

const DEFAULT_HEAP_LIMIT: number = 2 ** 20;
/** The proof stands without the solver, so the solver is not waited for long. */
const SECOND_OPINION_MS: number = 5000;

export interface Certificate extends Proved {
  readonly lines: readonly string[];
}

/** Gives a position's certificate, or why it has none. `limit` is the most heaps or cells to compute. */
export type Certifier = (game: Game, params: Params, limit?: number) => Promise<Certificate | OutOfReach>;

/** A certificate that lists values proves smaller positions too. Those of one group differ only in their size. */
export function proofGroupOf(game: Game, params: Params): string | undefined {
  const { n, ...fixed } = params;
  if (isListed(game, fixed)) return n === undefined ? undefined : JSON.stringify(fixed);
  if (game.file !== undefined) return undefined;
  const row = game.followsPath?.(params);
  if (row) return `row ${row.k} ${"rows" in params && params.rows === 1}`;
  return methodOf(game.name) === "table" ? "table" : undefined;
}

/** Whether the values along n are proved as one list. */
function isListed({ sequences }: Game, fixed: Params): boolean {
  return sequences !== undefined && sequences.mayClose?.(fixed) !== false;
}

/**
 * A proof of a position's value, or of the period of a sequence given without `n`. It has passed the
 * checker, and the family's solver has not contradicted it. Throws OutOfReach if there is none within the limits.
 */
export async function makeCertificate(
  game: Game,
  params: Params,
  given: SolveContext,
  limit?: number,
): Promise<Certificate> {
  // The second opinion is there to compare the two statements of the rules, so it may use the guide's table.
  const context = { cache: {}, ...given };
  const { claim, steps } = await prove(game, params, context, limit);
  const named = { family: game.name, fingerprint: game.file === undefined ? undefined : game.fingerprint };
  const header = { format: FORMAT, ...named, params, ...conventionField(game.convention), ...claim };
  const lines = [JSON.stringify(header), ...steps, '{"end":true}'];
  const proved = provedBy(lines, rulesIn(new Catalogue([game])));
  if (claim.grundy !== undefined) await compareWithSolver(game, params, claim.grundy, context);
  return { ...proved, lines };
}

async function compareWithSolver(
  game: Game,
  params: Params,
  proved: number,
  context: SolveContext,
): Promise<void> {
  const deadline = performance.now() + SECOND_OPINION_MS;
  const keepGoing = (nodes: number): boolean => context.keepGoing(nodes) && performance.now() < deadline;
  const { grundy } = await game.solve(params, { ...context, keepGoing });
  if (grundy === null || grundy === proved) return;
  if (game.file !== undefined)
    throw new InputError(`${placeOf(game, params)}: its rules give ${proved}, but solve gives ${grundy}`);
  throw new Error(`the proof gives the value ${proved} and the solver ${grundy}: please report this`);
}

async function prove(
  game: Game,
  params: Params,
  context: SolveContext,
  limit: number | undefined,
): Promise<Proof> {
  const isBuiltIn = game.file === undefined;
  const { n, heaps, ...fixed } = params;
  const isPeriod = n === undefined && heaps === undefined;
  if (game.sequences && (isPeriod || isListed(game, fixed))) {
    if (isPeriod && !isBuiltIn && !game.chain)
      throw new InputError(`no theorem proves a period of ${game.name} from its options alone; give --n`);
    const { usualLimit } = game.sequences;
    const most = limit ?? (isPeriod && usualLimit < 1e6 ? usualLimit : DEFAULT_HEAP_LIMIT);
    return proveSequence(game.sequences.of(fixed), isPeriod ? undefined : heapsOf(params), most, context);
  }
  const { convention } = game;
  if (!isBuiltIn) {
    const rules = ownRules(game, params);
    return "options" in rules
      ? proveByOptions(rules, convention, context)
      : proveByStrategy(rules, convention, context);
  }
  const row = game.followsPath?.(params);
  if (row) return proveRow(row, limit ?? DEFAULT_HEAP_LIMIT, context);
  const method = methodOf(game.name);
  if (method === "table") return proveTable(game, params, context);
  if (method === "strategy") return proveByStrategy(builtInRules(game.name, params), convention, context);
  if (convention === "normal") return { claim: { grundy: xorOf(heapsOf(params)) }, steps: [] };
  return proveByOptions({ ...game.rules(params), ...heapRules(game.name, params) }, convention, context);
}

function builtInRules(family: string, params: Params): ReturnType<typeof gameOf> {
  try {
    return gameOf(family, params);
  } catch (error) {
    throw error instanceof Rejection ? new TooLarge({ why: error.message }) : error;
  }
}
