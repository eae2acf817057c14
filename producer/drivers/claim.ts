import type { Bounds } from "../../games/claims/claim.js";
import { rangeOf } from "../../games/claims/engine/batches.js";
import type { Counterexample } from "../../games/claims/engine/check-cases.js";
import type { Verdict } from "../../games/claims/verdict.js";
import { InputError } from "../../games/input-error.js";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { findClaim } from "../../queue/user-files/claims.js";
import { saveVerdict } from "../../store/claims/verdicts.js";
import { ClaimSearch } from "../claim-search.js";
import type { RunContext } from "../run-context.js";

export interface ClaimSpec {
  readonly claim: string;
  readonly fingerprint: string;
  readonly bounds: Bounds;
  /** The keys of the user's games that it may ask about, if there are any. */
  readonly games?: readonly string[];
}

export async function drive(
  { claim: id, fingerprint, bounds, games }: ClaimSpec,
  context: RunContext,
): Promise<void> {
  const claim = await findClaim(context.claimFiles, { fingerprint, games });
  if (claim === undefined) {
    throw new InputError(
      `the coordinator does not have this version of the claim ${id}; start it with the same --claim-file`,
    );
  }
  context.tally.unit = "cases";
  const range = rangeOf(claim, bounds);
  const known = { claim, fingerprint, games };
  let { cases, refuted, undecided } = await new ClaimSearch(known, context).run(bounds);

  const restricted: Record<string, Counterexample | null> = {};
  for (const restriction of refuted ? (claim.restrictions ?? []) : []) {
    const found = await new ClaimSearch(known, context, restriction).run(bounds);
    if (found.undecided) undecided ??= found.undecided;
    else restricted[restriction.name] = found.refuted ?? null;
  }

  const verdict: Verdict = {
    claim: id,
    verdict: refuted ? "refuted" : undecided ? "incomplete" : cases === 0 ? "vacuous" : "holds",
    cases,
    range,
    ...refuted,
    restricted: Object.keys(restricted).length > 0 ? restricted : undefined,
    reason: undecided && `${JSON.stringify(undecided.instance)}: ${undecided.reason}`,
    statement: claim.statement,
    bounds,
  };
  if (undecided) {
    context.tally.failed++;
    context.log(`${id}: undecided at ${verdict.reason}`);
  }
  saveVerdict(context.store, verdict, {
    fingerprint,
    games,
    solverVersion: SOLVER_VERSION,
    computedAt: Date.now(),
  });
}
