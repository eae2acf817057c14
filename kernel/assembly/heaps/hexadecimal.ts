// A set of values is a row of bits. The splits of each size into two are kept as a row, and those into three are
// the union of such rows, each moved by the third part's value.
import { get, set } from "./words";

/** More than a code has places. A power of two. */
const RING: i32 = 64;
/** After the ring: the options of one heap, and a union for each of a value's lowest three bits. */
const SCRATCH_ROWS: i32 = 9;

/** The room that `hexadecimal` needs for its table. */
export function hexadecimalBytes(heaps: f64, bound: f64): f64 {
  return ((heaps + <f64>(RING + SCRATCH_ROWS)) * bound) / 8;
}

// @inline
function mark(row: usize, value: i32): void {
  const at = row + <usize>(value >> 3);
  store<u8>(at, <i32>load<u8>(at) | (1 << (value & 7)));
}

function addRow(row: usize, other: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(row + at, v128.or(v128.load(row + at), v128.load(other + at)));
}

/** Adds the other row's values, each XOR `by`, but for the lowest three bits of that. */
function addMoved(row: usize, other: usize, bytes: usize, by: i32): void {
  const lanes = v128.xor(
    i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
    i8x16.splat(<i8>((by >> 3) & 15)),
  );
  const vectors = <usize>((by >> 7) << 4);
  for (let at: usize = 0; at < bytes; at += 16) {
    const target = row + (at ^ vectors);
    v128.store(target, v128.or(v128.load(target), i8x16.swizzle(v128.load(other + at), lanes)));
  }
}

// @inline
function swapBits(word: u64, mask: u64, distance: u64): u64 {
  return ((word & mask) << distance) | ((word >> distance) & mask);
}

function listTriples(row: usize, size: i32, values: usize, pairs: usize, unions: usize, bytes: usize): void {
  memory.fill(row, 0, bytes);
  memory.fill(unions, 0, 8 * bytes);
  for (let part = 1; 3 * part <= size; part++) {
    const value = get(values, part);
    addMoved(unions + <usize>(value & 7) * bytes, pairs + <usize>(size - part) * bytes, bytes, value);
  }
  for (let low = 0; low < 8; low++) {
    for (let at: usize = 0; at < bytes; at += 8) {
      let word = load<u64>(unions + <usize>low * bytes + at);
      if (low & 1) word = swapBits(word, 0x5555555555555555, 1);
      if (low & 2) word = swapBits(word, 0x3333333333333333, 2);
      if (low & 4) word = swapBits(word, 0x0f0f0f0f0f0f0f0f, 4);
      store<u64>(row + at, load<u64>(row + at) | word);
    }
  }
}

/** `bound` is a power of two, at least 128, above the values so far. It stops after a value that reaches it. */
export function hexadecimal(
  digits: usize,
  places: i32,
  values: usize,
  table: usize,
  from: i32,
  to: i32,
  known: i32,
  bound: i32,
): i32 {
  const bytes = <usize>(bound >> 3);
  const options = table + <usize>RING * bytes;
  const pairs = options + <usize>SCRATCH_ROWS * bytes;
  for (let n = from; n < to; n++) {
    for (let part = 1; 2 * part <= n; part++)
      mark(pairs + <usize>n * bytes, get(values, part) ^ get(values, n - part));
    if (n + places > known)
      listTriples(table + <usize>(n & (RING - 1)) * bytes, n, values, pairs, options + bytes, bytes);
    if (n < known) continue;

    memory.fill(options, 0, bytes);
    for (let take = 0; take < places && take <= n; take++) {
      const digit = get(digits, take);
      const rest = n - take;
      if (digit & 1 && rest === 0) mark(options, 0);
      if (digit & 2 && rest > 0) mark(options, get(values, rest));
      if (digit & 4) addRow(options, pairs + <usize>rest * bytes, bytes);
      if (digit & 8) addRow(options, table + <usize>(rest & (RING - 1)) * bytes, bytes);
    }
    let least = 0;
    while (least < bound && <i32>load<u8>(options + <usize>(least >> 3)) & (1 << (least & 7))) least++;
    set(values, n, least);
    if (least === bound) return n + 1;
  }
  return to;
}
