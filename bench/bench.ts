import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Measured, type Measurement } from "./measure.js";
import type { Peer, PeerSettings } from "./peers.js";
import type { Result, Row } from "./suite.js";

const MAIN: string = fileURLToPath(new URL("../bundle/nimber.cjs", import.meta.url));

export interface BenchOptions {
  readonly peers: readonly Peer[];
  /** Seconds after which a peer is stopped. */
  readonly peerCap: number;
  /** Seconds after which one of our own positions is given up. */
  readonly cap: number;
  /** Seconds for each position of the `reference` suite. */
  readonly referenceLimit: number;
  /** Seconds for the whole of the `extend` suite. */
  readonly extendFor: number;
  readonly repeat: number;
}

/** One run of the benchmark: its options, its scratch folder and the rows measured so far. */
export class Bench {
  readonly folder: string = mkdtempSync(join(tmpdir(), "nimber-bench-"));
  readonly peerSettings: PeerSettings;
  private readonly results: Map<string, Promise<Result>> = new Map();
  private files: number = 0;

  constructor(readonly options: BenchOptions) {
    this.peerSettings = { ...options, folder: this.folder };
  }

  /** Suites share rows, by name, and each is measured once. */
  result(row: Row): Promise<Result> {
    const result = this.results.get(row.name) ?? row.run(this);
    this.results.set(row.name, result);
    return result;
  }

  /** A new name in the scratch folder, in which every command runs. */
  file(ending: string): string {
    return `file-${this.files++}${ending}`;
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  /** Starts nimber. The arguments are split at spaces. */
  start(args: string, capSeconds?: number): Measured {
    return new Measured(
      [process.execPath, MAIN, ...args.split(" ").filter(Boolean)],
      this.folder,
      capSeconds,
    );
  }

  /** Runs nimber to its end. Exit 1, "something is unsolved", is accepted only if `mayFallShort`. */
  async nimber(args: string, mayFallShort: boolean = false): Promise<Measurement> {
    const run = await this.start(args).ended;
    if (run.code === 0 || (mayFallShort && run.code === 1)) return run;
    throw new Error(`nimber ${args} exited with ${run.code}: ${run.stderr.trim().split("\n").at(-1)}`);
  }

  close(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export function jsonLines<Line>({ stdout }: Measurement): Line[] {
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);
}
