import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import type { Bench } from "./bench.js";
import { freePort } from "./free-port.js";
import { Measured, type Measurement } from "./measure.js";

/** A redis-server set up as the docs advise, and worker processes. */
export class Cluster {
  private readonly workers: Measured[] = [];
  /** What the workers that were stopped took. */
  readonly retired: Measurement[] = [];

  constructor(
    private readonly bench: Bench,
    readonly url: string,
  ) {}

  async addWorkers(count: number, flags: string = "", threads: number = 1): Promise<void> {
    // On a cluster, Redis and the coordinator do not wait for a core behind the workers.
    const added = Array.from({ length: count }, () =>
      this.bench.start(`worker --redis ${this.url} --threads ${threads} ${flags}`, undefined, ["nice"]),
    );
    this.workers.push(...added);
    await Promise.all(added.map((worker) => worker.says(/ready/i)));
  }

  /** All that Redis has been sent, and has sent. */
  traffic(): Record<string, number> {
    const stats = execFileSync("redis-cli", ["-u", this.url, "info", "stats"], { encoding: "utf8" });
    const mebibytes = (way: string): number =>
      Number(stats.match(`total_net_${way}_bytes:(\\d+)`)?.[1]) / 2 ** 20;
    return { "MiB to Redis": mebibytes("input"), "MiB from Redis": mebibytes("output") };
  }

  async stopWorkers(): Promise<void> {
    this.retired.push(...(await Promise.all(this.workers.splice(0).map((worker) => worker.stop()))));
  }
}

export interface ClusterRun<Outcome> {
  readonly outcome: Outcome;
  readonly redis: Measurement;
  readonly workers: readonly Measurement[];
}

export async function withCluster<Outcome>(
  bench: Bench,
  work: (cluster: Cluster) => Promise<Outcome>,
): Promise<ClusterRun<Outcome>> {
  const port = String(await freePort());
  const folder = bench.path(bench.file("-redis"));
  mkdirSync(folder);
  const settings = ["--save", "", "--appendonly", "yes", "--maxmemory-policy", "noeviction"];
  const server = new Measured(["redis-server", "--bind", "127.0.0.1", "--port", port, ...settings], folder);
  const cluster = new Cluster(bench, `redis://127.0.0.1:${port}`);
  let outcome: Outcome;
  try {
    await server.says(/ready to accept connections/i);
    outcome = await work(cluster);
  } finally {
    await cluster.stopWorkers();
    await server.stop();
  }
  return { outcome, redis: await server.ended, workers: cluster.retired };
}
