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

/** Reads the words after the command's name. yargs's own commands would lay out their help at each run, and miss what follows `--`. */
export function parse(command: Command, words: readonly string[]): Flags {
  const [name, ...slots] = command.usage.split(" ");
  const refuse = (why: string): never => {
    throw new InputError(`${why} (see nimber ${name} --help)`);
  };
  const own = optionsOf(command);
  const options = { ...own, ...(command.takesFamily && GRAPH_OPTIONS) };
  const {
    _: given,
    $0,
    ...values
  } = parserOf(words)
    .help(false)
    .version(false)
    .options(options)
    .strictOptions(!command.takesFamily)
    .updateStrings({ "Not enough arguments following: %s": "--%s: needs a value" })
    .fail(refuse)
    .parseSync();
  // yargs reads --directed=yes as false, which would pass in silence.
  const valued = words.find(
    (word) => options[/^--([\w-]+)=(?!true$|false$)/.exec(word)?.[1] ?? ""]?.type === "boolean",
  );
  if (valued !== undefined) refuse(`${valued}: this flag takes no value`);

  const positionals = slots.map((slot): [string, unknown] => {
    if (slot.startsWith("<") && given.length === 0) refuse(`${name} needs ${slot}`);
    return [slot.replace(/\W/g, ""), slot.includes("..") ? given.splice(0) : given.shift()];
  });
  if (given.length > 0) refuse(`unexpected ${JSON.stringify(given[0])}`);
  const [ours, theirs] = [true, false].map((isOwn) =>
    Object.entries(values).filter(([flag]) => Object.hasOwn(own, flag) === isOwn),
  );
  return new Flags(Object.fromEntries([...ours, ...positionals]), Object.fromEntries(theirs));
}
