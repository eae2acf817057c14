import type { CacheEntry } from "../../games/solvers/context.js";
import { KEPT_COST, KEPT_ENTRIES_PER_JOB, KEPT_PACKS_PER_JOB } from "../cache-policy.js";
import type { FullCache } from "../handler.js";
import type { Pack } from "../job.js";

/** One job's use of a cache: counts its hits, and notes what it added that is worth keeping. */
export class CacheMeter implements FullCache {
  readonly use: { lookups: number; hits: number; kept: CacheEntry[]; packs: Pack[] } = {
    lookups: 0,
    hits: 0,
    kept: [],
    packs: [],
  };

  constructor(private readonly cache: FullCache) {}

  async lookup(keys: readonly string[]): Promise<(CacheEntry | null)[]> {
    return (await this.cache.lookup(keys)).map((entry) => this.counted(entry));
  }

  async loadPack(name: string): Promise<Uint8Array | null> {
    return this.counted(await this.cache.loadPack(name));
  }

  offer(entries: readonly CacheEntry[]): void {
    const expensive = entries.filter((entry) => entry.cost >= KEPT_COST);
    this.use.kept = mostExpensive(this.use.kept.concat(expensive), KEPT_ENTRIES_PER_JOB);
    this.cache.offer(entries);
  }

  savePack(name: string, bytes: Uint8Array, cost: number): void {
    const others = this.use.packs.filter((pack) => pack.name !== name);
    this.use.packs = mostExpensive([...others, { name, bytes, cost }], KEPT_PACKS_PER_JOB);
    this.cache.savePack(name, bytes, cost);
  }

  private counted<Found>(found: Found | null): Found | null {
    this.use.lookups++;
    if (found !== null) this.use.hits++;
    return found;
  }
}

function mostExpensive<Item extends { readonly cost: number }>(items: Item[], most: number): Item[] {
  return items.length <= most ? items : items.sort((a, b) => b.cost - a.cost).slice(0, most);
}
