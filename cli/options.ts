import type { Options } from "yargs";
import { families, INPUT_FORMATS, SHORTCUTS } from "../app/vocabulary.js";

type OptionGroup = Readonly<Record<string, Options>>;

export function text(describe: string): Options {
  return { type: "string", requiresArg: true, describe };
}

export function toggle(describe: string): Options {
  return { type: "boolean", describe };
}

export const DB_OPTION: OptionGroup = { db: text("the SQLite file (nimber.db)") };
export const JSON_OPTION: OptionGroup = { json: toggle("print one JSON object a line") };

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
  ...JSON_OPTION,
  ...WORK_OPTIONS,
  "time-limit": SOLVER_OPTIONS["time-limit"],
};

export const GRAPH_OPTIONS: OptionGroup = {
  input: text("a file of graphs, or - for standard input"),
  order: text("every graph on this many vertices, up to isomorphism"),
  "input-format": text(INPUT_FORMATS.join(", ")),
  header: toggle("whether an edge list has a header row (--no-header)"),
  columns: text("the two columns that hold the ends, by name or by number from 1: A,B"),
  directed: toggle("read a b as an arc from a to b"),
  ground: text("the ground vertex in Hackenbush (0)"),
};

/** Help shows these by family, in `familyHelp`. */
export const PARAMETER_OPTIONS: OptionGroup = Object.fromEntries(
  families
    .flatMap((family) => family.forms.flat())
    .map(({ name }) => [name, { ...text(name), hidden: true }]),
);

export function familyHelp(): string {
  const lines = families.map((family) => {
    const forms = family.forms.map((form) =>
      form
        .map((it) => (it.kind === "integer" && it.default !== undefined ? `[--${it.name}]` : `--${it.name}`))
        .join(" "),
    );
    const input = ["--input|--order", ...(family.input?.options ?? []).map((name) => `[--${name}]`)].join(
      " ",
    );
    return `  ${family.name.padEnd(12)}${(family.input ? input : forms.join(" | ")).padEnd(30)}${family.summary}`;
  });
  return [
    "Families:",
    ...lines,
    "",
    "An integer takes a range: 7, 1..20, 2..40:2 or 3,5,8..12. --code takes a list, with ? for any digit.",
  ].join("\n");
}
