import { InputError } from "../games/input-error.js";
import { startSpareThread } from "../queue/threads/spare.js";
import { poolOptions } from "../worker/pool-options.js";
import { resourcesOf, type WorkOptions } from "./options.js";

/** Starts the first thread of work that will be given these options. Bad ones are left for that work to refuse. */
export function headStart(options: Pick<WorkOptions, "threads" | "memory">): void {
  try {
    const { entry, threadBytes } = poolOptions(resourcesOf(options));
    startSpareThread(entry, threadBytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
