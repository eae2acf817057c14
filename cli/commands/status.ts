import type { FailedPosition, RunStatus } from "../../app/runs/status.js";
import { describeParams } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import { count, duration, rate } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION } from "../options.js";
import { summaryOf } from "../run-summary.js";
import { harmless, type Terminal } from "../terminal.js";

const LISTED_EVENTS: number = 20;

export const command: Command = {
  usage: "status",
  summary: "show each run: progress, failures and why, workers, cache hits",
  options: { ...DB_OPTION, ...JSON_OPTION },
  examples: [["status --db overnight.db", "what happened while you were away"]],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { status } = await import("../../app/runs/status.js");
    const { runs, coordinator, conflicts, mergedFailures } = await status({ db: flags.text("db") });
    for (const run of runs) {
      terminal.print(flags.toggle("json") ? JSON.stringify(run) : linesOf(run).map(harmless).join("\n  "));
    }
    for (const failure of mergedFailures) terminal.log(`merged in, ${describeFailure(failure)}`);
    if (runs.length === 0) terminal.log("no runs");
    if (coordinator !== null && !flags.toggle("json")) {
      terminal.print(harmless(`coordinator: process ${coordinator.pid} on ${coordinator.host}`));
    }
    for (const conflict of conflicts) terminal.log(conflict.text);
    return conflicts.length > 0 ? 1 : 0;
  },
};

function linesOf(run: RunStatus): string[] {
  const lines = [summaryOf(run)];
  if (run.state === "running") {
    const left = run.secondsLeft === null ? "time left unknown" : `${duration(run.secondsLeft)} left`;
    lines.push(
      `${count(run.running)} jobs running or queued on ${run.threadsOnline} threads, ${rate(run.rate ?? 0)}, ${left}`,
    );
  }
  if (run.workers.length > 0) {
    lines.push(`cost: ${duration(run.solveSeconds)} of solving, ${count(run.nodes)} nodes`);
    lines.push(`cache: ${count(run.cacheHits)} hits in ${count(run.cacheLookups)} look-ups`);
    lines.push(`workers: ${run.workers.map(({ name, jobs }) => `${name} (${count(jobs)} jobs)`).join(", ")}`);
  }
  for (const [status, rows] of Object.entries(run.failedBy)) lines.push(`${status}: ${count(rows)}`);
  lines.push(...run.failures.map(describeFailure));
  for (const { at, message } of run.events.slice(-LISTED_EVENTS)) {
    lines.push(`${new Date(at).toISOString().replace(/\.\d+/, "")} ${message}`);
  }
  return lines;
}

function describeFailure({ family, params, status, reason, ruledOut }: FailedPosition): string {
  const notes = [status, reason, ruledOut.length > 0 && `not ${ruledOut.join(", ")}`].filter(Boolean);
  return `unsolved ${family} ${describeParams(params)}: ${notes.join("; ")}`;
}
