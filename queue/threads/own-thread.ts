import type { HeldMembership, JobHandler, JobHost, JobTools } from "../handler.js";
import { CANCELLATION, failureOf, type Job, type Reply } from "../job.js";
import { CacheMeter } from "./cache-meter.js";
import type { Runner } from "./runner.js";
import { SuspensionWatch } from "./suspension.js";

/**
 * Runs jobs on the calling thread, which saves starting one. Nothing can end it by force or cap its heap,
 * so it is only for jobs that are known to work in short slices and to bound their own memory.
 */
export class OwnThread implements Runner {
  ended: Promise<unknown> | undefined;
  interrupted: boolean = false;
  private cancelled: boolean = false;

  constructor(
    private readonly handle: JobHandler,
    private readonly memoryBytes: number,
  ) {}

  async run(job: Job, host: JobHost): Promise<Reply> {
    const started = performance.now();
    const cache = new CacheMeter(host.cache);
    const suspension = new SuspensionWatch();
    let item = -1;
    let hasDeadline = false;
    let membership: HeldMembership | undefined;
    const tools: JobTools = {
      memoryBytes: this.memoryBytes,
      cache,
      cancelled: () => {
        this.interrupted ||= hasDeadline && suspension.look();
        return this.cancelled || this.interrupted;
      },
      workOn: (next, deadline) => {
        item = next;
        hasDeadline = Number.isFinite(deadline);
      },
      blob: (ref) => host.blob(ref),
      join: async (topic, solver, hear) => (membership = await host.join(topic, solver, hear)),
    };
    this.cancelled = false;
    this.interrupted = false;
    const outcome = await this.handle(job, tools).then(
      (result) => (this.cancelled || this.interrupted ? { failure: CANCELLATION } : { result }),
      (error) => ({ failure: failureOf(error, item) }),
    );
    membership?.leave();
    return { ...outcome, seconds: (performance.now() - started) / 1000, cache: cache.use };
  }

  cancel(): void {
    this.cancelled = true;
  }

  end(): Promise<unknown> {
    this.cancel();
    this.ended ??= Promise.resolve();
    return this.ended;
  }
}
