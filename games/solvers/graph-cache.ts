import type { Graph } from "../graph/graph.js";
import type { SharedCache } from "./context.js";
import { absorb, decodeFindings, encodeFindings, leading, mostExpensive } from "./graph-findings.js";
import type { GraphSearch, Task } from "./graph-search.js";

const MIB: number = 2 ** 20;

/** A root's canonical key grows with the square of its order. */
const MAX_KEYED_ORDER: number = 1024;
const LOOK_UP_AFTER_MS: number = 20;

/**
 * The packs of a class of graphs, most expensive entries first. Each is read, and written, only once the search has
 * taken many times as long as that does, so a cache that does not help costs little.
 */
const PACKS: readonly { readonly bytes: number; readonly readMs: number; readonly writeMs: number }[] = [
  { bytes: MIB / 2, readMs: 30, writeMs: 500 },
  { bytes: 1.5 * MIB, readMs: 90, writeMs: 750 },
  { bytes: 3.9 * MIB, readMs: 250, writeMs: 1200 },
  { bytes: 3.9 * MIB, readMs: 600, writeMs: 30_000 },
];
/** Entries that took under 2^3 nodes are hardly more expensive to prove than to carry. */
const LEAST_COST: number = 3;
/** Packing reads the whole table, so a search must have made this share of it. */
const LEAST_SHARE: number = 0.1;

/** Graphs that look alike around their busiest vertex, such as all grids, tend to share components. */
function graphClassOf({ neighbours, directed }: Graph): string {
  const degree = Math.max(...neighbours.map((list) => list.length));
  const busiest = new Set(neighbours.find((list) => list.length === degree));
  const triangle = [...busiest].some((vertex) => neighbours[vertex].some((other) => busiest.has(other)));
  return `${directed ? "digraphs" : "graphs"}-${degree}-${triangle ? "triangles" : "plain"}`;
}

/** Asks the shared cache for a hard root and for packs of components, and gives back to it. */
export class CacheTask implements Task {
  private graphClass: string | undefined;
  /** The root's canonical key, once it has been looked up in vain. */
  private key: string | null = null;
  private lookedUp: boolean = false;
  private packsRead: number = 0;

  constructor(
    private readonly search: GraphSearch,
    private readonly cache: SharedCache,
  ) {}

  between(spentMs: number): Promise<number | null> | null {
    if (!this.lookedUp) return spentMs >= LOOK_UP_AFTER_MS ? this.lookUpRoot() : null;
    return spentMs >= PACKS[this.packsRead]?.readMs ? this.readPack(this.packsRead++) : null;
  }

  async solved(grundy: number, spentMs: number): Promise<void> {
    const { nodes, held } = this.search;
    if (this.key !== null) this.cache.offer([{ key: this.key, grundy, ruledOut: [], cost: nodes }]);
    const count = PACKS.filter(({ writeMs }, index) => index < this.packsRead && spentMs >= writeMs).length;
    if (count > 0 && nodes >= LEAST_SHARE * (held.kernel.calls.nodeCount() - held.emptiedAt))
      await this.writePacks(count);
  }

  private packName(index: number): string {
    this.graphClass ??= graphClassOf(this.search.graph);
    return `${this.graphClass}-${index}`;
  }

  private async lookUpRoot(): Promise<number | null> {
    this.lookedUp = true;
    if (this.search.graph.order > MAX_KEYED_ORDER) return null;
    const key = (await import("../canon/canonical.js")).canonicalKey(this.search.graph);
    const [entry] = await this.cache.lookup([key]);
    const grundy = entry?.grundy ?? null;
    if (grundy === null) this.key = key;
    else this.search.held.usedCache = true;
    return grundy;
  }

  private async readPack(index: number): Promise<null> {
    const { held } = this.search;
    const name = this.packName(index);
    if (held.packs.has(name)) return null;
    held.packs.add(name);
    const bytes = await this.cache.loadPack?.(name);
    const findings = bytes ? decodeFindings(bytes) : null;
    if (findings?.root !== 0) return null;
    held.usedCache = true;
    absorb(held.kernel, findings.entries);
    held.kernel.calls.review();
    return null;
  }

  /** The table holds what was read from these packs, so writing them loses only the cheapest of that. */
  private async writePacks(count: number): Promise<void> {
    if (this.cache.savePack === undefined) return;
    const { kernel } = this.search.held;
    const packs = PACKS.slice(0, count);
    const room = Math.floor(packs.reduce((sum, { bytes }) => sum + bytes, 0));
    let runs: Uint8Array[] = [];
    let cost = LEAST_COST;
    kernel.calls.takeMessage();
    kernel.calls.beginPacking();
    for (let more = true; more; ) {
      more = kernel.calls.packEntries(cost) !== 0;
      runs.push(kernel.takeMessage());
      if (runs.reduce((sum, run) => sum + run.length, 0) > 2 * room) {
        const { entries, bar } = mostExpensive(runs, room);
        runs = [entries];
        cost = Math.max(cost, bar);
      }
      if (more && !(await this.search.pause())) return;
    }
    let rest = mostExpensive(runs, room).entries;
    for (const [index, { bytes }] of packs.entries()) {
      const entries = leading(rest, bytes);
      if (entries.length === 0) break;
      const pack = encodeFindings({ root: 0, solver: -1, locks: [], entries });
      this.cache.savePack(this.packName(index), pack, Math.ceil(this.search.nodes / (index + 1)));
      rest = rest.subarray(entries.length);
    }
  }
}
