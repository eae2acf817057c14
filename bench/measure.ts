import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** What a whole process took, start-up included. Times are seconds. */
export interface Cost {
  readonly wall: number;
  /** User and system, over all threads. */
  readonly cpu: number;
  readonly peakMiB: number;
}

export interface Measurement extends Cost {
  readonly code: number | null;
  /** Whether it was stopped at its cap. */
  readonly capped: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

const GRACE_MS: number = 10_000;
const alive: Set<Measured> = new Set();
let started: number = 0;

/** A command under GNU time, since Node cannot ask for a child's resource usage. */
export class Measured {
  readonly ended: Promise<Measurement>;
  private readonly child: ChildProcess;
  private readonly output: { stdout: string; stderr: string } = { stdout: "", stderr: "" };
  private capped: boolean = false;

  constructor(command: readonly string[], folder: string, capSeconds?: number) {
    const usageFile = `${folder}/usage-${started++}`;
    const start = performance.now();
    this.child = spawn("time", ["--quiet", "--format", "%U %S %M", "--output", usageFile, ...command], {
      cwd: folder,
      // With extra certificates set, Node parses them all at every start, though no row opens a TLS connection.
      env: { ...process.env, NIMBER_REDIS_URL: undefined, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ["ignore", "pipe", "pipe"],
      // A group of its own, so that a signal reaches a whole pipeline.
      detached: true,
    });
    alive.add(this);
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream]?.setEncoding("utf8").on("data", (text: string) => {
        this.output[stream] += text;
      });
    }
    const cap = (): void => {
      this.capped = true;
      void this.stop();
    };
    const timer = capSeconds === undefined ? undefined : setTimeout(cap, capSeconds * 1000);
    this.ended = once(this.child, "close")
      .then(([code]): Measurement => {
        const wall = (performance.now() - start) / 1000;
        const [user, system, peakKiB] = readFileSync(usageFile, "utf8").split(" ").map(Number);
        return {
          wall,
          cpu: user + system,
          peakMiB: peakKiB / 1024,
          code,
          capped: this.capped,
          ...this.output,
        };
      })
      .finally(() => {
        clearTimeout(timer);
        alive.delete(this);
      });
  }

  /** Waits until the command has printed something that matches. */
  async says(pattern: RegExp): Promise<void> {
    while (!pattern.test(this.output.stdout + this.output.stderr)) {
      if (!alive.has(this)) throw new Error(`ended before it was ready: ${this.output.stderr}`);
      await sleep(10);
    }
  }

  /** GNU time ignores SIGINT, so it outlives the command and still reports. */
  stop(): Promise<Measurement> {
    this.signal("SIGINT");
    const timer = setTimeout(() => this.signal("SIGKILL"), GRACE_MS);
    return this.ended.finally(() => clearTimeout(timer));
  }

  signal(signal: NodeJS.Signals): void {
    try {
      if (alive.has(this) && this.child.pid) process.kill(-this.child.pid, signal);
    } catch {
      // The group ended a moment ago.
    }
  }
}

export function killAll(): void {
  for (const measured of alive) measured.signal("SIGKILL");
}

export function costOf({ wall, cpu, peakMiB }: Cost): Cost {
  return { wall, cpu, peakMiB };
}

/**
 * Runs each contestant once a round, so that a drift in the machine's speed falls on all alike, and gives each
 * one's runs, quickest first. One whose first run takes `longSeconds` or more sits out the other rounds.
 */
export async function inTurns<Run extends Cost>(
  rounds: number,
  contestants: readonly (() => Promise<Run>)[],
  longSeconds: number,
): Promise<Run[][]> {
  const runs: Run[][] = contestants.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, run] of contestants.entries())
      if (round === 0 || runs[index][0].wall < longSeconds) runs[index].push(await run());
  return runs.map((own) => own.sort((a, b) => a.wall - b.wall));
}
