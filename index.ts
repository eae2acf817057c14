export { type Audit, type AuditOptions, audit } from "./app/maintenance/audit.js";
export { type Merged, merge } from "./app/maintenance/merge.js";
export { type Purged, type PurgeOptions, purge } from "./app/maintenance/purge.js";
export type { SolverOptions, StoreOptions, WorkOptions } from "./app/options.js";
export { type PeriodOptions, type PeriodResult, period } from "./app/periods/period.js";
export { type MoveGraphOptions, moveGraphs } from "./app/positions/move-graph.js";
export { type SolvedRow, type SolveOptions, solve, solveEach } from "./app/positions/solve.js";
export { certify } from "./app/proofs/certify.js";
export { check } from "./app/proofs/check.js";
export {
  type Claim,
  listClaims,
  type Solver,
  type Verdict,
  type VerifyOptions,
  verify,
} from "./app/proofs/verify.js";
export { compare } from "./app/results/compare.js";
export { type PublishOptions, publish } from "./app/results/publish.js";
export { type ReportOptions, report } from "./app/results/report.js";
export { summary, type TableOptions, table, writeTable } from "./app/results/table.js";
export { type CollectOptions, collect } from "./app/runs/collect.js";
export { sweepPlan } from "./app/runs/plan.js";
export { type RunStatus, type StoreStatus, status } from "./app/runs/status.js";
export { retryRuns, type SweepOptions, sweep } from "./app/runs/sweep.js";
export { type WorkerOptions, worker } from "./app/runs/worker.js";
export type { Arguments, Progress, Reporter, Run } from "./app/vocabulary.js";
export { automorphisms, canonicalKey, canonicalOrder } from "./games/canon/canonical.js";
export { digraphsOfOrder, graphsOfOrder, posetsOfOrder } from "./games/canon/enumerate.js";
export { everyGraph, graphs } from "./games/claims/support/ranges.js";
export type { Family, Move, Params } from "./games/families/family.js";
export { families, familyNamed } from "./games/families/registry.js";
export { decodeGraph, encodeGraph } from "./games/formats/graph6.js";
export {
  afterMove,
  type Edge,
  edgesOf,
  fromEdges,
  fromRelation,
  type Graph,
  induced,
} from "./games/graph/graph.js";
export { InputError } from "./games/input-error.js";
export {
  defaultContext,
  type Outcome,
  SOLVER_VERSION,
  type Solution,
  type SolveContext,
} from "./games/solvers/context.js";
export { solveGraph } from "./games/solvers/graph.js";
export { mex, plainGrundy, plainValue } from "./games/solvers/plain.js";
export type { Status } from "./games/status.js";
export * from "./games/theory/index.js";
