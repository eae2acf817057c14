import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { JSON_OPTION, MISERE_OPTION, text, toggle } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "certify <family>",
  summary: "write proofs of values or periods, for nimber check",
  takesFamily: true,
  options: {
    out: text("the file to write, or for several positions the folder"),
    period: toggle("prove the period of a heap game or a chain"),
    limit: text("the most heaps or cells to compute (1048576, or 10000 for the slow ones)"),
    "time-limit": text("give a position up after this long, such as 10m"),
    memory: text("give up beyond this much, such as 1G"),
    ...MISERE_OPTION,
    ...JSON_OPTION,
  },
  examples: [
    ["certify cram --rows 5 --cols 6 --out cram.proof", "a strategy that proves the value"],
    ["certify cram --rows 3 --cols 1..12 --out proofs", "a file for each board"],
    ["certify tadpole --head 6 --period --out tadpole.proof", "a period, for every n"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { certifyEach, describePosition, describeStatement } = await import("../../app/proofs/certify.js");
    const out = flags.required("out");
    const results = certifyEach(flags.required("family"), flags.family(), {
      out,
      period: flags.toggle("period"),
      limit: flags.text("limit"),
      timeLimit: flags.text("time-limit"),
      memory: flags.text("memory"),
      ...flags.stored(terminal),
    });
    let exit: ExitCode = 0;
    for await (const result of results) {
      if (flags.toggle("json")) terminal.print(JSON.stringify(result));
      else if ("bytes" in result)
        terminal.print(
          harmless(`${result.file ?? out}: ${describeStatement(result)} (${count(result.bytes)} bytes)`),
        );
      if ("reason" in result) {
        terminal.log(`${describePosition(result)}: no certificate: ${result.reason}`);
        exit = 1;
      }
    }
    return exit;
  },
};
