import { positionKey } from "../../store/positions/position-key.js";
import { savePositions } from "../../store/positions/save-positions.js";
import { workerId } from "../../store/runs/workers.js";
import { openStore } from "../../store/store.js";

/** Stores rows as a worker would: each is params and a value, or what is known in place of one. */
export function fill(db, family, rows, host = "host-a.example") {
  const store = openStore(db, "create");
  const worker = workerId(store, { name: `${host}:1`, host, solverVersion: 1 });
  const attempts = rows.map(([, known]) => ({
    ruledOut: [],
    reason: null,
    seconds: host.length,
    nodes: host.length,
    usedCache: false,
    ...(typeof known === "number"
      ? { grundy: known, outcome: known === 0 ? "P" : "N", status: "solved" }
      : { grundy: null, outcome: null, status: "time-limit", reason: `on ${host}`, ...known }),
  }));
  const keys = rows.map(([params]) => positionKey(params));
  savePositions(store, family, keys, attempts, {
    workerId: worker,
    solverVersion: 1,
    runId: null,
    computedAt: Date.now(),
  });
  store.close();
}

/** Cram values from Schneider (2009), with two boards left unsolved and 3 x 7 left out. */
export const CRAM = [
  [{ rows: 3, cols: 10 }, 2],
  [{ rows: 3, cols: 3 }, 0],
  [{ rows: 3, cols: 4 }, 1],
  [{ rows: 3, cols: 5 }, 1],
  [{ rows: 3, cols: 6 }, 4],
  [{ rows: 4, cols: 4 }, 0],
  [
    { rows: 4, cols: 5 },
    { outcome: "N", ruledOut: [0, 1] },
  ],
  [{ rows: 4, cols: 6 }, {}],
];

/** OEIS A002187: Dawson's chess, the octal game .137 and the domination game on a path, from n = 0. */
export const DAWSON = [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0];
