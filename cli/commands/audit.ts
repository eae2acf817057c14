import type { Disagreement } from "../../app/maintenance/audit.js";
import { describeParams } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, GAME_FILE_OPTION, JSON_OPTION, SOLVER_OPTIONS, text, WORK_OPTIONS } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "audit",
  summary: "recompute a sample of stored values, relabelled and with the cache off",
  options: {
    sample: text("how many positions, and as many values of sequences (100)"),
    seed: text("repeat an earlier audit"),
    ...DB_OPTION,
    ...GAME_FILE_OPTION,
    ...JSON_OPTION,
    threads: WORK_OPTIONS.threads,
    memory: WORK_OPTIONS.memory,
    "time-limit": SOLVER_OPTIONS["time-limit"],
    without: SOLVER_OPTIONS.without,
  },
  examples: [["audit --sample 1000 --time-limit 1m", "before you publish"]],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { audit } = await import("../../app/maintenance/audit.js");
    const result = await audit({
      ...flags.settings(terminal),
      sample: flags.text("sample"),
      seed: flags.text("seed"),
    });
    const { seed, checked, disagreements, unchecked } = result;
    const lines = [
      ...disagreements.map(
        ({ stored, recomputed, worker, solverVersion, ...position }) =>
          `DISAGREES: ${nameOf(position)} is stored as ${stored} but recomputes to ${recomputed}; from ${worker === null ? "an unknown worker" : `worker ${worker}, solver ${solverVersion}`}`,
      ),
      ...unchecked.map(({ status, ...position }) => `not checked: ${nameOf(position)} (${status})`),
      `${count(checked)} recomputed, ${count(disagreements.length)} disagree, ${count(unchecked.length)} not checked (seed ${seed})`,
    ];
    terminal.print(flags.toggle("json") ? JSON.stringify(result) : lines.map(harmless).join("\n"));
    return disagreements.length + unchecked.length > 0 ? 1 : 0;
  },
};

function nameOf({
  family,
  params,
  convention,
}: Pick<Disagreement, "family" | "params" | "convention">): string {
  return `${family} ${describeParams(params)}${convention ? ", in misère play," : ""}`;
}
