import { seededRandom } from "../../games/random.js";
import type { Store } from "../store.js";

export interface SampledPosition {
  readonly family: string;
  readonly sort1: number;
  readonly sort2: number;
  readonly params: string;
  readonly grundy: number;
  readonly workerId: number | null;
}

/** `size` solved rows, or all if there are no more, each as likely as any other; in the table's order. */
export function samplePositions(store: Store, size: number, seed: number): SampledPosition[] {
  const next = store.sql<SampledPosition>(
    `SELECT family, sort1, sort2, params, grundy, worker_id AS workerId FROM positions
     WHERE (family, sort1, sort2, params) > (?, ?, ?, ?) AND grundy IS NOT NULL
     ORDER BY family, sort1, sort2, params LIMIT 1 OFFSET ?`,
  );
  return store.db.transaction(() => {
    const total = store.sql<number>("SELECT count(grundy) FROM positions").pluck().get() as number;
    const random = seededRandom(seed);
    const sample: SampledPosition[] = [];
    let passed = 0;
    // Knuth's selection sampling: SQLite steps over the rows that are not drawn.
    for (let left = total; left > 0 && sample.length < size; left--, passed++) {
      if (random() * left >= size - sample.length) continue;
      const { family, sort1, sort2, params } = sample.at(-1) ?? {
        family: "",
        sort1: 0,
        sort2: 0,
        params: "",
      };
      sample.push(next.get(family, sort1, sort2, params, passed) as SampledPosition);
      passed = -1;
    }
    return sample;
  })();
}
