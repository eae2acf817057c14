// The thread's instances of the search kernel, and the table that each search is given.
import { Contradiction, SearchKernel } from "../../kernel/search.js";
import { clearTable, createTable, SCOPES, type SearchTable } from "../../kernel/search-table.js";
import type { Cache } from "./context.js";

export { Contradiction, SCOPES, type SearchTable };

/** A table for all threads of a process. */
export function createSharedTable(bytes: number): SearchTable {
  return createTable(bytes, true);
}

const MIB: number = 2 ** 20;
/** The tables of tiny graphs and recent values, the buffers and the scratch arrays. */
const FIXED_BYTES: number = 4 * MIB;
/** An empty scope does as well as an empty table, and is quicker to come by, until the table holds so many records. */
const CLEARED_AFTER: number = 2000;

export interface Sizes {
  /** For the root's rows and the stack. */
  readonly workspaceBytes: number;
  readonly memoBytes: number;
  /** For a table of the thread's own. */
  readonly tableBytes: number;
}

const SIZES = ["workspaceBytes", "memoBytes", "tableBytes"] as const;

/** A budget under 6 MiB gets that much all the same. */
export function sizesFor(memoryBytes: number): Sizes {
  const bytes = memoryBytes - FIXED_BYTES;
  const workspaceBytes = Math.floor(Math.min(Math.max(bytes / 8, 0.75 * MIB), 192 * MIB));
  const memoBytes = 2 ** Math.floor(Math.log2(Math.min(Math.max(bytes / 8, MIB / 4), 1024 * MIB)));
  return { workspaceBytes, memoBytes, tableBytes: Math.max(bytes - workspaceBytes - memoBytes, MIB / 4) };
}

/** The kernel that no search is using. Searches that overlap in one thread get one each. */
let idle: HeldKernel | undefined;

/** A kernel, with a table of its own for searches that are given none. */
export class HeldKernel {
  readonly kernel: SearchKernel;
  private own: SearchTable | undefined;
  private ownScope: number = 0;
  private ownCache: Cache | undefined;
  private clearedAt: number = 0;
  /** What the memo was filled under. */
  private last: { readonly shared: Cache["shared"]; readonly rules: number } | undefined;

  static take(sizes: Sizes): HeldKernel {
    const held = idle;
    idle = undefined;
    if (held && SIZES.every((name) => held.sizes[name] === sizes[name])) return held;
    held?.kernel.calls.releaseChunk();
    return new HeldKernel(sizes);
  }

  private constructor(private readonly sizes: Sizes) {
    this.kernel = new SearchKernel(sizes.workspaceBytes, sizes.memoBytes);
  }

  /** Turns the kernel to the cache's table, and returns the scope to use in it. */
  open(cache: Cache | undefined, rules: number): number {
    const [shared, last] = [cache?.shared, this.last];
    const isSameScope = shared && last?.shared?.table === shared.table && last.shared.scope === shared.scope;
    if (!isSameScope || last.rules !== rules) this.kernel.calls.forgetMemo();
    this.last = { shared, rules };
    if (shared) {
      this.kernel.useTable(shared.table);
      return shared.scope;
    }
    this.own ??= createTable(this.sizes.tableBytes, false);
    this.kernel.useTable(this.own);
    if (cache !== undefined && cache === this.ownCache) return this.ownScope;
    this.ownCache = cache;
    const records = this.kernel.calls.recordCount();
    if (this.ownScope === SCOPES || records - this.clearedAt > CLEARED_AFTER) {
      this.kernel.calls.releaseChunk();
      clearTable(this.own);
      this.clearedAt = records;
      this.ownScope = 0;
    }
    return ++this.ownScope;
  }

  /** Hands the kernel to the next search. One that threw is never handed on. */
  giveBack(): void {
    idle?.kernel.calls.releaseChunk();
    idle = this;
  }
}
