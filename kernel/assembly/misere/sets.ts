// Sets of the graph's vertices, each in one or more vectors of 128 bits.

export let setBytes: i32 = 16;

export function useSetsOf(order: i32): void {
  setBytes = max(1, (order + 127) >> 7) << 4;
}

// @inline
export function clear(set: usize): void {
  for (let at = 0; at < setBytes; at += 16) v128.store(set + at, i64x2.splat(0));
}

// @inline
export function copy(to: usize, from: usize): void {
  for (let at = 0; at < setBytes; at += 16) v128.store(to + at, v128.load(from + at));
}

// @inline
export function subtract(to: usize, from: usize, taken: usize): void {
  for (let at = 0; at < setBytes; at += 16)
    v128.store(to + at, v128.andnot(v128.load(from + at), v128.load(taken + at)));
}

// @inline
export function isEmpty(set: usize): bool {
  let all = v128.load(set);
  for (let at = 16; at < setBytes; at += 16) all = v128.or(all, v128.load(set + at));
  return !v128.any_true(all);
}

// @inline
export function sizeOf(set: usize): i32 {
  let size: u64 = 0;
  for (let at = 0; at < setBytes; at += 16)
    size += popcnt(load<u64>(set + at)) + popcnt(load<u64>(set + at, 8));
  return size as i32;
}

// @inline
export function insert(set: usize, vertex: i32): void {
  const word = set + ((vertex >> 6) << 3);
  store<u64>(word, load<u64>(word) | ((1 as u64) << vertex));
}

// @inline
export function remove(set: usize, vertex: i32): void {
  const word = set + ((vertex >> 6) << 3);
  store<u64>(word, load<u64>(word) & ~((1 as u64) << vertex));
}

/** The least member that is no less than `from`, or -1. */
// @inline
export function nextIn(set: usize, from: i32): i32 {
  let at = (from >> 6) << 3;
  let word = at < setBytes ? load<u64>(set + at) & (u64.MAX_VALUE << from) : 0;
  while (word === 0 && at + 8 < setBytes) {
    at += 8;
    word = load<u64>(set + at);
  }
  return word === 0 ? -1 : (at << 3) + (ctz(word) as i32);
}

// @inline
export function precedes(a: usize, b: usize): bool {
  let at = setBytes - 8;
  while (at > 0 && load<u64>(a + at) === load<u64>(b + at)) at -= 8;
  return load<u64>(a + at) < load<u64>(b + at);
}

// @inline
export function has(set: usize, vertex: i32): bool {
  return ((load<u8>(set + (vertex >> 3)) >> (vertex & 7)) & 1) !== 0;
}

// @inline
export function countShared(a: usize, b: usize): i32 {
  let count: u64 = 0;
  for (let at = 0; at < setBytes; at += 16)
    count +=
      popcnt(load<u64>(a + at) & load<u64>(b + at)) + popcnt(load<u64>(a + at, 8) & load<u64>(b + at, 8));
  return count as i32;
}
