import { seededRandom } from "../../games/random.js";
import type { Store } from "../store.js";

export interface SampledPosition {
  readonly game: string;
  readonly sort1: number;
  readonly sort2: number;
  readonly params: string;
  readonly grundy: number;
  readonly workerId: number | null;
}

/** `size` solved rows of the games with these keys, or all if there are no more, each as likely as any other; in the table's order. */
export function samplePositions(
  store: Store,
  games: readonly string[],
  size: number,
  seed: number,
): SampledPosition[] {
  const next = store.sql<SampledPosition>(
    `SELECT game, sort1, sort2, params, grundy, worker_id AS workerId FROM results
     WHERE (game, sort1, sort2, params) > (?, ?, ?, ?) AND grundy IS NOT NULL AND +game IN (SELECT value FROM json_each(?))
     ORDER BY game, sort1, sort2, params LIMIT 1 OFFSET ?`,
  );
  const keys = JSON.stringify(games);
  return store.db.transaction(() => {
    const total = store
      .sql<number>("SELECT count(grundy) FROM results WHERE game IN (SELECT value FROM json_each(?))")
      .pluck()
      .get(keys) as number;
    const random = seededRandom(seed);
    const sample: SampledPosition[] = [];
    let passed = 0;
    // Knuth's selection sampling: SQLite steps over the rows that are not drawn.
    for (let left = total; left > 0 && sample.length < size; left--, passed++) {
      if (random() * left >= size - sample.length) continue;
      const { game, sort1, sort2, params } = sample.at(-1) ?? {
        game: "",
        sort1: 0,
        sort2: 0,
        params: "",
      };
      sample.push(next.get(game, sort1, sort2, params, keys, passed) as SampledPosition);
      passed = -1;
    }
    return sample;
  })();
}
