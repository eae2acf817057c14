import type { CacheEntry } from "../games/solvers/context.js";
import { ENTRY_OVERHEAD_BYTES, type KeptCache, worth } from "../queue/cache-policy.js";
import type { FullCache } from "../queue/handler.js";
import type { Pack } from "../queue/job.js";

/** A map of bounded size. When it is full, the cheapest items go, until a quarter is free. */
class BoundedMap<Item extends { readonly cost: number }> {
  private items: Map<string, Item> = new Map();
  private bytes: number = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly sizeOf: (item: Item) => number,
  ) {}

  get(key: string): Item | undefined {
    return this.items.get(key);
  }

  set(key: string, item: Item): void {
    const known = this.items.get(key);
    this.bytes += this.sizeOf(item) - (known === undefined ? 0 : this.sizeOf(known));
    this.items.set(key, item);
    if (this.bytes <= this.maxBytes) return;
    for (const [cheapest, gone] of [...this.items].sort(([, a], [, b]) => a.cost - b.cost)) {
      if (this.bytes <= 0.75 * this.maxBytes) return;
      this.items.delete(cheapest);
      this.bytes -= this.sizeOf(gone);
    }
  }
}

/** The cache that one process's threads share, in front of what the store has kept. */
export class MemoryCache implements FullCache {
  private readonly entries: BoundedMap<CacheEntry>;
  private readonly packs: BoundedMap<Pack>;

  constructor(
    maxBytes: number,
    private readonly kept?: KeptCache,
  ) {
    this.entries = new BoundedMap(maxBytes / 4, (entry) => entry.key.length + ENTRY_OVERHEAD_BYTES);
    this.packs = new BoundedMap((3 * maxBytes) / 4, (pack) => pack.bytes.length + ENTRY_OVERHEAD_BYTES);
  }

  async lookup(keys: readonly string[]): Promise<(CacheEntry | null)[]> {
    return keys.map((key) => this.entries.get(key) ?? this.kept?.entry(key) ?? null);
  }

  offer(entries: readonly CacheEntry[]): void {
    for (const entry of entries) {
      const known = this.entries.get(entry.key);
      if (known === undefined || worth(entry) > worth(known)) this.entries.set(entry.key, entry);
    }
  }

  async loadPack(name: string): Promise<Uint8Array | null> {
    return this.packs.get(name)?.bytes ?? this.kept?.pack(name) ?? null;
  }

  savePack(name: string, bytes: Uint8Array, cost: number): void {
    this.packs.set(name, { name, bytes, cost });
  }
}
