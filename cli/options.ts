import type { Options } from "yargs";
import { type Game, GRAPH_CLASSES, INPUT_FORMATS, SHORTCUTS } from "../app/vocabulary.js";

type OptionGroup = Readonly<Record<string, Options>>;

export function text(describe: string): Options {
  return { type: "string", nargs: 1, describe };
}

export function toggle(describe: string): Options {
  return { type: "boolean", describe };
}

export const DB_OPTION: OptionGroup = { db: text("the SQLite file (nimber.db)") };
export const JSON_OPTION: OptionGroup = { json: toggle("print one JSON object a line") };

export const MISERE_OPTION: OptionGroup = { misere: toggle("misère play: whoever cannot move wins") };

export const GAME_FILE_OPTION: OptionGroup = {
  "game-file": text("a module that exports games of your own; may be repeated"),
};

export const CLAIM_FILE_OPTION: OptionGroup = {
  "claim-file": text("a module that exports claims of your own; may be repeated"),
};

export const WORK_OPTIONS: OptionGroup = {
  redis: text("work through this Redis (or set NIMBER_REDIS_URL)"),
  threads: text("solver threads (all cores)"),
  memory: text("for the whole process, such as 2G (half of the machine's)"),
};

export const SOLVER_OPTIONS: OptionGroup = {
  "time-limit": text("per position, such as 30s"),
  cache: toggle("--no-cache turns the shared cache off"),
  without: text(`reductions to switch off: ${SHORTCUTS.join(",")}`),
};

/** Every command takes these, so that a script can pass the same ones to all. Help lists only those it uses. */
export const COMMON_OPTIONS: OptionGroup = {
  ...DB_OPTION,
  ...GAME_FILE_OPTION,
  ...JSON_OPTION,
  ...WORK_OPTIONS,
  "time-limit": SOLVER_OPTIONS["time-limit"],
};

export const GRAPH_OPTIONS: OptionGroup = {
  input: text("a file of graphs, or - for standard input"),
  order: text("every graph on this many vertices, up to isomorphism"),
  only: text(`with --order, only ${GRAPH_CLASSES.join(", ")}`),
  "input-format": text(INPUT_FORMATS.join(", ")),
  header: toggle("whether an edge list has a header row (--no-header)"),
  columns: text("the two columns that hold the ends, by name or by number from 1: A,B"),
  directed: toggle("read a b as an arc from a to b"),
  ground: text("the ground vertex in Hackenbush (0)"),
};

/** Forms that differ only in a last parameter are shown as one. */
function flagsHelp({ forms, input }: Game): string {
  if (input) return ["--input|--order", ...input.options.map((name) => `[--${name}]`)].join(" ");
  const lines = forms.map((form) =>
    form
      .map((it) => (it.kind === "integer" && it.default !== undefined ? `[--${it.name}]` : `--${it.name}`))
      .join(" "),
  );
  return lines.join(" | ").replace(/([^|]+) \| ?\1 (--[\w-]+)/g, "$1 [$2]");
}

export function familyHelp(games: readonly Game[]): string {
  return [
    "Families:",
    ...games.map((game) => `  ${game.name.padEnd(11)} ${flagsHelp(game).padEnd(29)} ${game.summary}`),
    "",
    "An integer takes a range: 7, 1..20, 2..40:2 or 3,5,8..12. --code takes a list, with ? for any digit.",
  ].join("\n");
}
