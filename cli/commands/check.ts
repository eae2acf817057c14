import { existsSync, statSync } from "node:fs";
import type { Statement } from "../../app/proofs/check.js";
import { InputError } from "../../app/vocabulary.js";
import type { Command, ExitCode } from "../command.js";
import type { Flags } from "../flags.js";
import { GAME_FILE_OPTION, JSON_OPTION, text } from "../options.js";
import { harmless, type Terminal } from "../terminal.js";

export const command: Command = {
  usage: "check <file>",
  summary: "verify a certificate, or a folder or dataset of them, from the rules alone",
  options: {
    expect: text("what it has to prove, as a JSON line of solve or period"),
    ...GAME_FILE_OPTION,
    ...JSON_OPTION,
  },
  examples: [
    ["check cram.proof", "say what the file proves, or why it proves nothing"],
    [`check cram.proof --expect '{"family":"cram","grundy":2}'`, "and refuse a proof of anything else"],
  ],
  async run(flags: Flags, terminal: Terminal): Promise<ExitCode> {
    const { check, checkEach, describeChecked } = await import("../../app/proofs/check.js");
    const file = flags.required("file");
    const options = { ...flags.stored(terminal), expect: expectation(flags.text("expect")) };
    const isFolder = existsSync(file) && statSync(file).isDirectory();
    if (isFolder && options.expect !== undefined)
      throw new InputError("--expect: takes one certificate, not a folder");
    let exit: ExitCode = 0;
    for await (const result of isFolder ? checkEach(file, options) : [await check(file, options)]) {
      const words = describeChecked({ file, ...result });
      if (flags.toggle("json")) terminal.print(JSON.stringify(result));
      else if (result.valid) terminal.print(harmless(words));
      if (!result.valid) {
        terminal.log(words);
        exit = 1;
      }
    }
    return exit;
  },
};

function expectation(json: string | undefined): Partial<Statement> | undefined {
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch (error) {
    throw new InputError(`--expect: ${(error as Error).message}`);
  }
}
