import { crc32 } from "node:zlib";
import type { Team } from "./context.js";
import { absorb, decodeFindings, encodeFindings } from "./graph-findings.js";
import type { GraphSearch, Task } from "./graph-search.js";

/** A solver that has been silent for this long is taken to have left. */
const LOCK_MS: number = 1000;
/** Each step of cost halves the volume, roughly; this one is a second's work and is always worth telling. */
const HIGHEST_COST: number = 17;
const BURST_SECONDS: number = 0.1;
const LONGEST_SLICE_MS: number = 50;

interface Heard {
  readonly locks: readonly number[];
  readonly at: number;
}

/** Guards against findings that were routed to the wrong search. */
function rootStamp({ graph, held }: GraphSearch): number {
  const start = 2 * held.shortcuts + Number(graph.directed);
  return graph.neighbours.reduce((sum, list) => crc32(Uint16Array.of(list.length, ...list), sum), start) | 1;
}

/** Trades findings and locks with the other solvers of the same root. */
export class TeamTask implements Task {
  readonly sliceMs: number;
  private readonly root: number;
  private readonly heard: Map<number, Heard> = new Map();
  /** Entries that took at least 2^cost nodes are sent. */
  private cost: number = 2;
  /** Bytes sent beyond the allowance; negative when some is unused. */
  private debt: number = 0;
  private lastTrade: number = performance.now();

  constructor(
    private readonly search: GraphSearch,
    private readonly team: Team,
  ) {
    this.sliceMs = Math.min(team.tradeMs ?? 4, LONGEST_SLICE_MS);
    this.root = rootStamp(search);
    search.held.kernel.calls.reportFrom(this.cost);
  }

  between(): null {
    const { kernel } = this.search.held;
    const { root, team } = this;
    const now = performance.now();
    const entries = kernel.takeMessage();
    const written = kernel.message(4 * kernel.calls.writeLocks());
    const locks = [...new Int32Array(written.buffer, written.byteOffset, written.length / 4)];
    this.pace(entries.length, now);
    for (const blob of team.trade(encodeFindings({ root, solver: team.solver, locks, entries }))) {
      const findings = decodeFindings(blob);
      if (findings?.root !== root) continue;
      absorb(kernel, findings.entries);
      this.search.held.usedCache ||= findings.entries.length > 0;
      if (findings.solver !== team.solver)
        this.heard.set(findings.solver, { locks: findings.locks, at: now });
    }
    kernel.calls.dropLocks();
    for (const [solver, heard] of this.heard)
      if (now - heard.at < LOCK_MS)
        for (const lock of heard.locks) kernel.calls.addLock(lock, solver < team.solver);
    kernel.calls.review();
    return null;
  }

  /** Moves the bar so that the volume follows the allowance. */
  private pace(sentBytes: number, now: number): void {
    const { bytesPerSecond } = this.team;
    const burst = BURST_SECONDS * bytesPerSecond;
    const excess = sentBytes - (bytesPerSecond * (now - this.lastTrade)) / 1000;
    this.debt = Math.max(-burst, this.debt + excess);
    this.lastTrade = now;
    if (excess > 0 && this.debt > 0) this.cost = Math.min(HIGHEST_COST, this.cost + 1);
    else if (excess < 0 && this.debt < 0) this.cost = Math.max(0, this.cost - 1);
    this.search.held.kernel.calls.reportFrom(this.cost);
  }
}
