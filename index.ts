export * from "./app/library.js";
export type { Audit, AuditOptions } from "./app/maintenance/audit.js";
export type { Merged } from "./app/maintenance/merge.js";
export type { Purged, PurgeOptions } from "./app/maintenance/purge.js";
export type { GameOptions, SolverOptions, StoreOptions, WorkOptions } from "./app/options.js";
export type { PeriodOptions, PeriodResult } from "./app/periods/period.js";
export type { AnalysedPosition, AnalyseOptions } from "./app/positions/analyse.js";
export type { ExploreOptions, WrittenExplorer } from "./app/positions/explore.js";
export type { MoveGraphOptions } from "./app/positions/move-graph.js";
export type { SolvedRow, SolveOptions } from "./app/positions/solve.js";
export type { Claim, Solver, Verdict, VerifyOptions } from "./app/proofs/verify.js";
export type { PublishOptions } from "./app/results/publish.js";
export type { ReportOptions } from "./app/results/report.js";
export type { TableOptions } from "./app/results/table.js";
export type { CollectOptions } from "./app/runs/collect.js";
export type { RunStatus, StoreStatus } from "./app/runs/status.js";
export type { SweepOptions } from "./app/runs/sweep.js";
export type { WorkerOptions } from "./app/runs/worker.js";
export type { Arguments, Progress, Reporter, Run } from "./app/vocabulary.js";
export type { AnalysedComponent, AnalysedOption } from "./games/analysis/analysis.js";
export { automorphisms, canonicalKey, canonicalOrder } from "./games/canon/canonical.js";
export { digraphsOfOrder, graphsOfOrder, posetsOfOrder } from "./games/canon/enumerate.js";
export { everyGraph, graphs } from "./games/claims/support/ranges.js";
export * from "./games/definitions/index.js";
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
  type Multigraph,
  overlapGraph,
} from "./games/graph/graph.js";
export { InputError } from "./games/input-error.js";
export { type Period, provePeriod } from "./games/periods/guy-smith.js";
export { type ObservedPeriod, observePeriod } from "./games/periods/observed.js";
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
