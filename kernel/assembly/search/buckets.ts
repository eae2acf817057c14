// The index of the table. A bucket holds four hints and the heads of four chains of entries in one cache line,
// so that looking at a component's hint also fetches the way to its entry.

export const BUCKET_BYTES: i32 = 32;

let buckets: usize = 0;
let mask: u32 = 0;

export function resetBuckets(address: usize, count: u32): void {
  buckets = address;
  mask = count - 1;
  memory.fill(address, 0, count * BUCKET_BYTES);
}

// @inline
export function bucketOf(hash: u32): usize {
  return buckets + (hash & mask) * BUCKET_BYTES;
}

// @inline
export function headOf(hash: u32): usize {
  return bucketOf(hash) + 16 + ((hash >> 30) << 2);
}

const SINK: usize = memory.data(4, 4);

/** WebAssembly has no prefetch, but loads that nothing waits for serve as one. This keeps them from being dropped. */
// @inline
export function keep(loaded: u32): void {
  store<u32>(SINK, loaded);
}

/** Fetches a bucket, if the result goes to `keep`. */
// @inline
export function touch(hash: u32): u32 {
  return load<u32>(bucketOf(hash));
}

/** Fetches the first entry of a chain. */
// @inline
export function prefetch(hash: u32): void {
  const entry = load<u32>(headOf(hash));
  keep(load<u32>(entry) | load<u32>(entry, 64));
}
