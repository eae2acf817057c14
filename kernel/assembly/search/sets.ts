// Sets of the root's vertices. Their length is a whole number of SIMD vectors.
import { get, lowest } from "./arrays";
import { MAX_ORDER } from "./settings";

export const MAX_SET_BYTES: i32 = MAX_ORDER / 8;

@unmanaged
class Sets {
  bytes: i32;
}

const sets: Sets = changetype<Sets>(memory.data(offsetof<Sets>(), 8));

// @inline
export function setBytes(): i32 {
  return sets.bytes;
}

// @inline
export function setWords(): i32 {
  return sets.bytes >> 3;
}

export function sizeSets(order: i32): void {
  sets.bytes = ((order + 128 - <i32>(order > 0)) >> 7) << 4;
}

// @inline
export function clear(out: usize): void {
  for (let at = 0; at < setBytes(); at += 16) v128.store(out + at, i64x2.splat(0));
}

// @inline
export function copy(out: usize, from: usize): void {
  for (let at = 0; at < setBytes(); at += 16) v128.store(out + at, v128.load(from + at));
}

// @inline
export function unite(out: usize, a: usize, b: usize): void {
  for (let at = 0; at < setBytes(); at += 16)
    v128.store(out + at, v128.or(v128.load(a + at), v128.load(b + at)));
}

// @inline
export function intersect(out: usize, a: usize, b: usize): void {
  for (let at = 0; at < setBytes(); at += 16)
    v128.store(out + at, v128.and(v128.load(a + at), v128.load(b + at)));
}

// @inline
export function subtract(out: usize, a: usize, b: usize): void {
  for (let at = 0; at < setBytes(); at += 16)
    v128.store(out + at, v128.andnot(v128.load(a + at), v128.load(b + at)));
}

// @inline
export function meet(a: usize, b: usize): bool {
  let common = i64x2.splat(0);
  for (let at = 0; at < setBytes(); at += 16)
    common = v128.or(common, v128.and(v128.load(a + at), v128.load(b + at)));
  return v128.any_true(common);
}

// @inline
export function sizeOf(members: usize): i32 {
  let size: u64 = 0;
  for (let word = 0; word < setWords(); word++) size += popcnt(get<u64>(members, word));
  return <i32>size;
}

/** The least member that is at least `from`, or -1. */
// @inline
export function nextMember(members: usize, from: i32): i32 {
  let word = from >> 6;
  if (word >= setWords()) return -1;
  let bits = get<u64>(members, word) & ((<u64>-1) << from);
  while (bits === 0) {
    if (++word === setWords()) return -1;
    bits = get<u64>(members, word);
  }
  return (word << 6) + lowest(bits);
}
