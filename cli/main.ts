// Runs the command that the arguments name, and ends the process.
import { InputError } from "../app/vocabulary.js";
import { nameOf, parse } from "./arguments.js";
import { COMMANDS } from "./commands/index.js";
import { Terminal } from "./terminal.js";

const ABOUT_FLAGS: readonly string[] = ["--help", "-h", "--version", "--get-yargs-completions"];

async function main(args: string[], terminal: Terminal): Promise<number> {
  const [name, ...words] = args;
  if (name === "completion" || name === "help" || args.some((word) => ABOUT_FLAGS.includes(word))) {
    await (await import("./help.js")).answerAbout(name === "help" ? [...words, "--help"] : args, COMMANDS);
    return 0;
  }
  const command = COMMANDS.find((each) => nameOf(each) === name);
  if (command !== undefined) return command.run(parse(command, words), terminal);
  const fault =
    name === undefined || name.startsWith("-")
      ? "name a command first"
      : `unknown command ${JSON.stringify(name)}`;
  throw new InputError(`${fault}; the commands are ${COMMANDS.map(nameOf).join(", ")} (see nimber --help)`);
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
