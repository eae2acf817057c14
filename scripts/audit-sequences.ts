import { plainHeapValue } from "../games/octal/plain.js";
import { seededRandom } from "../games/random.js";
import {
  chunkedLength,
  chunksOf,
  joinHeaps,
  standardHeaps,
  storedStandards,
} from "../store/sequences/read-sequences.js";
import type { Store } from "../store/store.js";

export interface HeapDisagreement {
  /** A standard form. */
  readonly code: string;
  readonly n: number;
  readonly stored: number;
  readonly recomputed: number;
  readonly workerId: number | null;
  readonly verifierId: number | null;
}

export interface SequenceAudit {
  readonly checked: number;
  readonly disagreements: readonly HeapDisagreement[];
}

/**
 * Recomputes `sample` stored heaps, or all if there are no more, each by the plain definition from the stored
 * heaps below it. The kernel plays no part. A heap of n takes n / 2 steps for each digit that splits.
 */
export function auditSequences(store: Store, sample: number, seed: number): SequenceAudit {
  const standards = storedStandards(store).map((code) => ({ code, length: chunkedLength(store, code) }));
  const total = standards.reduce((sum, { length }) => sum + length, 0);
  const random = seededRandom(seed);
  // Floyd's way to draw distinct numbers.
  const drawn = new Set<number>();
  for (let last = Math.max(0, total - sample); last < total; last++) {
    const place = Math.floor(random() * (last + 1));
    drawn.add(drawn.has(place) ? last : place);
  }
  const places = [...drawn].sort((a, b) => b - a);

  const disagreements: HeapDisagreement[] = [];
  let start = 0;
  for (const { code, length } of standards) {
    const heaps: number[] = [];
    while ((places.at(-1) ?? Infinity) < start + length) heaps.push((places.pop() as number) - start);
    start += length;
    const count = (heaps.at(-1) ?? -1) + 1;
    const values = joinHeaps(standardHeaps(store, code, 0, count), count);
    for (const n of heaps) {
      const recomputed = plainHeapValue(code, n, values);
      if (recomputed === values[n]) continue;
      const [{ workerId, verifierId }] = chunksOf(store, code, n, n + 1);
      disagreements.push({ code, n, stored: values[n], recomputed, workerId, verifierId });
    }
  }
  return { checked: drawn.size, disagreements };
}
