import type { SearchTable } from "../../kernel/search-table.js";

/** Stored with every value and batch of facts. Raise it with any change that could alter a value. */
export const SOLVER_VERSION: number = 1;

/** The results of the paper that solvers may lean on. A claim is checked with its own switched off. */
export const SHORTCUTS = ["twins", "twin-and-match", "pairing", "octal", "even-degrees"] as const;
export type Shortcut = (typeof SHORTCUTS)[number];

/** Facts that other processes and earlier runs have proved, in batches. They may be lost, repeated or reordered. */
export interface FactLog {
  /** Some of the batches that this table has not been given yet. */
  read(): Promise<readonly Uint8Array[]>;
  write(batch: Uint8Array): void;
  /** Whether the table has been given any, by any thread. */
  hasFed(): boolean;
  /** Facts are written if they took at least 2 to this power of nodes. */
  readonly leastCost: number;
}

/** What a graph search builds on. Facts that rest on a shortcut never reach a search that has it switched off. */
export interface Cache {
  /** A table of the whole process, and a scope in it. Without it the thread keeps its own while this is the same object. */
  readonly shared?: { readonly table: SearchTable; readonly scope: number };
  readonly log?: FactLog;
}

export interface SolveContext {
  /** The most that this solver's tables may take. */
  readonly memoryBytes: number;
  readonly without: readonly Shortcut[];
  /** Without it a graph search begins with an empty table. */
  readonly cache?: Cache;
  /**
   * Called between kernel slices, at least ten times a second, with the nodes visited since the last call. A graph
   * search by sets says that it `hasMemo`: most of what it knows would not go with it to another thread.
   */
  keepGoing(nodes: number, hasMemo?: boolean): boolean;
}

/** P: the second player wins. N: the first player wins. */
export type Outcome = "P" | "N";

/** Why a value is unknown: `keepGoing` said no, the tables do not fit, or only a theorem's outcome is in reach. */
export type Shortfall = "stopped" | "memory-limit" | "outcome-only";

export interface Solution {
  /** Null when unknown, and then `shortfall` says why. */
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  /** Of a heap game in misère play, as in 2^20. */
  readonly genus?: string;
  readonly shortfall?: Shortfall;
  /** Values that the position is proved not to have, when `grundy` is null. */
  readonly ruledOut?: readonly number[];
  readonly nodes: number;
  readonly evictions?: number;
  /** Whether the value may rest on facts from another process or run, even ones read for an earlier position. */
  readonly usedCache?: boolean;
}

export function solved(grundy: number, nodes: number): Solution {
  return { grundy, outcome: grundy === 0 ? "P" : "N", nodes };
}

/** No time limit, no shared cache, every shortcut. */
export function defaultContext(changes: Partial<SolveContext> = {}): SolveContext {
  return { memoryBytes: 2 ** 30, without: [], keepGoing: () => true, ...changes };
}
