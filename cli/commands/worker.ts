import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { CLAIM_FILE_OPTION, GAME_FILE_OPTION, text, WORK_OPTIONS } from "../options.js";
import type { Terminal } from "../terminal.js";

export const command: Command = {
  usage: "worker",
  summary: "solve jobs from Redis until stopped",
  options: {
    ...WORK_OPTIONS,
    ...GAME_FILE_OPTION,
    ...CLAIM_FILE_OPTION,
    name: text("what the store records as the source of its values (host-pid)"),
    lock: text("how long its jobs wait for it if it falls silent (10s)"),
  },
  examples: [["worker --redis redis://host --threads 8 --memory 16G", "lend this machine to a cluster"]],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { worker } = await import("../../app/runs/worker.js");
    await worker({
      ...flags.work(terminal),
      name: flags.text("name"),
      lock: flags.text("lock"),
      claimFiles: flags.list("claim-file"),
    });
    return 0;
  },
};
