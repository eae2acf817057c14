#!/usr/bin/env node
// A solver thread takes as long to start as the rest of the command takes to load, so the two overlap.
// This is only a glance at the arguments: they are read and checked in earnest later.
const THREADED_COMMANDS: readonly string[] = ["sweep", "period", "verify"];
/** `solve` may need no thread for one position. */
const MANY_POSITIONS: RegExp = /\.\.|^--input/;

async function start(args: string[]): Promise<void> {
  const wantsThread =
    THREADED_COMMANDS.includes(args[0]) ||
    (args[0] === "solve" && args.some((arg) => MANY_POSITIONS.test(arg)));
  if (wantsThread && !process.env.NIMBER_REDIS_URL) (await import("./glance.js")).startThreadFor(args);
  await import("./dispatch.js");
}

void start(process.argv.slice(2));
