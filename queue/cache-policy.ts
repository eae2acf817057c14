import type { CacheEntry } from "../games/solvers/context.js";
import type { Pack } from "./job.js";

/** Entries that took this many nodes go back with their job's result, to be kept in the store. */
export const KEPT_COST: number = 200;
export const KEPT_ENTRIES_PER_JOB: number = 50_000;
export const KEPT_PACKS_PER_JOB: number = 8;

/** What a cache may hold, in the process or in Redis, unless the memory at hand is less. */
export const CACHE_BYTES: number = 64 * 2 ** 20;

/** The bookkeeping around a key, as a rough figure for both V8 and Redis. */
export const ENTRY_OVERHEAD_BYTES: number = 200;

/** How much an entry tells: a value beats any list of values ruled out. */
export function worth(entry: CacheEntry): number {
  return entry.grundy === null ? entry.ruledOut.length : Number.MAX_SAFE_INTEGER;
}

/** The part of the cache that earlier runs left in the store. */
export interface KeptCache {
  entry(key: string): CacheEntry | null;
  pack(name: string): Uint8Array | null;
  /** Most expensive first, as are the packs. */
  entryPages(size: number): Iterable<readonly CacheEntry[]>;
  packs(): Iterable<Pack>;
}
