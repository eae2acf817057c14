import { join } from "node:path";
import { ROOT, tempFolder } from "./folders.js";
import { type Finished, type ProcessOptions, Running } from "./process.js";

export const MAIN = join(ROOT, "dist/bundle/nimber.cjs");

/** A string is split at spaces, with no quoting. */
type Args = string | readonly string[];

/** Starts the built command in the background; in an empty folder, unless `cwd` is given. */
export function startNimber(args: Args, options: ProcessOptions = {}): Running {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  return new Running(process.execPath, [MAIN, ...words], { ...options, cwd: options.cwd ?? tempFolder() });
}

/** Runs the built command to its end. */
export function nimber(args: Args, options?: ProcessOptions): Promise<Finished> {
  return startNimber(args, options).exited;
}

/** The stdout of a command that must exit with 0. */
export async function nimberOutput(args: Args, options?: ProcessOptions): Promise<string> {
  const { code, stdout, stderr } = await nimber(args, options);
  if (code !== 0) throw new Error(`nimber ${[args].flat().join(" ")} exited with ${code}:\n${stderr}`);
  return stdout;
}

export function jsonLines(text: string) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
