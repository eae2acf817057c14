import { DEPTHS, type Depth } from "../../games/claims/claim.js";
import { rangeOf } from "../../games/claims/engine/batches.js";
import { type BoundSettings, boundsOf, refuseUnusedBounds } from "../../games/claims/engine/bounds.js";
import type { Verdict } from "../../games/claims/verdict.js";
import { InputError } from "../../games/input-error.js";
import type { ClaimSpec } from "../../producer/drivers/claim.js";
import { type KnownClaim, loadClaims, PAPER_CLAIMS } from "../../queue/user-files/claims.js";
import { findVerdict } from "../../store/claims/verdicts.js";
import type { Budget, Run } from "../../store/runs/runs.js";
import { withStore } from "../../store/store.js";
import { givenGames } from "../catalogue.js";
import {
  budgetOf,
  DEFAULT_DB,
  type GameOptions,
  type SolverOptions,
  type StoreOptions,
  type WorkOptions,
} from "../options.js";
import { executeRuns, type RunRequest } from "../runs/coordinate.js";

export type { Claim, Solver } from "../../games/claims/claim.js";
export type { Verdict };

export interface ClaimOptions extends GameOptions {
  /** quick, standard (the default) or overnight. */
  readonly depth?: string;
  /** Such as `{ order: 7, "theorem-3.n": 500 }`. They override the depth. */
  readonly bounds?: BoundSettings;
  /** Modules that export claims of your own. With no claim named, only theirs are checked. */
  readonly claimFiles?: readonly string[];
}

export interface VerifyOptions
  extends ClaimOptions,
    StoreOptions,
    WorkOptions,
    Pick<SolverOptions, "timeLimit"> {
  /** When to stop: a date, a length of time such as "8h", or a time of day such as "07:30". */
  readonly until?: number | string | Date;
  /** Hears of each verdict as soon as it is reached. */
  readonly onVerdict?: (verdict: Verdict) => void;
}

export interface Verification {
  /** In the order asked for. */
  readonly verdicts: readonly Verdict[];
  /** The runs that ended without a verdict, such as those that were stopped. The same call resumes them. */
  readonly unfinished: readonly Run[];
}

/** Checks the named claims, or all of the paper's, going on from whatever the store holds. */
export async function verify(
  ids: readonly string[] = [],
  options: VerifyOptions = {},
): Promise<Verification> {
  const verdicts: Verdict[] = [];
  const unfinished: Run[] = [];
  const onRunEnd = async (run: Run): Promise<void> => {
    const [verdict] = await verdictsOfRuns([run], options);
    if (verdict === undefined) unfinished.push(run);
    else {
      verdicts.push(verdict);
      options.onVerdict?.(verdict);
    }
  };
  const requests = await claimRequests(ids, budgetOf(options), options);
  await executeRuns(requests, { ...options, onRunEnd });
  const asked = requests.map(({ spec }) => (spec as ClaimSpec).claim);
  verdicts.sort((a, b) => asked.indexOf(a.claim) - asked.indexOf(b.claim));
  return { verdicts, unfinished };
}

/** The verdict that each run of a claim came to, if it came to one. */
export function verdictsOfRuns(
  runs: readonly Run[],
  { db = DEFAULT_DB }: StoreOptions,
): Promise<(Verdict | undefined)[]> {
  return withStore(db, "read", (store) =>
    runs.map(({ kind, state, spec }) => {
      if (kind !== "claim" || (state !== "done" && state !== "incomplete")) return undefined;
      const { claim, fingerprint, bounds } = spec as ClaimSpec;
      return findVerdict(store, claim, fingerprint, bounds);
    }),
  );
}

/** One run for each claim. It checks all that was asked, and stores nothing. */
export async function claimRequests(
  ids: readonly string[],
  budget: Budget,
  options: ClaimOptions,
): Promise<RunRequest[]> {
  return (await listClaims(ids, options)).map(({ claim, fingerprint, bounds, games }) => {
    const spec: ClaimSpec = { claim, fingerprint, bounds, games };
    const flags = Object.entries(bounds).map(([name, value]) => ` --bound ${name}=${value}`);
    return { kind: "claim", title: `verify ${claim}${flags.join("")}`, spec, budget };
  });
}

/** What `verify` would check, and how far. */
export async function listClaims(
  ids: readonly string[] = [],
  options: ClaimOptions = {},
): Promise<(ClaimSpec & Pick<Verdict, "statement" | "range">)[]> {
  const { depth = "standard", bounds: settings = {} } = options;
  if (!DEPTHS.includes(depth as Depth))
    throw new InputError(`--depth: ${JSON.stringify(depth)} is none of ${DEPTHS.join(", ")}`);
  const games = (await givenGames(options)).games
    .flatMap(({ key, file }) => (file === undefined ? [] : key))
    .sort();
  const own = await loadClaims(options.claimFiles ?? [], games);
  const chosen = chooseClaims(ids, own);
  refuseUnusedBounds(
    chosen.map(({ claim }) => claim),
    settings,
  );
  return chosen.map(({ claim, fingerprint }) => {
    const bounds = boundsOf(claim, depth as Depth, settings);
    return {
      claim: claim.id,
      statement: claim.statement,
      range: rangeOf(claim, bounds),
      bounds,
      fingerprint,
      ...(games.length > 0 && own.some((each) => each.claim === claim) && { games }),
    };
  });
}

function chooseClaims(ids: readonly string[], own: readonly KnownClaim[]): readonly KnownClaim[] {
  const all = [...PAPER_CLAIMS, ...own];
  const names = all.map(({ claim }) => claim.id);
  const repeated = names.find((id, at) => names.indexOf(id) < at);
  if (repeated !== undefined) throw new InputError(`--claim-file: two claims have the id ${repeated}`);
  if (ids.length === 0) return own.length > 0 ? own : all;
  return [...new Set(ids)].map((id) => {
    if (names.includes(id)) return all[names.indexOf(id)];
    throw new InputError(`no claim is called ${JSON.stringify(id)}; there are ${names.join(", ")}`);
  });
}
