// The claims that jobs may name: the paper's, and those in files that this process's own user gave it.
// Nothing that comes from a queue or a store is ever imported.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { CANON_VERSION } from "../games/canon/canonical.js";
import type { Claim } from "../games/claims/claim.js";
import { CLAIMS_VERSION, claims } from "../games/claims/registry.js";
import { SOLVER_VERSION } from "../games/solvers/context.js";
import { dropSpareThread } from "./threads/spare.js";

export interface KnownClaim {
  readonly claim: Claim;
  /** Equal only if the claim has the same cases and checks them in the same way. */
  readonly fingerprint: string;
}

/** Threads inherit environment data, which is how they learn of the files. */
const FILES_KEY: string = "nimber.claimFiles";

const known: Map<string, KnownClaim> = new Map();

function remember(claim: Claim, source: string): KnownClaim {
  const identity = JSON.stringify([CLAIMS_VERSION, SOLVER_VERSION, CANON_VERSION, claim.id, source]);
  const entry = { claim, fingerprint: createHash("sha256").update(identity).digest("hex").slice(0, 32) };
  known.set(entry.fingerprint, entry);
  return entry;
}

export const PAPER_CLAIMS: readonly KnownClaim[] = claims.map((claim) => remember(claim, claim.statement));

function allowedFiles(): string[] {
  return (getEnvironmentData(FILES_KEY) as string[] | undefined) ?? [];
}

async function readClaims(path: string): Promise<KnownClaim[]> {
  const { claims: found, digest } = await (await import("./claim-file.js")).importClaimFile(path);
  return found.map((claim) => remember(claim, digest));
}

/** Runs these files, and lets the threads that this process starts from now on run them too. */
export async function allowClaimFiles(paths: readonly string[]): Promise<KnownClaim[]> {
  const found: KnownClaim[] = [];
  for (const path of paths) {
    found.push(...(await readClaims(path)));
    setEnvironmentData(FILES_KEY, [...new Set([...allowedFiles(), resolve(path)])]);
    dropSpareThread();
  }
  return found;
}

export async function knownClaim(fingerprint: string): Promise<Claim | undefined> {
  for (const path of allowedFiles()) {
    // A file that has been broken or removed since no longer offers its claims, which the caller reports.
    if (!known.has(fingerprint)) await readClaims(path).catch(() => []);
  }
  return known.get(fingerprint)?.claim;
}
