import { parseArgs } from "node:util";
import { headStart } from "../app/head-start.js";

/** Starts the thread that these arguments will want, unless they name a Redis. */
export function startThreadFor(args: string[]): void {
  const { values } = parseArgs({
    args,
    strict: false,
    options: { threads: { type: "string" }, memory: { type: "string" } },
  });
  if (!values.redis) headStart({ threads: values.threads?.toString(), memory: values.memory?.toString() });
}
