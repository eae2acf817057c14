import type { JobTools } from "../queue/handler.js";
import type { Job, JobKind } from "../queue/job.js";

interface HandlerModule {
  handle(payload: never, tools: JobTools): Promise<unknown>;
}

/** A thread loads only the handlers that it is asked for. */
const HANDLERS: Readonly<Record<JobKind, () => Promise<HandlerModule>>> = {
  positions: () => import("./handlers/positions.js"),
  "sub-positions": () => import("./handlers/sub-positions.js"),
  sequence: () => import("./handlers/sequence.js"),
  claim: () => import("./handlers/claim.js"),
  analysis: () => import("./handlers/analysis.js"),
};

/** The one job code behind both back ends. */
export async function handleJob(job: Job, tools: JobTools): Promise<unknown> {
  return (await HANDLERS[job.kind]()).handle(job.payload as never, tools);
}
