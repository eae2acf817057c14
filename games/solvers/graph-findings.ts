import { crc32 } from "node:zlib";
import { ENTRY, MESSAGE_BYTES, type SearchKernel } from "../../kernel/search.js";
import { SOLVER_VERSION } from "./context.js";

/** Raise it with any change to the kernel's entries or keys. */
const FORMAT: number = 2;
/** Six 32-bit words: checksum, format, solver version, root, solver, number of locks. */
const HEADER_WORDS: number = 6;
const COSTS: number = 64;

/** Entries of a search's table, as they travel between solvers and runs. */
export interface Findings {
  /** Tells apart the graphs and shortcuts that they were proved under; 0 where they hold for any graph. */
  readonly root: number;
  /** Who sent them, or -1. */
  readonly solver: number;
  /** The positions that the sender is at work on: hashes, with the flags of the kernel's locks.ts. */
  readonly locks: readonly number[];
  readonly entries: Uint8Array;
}

export function encodeFindings({ root, solver, locks, entries }: Findings): Uint8Array {
  const head = [0, FORMAT, SOLVER_VERSION, root, solver, locks.length, ...locks];
  const bytes = new Uint8Array(4 * head.length + entries.length);
  const view = new DataView(bytes.buffer);
  for (const [index, word] of head.entries()) view.setInt32(4 * index, word, true);
  bytes.set(entries, 4 * head.length);
  view.setUint32(0, crc32(bytes.subarray(4)), true);
  return bytes;
}

/** Null if the bytes are damaged or from another version: findings only ever save work. */
export function decodeFindings(bytes: Uint8Array): Findings | null {
  if (bytes.length < 4 * HEADER_WORDS) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (index: number): number => view.getInt32(4 * index, true);
  if (word(1) !== FORMAT || word(2) !== SOLVER_VERSION || word(0) >>> 0 !== crc32(bytes.subarray(4)))
    return null;
  const locks = Array.from({ length: word(5) }, (_, index) => word(HEADER_WORDS + index));
  return {
    root: word(3),
    solver: word(4),
    locks,
    entries: bytes.subarray(4 * (HEADER_WORDS + locks.length)),
  };
}

function entryEnd(entries: Uint8Array, start: number): number {
  return (
    start + ENTRY.headerBytes + 8 * (entries[start + ENTRY.words] | (entries[start + ENTRY.words + 1] << 8))
  );
}

/** As many whole entries from the start as fit. */
export function leading(entries: Uint8Array, maxBytes: number): Uint8Array {
  if (entries.length <= maxBytes) return entries;
  let end = 0;
  while (entryEnd(entries, end) <= maxBytes) end = entryEnd(entries, end);
  return entries.subarray(0, end);
}

/** Adds entries to the kernel's table. Its message must be empty. */
export function absorb(kernel: SearchKernel, entries: Uint8Array): void {
  for (let rest = entries; rest.length > 0; ) {
    const some = leading(rest, MESSAGE_BYTES);
    kernel.message(some.length).set(some);
    kernel.calls.absorb(some.length);
    rest = rest.subarray(some.length);
  }
}

/** The most expensive entries that fit, most expensive first, and the least cost that could still get in. */
export function mostExpensive(
  runs: readonly Uint8Array[],
  maxBytes: number,
): { entries: Uint8Array; bar: number } {
  const ends: number[] = new Array(COSTS + 1).fill(0);
  for (const run of runs)
    for (let start = 0; start < run.length; start = entryEnd(run, start))
      ends[run[start + ENTRY.cost]] += entryEnd(run, start) - start;
  for (let cost = COSTS - 1; cost >= 0; cost--) ends[cost] += ends[cost + 1];
  const places = ends.slice(1);
  const entries = new Uint8Array(Math.min(ends[0], maxBytes));
  let length = 0;
  for (const run of runs)
    for (let start = 0; start < run.length; start = entryEnd(run, start)) {
      const cost = run[start + ENTRY.cost];
      const place = places[cost];
      places[cost] += entryEnd(run, start) - start;
      if (places[cost] > maxBytes) continue;
      entries.set(run.subarray(start, entryEnd(run, start)), place);
      length = Math.max(length, places[cost]);
    }
  return { entries: entries.subarray(0, length), bar: ends.findIndex((end) => end <= maxBytes) };
}

/** A checkpoint: the most expensive entries that fit, newest first among equals, from the root of the last blob. */
export function condenseFindings(blobs: readonly Uint8Array[], maxBytes: number): Uint8Array {
  const all = blobs.flatMap((blob) => decodeFindings(blob) ?? []).reverse();
  const root = all[0]?.root ?? 0;
  const runs = all.filter((findings) => findings.root === root).map(({ entries }) => entries);
  const { entries } = mostExpensive(runs, Math.max(0, maxBytes - 4 * HEADER_WORDS));
  return encodeFindings({ root, solver: -1, locks: [], entries });
}
