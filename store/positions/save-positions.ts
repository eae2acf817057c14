import { contradicts, describeKnowledge, type Knowledge, type Status } from "../../games/status.js";
import { type Conflict, enterConflict } from "../conflicts.js";
import type { Store } from "../store.js";
import type { PositionKey } from "./position-key.js";
import { findPosition, type StoredPosition } from "./read-positions.js";

/** What one attempt at a position came to. */
export interface Attempt extends Knowledge {
  readonly status: Status;
  readonly reason: string | null;
  readonly seconds: number;
  readonly nodes: number;
  readonly usedCache: boolean;
}

export interface Provenance {
  readonly workerId: number | null;
  readonly solverVersion: number;
  readonly runId: number | null;
  readonly computedAt: number;
}

const INTO: string = `INTO results (game, sort1, sort2, params, grundy, outcome, status, ruled_out, reason,
  worker_id, solver_version, run_id, seconds, nodes, used_cache, computed_at, genus)`;
const ROW: string = "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
const INSERT: string = `INSERT ${INTO} ${ROW} ON CONFLICT DO NOTHING`;
const REPLACE: string = `REPLACE ${INTO} ${ROW}`;

/** Binding values costs more than storing them, so solved rows go in groups that share all they can. */
const GROUP: number = 128;
const INSERT_GROUP: string = `INSERT OR IGNORE ${INTO}
  SELECT ?, column1, column2, column3, column4, iif(column4 = 0, 'P', 'N'), 'solved', NULL, NULL, ?, ?, ?, column5, column6, ?, ?, NULL
  FROM (VALUES ${Array(GROUP).fill("(?, ?, ?, ?, ?, ?)").join(", ")})`;

/**
 * Stores rows in one transaction. A value is never replaced; a row without one gives way to a later attempt.
 * A row that contradicts the store is kept out of it, entered in `conflicts` and returned.
 */
export function savePositions(
  store: Store,
  game: string,
  keys: readonly PositionKey[],
  attempts: readonly Attempt[],
  from: Provenance,
): Conflict[] {
  const insert = store.sql(INSERT);
  const put = (statement: typeof insert, key: PositionKey, row: Attempt): boolean =>
    statement.run(
      game,
      key.sort1,
      key.sort2,
      key.params,
      row.grundy,
      row.outcome,
      row.status,
      row.ruledOut.length === 0 ? null : JSON.stringify(row.ruledOut),
      row.reason,
      from.workerId,
      from.solverVersion,
      from.runId,
      row.seconds,
      row.nodes,
      row.usedCache ? 1 : 0,
      from.computedAt,
      row.genus ?? null,
    ).changes > 0;

  return store.write(() => {
    const conflicts: Conflict[] = [];
    for (let start = 0; start < keys.length; start += GROUP) {
      const [groupKeys, rows] = [keys.slice(start, start + GROUP), attempts.slice(start, start + GROUP)];
      if (insertGroup(store, game, groupKeys, rows, from)) continue;
      for (const [index, key] of groupKeys.entries()) {
        const row = rows[index];
        if (put(insert, key, row)) continue;
        const stored = findPosition(store, game, JSON.parse(key.params)) as StoredPosition;
        if (contradicts(stored, row)) conflicts.push(recordConflict(store, stored, row, from));
        else if (stored.grundy === null) put(store.sql(REPLACE), key, withEarlierFindings(row, stored));
      }
    }
    return conflicts;
  });
}

/** True if every row went in. Otherwise some may have, and each must be looked at. */
function insertGroup(
  store: Store,
  game: string,
  keys: readonly PositionKey[],
  rows: readonly Attempt[],
  from: Provenance,
): boolean {
  const { usedCache } = rows[0];
  if (
    rows.length < GROUP ||
    rows.some((row) => row.grundy === null || row.genus || row.usedCache !== usedCache)
  )
    return false;
  const values = [game, from.workerId, from.solverVersion, from.runId, usedCache ? 1 : 0, from.computedAt];
  for (let index = 0; index < GROUP; index++) {
    const { sort1, sort2, params } = keys[index];
    const { grundy, seconds, nodes } = rows[index];
    values.push(sort1, sort2, params, grundy, seconds, nodes);
  }
  return store.sql(INSERT_GROUP).run(...values).changes === GROUP;
}

/** What is inherited came from another worker, so the row is marked as resting on others' work. */
function withEarlierFindings(row: Attempt, earlier: Knowledge): Attempt {
  if (row.grundy !== null) return row;
  const ruledOut = [...new Set([...row.ruledOut, ...earlier.ruledOut])].sort((a, b) => a - b);
  const outcome = row.outcome ?? earlier.outcome;
  const inherits = ruledOut.length > row.ruledOut.length || outcome !== row.outcome;
  return { ...row, ruledOut, outcome, usedCache: row.usedCache || inherits };
}

function recordConflict(store: Store, stored: StoredPosition, row: Attempt, from: Provenance): Conflict {
  return enterConflict(store, {
    family: stored.game,
    params: JSON.stringify(stored.params),
    stored: describeKnowledge(stored),
    storedWorkerId: stored.workerId,
    offered: describeKnowledge(row),
    offeredWorkerId: from.workerId,
  });
}
