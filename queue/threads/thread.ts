import { Worker } from "node:worker_threads";
import type { SearchTable } from "../../games/solvers/graph-kernels.js";
import type { JobHost } from "../handler.js";
import { apartOf, type Failure, type Job, type Reply } from "../job.js";
import type { UserFiles } from "../user-files/games.js";
import {
  CANCELLED,
  CONTROL_SLOTS,
  DEADLINE,
  type FromThread,
  ITEM,
  SILENT_WATCHES,
  type ThreadData,
  type ToThread,
} from "./messages.js";
import { FactTraffic, type Scope } from "./shared-table.js";
import { SuspensionWatch } from "./suspension.js";

const WATCH_MS: number = 100;
const OVERRUN_GRACE_MS: number = 600;
const CANCEL_GRACE_MS: number = 1000;
const STALL_SECONDS: number = 20;
const MIB: number = 2 ** 20;

interface Current {
  readonly host: JobHost;
  readonly started: number;
  readonly facts: FactTraffic;
  readonly watch: NodeJS.Timeout;
  readonly suspension: SuspensionWatch;
  cancelledAt: number;
  resolve(reply: Reply): void;
}

/** One thread, seen from outside. It runs a job at a time, and any failure ends it, since its own tables are then suspect. */
export class SolverThread {
  /** Set once it can take no more jobs. */
  ended: Promise<unknown> | undefined;
  /** The last job was cancelled because the process was suspended under its time limit, and must run again. */
  interrupted: boolean = false;
  private readonly worker: Worker;
  private readonly control: Float64Array = new Float64Array(new SharedArrayBuffer(8 * CONTROL_SLOTS));
  private current: Current | undefined;

  constructor(
    entry: URL | string,
    memoryBytes: number,
    readonly table: SearchTable,
    files: UserFiles = { games: [], claims: [] },
  ) {
    const workerData: ThreadData = { control: this.control, memoryBytes, table, files };
    this.worker = new Worker(entry, {
      workerData,
      // --input-type belongs to a script given as text; a thread started from a file rejects it.
      execArgv: process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined,
      resourceLimits: {
        maxOldGenerationSizeMb: Math.max(256, Math.round(memoryBytes / MIB)),
        maxYoungGenerationSizeMb: memoryBytes < 512 * MIB ? 8 : 32,
        stackSizeMb: 16,
      },
    });
    this.worker.on("message", (message: FromThread) => this.receive(message));
    this.worker.on("error", (error: NodeJS.ErrnoException) =>
      this.fail(
        error?.code === "ERR_WORKER_OUT_OF_MEMORY" ? "memory-limit" : "crashed",
        String(error?.message),
      ),
    );
    this.worker.on("exit", (code) => this.fail("crashed", `the solver's thread exited with code ${code}`));
  }

  /** Never rejects: a failure is a reply too. */
  run(job: Job, host: JobHost, scope: Scope): Promise<Reply> {
    this.interrupted = false;
    this.control[CANCELLED] = 0;
    this.control[ITEM] = -1;
    this.control[SILENT_WATCHES] = -1;
    this.control[DEADLINE] = Number.POSITIVE_INFINITY;
    return new Promise((resolve) => {
      this.current = {
        host,
        resolve,
        started: performance.now(),
        facts: new FactTraffic(scope, host.facts, apartOf(job) !== undefined),
        watch: setInterval(() => this.watch(), WATCH_MS),
        cancelledAt: Number.POSITIVE_INFINITY,
        suspension: new SuspensionWatch(),
      };
      this.send({ type: "job", job, scope: scope.number, fed: scope.fed, leastCost: host.facts?.leastCost });
    });
  }

  cancel(): void {
    this.control[CANCELLED] = 1;
    if (this.current !== undefined) this.current.cancelledAt = Date.now();
  }

  end(): Promise<unknown> {
    this.fail("cancelled", "the worker is stopping");
    return this.ended as Promise<unknown>;
  }

  private send(message: ToThread): void {
    this.worker.postMessage(message);
  }

  private noticeSuspension(current: Current): void {
    if (!current.suspension.look() || this.control[DEADLINE] === Number.POSITIVE_INFINITY) return;
    this.interrupted = true;
    this.cancel();
  }

  private watch(): void {
    this.noticeSuspension(this.current as Current);
    const now = Date.now();
    if (now > (this.current as Current).cancelledAt + CANCEL_GRACE_MS) this.fail("cancelled", "cancelled");
    else if (!this.interrupted && now > this.control[DEADLINE] + OVERRUN_GRACE_MS)
      this.fail("time-limit", "stopped at its time limit");
    // Watches are counted, and not seconds, since those go on while the process is suspended.
    else if (
      this.control[SILENT_WATCHES] >= 0 &&
      ++this.control[SILENT_WATCHES] > (1000 * STALL_SECONDS) / WATCH_MS
    )
      this.fail("stalled", `its rules have not returned for ${STALL_SECONDS} seconds; do they end?`);
  }

  private receive(message: FromThread): void {
    if (this.current === undefined) return;
    this.noticeSuspension(this.current);
    if (message.type === "call") {
      this.call(message, this.current).then(
        (value) => message.call > 0 && this.send({ type: "answer", call: message.call, value }),
        (error: Error) => this.send({ type: "answer", call: message.call, error: error.message }),
      );
    } else if (message.failure !== undefined) this.fail(message.failure.reason, message.failure.message);
    else if (this.control[CANCELLED] !== 0) this.finish({ failure: this.failure("cancelled", "cancelled") });
    else this.finish({ result: message.result }, message.seconds);
  }

  private async call({ method, args }: FromThread & { type: "call" }, current: Current): Promise<unknown> {
    if (method === "blob") return current.host.blob(args[0] as string);
    return method === "readFacts" ? current.facts.read() : current.facts.write(args[0] as Uint8Array);
  }

  private failure(reason: Failure["reason"], message: string): Failure {
    return { reason, message, at: this.control[ITEM] < 0 ? null : this.control[ITEM] };
  }

  private fail(reason: Failure["reason"], message: string): void {
    this.ended ??= this.worker.terminate();
    this.finish({ failure: this.failure(reason, message) });
  }

  private finish(outcome: Pick<Reply, "result" | "failure">, seconds?: number): void {
    const current = this.current;
    if (current === undefined) return;
    this.current = undefined;
    clearInterval(current.watch);
    const spent = seconds ?? (performance.now() - current.started) / 1000;
    void current.facts.finish().then((cache) => current.resolve({ ...outcome, seconds: spent, cache }));
  }
}
