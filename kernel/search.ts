import { instantiate } from "./load.js";

/** The same numbers as in assembly/search/settings.ts. */
export const Flag = { twins: 1, twinAndMatch: 2, pairing: 4, directed: 8 } as const;
export const Status = { done: 0, paused: 1, messageFull: 2, outOfStack: 3 } as const;

/** Offsets in an entry, as in assembly/search/entry.ts. */
export const ENTRY = { words: 20, cost: 22, headerBytes: 24 } as const;
export const MESSAGE_BYTES: number = 2 ** 20;

/** In place of k: asks for the value itself. */
export const ANY: number = -1;
/** In place of a move: asks about the root itself. */
export const NO_MOVE: number = -1;

/** See assembly/search/index.ts. */
export interface SearchExports {
  readonly memory: WebAssembly.Memory;
  setUp(workspaceBytes: number, tableBytes: number, narrowOrder: number, tinyOrder: number): void;
  clearTable(): void;
  openRoot(order: number, flags: number): number;
  studyRoot(): void;
  ask(move: number, k: number): void;
  run(fuel: number): number;
  answer(): number;
  isRuledOut(value: number): number;
  nodeCount(): number;
  evictionCount(): number;
  messageAddress(): number;
  takeMessage(): number;
  reportFrom(cost: number): void;
  absorb(bytes: number): void;
  beginPacking(): void;
  packEntries(cost: number): number;
  dropLocks(): void;
  addLock(lock: number, senior: boolean): void;
  writeLocks(): number;
  review(): void;
}

export interface Layout {
  /** For the root's rows and the stack. */
  readonly workspaceBytes: number;
  readonly tableBytes: number;
  /** Components up to this size (at most 64) take the one-word search. */
  readonly narrowOrder: number;
  /** Components up to this size (at most 7) are read from a table. */
  readonly tinyOrder: number;
}

const MIB: number = 2 ** 20;
/** The table of tiny graphs, the message and the scratch arrays. */
const FIXED_BYTES: number = 4 * MIB;
const MOST_BYTES: number = 4000 * MIB;

/** A budget under 5 MiB gets that much all the same. */
export function layoutFor(memoryBytes: number): Layout {
  const bytes = Math.min(memoryBytes, MOST_BYTES) - FIXED_BYTES;
  const pages = (size: number): number => Math.floor(size / 4096) * 4096;
  const workspaceBytes = pages(Math.min(Math.max(bytes / 8, 0.75 * MIB), 192 * MIB));
  const tableBytes = pages(Math.max(bytes - workspaceBytes, MIB / 4));
  return { workspaceBytes, tableBytes, narrowOrder: 64, tinyOrder: 7 };
}

/** One instance of the search kernel, with its table. It serves one search at a time. */
export class SearchKernel {
  readonly calls: SearchExports = instantiate<SearchExports>("search");
  private words: Int32Array = new Int32Array(0);

  constructor(layout: Layout) {
    this.calls.setUp(layout.workspaceBytes, layout.tableBytes, layout.narrowOrder, layout.tinyOrder);
  }

  /** False if the graph does not fit the workspace. */
  loadRoot(neighbours: readonly (readonly number[])[], flags: number): boolean {
    let row = this.calls.openRoot(neighbours.length, flags) >>> 2;
    if (row === 0) return false;
    // A view goes empty when the memory grows.
    if (this.words.length === 0) this.words = new Int32Array(this.calls.memory.buffer);
    const rowWords = 4 * Math.ceil(neighbours.length / 128);
    for (const list of neighbours) {
      for (const to of list) this.words[row + (to >> 5)] |= 1 << to;
      row += rowWords;
    }
    this.calls.studyRoot();
    return true;
  }

  /** A copy of the entries in the message, which is then empty. */
  takeMessage(): Uint8Array {
    return this.message(this.calls.takeMessage()).slice();
  }

  /** The kernel's message buffer, valid until the next call. */
  message(bytes: number): Uint8Array {
    return new Uint8Array(this.calls.memory.buffer, this.calls.messageAddress(), bytes);
  }
}
