import type { ComparedRow, Comparison } from "../../app/results/compare.js";
import { describeParams } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import { count } from "../figures.js";
import type { Flags } from "../flags.js";
import { DB_OPTION, JSON_OPTION, MISERE_OPTION, text } from "../options.js";
import { stream } from "../stream.js";
import type { Terminal } from "../terminal.js";

const LABELS: readonly (readonly [Comparison, string])[] = [
  ["agrees", "agree"],
  ["differs", "differ"],
  ["new", "new (only in the store)"],
  ["unchecked", "unchecked (only in the file)"],
];

export const command: Command = {
  usage: "compare <family> <file>",
  summary: "check the store against someone else's b-file, CSV or grid",
  takesFamily: true,
  options: {
    ...MISERE_OPTION,
    shift: text("add this to the b-file's index, where it is numbered differently"),
    ...JSON_OPTION,
    ...DB_OPTION,
  },
  examples: [
    ["compare path b002187.txt", "an OEIS b-file"],
    ["compare cram --rows 3 strips.txt", "flags fix what the file leaves out"],
    ["compare cram theirs.csv --json", "columns rows, cols and grundy; a line for each position"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { compare } = await import("../../app/results/compare.js");
    const format = flags.toggle("json")
      ? (row: ComparedRow): string => `${JSON.stringify(row)}\n`
      : difference;
    const totals = await compare(flags.required("family"), flags.family(), flags.required("file"), {
      ...flags.stored(terminal),
      shift: flags.text("shift"),
      note: (line) => terminal.log(line),
      onRows: (rows) => stream(terminal, rows.map(format).join("")),
    });
    for (const [result, label] of flags.toggle("json") ? [] : LABELS) {
      const { count: total, positions } = totals[result];
      terminal.print(`${count(total)} ${label}${positions && `: ${positions}`}`);
    }
    if (totals.agrees.count + totals.differs.count === 0) terminal.log("no position has a value in both");
    return totals.differs.count > 0 ? 1 : 0;
  },
};

function difference({ result, family, params, ours, theirs, line }: ComparedRow): string {
  if (result !== "differs") return "";
  const stored = ours === null ? "the store has ruled that out" : `the store has ${ours}`;
  return `${family} ${describeParams(params)}: line ${line} has ${theirs}, ${stored}\n`;
}
