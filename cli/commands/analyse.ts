import type { AnalysedPosition } from "../../app/positions/analyse.js";
import { describeParams } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { JSON_OPTION, MISERE_OPTION, SOLVER_OPTIONS, text, WORK_OPTIONS } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

type Value = Pick<AnalysedPosition, "grundy" | "outcome" | "status" | "genus">;

const MOST_MOVES_OF_COMPONENT: number = 8;
const WIDEST_COLUMN: number = 48;

export const command: Command = {
  usage: "analyse <family>",
  summary: "explain one position: its components, and every move with the value that it leaves",
  takesFamily: true,
  options: {
    after: text("play this move first; may be repeated"),
    ...MISERE_OPTION,
    ...JSON_OPTION,
    ...WORK_OPTIONS,
    ...SOLVER_OPTIONS,
    "time-limit": text("for the whole analysis, such as 30s"),
    db: text("read the cache kept in this database"),
  },
  examples: [
    ["analyse cram --rows 3 --cols 6", "every move, and which of them win"],
    ["analyse cram --rows 3 --cols 6 --after 1,3-2,3", "the position one move on"],
    ["analyse octal --code .137 --heaps 5,7,9", "a sum of heaps"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { analyse } = await import("../../app/positions/analyse.js");
    const options = { ...flags.work(terminal), after: flags.list("after") };
    const row = await analyse(flags.required("family"), flags.family(), options);
    terminal.print(flags.toggle("json") ? JSON.stringify(row) : asLines(row).map(harmless).join("\n"));
    return row.complete ? 0 : 1;
  },
};

function valueText({ grundy, outcome, status, genus }: Value): string {
  if (genus !== undefined) return `${grundy} (genus ${genus})`;
  return grundy === null ? `unknown (${status}${outcome === "N" ? "; not 0" : ""})` : String(grundy);
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, Math.min(row[column].length, WIDEST_COLUMN)), 0);
  const widths = rows[0].map((_, column) => widthOf(column));
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at])).join("  ")}`.trimEnd());
}

function componentText({ moves, position }: AnalysedPosition["components"][number]): string {
  if (moves === undefined) return JSON.stringify(position);
  const more = moves.length - MOST_MOVES_OF_COMPONENT;
  return `${moves.slice(0, MOST_MOVES_OF_COMPONENT).join(" ")}${more > 0 ? ` and ${more} more moves` : ""}`;
}

function remark({ grundy, answer }: AnalysedPosition["options"][number], isLost: boolean): string {
  if (!isLost) return grundy === 0 ? "wins" : "";
  if (answer === undefined) return "ends the game, and so loses";
  return answer === null ? "answer unknown" : `answer ${answer.move}: ${answer.text}`;
}

function asLines(row: AnalysedPosition): string[] {
  const { after, options, components, outcome } = row;
  const name = [row.family, describeParams(row.params), after.length > 0 && `after ${after.join(" ")}`];
  const winner = outcome && (outcome === "N" ? "N, the player to move wins" : "P, the player to move loses");
  const notes = [row.convention && "misère play", row.genus && `genus ${row.genus}`, row.status, winner]
    .filter(Boolean)
    .join("; ");
  const lines = [`${name.filter(Boolean).join(" ")}: ${row.grundy ?? "unknown"} (${notes})`];
  if (after.length > 0 && row.position !== undefined) lines.push(`position: ${JSON.stringify(row.position)}`);
  if (components.length > 1) {
    const parts = components.map((part) => [valueText(part), componentText(part)]);
    lines.push(
      "",
      `${components.length} components${row.convention ? ", whose values do not add up in misère play" : ""}:`,
      ...aligned([["value", "component"], ...parts]),
    );
  }
  if (options.length === 0) return [...lines, "no move is left"];
  const moves = options.map((it) => [it.move, it.text, valueText(it), remark(it, outcome === "P")]);
  const count = `${options.length} move${options.length === 1 ? "" : "s"}`;
  const title = row.optionsComplete ? `${count}:` : `the first ${count}; there are more:`;
  return [...lines, "", title, ...aligned([["move", "", "leaves", ""], ...moves])];
}
