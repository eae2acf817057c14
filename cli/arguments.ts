import yargs, { type Argv, type Options } from "yargs";
import { InputError } from "../app/vocabulary.js";
import type { Command } from "./command.js";
import { Flags } from "./flags.js";
import { COMMON_OPTIONS, GAME_FILE_OPTION, GRAPH_OPTIONS } from "./options.js";

export function nameOf(command: Command): string {
  return command.usage.split(" ")[0];
}

/** A command's own flags. Where it takes a family, any other is that family's, which checks it. */
export function optionsOf(command: Command): Record<string, Options> {
  const listed = { ...command.options, ...(command.takesFamily && GAME_FILE_OPTION) };
  const unlisted = Object.entries(COMMON_OPTIONS).filter(([name]) => !(name in listed));
  return {
    ...listed,
    ...Object.fromEntries(unlisted.map(([name, option]) => [name, { ...option, hidden: true }])),
  };
}

/** It leaves every value as text: the code .070 is not the number 0.07. */
export function parserOf(words: readonly string[]): Argv {
  return yargs([...words])
    .locale("en")
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "short-option-groups": false,
      "strip-aliased": true,
    })
    .exitProcess(false);
}

/** Reads the words after the command's name. As a default command: yargs lays out the help of any other at each run. */
export function parse(command: Command, words: readonly string[]): Flags {
  const name = nameOf(command);
  const own = optionsOf(command);
  const options = { ...own, ...(command.takesFamily && GRAPH_OPTIONS) };
  // yargs reads --directed=yes as false, which would pass in silence.
  const valued = words.find(
    (word) => options[/^--([\w-]+)=(?!true$|false$)/.exec(word)?.[1] ?? ""]?.type === "boolean",
  );
  const { _, $0, ...values } = parserOf(words)
    .command(command.usage.replace(name, "$$0"), false, (inner) => inner.strict(!command.takesFamily))
    .options(options)
    .check(({ _: [stray] }) => stray === undefined || `unexpected ${JSON.stringify(stray)}`)
    .check(() => valued === undefined || `${valued}: this flag takes no value`)
    .updateStrings({
      "Not enough arguments following: %s": "--%s: needs a value",
    })
    .fail((message, error) => {
      const why = message.startsWith("Not enough non-option")
        ? command.usage.replace(" ", " needs ")
        : message;
      throw error instanceof InputError ? error : new InputError(`${why} (see nimber ${name} --help)`);
    })
    .parseSync();
  return new Flags(values, [...Object.keys(own), "family"]);
}
