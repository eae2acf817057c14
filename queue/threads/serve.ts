import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { FactLog } from "../../games/solvers/context.js";
import type { JobHandler, JobTools } from "../handler.js";
import { failureOf } from "../job.js";
import {
  CANCELLED,
  DEADLINE,
  type FromThread,
  type HostMethod,
  ITEM,
  SILENT_WATCHES,
  type ThreadData,
  type ToThread,
} from "./messages.js";

interface OpenCall {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The inside of a pool's thread: runs each job that arrives with `handle`. */
export function serve(handle: JobHandler): void {
  const port = parentPort as MessagePort;
  const { control, memoryBytes, files, table } = workerData as ThreadData;
  const calls = new Map<number, OpenCall>();
  let lastCall = 0;

  const send = (message: FromThread): void => port.postMessage(message);
  const post = (method: HostMethod, ...args: unknown[]): void =>
    send({ type: "call", call: 0, method, args });
  const ask = <Value>(method: HostMethod, ...args: unknown[]): Promise<Value> =>
    new Promise((resolve, reject) => {
      calls.set(++lastCall, { resolve, reject } as OpenCall);
      send({ type: "call", call: lastCall, method, args });
    });

  const tools: Omit<JobTools, "cache"> = {
    memoryBytes,
    files,
    cancelled(): boolean {
      if (control[SILENT_WATCHES] > 0) control[SILENT_WATCHES] = 0;
      return control[CANCELLED] !== 0;
    },
    watchForStall(): void {
      control[SILENT_WATCHES] = 0;
    },
    workOn(item: number, deadline: number = Number.POSITIVE_INFINITY): void {
      control[DEADLINE] = deadline;
      control[ITEM] = item;
    },
    blob: (ref) => ask("blob", ref),
  };

  async function run({ job, scope, fed, leastCost }: ToThread & { type: "job" }): Promise<void> {
    const log: FactLog | undefined =
      leastCost === undefined
        ? undefined
        : {
            leastCost,
            read: () => ask("readFacts"),
            write: (batch) => post("writeFacts", batch),
            hasFed: () => Atomics.load(fed, 0) !== 0,
          };
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    try {
      const result = await handle(job, { ...tools, cache: { shared: { table, scope }, log } });
      send({ type: "done", result, seconds: seconds() });
    } catch (error) {
      send({ type: "done", failure: failureOf(error, control[ITEM]), seconds: seconds() });
    }
  }

  port.on("message", (message: ToThread) => {
    if (message.type === "job") return void run(message);
    const call = calls.get(message.call);
    calls.delete(message.call);
    if (message.error === undefined) call?.resolve(message.value);
    else call?.reject(new Error(message.error));
  });
}
