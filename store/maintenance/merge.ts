import type { Outcome } from "../../games/solvers/context.js";
import type { Status } from "../../games/status.js";
import { mergeVerdicts } from "../claims/maintain-verdicts.js";
import { type Conflict, listConflicts } from "../conflicts.js";
import { listGames, saveGame } from "../games.js";
import type { PositionKey } from "../positions/position-key.js";
import { type Provenance, savePositions } from "../positions/save-positions.js";
import { listWorkers, workerId } from "../runs/workers.js";
import { mergeSequences } from "../sequences/maintain-sequences.js";
import type { Store } from "../store.js";

interface Row extends PositionKey, Provenance {
  readonly game: string;
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  readonly genus: string | null;
  readonly status: Status;
  readonly ruledOut: string | null;
  readonly reason: string | null;
  readonly seconds: number;
  readonly nodes: number;
  readonly usedCache: number;
}

type WorkerIdOf = (id: number | null) => number | null;

/**
 * Adds another store's games, values, sequences, periods and verdicts, with who computed them. Its runs and cache stay
 * behind. Returns the conflicts, those that it holds already too; call it in a transaction, to undo it then.
 */
export function mergeStore(into: Store, from: Store): Conflict[] {
  return from.db.transaction(() => {
    const ids = new Map(
      listWorkers(from).map((worker) => [worker.id, workerId(into, worker, worker.firstSeen)]),
    );
    const workerIdOf: WorkerIdOf = (id) => ids.get(id as number) ?? null;
    for (const game of listGames(from)) saveGame(into, game, game.sweptAt);
    return [
      ...listConflicts(from),
      ...mergePositions(into, from, workerIdOf),
      ...mergeSequences(into, from, workerIdOf),
      ...mergeVerdicts(into, from, workerIdOf),
    ];
  })();
}

function mergePositions(into: Store, from: Store, workerIdOf: WorkerIdOf): Conflict[] {
  const rows = from.sql<Row>(
    `SELECT game, sort1, sort2, params, grundy, outcome, genus, status, ruled_out AS ruledOut, reason, seconds, nodes,
            used_cache AS usedCache, worker_id AS workerId, solver_version AS solverVersion, NULL AS runId,
            computed_at AS computedAt
     FROM results`,
  );
  const conflicts: Conflict[] = [];
  for (const row of rows.iterate()) {
    const attempt = {
      ...row,
      genus: row.genus ?? undefined,
      ruledOut: JSON.parse(row.ruledOut ?? "[]"),
      usedCache: row.usedCache !== 0,
    };
    conflicts.push(
      ...savePositions(into, row.game, [row], [attempt], { ...row, workerId: workerIdOf(row.workerId) }),
    );
  }
  return conflicts;
}
