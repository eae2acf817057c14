import type { Run } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { CLAIM_FILE_OPTION, DB_OPTION, GAME_FILE_OPTION, toggle, WORK_OPTIONS } from "../options.js";
import { summaryOf } from "../run-summary.js";
import type { Terminal } from "../terminal.js";

export const command: Command = {
  usage: "collect",
  summary: "drive the store's unfinished runs and write their results, until stopped",
  options: {
    ...DB_OPTION,
    once: toggle("end when no run is unfinished"),
    ...WORK_OPTIONS,
    ...GAME_FILE_OPTION,
    ...CLAIM_FILE_OPTION,
  },
  examples: [
    ["collect --redis redis://host", "stay up, for runs recorded with sweep --detach"],
    ["collect --once", "finish what is unfinished, on this machine's threads"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { collect } = await import("../../app/runs/collect.js");
    const once = flags.toggle("once");
    let allDone = true;
    const onRunEnd = (run: Run): void => {
      allDone &&= run.state === "done";
      terminal.log(summaryOf(run));
    };
    terminal.plain = true;
    const work = flags.work(terminal);
    await collect({ ...work, once, onRunEnd, claimFiles: flags.list("claim-file") });
    return once && (!allDone || work.signal?.aborted) ? 1 : 0;
  },
};
