import type { Catalogue } from "../games/definitions/catalogue.js";
import type { Params } from "../games/families/family.js";
import { seededRandom } from "../games/random.js";
import type { Recurrence } from "../games/sequences/recurrence.js";
import { defaultContext } from "../games/solvers/context.js";
import {
  chunkedLength,
  chunksOf,
  joinHeaps,
  ownerOf,
  standardHeaps,
  storedStandards,
} from "../store/sequences/read-sequences.js";
import type { Store } from "../store/store.js";

export interface HeapDisagreement {
  /** A position of the game whose own sequence the standard form is. */
  readonly family: string;
  readonly params: Params;
  readonly stored: number;
  readonly recomputed: number;
  readonly workerId: number | null;
  readonly verifierId: number | null;
}

export interface SequenceAudit {
  readonly checked: number;
  readonly disagreements: readonly HeapDisagreement[];
}

/** A chain's value rests on those of its other shapes, so all of them are computed again. */
async function recomputer(
  recurrence: Recurrence,
  stored: ArrayLike<number>,
): Promise<(index: number) => number> {
  const { plainValue } = recurrence;
  if (plainValue !== undefined) return (index) => plainValue(index, stored);
  const engine = await recurrence.engine(defaultContext());
  if (typeof engine === "string") throw new Error(`${recurrence.name} cannot be computed again: ${engine}`);
  while (engine.length < stored.length) engine.advance(stored.length);
  return (index) => engine.values[index];
}

/**
 * Recomputes `sample` stored values of the catalogue's games, or all if there are no more. A heap is recomputed by
 * the plain definition from the stored heaps below it, and the kernel plays no part.
 */
export async function auditSequences(
  store: Store,
  catalogue: Catalogue,
  sample: number,
  seed: number,
): Promise<SequenceAudit> {
  const standards = storedStandards(store).flatMap((standard) => {
    const { game: key, params } = ownerOf(store, standard);
    const game = catalogue.withKey(key);
    const recurrence = game?.sequences?.of(params);
    return game && recurrence
      ? { family: game.name, recurrence, standard, length: chunkedLength(store, standard) }
      : [];
  });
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
  for (const { family, recurrence, standard, length } of standards) {
    const indices: number[] = [];
    while ((places.at(-1) ?? Infinity) < start + length) indices.push((places.pop() as number) - start);
    start += length;
    if (indices.length === 0) continue;
    const count = indices[indices.length - 1] + 1;
    const values = joinHeaps(standardHeaps(store, standard, 0, count), count);
    const recompute = await recomputer(recurrence, values);
    for (const index of indices) {
      const recomputed = recompute(index);
      if (recomputed === values[index]) continue;
      const [{ workerId, verifierId }] = chunksOf(store, standard, index, index + 1);
      const params = { ...recurrence.params, n: index + recurrence.shift };
      disagreements.push({ family, params, stored: values[index], recomputed, workerId, verifierId });
    }
  }
  return { checked: drawn.size, disagreements };
}
