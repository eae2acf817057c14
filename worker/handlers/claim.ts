import type { Claim } from "../../games/claims/claim.js";
import { checkCases } from "../../games/claims/engine/check-cases.js";
import { confirmingSolver } from "../../games/claims/engine/confirming-solver.js";
import { fastSolver, type Limits } from "../../games/claims/engine/solvers.js";
import { BUILT_IN_GAMES } from "../../games/families/registry.js";
import type { JobTools } from "../../queue/handler.js";
import { LacksFile } from "../../queue/job.js";
import type { ClaimPayload, ClaimResult } from "../../queue/jobs/claim.js";
import { findClaim } from "../../queue/user-files/claims.js";
import { gameOfJob } from "../job-game.js";

/** By fingerprint. A claim keeps its table from one job to the next while it is the same object. */
const claims: Map<string, Claim> = new Map();

export async function handle(job: ClaimPayload, tools: JobTools): Promise<ClaimResult> {
  const claim = claims.get(job.fingerprint) ?? (await findClaim(tools.files.claims, job));
  if (claim === undefined) {
    throw new LacksFile(
      `does not have this version of the claim ${job.claim}; start every worker with the same --claim-file`,
    );
  }
  claims.set(job.fingerprint, claim);
  const own = await Promise.all((job.games ?? []).map((key) => gameOfJob(key, undefined, tools)));
  const limit = job.timeLimitMs ?? Number.POSITIVE_INFINITY;
  let deadline = limit;
  let nodes = 0;
  const limits: Limits = {
    catalogue: BUILT_IN_GAMES.with(own),
    memoryBytes: Math.min(tools.memoryBytes, job.memoryBytes ?? Number.POSITIVE_INFINITY),
    keepGoing: () => !tools.cancelled() && Date.now() < deadline,
    spent: (more) => {
      nodes += more;
    },
  };
  const solver = job.confirm ? confirmingSolver(limits) : fastSolver(claim, limits);
  const checked = await checkCases(claim, job.cases, solver, (index) => {
    deadline = Date.now() + limit;
    tools.workOn(index, deadline);
  });
  return { ...checked, nodes };
}
