import type { WorkCount } from "../../app/runs/dry-run.js";
import type { Plan } from "../../app/runs/plan.js";
import type { SweepOptions } from "../../app/runs/sweep.js";
import { InputError, type Run } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import {
  DB_OPTION,
  JSON_OPTION,
  MISERE_OPTION,
  SOLVER_OPTIONS,
  text,
  toggle,
  WORK_OPTIONS,
} from "../options.js";
import { summaryOf } from "../run-summary.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "sweep [family]",
  summary: "compute what the store lacks; running it again resumes",
  takesFamily: true,
  options: {
    ...MISERE_OPTION,
    ...DB_OPTION,
    plan: text("a YAML or JSON list of sweeps, claims and budgets"),
    "dry-run": toggle("only count the work"),
    detach: toggle("only record the run, for collect to drive"),
    retry: toggle("take up unsolved positions again; with no family, those of every run"),
    until: text("stop cleanly after this long, or at this time: 8h, 07:30"),
    "skip-bad-lines": toggle("report bad lines of the input and sweep the rest"),
    ...JSON_OPTION,
    ...WORK_OPTIONS,
    ...SOLVER_OPTIONS,
  },
  examples: [
    ["sweep cram --rows 3..5 --cols 3..7", "a table of boards"],
    ["sweep graph --order 1..8", "every graph to 8 vertices"],
    ["sweep queens --n 1..16 --until 8h", "overnight"],
    ["sweep --plan plans/overnight.yaml --dry-run", "how much a plan would compute"],
    ["sweep --retry --time-limit 1h", "what earlier runs left unsolved"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    let badLines = 0;
    const onBadLine = (error: Error): void => {
      badLines++;
      terminal.log(`skipped ${error.message}`);
    };
    const options: SweepOptions = {
      ...flags.settings(terminal),
      detach: flags.toggle("detach"),
      retry: flags.toggle("retry"),
      until: flags.text("until"),
      onBadLine: flags.toggle("skip-bad-lines") ? onBadLine : undefined,
    };
    const json = flags.toggle("json") ?? false;
    const { requests, outputs, files, observePeriods } = await prepare(flags, options);
    if (flags.toggle("dry-run")) {
      const { countWork } = await import("../../app/runs/dry-run.js");
      for (const work of await countWork(requests, { ...options, ...files }))
        terminal.print(json ? JSON.stringify(work) : describeWork(work));
      return 0;
    }
    const onRunEnd = ({ spec: _, ...run }: Run): void =>
      terminal.print(json ? JSON.stringify(run) : harmless(summaryOf(run)));
    // Until now there was nothing to hand back, and Ctrl-C ended the process at once.
    const signal = terminal.interruption();
    terminal.outlivesReader = true;
    const runs = await (await import("../../app/runs/sweep.js")).submit(requests, {
      ...options,
      ...files,
      signal,
      onRunEnd,
    });
    if (flags.text("plan") !== undefined && !options.detach && !signal.aborted) {
      await observePeriods?.();
      await (await import("../plan-output.js")).showPlan(runs, outputs, options.db, json, terminal);
    }
    return badLines === 0 && (options.detach || runs.every((run) => run.state === "done")) ? 0 : 1;
  },
};

async function prepare(flags: Flags, options: SweepOptions): Promise<Plan> {
  const [family, plan, args] = [flags.text("family"), flags.text("plan"), flags.family()];
  const { retryRequests, sweepBudget, sweepRequest } = await import("../../app/runs/sweep.js");
  const bare = family === undefined && Object.keys(args).length === 0;
  if (plan !== undefined) {
    if (!bare) throw new InputError("--plan: cannot go with a family or its flags");
    return (await import("../../app/runs/plan.js")).preparePlan(plan, options);
  }
  if (family !== undefined) {
    const game = (await (await import("../../app/catalogue.js")).playedGames(options)).named(family);
    return { requests: [await sweepRequest(game, args, sweepBudget(options), options)], outputs: [] };
  }
  if (options.retry && bare) return { requests: await retryRequests(options), outputs: [] };
  throw new InputError("sweep needs a family, --plan FILE or --retry");
}

function describeWork({ title, unit, total, stored }: WorkCount): string {
  if (total === null) return harmless(`${title}: too many ${unit} to count`);
  const missing =
    stored === null ? "too many to look up" : `${count(stored)} stored, ${count(total - stored)} to do`;
  return harmless(`${title}: ${count(total)} ${total === 1 ? unit.slice(0, -1) : unit}; ${missing}`);
}
