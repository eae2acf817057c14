// A mark is a store, and costs as much as comparing some sixteen splits with one value. So only the leading
// heaps of ranked.ts are marked. The splits of the others are gathered, side by side, and scanned for the few
// closed values that are then still unmarked.
import { ENTRY, gatheredAt, LANES, SLOT_COUNTS, SLOTS, slotBytes, VALUES } from "./layout";
import { promote } from "./ranked";
import { splitTake, splitTakes } from "./rules";

/** Splits compared in one step. Entries are gathered in multiples of it. */
const STRIDE: i32 = 64;
/** In marks: gathering a split, comparing one, and starting a scan. */
export const GATHER_WORK: f64 = 0.28;
const COMPARE_WORK: f64 = 0.06;
const SCAN_WORK: f64 = 24;
/** The marked heaps are as many as keeps the work of successful scans near this share of their own. */
const SCAN_SHARE: f64 = 0.25;
const REVIEW_HEAPS: i32 = 128;
const LEAST_MARKED: i32 = 32;

let marked: i32 = 256;
let recentWork: f64 = 0;
let recentHeaps: i32 = 0;
/** Work so far on scans. */
export let scanWork: f64 = 0;

/** Whether the slots can hold the sizes that one block of heaps reads. */
function gathers(): bool {
  return splitTakes > 0 && splitTake(splitTakes - 1) - splitTake(0) + LANES <= SLOTS;
}

/** The least work that a listed heap adds to each heap. */
export function workPerListed(): f64 {
  return gathers() ? GATHER_WORK + COMPARE_WORK * <f64>splitTakes : 1;
}

/** How many of these entries to gather, and not to mark. */
// @inline
export function toGather(entries: i32): i32 {
  const spare = entries - marked;
  return spare >= 2 * STRIDE && gathers() ? spare & -STRIDE : 0;
}

// @inline
function slot(size: i32): usize {
  return gatheredAt + <usize>(size & (SLOTS - 1)) * slotBytes;
}

// @inline
function slotCount(size: i32): usize {
  return SLOT_COUNTS + ((<usize>(size & (SLOTS - 1))) << 2);
}

export function emptySlots(): void {
  memory.fill(SLOT_COUNTS, 0, SLOTS << 2);
}

/** One entry's splits of eight sizes. */
// @inline
function splits(entry: usize, whole: usize): v128 {
  return v128.xor(v128.load(whole - load<u32>(entry), VALUES), v128.load32_splat(entry, 4));
}

// @inline
function low16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

// @inline
function high16(a: v128, b: v128): v128 {
  return v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

// @inline
function low32(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 0, 4, 1, 5);
}

// @inline
function high32(a: v128, b: v128): v128 {
  return v128.shuffle<u32>(a, b, 2, 6, 3, 7);
}

/** The last step of the transposition, for two sizes. */
// @inline
function storePair(first: usize, second: usize, a: v128, b: v128): void {
  v128.store(first, v128.shuffle<u64>(a, b, 0, 2));
  v128.store(second, v128.shuffle<u64>(a, b, 1, 3));
}

/**
 * Fills the slots of `size` and the seven after it with the values of the entries' splits. One load gives an
 * entry's splits of all eight sizes, and eight such are transposed. The entries are as for `markLanes`.
 */
export function gather(entries: usize, count: i32, size: i32): void {
  for (let lane = 0; lane < LANES; lane++) store<i32>(slotCount(size + lane), count);
  if (count === 0) return;
  const whole = (<usize>size) << 1;
  const s0 = slot(size);
  const s1 = slot(size + 1);
  const s2 = slot(size + 2);
  const s3 = slot(size + 3);
  const s4 = slot(size + 4);
  const s5 = slot(size + 5);
  const s6 = slot(size + 6);
  const s7 = slot(size + 7);
  for (let at: usize = 0, entry = entries; at < (<usize>count) << 1; at += 16, entry += 8 * ENTRY) {
    const a = splits(entry, whole);
    const b = splits(entry + ENTRY, whole);
    const c = splits(entry + 2 * ENTRY, whole);
    const d = splits(entry + 3 * ENTRY, whole);
    const e = splits(entry + 4 * ENTRY, whole);
    const f = splits(entry + 5 * ENTRY, whole);
    const g = splits(entry + 6 * ENTRY, whole);
    const h = splits(entry + 7 * ENTRY, whole);
    let ab = low16(a, b);
    let cd = low16(c, d);
    let ef = low16(e, f);
    let gh = low16(g, h);
    storePair(s0 + at, s1 + at, low32(ab, cd), low32(ef, gh));
    storePair(s2 + at, s3 + at, high32(ab, cd), high32(ef, gh));
    ab = high16(a, b);
    cd = high16(c, d);
    ef = high16(e, f);
    gh = high16(g, h);
    storePair(s4 + at, s5 + at, low32(ab, cd), low32(ef, gh));
    storePair(s6 + at, s7 + at, high32(ab, cd), high32(ef, gh));
  }
}

/** A byte for each of 16 splits, set where it has the value. */
// @inline
function among16(at: usize, wanted: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.eq(v128.load(at), wanted), i16x8.eq(v128.load(at, 16), wanted));
}

/** Whether a gathered split of heap n has the value. Its entry then joins the `leading` ones, which are marked. */
// @inline
export function isGathered(n: i32, value: u32, leading: i32): bool {
  const wanted = i16x8.splat(<i16>value);
  let bytes: usize = 0;
  for (let index = 0; index < splitTakes; index++) {
    const size = n - splitTake(index);
    const start = slot(size);
    const end = start + ((<usize>load<i32>(slotCount(size))) << 1);
    for (let at = start; at < end; at += 2 * STRIDE) {
      const a = among16(at, wanted);
      const b = among16(at + 32, wanted);
      const c = among16(at + 64, wanted);
      const d = among16(at + 96, wanted);
      if (i8x16.bitmask(v128.or(v128.or(a, b), v128.or(c, d))) === 0) continue;
      const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
      const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
      promote(leading + (<i32>(at - start) >> 1) + <i32>ctz(<u64>low | ((<u64>high) << 32)), leading);
      const work = SCAN_WORK + (COMPARE_WORK / 2) * <f64>(bytes + at - start);
      scanWork += work;
      recentWork += work;
      return true;
    }
    bytes += end - start;
  }
  scanWork += (COMPARE_WORK / 2) * <f64>bytes;
  return false;
}

/** Called after each block of heaps, with how many entries were marked for it. */
export function reviewMarked(count: i32): void {
  recentHeaps += LANES;
  if (recentHeaps < REVIEW_HEAPS) return;
  if (recentWork > SCAN_SHARE * <f64>count * <f64>recentHeaps) marked += (marked >> 4) + 4;
  else marked = max(LEAST_MARKED, marked - (marked >> 6) - 1);
  recentWork = 0;
  recentHeaps = 0;
}
