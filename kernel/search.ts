import { instantiate } from "./load.js";
import type { SearchTable } from "./search-table.js";

/** The same numbers as in assembly/search/settings.ts. */
export const RULES = {
  twins: 1,
  "twin-and-match": 2,
  pairing: 4,
  replies: 8,
  "equal-pieces": 16,
  "alike-moves": 32,
  "value-bound": 64,
  "small-sets": 128,
} as const;
export type Rule = keyof typeof RULES;
export const METHODS = { sets: 0, shapes: 1, "edge-shapes": 2 } as const;
export type Method = keyof typeof METHODS;
export const Status = { done: 0, paused: 1, outboxFull: 2, outOfStack: 3, outOfChoices: 4 } as const;

/** Offsets in a key, as in assembly/search/key.ts, and the kind of one that is a set of its root's vertices. */
export const KEY = { cost: 10, words: 12, headerBytes: 16, kindMask: 7, rootSet: 5 } as const;
/** As in assembly/search/exchange.ts. */
export const BUFFER_BYTES: number = 2 ** 18;

/** In place of k: asks for the value itself. */
export const ANY: number = -1;
/** A cost that no fact has. */
export const NEVER: number = 64;

/** Two proofs about one position disagree, so a machine or the solver is at fault. */
export class Contradiction extends Error {
  override readonly name: string = "Contradiction";

  constructor(first: number, second: number) {
    super(`conflict: of one position it was proved that ${claimOf(first)}, and that ${claimOf(second)}`);
  }
}

/** Reads facts as assembly/search/facts.ts has them. */
function claimOf(facts: number): string {
  if (facts >= 0x8000) return `its value is ${facts - 0x8000}`;
  return `its value is not ${[...Array(15).keys()].filter((value) => (facts >> value) & 1).join(" or ")}`;
}

/** A position whose options were being searched when the search stopped. */
export interface Stand {
  /** Isomorphic positions mostly have the same. */
  readonly hash: number;
  /** Its vertices, a bit each. */
  readonly members: Uint8Array;
  /** The k of "is its value k?", or ANY. */
  readonly asked: number;
  /** The value that was being sought among its options. */
  readonly testing: number;
  readonly moves: number;
  /** The hashes of the options that may yet have that value: any that was being searched, then the most promising. */
  readonly open: readonly number[];
}

/** See assembly/search/index.ts. */
export interface SearchExports {
  readonly memory: WebAssembly.Memory;
  setUp(workspaceBytes: number, memoBytes: number): number;
  useTable(...layout: number[]): void;
  useRealm(realm: number): void;
  releaseChunk(): void;
  forgetMemo(): void;
  shareSets(): void;
  openRoot(order: number, directed: boolean, rules: number): number;
  studyRoot(keepHistory: boolean): void;
  suitsSets(): number;
  endsAddress(): number;
  chooseMethod(method: number, narrowCells: number, recursionNodes: number, bipartite: boolean): void;
  newRootNumber(): bigint;
  numberOfText(before: bigint, address: number, bytes: number): bigint;
  nameRoot(number: bigint, seed: number): void;
  ask(k: number, choiceCount: number): void;
  knownMove(k: number): number;
  run(fuel: number): number;
  answer(): number;
  isRuledOut(value: number): number;
  describeStack(leastNodes: number): number;
  abandonFrame(): number;
  bufferAddress(): number;
  absorb(bytes: number, rootNumber: bigint, rootOrder: number): void;
  reportFrom(cost: number): void;
  outboxAddress(): number;
  takeOutbox(): number;
  nodeCount(): number;
  evictionCount(): number;
  recordCount(): number;
}

/** As in assembly/search/shards.ts. */
const SHARD_CALLS = [
  "read",
  "write",
  "replace",
  "increase",
  "readSlot",
  "writeSlot",
  "match",
  "readFour",
  "recall",
  "note",
  "fillLine",
] as const;
const CALLS_PER_SHARD: number = 16;
const PAGE_BYTES: number = 2 ** 16;

/** One instance of the search kernel. It serves one search at a time, and its own memory is never shared. */
export class SearchKernel {
  readonly calls: SearchExports;
  private readonly shardCalls: WebAssembly.Table = new WebAssembly.Table({
    element: "anyfunc",
    initial: CALLS_PER_SHARD,
  });
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  private table: SearchTable | undefined;
  private lastRoot: unknown;
  private setBytes: number = 0;

