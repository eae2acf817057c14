// The claims that commands and jobs may name: the paper's, and those in the user's files.
import { createHash } from "node:crypto";
import { CANON_VERSION } from "../../games/canon/canonical.js";
import type { Claim } from "../../games/claims/claim.js";
import { CLAIMS_VERSION, claims } from "../../games/claims/registry.js";
import { SOLVER_VERSION } from "../../games/solvers/context.js";
import { distinctFiles } from "./games.js";

export interface KnownClaim {
  readonly claim: Claim;
  /** Equal only if the claim has the same cases and checks them in the same way. */
  readonly fingerprint: string;
}

function known(claim: Claim, ...sources: readonly string[]): KnownClaim {
  const identity = JSON.stringify([CLAIMS_VERSION, SOLVER_VERSION, CANON_VERSION, claim.id, ...sources]);
  return { claim, fingerprint: createHash("sha256").update(identity).digest("hex").slice(0, 32) };
}

export const PAPER_CLAIMS: readonly KnownClaim[] = claims.map((claim) => known(claim, claim.statement));

/** `games` are the keys of the user's games that the claims may ask about, whose rules are then part of each claim. */
export async function loadClaims(
  paths: readonly string[],
  games: readonly string[] = [],
): Promise<KnownClaim[]> {
  const found: KnownClaim[] = [];
  for (const path of distinctFiles(paths)) {
    const read = await (await import("./claim-file.js")).readClaimFile(path);
    found.push(...read.map(({ claim, digest }) => known(claim, digest, ...games)));
  }
  return found;
}

export async function findClaim(
  paths: readonly string[],
  { fingerprint, games }: { readonly fingerprint: string; readonly games?: readonly string[] },
): Promise<Claim | undefined> {
  const matches = (each: KnownClaim): boolean => each.fingerprint === fingerprint;
  return (PAPER_CLAIMS.find(matches) ?? (await loadClaims(paths, games)).find(matches))?.claim;
}
