// Sets of the graph's vertices, each in one or more words. Vectors would be slower: most sets are written a word at a
// time, and a processor stalls when it reads two fresh words as one.

export let setBytes: i32 = 8;

export function useSetsOf(order: i32): void {
  setBytes = max(1, (order + 63) >> 6) << 3;
}

// @inline
export function clear(set: usize): void {
  store<u64>(set, 0);
  for (let at = 8; at < setBytes; at += 8) store<u64>(set + at, 0);
}

// @inline
export function copy(to: usize, from: usize): void {
  store<u64>(to, load<u64>(from));
  for (let at = 8; at < setBytes; at += 8) store<u64>(to + at, load<u64>(from + at));
}

// @inline
export function subtract(to: usize, from: usize, taken: usize): void {
  store<u64>(to, load<u64>(from) & ~load<u64>(taken));
  for (let at = 8; at < setBytes; at += 8) store<u64>(to + at, load<u64>(from + at) & ~load<u64>(taken + at));
}

// @inline
export function isEmpty(set: usize): bool {
  let all = load<u64>(set);
  for (let at = 8; at < setBytes; at += 8) all |= load<u64>(set + at);
  return all === 0;
}

// @inline
export function sizeOf(set: usize): i32 {
  let size = popcnt(load<u64>(set));
  for (let at = 8; at < setBytes; at += 8) size += popcnt(load<u64>(set + at));
  return size as i32;
}

// @inline
export function countShared(a: usize, b: usize): i32 {
  let count = popcnt(load<u64>(a) & load<u64>(b));
  for (let at = 8; at < setBytes; at += 8) count += popcnt(load<u64>(a + at) & load<u64>(b + at));
  return count as i32;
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

// @inline
export function has(set: usize, vertex: i32): bool {
  return ((load<u8>(set + (vertex >> 3)) >> (vertex & 7)) & 1) !== 0;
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

/** The least member of what is left of the word at byte `at`. A loop over those is far quicker than `nextIn`. */
// @inline
export function firstOf(word: u64, at: i32): i32 {
  return (at << 3) + (ctz(word) as i32);
}

/** Makes `least` the lesser of the two. It has no branch on their order, which is a toss-up. */
// @inline
export function keepLeast(least: usize, other: usize): void {
  let isLess = load<u64>(other) < load<u64>(least);
  for (let at = 8; at < setBytes; at += 8) {
    const word = load<u64>(other + at);
    isLess = select(isLess, word < load<u64>(least + at), word === load<u64>(least + at));
  }
  copy(least, select(other, least, isLess));
}
