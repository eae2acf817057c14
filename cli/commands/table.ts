import type { TableFormat } from "../../app/results/table.js";
import { InputError } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, MISERE_OPTION, text, toggle } from "../options.js";
import { stream } from "../stream.js";
import type { Terminal } from "../terminal.js";

export const command: Command = {
  usage: "table <family>",
  summary: "print stored values in parameter order",
  takesFamily: true,
  options: {
    ...MISERE_OPTION,
    format: text("text (a grid for two parameters), csv, jsonl, bfile or latex"),
    where: text("keep the rows that meet a condition, such as grundy=0; may be repeated"),
    summary: toggle("for graphs: count each value by order, and show its smallest graph"),
    json: toggle("the same as --format jsonl"),
    ...DB_OPTION,
  },
  examples: [
    ["table cram", "all that is stored, as a grid"],
    ["table grid --rows 3 --format bfile", "a sequence for the OEIS"],
    ["table wythoff --where grundy=0 --format csv", "the second player's wins"],
    ["table graph --summary", "how often each value occurs"],
    ["table graph --input graphs.g6", "your graphs, as given and in order"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { writeTable } = await import("../../app/results/table.js");
    const json = flags.toggle("json");
    const format = flags.text("format") ?? (json ? "jsonl" : "text");
    if (json && format !== "jsonl") throw new InputError(`--json: cannot go with --format ${format}`);
    await writeTable(flags.required("family"), flags.family(), (piece) => stream(terminal, piece), {
      ...flags.stored(terminal),
      format: format as TableFormat,
      where: flags.list("where"),
      summary: flags.toggle("summary"),
    });
    return 0;
  },
};
