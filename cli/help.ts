import { createRequire } from "node:module";
import type { Argv } from "yargs";
import { givenGames } from "../app/catalogue.js";
import { nameOf, optionsOf, parserOf } from "./arguments.js";
import type { Command } from "./command.js";
import { completions } from "./completion.js";
import { familyHelp, GRAPH_OPTIONS } from "./options.js";

function describe(parser: Argv, command: Command): Argv {
  parser.usage(`nimber ${command.usage} [options]\n\n${command.summary}`).options(optionsOf(command));
  if (command.takesFamily) parser.options(GRAPH_OPTIONS).group(Object.keys(GRAPH_OPTIONS), "Graph input:");
  for (const [args, effect] of command.examples) parser.example(`nimber ${args}`, effect);
  return parser;
}

/** Answers --help, --version, `completion`, and a shell's requests for completions. */
export async function answerAbout(args: string[], commands: readonly Command[]): Promise<void> {
  const parser = parserOf(args)
    .scriptName("nimber")
    .usage("Exact Grundy values of impartial games.\n\nnimber <command> [options]")
    .version(createRequire(import.meta.url)("nimber/package.json").version)
    .alias("help", "h")
    .wrap(Math.min(120, process.stdout.columns || 120))
    .example("nimber solve cram --rows 5 --cols 7", "one value, now")
    .example("nimber sweep grid --rows 3 --cols 1..20", "a range of them, into nimber.db")
    .example("nimber table grid", "what is stored")
    .completion(
      "completion",
      "print a script that completes commands, families and flags in bash or zsh",
      () => completions(args.slice(args.indexOf("--get-yargs-completions") + 1), commands),
    );
  // A key pressed for completion must not run a file.
  const files = args.includes("--get-yargs-completions")
    ? []
    : args.filter((_, at) => args[at - 1] === "--game-file");
  const families = familyHelp((await givenGames({ gameFile: files })).games);
  if (!commands.some((command) => nameOf(command) === args[0])) parser.epilogue(families);
  for (const command of commands) {
    parser.command(command.usage, command.summary, (inner) =>
      command.takesFamily ? describe(inner, command).epilogue(families) : describe(inner, command),
    );
  }
  await parser.parseAsync();
}
