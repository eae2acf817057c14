// Records that are kept for good, and found by their hash. The caller compares their contents.
import { allocate } from "./memory";

@unmanaged
export class Indexed {
  hash: u32 = 0;
  nextInBucket: u32 = 0;
}

// @inline
export function mixed(hash: u32, word: u32): u32 {
  const product = ((((hash as u64) << 32) | word) as u64) * 0x9e3779b97f4a7c15;
  return ((product >> 32) ^ (product >> 13)) as u32;
}

@unmanaged
export class Index {
  buckets: usize = 0;
  bucketCount: u32 = 0;
  recordCount: u32 = 0;

  start(): void {
    this.bucketCount = 1024;
    this.buckets = allocate(4 * this.bucketCount);
  }

  // @inline
  first(hash: u32): u32 {
    return load<u32>(this.buckets + 4 * (hash & (this.bucketCount - 1)));
  }

  /** A new record of zeros, which the caller fills before it calls anything that may end the work. */
  add(hash: u32, bytes: usize): u32 {
    if (this.recordCount >= this.bucketCount) this.grow();
    const record = allocate((bytes + 3) & ~3) as u32;
    this.recordCount++;
    changetype<Indexed>(record).hash = hash;
    this.link(record);
    return record;
  }

  private link(record: u32): void {
    const hash = changetype<Indexed>(record).hash;
    changetype<Indexed>(record).nextInBucket = this.first(hash);
    store<u32>(this.buckets + 4 * (hash & (this.bucketCount - 1)), record);
  }

  private grow(): void {
    const old = this.buckets;
    const oldCount = this.bucketCount;
    this.buckets = allocate(16 * oldCount);
    this.bucketCount = 4 * oldCount;
    for (let at: u32 = 0; at < oldCount; at++) {
      for (let record = load<u32>(old + 4 * at); record !== 0; ) {
        const next = changetype<Indexed>(record).nextInBucket;
        this.link(record);
        record = next;
      }
    }
  }
}
