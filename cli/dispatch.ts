// Runs the command that the arguments name, and ends the process.
import { readdirSync } from "node:fs";
import { InputError } from "../app/vocabulary.js";
import type { Command } from "./command.js";
import { parse } from "./parse.js";
import { Terminal } from "./terminal.js";

/** Each file in ./commands is a command. Only the one that is asked for is loaded. The path also holds from the bundle. */
const COMMAND_NAMES: readonly string[] = readdirSync(new URL("../cli/commands", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.replace(/\.js$/, ""));

const ABOUT_FLAGS: readonly string[] = ["--help", "-h", "--version", "--get-yargs-completions"];

async function load(name: string): Promise<Command> {
  return (await import(`./commands/${name}.js`)).command;
}

async function main(args: string[], terminal: Terminal): Promise<number> {
  const [name, ...words] = args;
  if (name === "completion" || name === "help" || args.some((word) => ABOUT_FLAGS.includes(word))) {
    const { answerAbout } = await import("./help.js");
    await answerAbout(
      name === "help" ? [...words, "--help"] : args,
      await Promise.all(COMMAND_NAMES.map(load)),
    );
    return 0;
  }
  if (!COMMAND_NAMES.includes(name)) {
    const fault =
      name === undefined || name.startsWith("-")
        ? "name a command first"
        : `unknown command ${JSON.stringify(name)}`;
    throw new InputError(`${fault}; the commands are ${COMMAND_NAMES.join(", ")} (see nimber --help)`);
  }
  const command = await load(name);
  return command.run(parse(command, words), terminal);
}

const terminal: Terminal = new Terminal();
// A reader that has seen enough, such as head, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" && terminal.outlivesReader) return;
  if (error.code !== "EPIPE") terminal.log(`nimber: cannot write the output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});
process.stderr.on("error", () => {});

function report(error: Error): number {
  if (process.env.NIMBER_DEBUG) console.error(error);
  terminal.log(`nimber: ${error.message}`);
  return error instanceof InputError ? 2 : 1;
}

/** A connection that is still retrying, or an open standard input, must not keep a finished command alive. */
function exit(code: number): void {
  process.stderr.write("", () => process.stdout.write("", () => process.exit(code)));
}

// The bundle cannot await at its top level. Work that is left waiting for nothing must not pass for success.
process.once("beforeExit", () =>
  exit(report(new Error("the work was left waiting for something that cannot come"))),
);
void main(process.argv.slice(2), terminal).catch(report).then(exit);
