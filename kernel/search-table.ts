// The memory of the search's table. assembly/search/table.ts tells what is in it.

/** It can be posted to another thread if it is shared. */
export interface SearchTable {
  readonly shards: readonly WebAssembly.Memory[];
  readonly shared: boolean;
  /** The base 2 logarithm of a shard's bytes. */
  readonly shardBits: number;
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

// As in assembly/search/shards.ts and buckets.ts.
const COUNTER_BYTES: number = 256;
const BUCKET_BYTES: number = 128;

const PAGE_BYTES: number = 2 ** 16;
const SHARD_BITS: number = 31;
const INDEX_SHARE: number = 1 / 3;
/** Each doubling of the index uses up a bit of its tags. */
const DOUBLINGS: number = 10;

/** Its pages cost nothing until they are touched. `shardBits` is for tests, and at least 16. */
export function createTable(bytes: number, shared: boolean, shardBits: number = SHARD_BITS): SearchTable {
  const total = Math.min(bytes, MOST_TABLE_BYTES);
  const chunkBytes = 2 ** Math.min(Math.max(Math.floor(Math.log2(total / 32)), 8), 16);
  const recordsStart = Math.ceil((total * INDEX_SHARE) / chunkBytes) * chunkBytes;
  const mostBuckets = Math.floor((recordsStart - COUNTER_BYTES) / BUCKET_BYTES);
  const mostBits = Math.log2(mostBuckets);
  const chunks = Math.floor((total - recordsStart) / chunkBytes);
  const shards: WebAssembly.Memory[] = [];
  for (let left = recordsStart + chunks * chunkBytes; left > 0; left -= 2 ** shardBits) {
    const pages = Math.ceil(Math.min(left, 2 ** shardBits) / PAGE_BYTES);
    shards.push(new WebAssembly.Memory({ initial: pages, maximum: pages, shared }));
  }
  const firstBucketBits = Math.max(Math.ceil(mostBits) - DOUBLINGS, Math.min(Math.floor(mostBits), 2));
  return { shards, shared, shardBits, firstBucketBits, mostBuckets, recordsStart, chunkBytes, chunks };
}

/** Empties a table that no search is using and in which no chunk is locked. Only the index need be wiped. */
export function clearTable({ shards, shardBits, firstBucketBits }: SearchTable): void {
  const addedBuckets = Number(new BigUint64Array(shards[0].buffer, 0, 1)[0]);
  const end = COUNTER_BYTES + (2 ** firstBucketBits + addedBuckets) * BUCKET_BYTES;
  for (let shard = 0; shard * 2 ** shardBits < end; shard++)
    new Uint8Array(shards[shard].buffer).fill(0, 0, end - shard * 2 ** shardBits);
}
