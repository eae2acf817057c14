// Reads a family by its sort keys alone, which spares millions of rows the parsing of their parameters.
import type { Store } from "../store.js";

/** The first and second integer parameters (a graph's order, and 0), and the value if it is known. */
export type Cell = readonly [first: number, second: number, grundy: number | null];

/** The sort keys do not tell apart rows that hold a tuple or a text, so those are no cells. */
const IS_CELL: string = `params NOT GLOB '*":[["]*'`;
const CELLS: string = `FROM results WHERE game = ? AND ${IS_CELL}`;

export function cellsOf(store: Store, game: string): IterableIterator<Cell> {
  return store.sql<Cell>(`SELECT sort1, sort2, grundy ${CELLS} ORDER BY sort1, sort2`).raw().iterate(game);
}

/** The values that one of the two parameters takes: the ends, and the least `count` of them. */
export interface Extent {
  readonly least: readonly number[];
  readonly most: number;
}

export function extentOf(store: Store, game: string, axis: 0 | 1, count: number): Extent {
  const column = axis === 0 ? "sort1" : "sort2";
  const least = store
    .sql<number>(`SELECT DISTINCT ${column} ${CELLS} ORDER BY 1 LIMIT ?`)
    .pluck()
    .all(game, count);
  if (least.length < count) return { least, most: least.at(-1) ?? 0 };
  return { least, most: store.sql<number>(`SELECT max(${column}) ${CELLS}`).pluck().get(game) as number };
}

export interface FamilyCount {
  readonly rows: number;
  readonly solved: number;
  readonly largest: number | null;
  readonly cells: number;
}

export function countFamily(store: Store, game: string): FamilyCount {
  return store
    .sql<FamilyCount>(
      `SELECT count(*) AS rows, count(grundy) AS solved, max(grundy) AS largest,
              count(*) FILTER (WHERE ${IS_CELL}) AS cells
       FROM results WHERE game = ?`,
    )
    .get(game) as FamilyCount;
}