  /** The workspace is for the root's rows and the stack, and the memo for the search by sets. */
  constructor(workspaceBytes: number, memoBytes: number) {
    this.calls = instantiate<SearchExports>("search", {
      table: this.shardCalls,
      contradiction: (first: number, second: number): never => {
        throw new Contradiction(first, second);
      },
      markWithoutLeaf: (): never => {
        throw new Error("the search has reduced a position wrongly: a marked cell has no leaf");
      },
      malformedFacts: (offset: number): never => {
        throw new Error(`a batch of facts is malformed at byte ${offset}`);
      },
    });
    const { memory } = this.calls;
    memory.grow(
      Math.ceil(
        ((this.calls.setUp(workspaceBytes, memoBytes) >>> 0) - memory.buffer.byteLength) / PAGE_BYTES,
      ),
    );
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
  }

  useTable(table: SearchTable): void {
    if (table === this.table) return;
    this.calls.releaseChunk();
    this.table = table;
    this.shardCalls.grow(Math.max(0, CALLS_PER_SHARD * table.shards.length - this.shardCalls.length));
    for (const [index, memory] of table.shards.entries()) {
      const shard = instantiate<Record<string, () => void>>(table.shared ? "shard" : "private-shard", {
        memory,
      });
      for (const [place, name] of SHARD_CALLS.entries())
        this.shardCalls.set(CALLS_PER_SHARD * index + place + 1, shard[name]);
    }
    this.calls.useTable(
      table.shardBits,
      table.reservedLines,
      table.mostLines,
      table.indexStart,
      table.firstBucketBits,
      table.mostBuckets,
      table.recordsStart,
      table.chunkBytes,
      table.chunks,
    );
  }

  /** False if the graph does not fit the workspace. */
  loadRoot(neighbours: readonly (readonly number[])[], directed: boolean, rules: number): boolean {
    let row = this.calls.openRoot(neighbours.length, directed, rules) >>> 2;
    if (row === 0) return false;
    this.setBytes = 16 * Math.max(1, Math.ceil(neighbours.length / 128));
    for (const list of neighbours) {
      for (const to of list) this.words[row + (to >> 5)] |= 1 << to;
      row += this.setBytes / 4;
    }
    this.calls.studyRoot(neighbours === this.lastRoot);
    this.lastRoot = neighbours;
    return true;
  }

  /** For a line graph: the two ends of each vertex's edge in turn. */
  loadEnds(ends: readonly number[]): void {
    new Uint16Array(this.bytes.buffer, this.calls.endsAddress()).set(ends);
  }

  /** The number that this text has for all threads of the table. */
  numberOf(text: Uint8Array): bigint {
    let number = 0n;
    for (let first = 0; first < text.length; first += BUFFER_BYTES) {
      const part = text.subarray(first, first + BUFFER_BYTES);
      this.bytes.set(part, this.calls.bufferAddress());
      number = this.calls.numberOfText(number, this.calls.bufferAddress(), part.length);
    }
    return number;
  }

  /** Begins on "has this set of vertices, a bit each, the value k?" See assembly/search/choices.ts. */
  ask(members: Uint8Array, k: number, choices: readonly number[] = []): void {
    this.putSet(members);
    this.words.set(choices, (this.calls.bufferAddress() + this.setBytes) / 4);
    this.calls.ask(k, choices.length);
  }

  /** A vertex of this connected set whose move is known to leave the value k, or -1. */
  knownMove(members: Uint8Array, k: number): number {
    this.putSet(members);
    return this.calls.knownMove(k);
  }

  private putSet(members: Uint8Array): void {
    const buffer = this.calls.bufferAddress();
    this.bytes.fill(0, buffer, buffer + this.setBytes).set(members, buffer);
  }

  /** Stores whole keys, of at most BUFFER_BYTES in all. */
  absorb(keys: Uint8Array, rootNumber: bigint, rootOrder: number): void {
    this.bytes.set(keys, this.calls.bufferAddress());
    this.calls.absorb(keys.length, rootNumber, rootOrder);
  }

  /** A copy of the keys in the outbox, which is then empty. */
  takeOutbox(): Uint8Array {
    const start = this.calls.outboxAddress();
    return this.bytes.slice(start, start + this.calls.takeOutbox());
  }

  /** Where an unfinished search stands, from its question up; see assembly/search/progress.ts. */
  stands(order: number, leastNodes: number): Stand[] {
    const stands: Stand[] = [];
    let at = this.calls.bufferAddress() / 4;
    for (const end = at + this.calls.describeStack(leastNodes) / 4; at < end; ) {
      const [hash, asked, testing, moves, count] = this.words.subarray(at, at + 5);
      const members = this.bytes.slice(4 * (at + 5), 4 * (at + 5) + Math.ceil(order / 8));
      const first = at + 5 + this.setBytes / 4;
      const open = Array.from({ length: count }, (_, index) => this.words.subarray(first + 2 * index))
        .sort((a, b) => a[0] - b[0])
        .map((option) => option[1]);
      stands.push({ hash, members, asked, testing, moves, open: [...new Set(open)] });
      at = first + 2 * count;
    }
    return stands;
  }
}
