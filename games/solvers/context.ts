/** Stored with every value and cache entry. Raise it with any change that could alter a value. */
export const SOLVER_VERSION: number = 1;

/** The versions whose cached values this one may use. */
export const COMPATIBLE_SOLVER_VERSIONS: readonly number[] = [SOLVER_VERSION];

/** The results of the paper that solvers may lean on. A claim is checked with its own switched off. */
export const SHORTCUTS = ["twins", "twin-and-match", "pairing", "octal", "even-degrees"] as const;
export type Shortcut = (typeof SHORTCUTS)[number];

/** What is proved about one graph. */
export interface CacheEntry {
  /** The canonical graph6, sparse6 or digraph6 in full, so equal keys are equal games. */
  readonly key: string;
  readonly grundy: number | null;
  /** Values that the graph is proved not to have, when `grundy` is null. */
  readonly ruledOut: readonly number[];
  /** Search nodes that it took, by which entries are admitted, evicted and kept. */
  readonly cost: number;
}

/** A look-up leaves the thread, and maybe the machine: ask seldom, and for many keys at once. */
export interface SharedCache {
  lookup(keys: readonly string[]): Promise<(CacheEntry | null)[]>;
  offer(entries: readonly CacheEntry[]): void;
  /** The pack last saved under this name, if it is still kept. */
  loadPack?(name: string): Promise<Uint8Array | null>;
  /** Keeps up to 4 MiB of the search's table, in place of any pack of that name. `cost` is in nodes. */
  savePack?(name: string, bytes: Uint8Array, cost: number): void;
}

/** The other solvers of the same graph, with the same labelling and shortcuts, and its checkpoint. */
export interface Team {
  /** Differs between the solvers that run at one time, and counts from 0. */
  readonly solver: number;
  /** How many bytes of findings a second this solver should aim to stay under. */
  readonly bytesPerSecond: number;
  /** How long it should work between trades; a few milliseconds by default. */
  readonly tradeMs?: number;
  /**
   * Called between slices. Takes what this solver has proved since the last call, if anything, and returns
   * the findings that arrived meanwhile. Findings may be lost, repeated or reordered.
   */
  trade(findings: Uint8Array | null): readonly Uint8Array[];
}

export interface SolveContext {
  /** The most that this solver's tables may take. */
  readonly memoryBytes: number;
  readonly without: readonly Shortcut[];
  /** The search also keeps its own table from one position to the next while this is the same object. */
  readonly cache?: SharedCache;
  readonly team?: Team;
  /** Called between kernel slices, at least ten times a second, with the nodes visited since the last call. */
  keepGoing(nodes: number): boolean;
}

/** P: the second player wins. N: the first player wins. */
export type Outcome = "P" | "N";

/** Why a value is unknown: `keepGoing` said no, the tables do not fit, or only a theorem's outcome is in reach. */
export type Shortfall = "stopped" | "memory-limit" | "outcome-only";

export interface Solution {
  /** Null when unknown, and then `shortfall` says why. */
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  readonly shortfall?: Shortfall;
  /** Values that the position is proved not to have, when `grundy` is null. */
  readonly ruledOut?: readonly number[];
  readonly nodes: number;
  readonly evictions?: number;
  /** Whether the value may rest on a shared cache entry, even one read for an earlier position. */
  readonly usedCache?: boolean;
}

export function solved(grundy: number, nodes: number): Solution {
  return { grundy, outcome: grundy === 0 ? "P" : "N", nodes };
}

/** No time limit, no shared cache, every shortcut. */
export function defaultContext(changes: Partial<SolveContext> = {}): SolveContext {
  return { memoryBytes: 2 ** 30, without: [], keepGoing: () => true, ...changes };
}
