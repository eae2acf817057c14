import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { JSON_OPTION, text, toggle } from "../options.js";
import { describeStatement } from "../statement.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "certify <family>",
  summary: "write a proof of one value, or of a period, for nimber check",
  takesFamily: true,
  options: {
    out: text("the certificate file to write"),
    period: toggle("prove the period of a heap game or a chain"),
    limit: text("the most heaps or cells to compute (1048576, or 10000 for the slow ones)"),
    "time-limit": text("give up after this long, such as 10m"),
    memory: text("give up beyond this much, such as 1G"),
    ...JSON_OPTION,
  },
  examples: [
    ["certify cram --rows 5 --cols 6 --out cram.proof", "a strategy that proves the value"],
    ["certify tadpole --head 6 --period --out tadpole.proof", "a period, for every n"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { certify } = await import("../../app/proofs/certify.js");
    const out = flags.required("out");
    const made = await certify(flags.required("family"), flags.family(), {
      out,
      period: flags.toggle("period"),
      limit: flags.text("limit"),
      timeLimit: flags.text("time-limit"),
      memory: flags.text("memory"),
      ...flags.stored(terminal),
    });
    const summary = `${harmless(out)}: ${describeStatement(made)} (${count(made.bytes)} bytes)`;
    terminal.print(flags.toggle("json") ? JSON.stringify(made) : summary);
    return 0;
  },
};
