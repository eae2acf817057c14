import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, text } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "report",
  summary: "write a static site with the store's tables, periods, verdicts and runs",
  options: { out: text("the folder to write"), ...DB_OPTION, ...JSON_OPTION },
  examples: [["report --out report", "then open report/index.html"]],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { report } = await import("../../app/results/report.js");
    const written = await report({ out: flags.required("out"), ...flags.stored(terminal) });
    terminal.print(flags.toggle("json") ? JSON.stringify(written) : harmless(written.index));
    return 0;
  },
};
