import { SOLVER_VERSION } from "../../games/solvers/context.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import { JOB_SCHEMA_VERSION } from "../job.js";
import type { Heartbeat } from "./heartbeats.js";

/** A coordinator's view of the workers. It tells of each one that comes or goes. */
export class Roster {
  workers: number = 0;
  threads: number = 0;
  private known: Map<string, Heartbeat> = new Map();
  private saidEmpty: boolean = false;

  constructor(
    private readonly address: string,
    private readonly log: (line: string) => void,
    private readonly onWorker?: (worker: WorkerIdentity) => void,
  ) {}

  update(online: readonly Heartbeat[], hasWork: boolean): void {
    const now = new Map(online.map((worker) => [worker.token, worker]));
    for (const worker of online.filter(({ token }) => !this.known.has(token))) {
      if (matches(worker))
        this.onWorker?.({ name: worker.name, host: worker.host, solverVersion: worker.solver });
      this.log(
        matches(worker)
          ? `worker ${worker.name} is online with ${worker.threads} thread${worker.threads > 1 ? "s" : ""}`
          : `worker ${worker.name} runs another version (schema ${worker.schema}, solver ${worker.solver}) and will refuse these jobs`,
      );
    }
    for (const [token, { name }] of this.known) if (!now.has(token)) this.log(`worker ${name} is gone`);
    this.known = now;
    this.workers = online.filter(matches).length;
    this.threads = online.filter(matches).reduce((sum, worker) => sum + worker.threads, 0);

    const idle = hasWork && this.threads === 0;
    if (idle && !this.saidEmpty)
      this.log(`no worker on ${this.address}; waiting (start one with: nimber worker --redis URL)`);
    this.saidEmpty = idle;
  }
}

function matches(worker: Heartbeat): boolean {
  return worker.schema === JOB_SCHEMA_VERSION && worker.solver === SOLVER_VERSION;
}
