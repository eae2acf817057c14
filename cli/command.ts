import type { Options } from "yargs";
import type { Flags } from "./flags.js";
import type { Terminal } from "./terminal.js";

/** 0: done. 1: something is unsolved, failed or did not check. Throw InputError for 2: bad usage or input. */
export type ExitCode = 0 | 1;

/** What each file in cli/commands exports as `command`. It imports its `app` function inside `run`, to start fast. */
export interface Command {
  /** In yargs's syntax, such as "solve <family>". */
  readonly usage: string;
  readonly summary: string;
  /** Each is the arguments and what they do. */
  readonly examples: readonly (readonly [string, string])[];
  /** Whether it takes a family's flags. */
  readonly takesFamily?: boolean;
  /** Numbers are taken as strings: yargs rounds large ones and lets NaN through. */
  readonly options: Readonly<Record<string, Options>>;
  run(flags: Flags, terminal: Terminal): Promise<ExitCode>;
}
