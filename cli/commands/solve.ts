import type { SolvedRow } from "../../app/positions/solve.js";
import { describeParams } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { JSON_OPTION, MISERE_OPTION, SOLVER_OPTIONS, text, toggle, WORK_OPTIONS } from "../options.js";
import { stream } from "../stream.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "solve <family>",
  summary: "print Grundy values now, storing nothing",
  takesFamily: true,
  options: {
    ...MISERE_OPTION,
    moves: toggle("add the winning moves"),
    ...JSON_OPTION,
    ...WORK_OPTIONS,
    ...SOLVER_OPTIONS,
    db: text("read the cache kept in this database"),
  },
  examples: [
    ["solve cram --rows 5 --cols 7", "one board"],
    ["solve chomp --shape 5,3,2 --moves", "with its winning moves"],
    ["solve octal --code .77 --n 0..20 --misere", "misère values, with each heap's genus"],
    ["solve graph --input graphs.g6 --json", "a line for each graph, in input order"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { solveEach } = await import("../../app/positions/solve.js");
    const format = flags.toggle("json") ? (row: SolvedRow): string => JSON.stringify(row) : asText;
    let code: ExitCode = 0;
    const print = (rows: readonly SolvedRow[]): unknown => {
      if (rows.some((row) => row.grundy === null)) code = 1;
      return stream(terminal, `${rows.map(format).join("\n")}\n`);
    };
    await solveEach(flags.required("family"), flags.family(), print, {
      ...flags.work(terminal),
      moves: flags.toggle("moves"),
    });
    return code;
  },
};

function asText(row: SolvedRow): string {
  const winner =
    row.outcome === null ? "" : row.outcome === "N" ? "N, first player wins" : "P, second player wins";
  const ruledOut = row.ruledOut?.length ? `not ${row.ruledOut.join(", ")}` : "";
  const genus = row.genus && `genus ${row.genus}`;
  const notes = [
    row.convention && "misère play",
    genus,
    row.status,
    row.reason && harmless(row.reason),
    ruledOut,
    winner,
  ]
    .filter(Boolean)
    .join("; ");
  const lines = [`${row.family} ${describeParams(row.params)}: ${row.grundy ?? "unknown"} (${notes})`];
  for (const move of row.moves ?? []) lines.push(`  wins: ${harmless(move.text)}`);
  if (row.movesComplete === false)
    lines.push(`  ${row.moves?.length ? "other " : ""}winning moves may exist`);
  else if (row.moves?.length === 0) lines.push("  no winning move");
  if (row.strategy !== undefined) lines.push(`  strategy: ${harmless(row.strategy.text)}`);
  return lines.join("\n");
}
