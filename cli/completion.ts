import { families, flagsOf } from "../app/vocabulary.js";
import { nameOf } from "./arguments.js";
import type { Command } from "./command.js";

/** What may stand at the last of the words typed so far, the first of which is the program's name. */
export function completions(words: readonly string[], commands: readonly Command[]): string[] {
  const typed = words.slice(1, -1);
  const command = commands.find((it) => nameOf(it) === typed[0]);
  if (command === undefined) return commands.map(nameOf);

  const family = families.find(({ name }) => typed.includes(name));
  if (!words.at(-1)?.startsWith("-")) {
    // Where nothing is offered, the shell offers file names.
    return command.takesFamily && typed.length === 1 ? families.map(({ name }) => name) : [];
  }
  const flags = [
    ...(command.takesFamily && family ? flagsOf(family) : []),
    ...Object.keys(command.options),
    ...(command.takesFamily ? ["game-file"] : []),
    "help",
  ];
  return flags.map((flag) => `--${flag}`);
}
