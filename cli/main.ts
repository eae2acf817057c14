#!/usr/bin/env node
import { parseArgs } from "node:util";
import { headStart } from "../app/head-start.js";

const SOLVING_COMMANDS: readonly string[] = ["solve", "sweep", "period", "verify"];

// A solver thread takes as long to start as the rest of the command takes to load, so the two overlap.
// This is only a glance at the flags: they are read and checked in earnest later.
const args: string[] = process.argv.slice(2);
const { values } = parseArgs({
  args,
  strict: false,
  options: { threads: { type: "string" }, memory: { type: "string" } },
});
if (SOLVING_COMMANDS.includes(args[0]) && !values.redis && !process.env.NIMBER_REDIS_URL)
  headStart({ threads: values.threads?.toString(), memory: values.memory?.toString() });

void import("./dispatch.js");
