// The memory of the search's table. assembly/search/table.ts tells what is in it.

/** It can be posted to another thread if it is shared. */
export interface SearchTable {
  readonly shards: readonly WebAssembly.Memory[];
  readonly shared: boolean;
  /** The base 2 logarithm of a shard's bytes. */
  readonly shardBits: number;
  /** The shared memo of sets follows the counters, and grows to `reservedLines`, or at the records' cost to `mostLines`. */
  readonly reservedLines: number;
  readonly mostLines: number;
  readonly indexStart: number;
  /** The index begins with 2 to this power of buckets, and grows to `mostBuckets`. */
  readonly firstBucketBits: number;
  readonly mostBuckets: number;
  readonly recordsStart: number;
  readonly chunkBytes: number;
  readonly chunks: number;
}

/** A table keeps facts apart in so many scopes, numbered from 1. */
export const SCOPES: number = 2 ** 13 - 1;
/** The index has 35 bits for the place of a word. */
export const MOST_TABLE_BYTES: number = 384 * 2 ** 30;

// As in assembly/search/shards.ts, shared-memo.ts and buckets.ts.
const COUNTER_BYTES: number = 512;
const COUNTERS = { addedBuckets: 0, filledSlots: 8, chunksTaken: 16, chunksTouched: 56 } as const;
const LINE_BYTES: number = 64;
const FIRST_LINES: number = 2 ** 12;
const BUCKET_BYTES: number = 128;

const PAGE_BYTES: number = 2 ** 16;
const SHARD_BITS: number = 31;
const RECORDS_SHARE: number = 2 / 3;
const MEMO_SHARE: number = 1 / 16;
const INDEX_SHARE: number = 1 - RECORDS_SHARE - MEMO_SHARE;
/** Part of the records' share. They and the memo both have addresses for it, and whichever comes first touches its pages. */
const MOST_LENT_SHARE: number = 1 / 2;
/** Each doubling of the index uses up a bit of its tags. */
const DOUBLINGS: number = 10;

/** Its pages cost nothing until they are touched. `shardBits` is for tests, and at least 16. */
export function createTable(bytes: number, shared: boolean, shardBits: number = SHARD_BITS): SearchTable {
  const total = Math.min(bytes, MOST_TABLE_BYTES);
  const chunkBytes = 2 ** Math.min(Math.max(Math.floor(Math.log2(total / 32)), 8), 16);
  // Lines come in pairs, so that the index after them begins at a whole bucket.
  const [reservedLines, mostLines] = [MEMO_SHARE, MEMO_SHARE + MOST_LENT_SHARE].map(
    (share) => FIRST_LINES + 2 * Math.floor((total * share) / BUCKET_BYTES),
  );
  const indexStart = COUNTER_BYTES + mostLines * LINE_BYTES;
  const mostBuckets = Math.floor((total * INDEX_SHARE) / BUCKET_BYTES);
  const recordsStart = Math.ceil((indexStart + mostBuckets * BUCKET_BYTES) / chunkBytes) * chunkBytes;
  const mostBits = Math.log2(mostBuckets);
  const chunks = Math.floor((total * RECORDS_SHARE) / chunkBytes);
  const shards: WebAssembly.Memory[] = [];
  for (let left = recordsStart + chunks * chunkBytes; left > 0; left -= 2 ** shardBits) {
    const pages = Math.ceil(Math.min(left, 2 ** shardBits) / PAGE_BYTES);
    shards.push(new WebAssembly.Memory({ initial: pages, maximum: pages, shared }));
  }
  const firstBucketBits = Math.max(Math.ceil(mostBits) - DOUBLINGS, Math.min(Math.floor(mostBits), 2));
  return {
    shards,
    shared,
    shardBits,
    reservedLines,
    mostLines,
    indexStart,
    firstBucketBits,
    mostBuckets,
    recordsStart,
    chunkBytes,
    chunks,
  };
}

/**
 * Empties a table that no search is using and in which no chunk is locked. Only the index need be wiped: the records
 * are then not found, and nor are the numbers under which the memo has its sets.
 */
export function clearTable(table: SearchTable): void {
  const counters = new BigUint64Array(table.shards[0].buffer, 0, COUNTER_BYTES / 8);
  const { addedBuckets, filledSlots, chunksTaken, chunksTouched } = COUNTERS;
  const buckets = 2 ** table.firstBucketBits + Number(counters[addedBuckets]);
  wipe(table, table.indexStart, table.indexStart + buckets * BUCKET_BYTES);
  if (counters[chunksTaken] > counters[chunksTouched]) counters[chunksTouched] = counters[chunksTaken];
  for (const counter of [addedBuckets, filledSlots, chunksTaken]) counters[counter] = 0n;
}

function wipe({ shards, shardBits }: SearchTable, start: number, end: number): void {
  for (const [index, shard] of shards.entries()) {
    const [from, to] = [start, end].map((address) => Math.max(0, address - index * 2 ** shardBits));
    new Uint8Array(shard.buffer).fill(0, from, to);
  }
}
