import { nameInKey } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import type { Outcome } from "../../games/solvers/context.js";
import type { Status } from "../../games/status.js";
import type { Store } from "../store.js";
import { type PositionKey, positionKey } from "./position-key.js";

export interface StoredPosition {
  /** The game's key, and its name. */
  readonly game: string;
  readonly family: string;
  readonly params: Params;
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  readonly genus?: string;
  readonly status: Status;
  readonly ruledOut: readonly number[];
  readonly reason: string | null;
  readonly workerId: number | null;
  readonly solverVersion: number;
  readonly seconds: number;
  readonly nodes: number;
}

type PositionRow = Omit<StoredPosition, "family" | "params" | "genus" | "ruledOut"> & {
  genus: string | null;
  params: string;
  ruledOut: string | null;
};

const SELECT: string = `
  SELECT game, params, grundy, outcome, genus, status, ruled_out AS ruledOut, reason, worker_id AS workerId,
         solver_version AS solverVersion, seconds, nodes
  FROM results`;

function parse(row: PositionRow): StoredPosition {
  return {
    ...row,
    family: nameInKey(row.game),
    params: JSON.parse(row.params),
    genus: row.genus ?? undefined,
    ruledOut: row.ruledOut === null ? [] : JSON.parse(row.ruledOut),
  };
}

/** `params` must be canonical where the family takes graphs. */
export function findPosition(store: Store, game: string, params: Params): StoredPosition | undefined {
  const key = positionKey(params);
  const row = store
    .sql<PositionRow>(`${SELECT} WHERE game = ? AND sort1 = ? AND sort2 = ? AND params = ?`)
    .get(game, key.sort1, key.sort2, key.params);
  return row && parse(row);
}

/** Streams a family in parameter order, optionally only where the first parameter lies in [first, last]. */
export function* positionsOf(
  store: Store,
  game: string,
  first: number = 0,
  last: number = Number.MAX_SAFE_INTEGER,
): Generator<StoredPosition> {
  const query = store.sql<PositionRow>(
    `${SELECT} WHERE game = ? AND sort1 BETWEEN ? AND ? ORDER BY sort1, sort2, params`,
  );
  for (const row of query.iterate(game, first, last)) yield parse(row);
}

/** Whether the game has a row; with `parameter`, one that names it. Sequences are stored apart. */
export function hasPositions(store: Store, game: string, parameter?: string): boolean {
  const pattern = parameter === undefined ? "" : `${JSON.stringify(parameter)}:`;
  return (
    store.sql("SELECT 1 FROM results WHERE game = ? AND instr(params, ?) LIMIT 1").get(game, pattern) !==
    undefined
  );
}

/** A game's solved rows all have a genus, or none has. */
export function hasGenus(store: Store, game: string): boolean {
  const first = store.sql("SELECT genus FROM results WHERE game = ? AND grundy IS NOT NULL LIMIT 1");
  return typeof first.pluck().get(game) === "string";
}

/** Rows without a value: those that one run left, or with null those of no run. */
export function* unsolvedPositions(store: Store, runId: number | null): Generator<StoredPosition> {
  const query = store.sql<PositionRow>(
    `${SELECT} INDEXED BY unsolved_positions WHERE grundy IS NULL AND run_id IS ?`,
  );
  for (const row of query.iterate(runId)) yield parse(row);
}

/** The status of each key's row, or undefined where there is none. */
export function statusesOf(store: Store, game: string, keys: readonly PositionKey[]): (Status | undefined)[] {
  const status = store
    .sql<Status>("SELECT status FROM results WHERE game = ? AND sort1 = ? AND sort2 = ? AND params = ?")
    .pluck();
  return store.db.transaction(() =>
    anyBetween(store, game, keys)
      ? keys.map((key) => status.get(game, key.sort1, key.sort2, key.params))
      : keys.map(() => undefined),
  )();
}

/** One probe clears a whole batch of a fresh sweep. */
function anyBetween(store: Store, game: string, keys: readonly PositionKey[]): boolean {
  if (keys.length === 0) return false;
  const before = (a: PositionKey, b: PositionKey): boolean => (a.sort1 - b.sort1 || a.sort2 - b.sort2) < 0;
  const least = keys.reduce((a, b) => (before(b, a) ? b : a));
  const most = keys.reduce((a, b) => (before(a, b) ? b : a));
  const probe = store.sql(
    "SELECT 1 FROM results WHERE game = ? AND (sort1, sort2) >= (?, ?) AND (sort1, sort2) <= (?, ?) LIMIT 1",
  );
  return probe.get(game, least.sort1, least.sort2, most.sort1, most.sort2) !== undefined;
}
