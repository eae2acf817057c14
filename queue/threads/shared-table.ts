import { keptPart } from "../../games/solvers/graph-facts.js";
import { createSharedTable, SCOPES, type SearchTable } from "../../games/solvers/graph-kernels.js";
import { type FactChannel, KEPT_COST } from "../facts.js";
import type { CacheUse } from "../job.js";

/** A part of the table whose facts no other part sees: one database's, or one position's that uses no cache. */
export interface Scope {
  readonly table: SearchTable;
  readonly number: number;
  /** Its one word is set before any fact from outside the process goes in. */
  readonly fed: Uint8Array;
  /** How far the table has read its channel, once the reads that were asked for are done. */
  cursor: Promise<readonly number[]>;
}

/** The search's table, which all threads of a pool share, and its scopes. */
export class SharedTable {
  private table: SearchTable | undefined;
  private readonly scopes: Map<string, Scope> = new Map();
  private lastScope: number = 0;
  private endedThreads: number = 0;

  constructor(private readonly bytes: number) {}

  scope(name: string): Scope {
    let scope = this.scopes.get(name);
    // A thread that is ended leaves one chunk locked for good, and the memo may have left the records only a quarter.
    const isWorn = this.table !== undefined && this.endedThreads > this.table.chunks / 8;
    if (this.table === undefined || isWorn || (scope === undefined && this.lastScope === SCOPES)) {
      this.table = createSharedTable(this.bytes);
      this.lastScope = 0;
      this.endedThreads = 0;
      this.distrust();
      scope = undefined;
    }
    scope ??= {
      table: this.table,
      number: ++this.lastScope,
      fed: new Uint8Array(new SharedArrayBuffer(1)),
      cursor: Promise.resolve([]),
    };
    this.scopes.set(name, scope);
    return scope;
  }

  threadEnded(): void {
    this.endedThreads++;
  }

  /** No later job sees the facts so far. */
  distrust(): void {
    this.scopes.clear();
  }
}

/** One job's traffic in facts: counts its reads, and notes what it proved that is worth keeping. */
export class FactTraffic {
  private lookups: number = 0;
  private hits: number = 0;
  private readonly kept: string[] = [];
  private readonly writes: Promise<void>[] = [];

  /** The facts of a job that is `apart` are not kept. */
  constructor(
    private readonly scope: Scope,
    private readonly channel: FactChannel | undefined,
    private readonly apart: boolean,
  ) {}

  /** Each batch goes to one thread, which puts it in the table for all. */
  async read(): Promise<readonly Uint8Array[]> {
    const { scope, channel } = this;
    if (channel === undefined) return [];
    const before = scope.cursor;
    const read = before.then((cursor) => channel.read(cursor));
    scope.cursor = read.then(
      ({ cursor }) => cursor,
      () => before,
    );
    const { batches } = await read;
    this.lookups++;
    if (batches.length === 0) return [];
    this.hits++;
    Atomics.store(scope.fed, 0, 1);
    return batches;
  }

  write(batch: Uint8Array): void {
    const kept = keptPart(batch, KEPT_COST);
    if (kept !== null && !this.apart) this.kept.push(Buffer.from(kept).toString("base64"));
    if (this.channel !== undefined) this.writes.push(this.channel.write(batch, kept));
  }

  /** Waits for the writes, so that whoever is given the next job can read what this one proved. */
  async finish(): Promise<CacheUse> {
    await Promise.all(this.writes);
    return { lookups: this.lookups, hits: this.hits, kept: this.kept };
  }
}
