import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { JobHandler, JobTools, Listener, Membership } from "../handler.js";
import { failureOf, type Job } from "../job.js";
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
  const { control, memoryBytes, files } = workerData as ThreadData;
  const calls = new Map<number, OpenCall>();
  let lastCall = 0;
  let listener: Listener | undefined;

  const send = (message: FromThread): void => port.postMessage(message);
  const post = (method: HostMethod, ...args: unknown[]): void =>
    send({ type: "call", call: 0, method, args });
  const ask = <Value>(method: HostMethod, ...args: unknown[]): Promise<Value> =>
    new Promise((resolve, reject) => {
      calls.set(++lastCall, { resolve, reject } as OpenCall);
      send({ type: "call", call: lastCall, method, args });
    });

  const tools: JobTools = {
    memoryBytes,
    files,
    cache: {
      lookup: (keys) => ask("lookup", keys),
      offer: (entries) => post("offer", entries),
      loadPack: (name) => ask("loadPack", name),
      savePack: (name, bytes, cost) => post("savePack", name, bytes, cost),
    },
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
    async join(topic: string, solver: number, hear: Listener): Promise<Membership> {
      listener = hear;
      return {
        past: await ask("join", topic, solver),
        tell: (chunk) => post("tell", chunk),
        record: (chunk) => post("record", chunk),
      };
    },
  };

  async function run(job: Job): Promise<void> {
    const started = performance.now();
    const seconds = (): number => (performance.now() - started) / 1000;
    try {
      const result = await handle(job, tools);
      send({ type: "done", result, seconds: seconds() });
    } catch (error) {
      send({ type: "done", failure: failureOf(error, control[ITEM]), seconds: seconds() });
    }
    listener = undefined;
  }

  port.on("message", (message: ToThread) => {
    if (message.type === "job") return void run(message.job);
    if (message.type === "news") return listener?.(message.chunk);
    const call = calls.get(message.call);
    calls.delete(message.call);
    if (message.error === undefined) call?.resolve(message.value);
    else call?.reject(new Error(message.error));
  });
}
