// The commands as programs get them. The command line refuses an unknown flag, and these an unknown option.
import { InputError } from "../games/input-error.js";
import * as auditCommand from "./maintenance/audit.js";
import * as mergeCommand from "./maintenance/merge.js";
import * as purgeCommand from "./maintenance/purge.js";
import * as periodCommand from "./periods/period.js";
import * as analyseCommand from "./positions/analyse.js";
import * as exploreCommand from "./positions/explore.js";
import * as moveGraphCommand from "./positions/move-graph.js";
import * as solveCommand from "./positions/solve.js";
import * as certifyCommand from "./proofs/certify.js";
import * as checkCommand from "./proofs/check.js";
import * as verifyCommand from "./proofs/verify.js";
import * as compareCommand from "./results/compare.js";
import * as publishCommand from "./results/publish.js";
import * as reportCommand from "./results/report.js";
import * as tableCommand from "./results/table.js";
import * as collectCommand from "./runs/collect.js";
import * as planCommand from "./runs/plan.js";
import * as statusCommand from "./runs/status.js";
import * as sweepCommand from "./runs/sweep.js";
import * as workerCommand from "./runs/worker.js";

/** Any command takes any of these, so that a program can pass the same options to all. */
const OPTIONS = [
  "after",
  "args",
  "authors",
  "bounds",
  "cache",
  "certify",
  "claimFiles",
  "confirm",
  "db",
  "depth",
  "detach",
  "expect",
  "family",
  "format",
  "gameFile",
  "licence",
  "limit",
  "lock",
  "memory",
  "misere",
  "moves",
  "name",
  "note",
  "onBadLine",
  "onRows",
  "onRunEnd",
  "onVerdict",
  "once",
  "out",
  "ownThread",
  "period",
  "redis",
  "reporter",
  "retry",
  "sample",
  "seed",
  "shift",
  "signal",
  "solverVersion",
  "summary",
  "threads",
  "timeLimit",
  "title",
  "until",
  "where",
  "without",
  "worker",
] as const;

type Command = (...args: never[]) => unknown;
/** Does not compile while a command has an option that the list lacks. */
type Listed<Given extends Command, At extends number> = keyof NonNullable<
  Parameters<Given>[At]
> extends (typeof OPTIONS)[number]
  ? Given
  : never;

function refuseUnknown(options: unknown): void {
  const known: readonly string[] = OPTIONS;
  const [name] =
    Object.entries(options ?? {}).find(([key, value]) => value !== undefined && !known.includes(key)) ?? [];
  if (name !== undefined)
    throw new InputError(`unknown option ${JSON.stringify(name)}; the options are ${OPTIONS.join(", ")}`);
}

/** For a command whose options are its argument number `at`, and which gives no promise. */
function throwing<Given extends Command, At extends number>(
  command: Given & Listed<Given, At>,
  at: At,
): Given {
  return ((...args: never[]): unknown => {
    refuseUnknown(args[at]);
    return command(...args);
  }) as Given;
}

function rejecting<Given extends Command, At extends number>(
  command: Given & Listed<Given, At>,
  at: At,
): Given {
  return (async (...args: never[]): Promise<unknown> => throwing<Given, At>(command, at)(...args)) as Given;
}

export const analyse: typeof analyseCommand.analyse = rejecting(analyseCommand.analyse, 2);
export const audit: typeof auditCommand.audit = rejecting(auditCommand.audit, 0);
export const certify: typeof certifyCommand.certify = rejecting(certifyCommand.certify, 2);
export const certifyEach: typeof certifyCommand.certifyEach = throwing(certifyCommand.certifyEach, 2);
export const checkEach: typeof checkCommand.checkEach = throwing(checkCommand.checkEach, 1);
export const check: typeof checkCommand.check = throwing(checkCommand.check, 1);
export const collect: typeof collectCommand.collect = rejecting(collectCommand.collect, 0);
export const compare: typeof compareCommand.compare = rejecting(compareCommand.compare, 3);
export const explore: typeof exploreCommand.explore = rejecting(exploreCommand.explore, 2);
export const merge: typeof mergeCommand.merge = rejecting(mergeCommand.merge, 1);
export const moveGraphs: typeof moveGraphCommand.moveGraphs = throwing(moveGraphCommand.moveGraphs, 2);
export const period: typeof periodCommand.period = rejecting(periodCommand.period, 2);
export const sweepPlan: typeof planCommand.sweepPlan = rejecting(planCommand.sweepPlan, 1);
export const publish: typeof publishCommand.publish = rejecting(publishCommand.publish, 0);
export const purge: typeof purgeCommand.purge = rejecting(purgeCommand.purge, 0);
export const report: typeof reportCommand.report = rejecting(reportCommand.report, 0);
export const solve: typeof solveCommand.solve = rejecting(solveCommand.solve, 2);
export const solveEach: typeof solveCommand.solveEach = rejecting(solveCommand.solveEach, 3);
export const status: typeof statusCommand.status = rejecting(statusCommand.status, 0);
export const retryRuns: typeof sweepCommand.retryRuns = rejecting(sweepCommand.retryRuns, 0);
export const sweep: typeof sweepCommand.sweep = rejecting(sweepCommand.sweep, 2);
export const summary: typeof tableCommand.summary = rejecting(tableCommand.summary, 2);
export const table: typeof tableCommand.table = rejecting(tableCommand.table, 2);
export const writeTable: typeof tableCommand.writeTable = rejecting(tableCommand.writeTable, 3);
export const listClaims: typeof verifyCommand.listClaims = rejecting(verifyCommand.listClaims, 1);
export const verify: typeof verifyCommand.verify = rejecting(verifyCommand.verify, 1);
export const worker: typeof workerCommand.worker = rejecting(workerCommand.worker, 0);
