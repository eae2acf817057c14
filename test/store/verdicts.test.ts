// Oracle: the rows put in. The database is a real SQLite file.
import { expect, test } from "vitest";
import { batchesOfSize, saveBatch } from "../../store/claims/claim-batches.js";
import { mergeVerdicts, purgeVerdicts } from "../../store/claims/maintain-verdicts.js";
import { listVerdicts, saveVerdict } from "../../store/claims/verdicts.js";
import { openStore } from "../../store/store.js";
import { afterwards } from "../support/clean-up.js";
import { tempPath } from "../support/folders.js";

const keyOf = (claim) => ({ claim, fingerprint: "f", restriction: "", size: "1" });

/** Each claim is given as its id, the worker that checked it, and its number of cases. */
function storeWith(...claims) {
  const store = openStore(tempPath(), "create");
  afterwards(() => store.close());
  for (const [claim, workerId, cases] of claims) {
    saveBatch(
      store,
      keyOf(claim),
      { batch: 0, isLast: true, digest: "d", tried: 9, cases },
      { workerId, solverVersion: 1, seconds: 0 },
    );
    const verdict = { claim, verdict: "holds", cases, range: "r", statement: "s", bounds: { n: 1 } };
    saveVerdict(store, verdict, { fingerprint: "f", solverVersion: 1, computedAt: 1 });
  }
  return store;
}
const ids = (store) => listVerdicts(store).map(({ claim }) => claim);

test("purging a worker removes its batches and the verdicts that rest on them", () => {
  const store = storeWith(["a", 1, 5], ["b", 2, 5]);
  expect(purgeVerdicts(store, { workerIds: [1] }, true)).toEqual({ batches: 1, verdicts: 1 });
  expect(ids(store)).toEqual(["a", "b"]);
  purgeVerdicts(store, { workerIds: [1] }, false);
  expect([ids(store), batchesOfSize(store, keyOf("a"))]).toEqual([["b"], []]);
  expect(purgeVerdicts(store, { solverVersion: 1 }, false)).toEqual({ batches: 1, verdicts: 1 });
});

test("merging copies what is missing under the new worker ids, and reports what differs", () => {
  const store = storeWith(["a", 1, 5]);
  expect(mergeVerdicts(store, storeWith(["a", 1, 5], ["b", 1, 5]), () => 7)).toEqual([]);
  expect([ids(store), purgeVerdicts(store, { workerIds: [7] }, true)]).toEqual([
    ["a", "b"],
    { batches: 1, verdicts: 1 },
  ]);
  expect(mergeVerdicts(store, storeWith(["a", 1, 6]), () => 7).map(({ family }) => family)).toEqual([
    "claim a",
    "claim a",
  ]);
  expect(listVerdicts(store)[0].cases).toBe(5);
});
