import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inTurns, Measured, type Measurement } from "./measure.js";
import { type Peer, type PeerResult, type PeerTask, runPeer } from "./peers.js";
import { medianOf, type Result } from "./result.js";

const MAIN: string = fileURLToPath(new URL("../bundle/nimber.cjs", import.meta.url));
/** Runs shorter than this are noisy enough to be worth repeating. */
const SHORT_SECONDS: number = 10;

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

export interface Row {
  readonly name: string;
  /** What the peers are asked, if they are to run beside it. */
  readonly race?: PeerTask;
  /** Whether `--repeat` applies to it, as it does to every race. */
  readonly repeats?: boolean;
  run(bench: Bench): Promise<Result>;
}

/** One run of the benchmark: its options, its scratch folder and the rows measured so far. */
export class Bench {
  readonly folder: string = mkdtempSync(join(tmpdir(), "nimber-bench-"));
  private readonly results: Map<string, Promise<Result>> = new Map();
  private files: number = 0;

  constructor(readonly options: BenchOptions) {}

  /** Suites share rows, by name, and each is measured once; or once more, if it has yet to meet its peers. */
  result(row: Row): Promise<Result> {
    const key = row.race ? `${row.name}, raced` : row.name;
    const result = this.results.get(key) ?? this.measure(row);
    this.results.set(key, result).set(row.name, result);
    return result;
  }

  /** A new name in the scratch folder, in which every command runs. */
  file(ending: string): string {
    return `file-${this.files++}${ending}`;
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  /** Starts nimber, under the command `launcher` if there is one. The arguments are split at spaces. */
  start(args: string, capSeconds?: number, launcher: readonly string[] = []): Measured {
    return new Measured(
      [...launcher, process.execPath, MAIN, ...args.split(" ").filter(Boolean)],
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

  private async measure({ run, race, repeats }: Row): Promise<Result> {
    const { peers, peerCap, repeat } = this.options;
    const rivals = peers.flatMap((peer) =>
      peer.work === race?.work ? [() => runPeer(peer, race, this.folder, peerCap)] : [],
    );
    const runs = await inTurns<Result>(
      race || repeats ? repeat : 1,
      [() => run(this), ...rivals],
      SHORT_SECONDS,
    );
    const [ours, ...theirs] = runs.map(medianOf);
    return { ...ours, peers: race && (theirs as PeerResult[]) };
  }
}

export function jsonLines<Line>({ stdout }: Measurement): Line[] {
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);
}
