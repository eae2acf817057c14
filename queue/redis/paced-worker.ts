import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Worker } from "bullmq";

/** BullMQ asks again at once for a job that Redis would not give it, as when Redis is full, and so burns a core. */
export class PacedWorker extends Worker {
  protected override async moveToActive(token: string, name?: string): Promise<Job> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(this.opts.runRetryDelay);
      throw error;
    }
  }
}
