// Oracle: the plain recurrence, and the period of .137 (OEIS A002187).
import { expect, test } from "vitest";
import { Catalogue } from "../../games/definitions/catalogue.js";
import { families } from "../../games/families/registry.js";
import { octalRecurrence } from "../../games/octal/heap.js";
import { plainHeapValues } from "../../games/octal/plain.js";
import { surveyGame } from "../../games/octal/survey.js";
import { packChunk, unpackChunk } from "../../games/sequences/chunk.js";
import { auditSequences } from "../../scripts/audit-sequences.js";
import { listConflicts } from "../../store/conflicts.js";
import { copySequences } from "../../store/sequences/copy-sequences.js";
import { mergeSequences, purgeSequences } from "../../store/sequences/maintain-sequences.js";
import { findPeriod, listPeriods, savePeriod } from "../../store/sequences/periods.js";
import {
  chunkedLength,
  chunksOf,
  readAllHeaps,
  readHeaps,
  storedSequences,
} from "../../store/sequences/read-sequences.js";
import { listSequence, saveChunk, saveProof } from "../../store/sequences/save-sequences.js";
import { openStore, type Store } from "../../store/store.js";
import { afterwards } from "../support/clean-up.js";
import { tempPath } from "../support/folders.js";

const DAWSON = Uint16Array.from(plainHeapValues(".137", 400));
const PROOF = { period: 34, preperiod: 52, saltus: 0, heaps: 175 };
const SHIFTED = { ...octalRecurrence(".4"), game: "octal" };

function recordOf(limit: number) {
  return { family: "octal", params: { code: ".4" }, ...surveyGame(".4", limit, DAWSON, PROOF) };
}

function by(workerId: number, verifierId: number | null = null) {
  return { workerId, verifierId, solverVersion: 1, runId: null, seconds: workerId, computedAt: workerId };
}

/** Piece i is by worker i + 1, and verified by worker i + 11. */
function storeOf(ends: readonly number[], values: Uint16Array = DAWSON): Store {
  const store = openStore(tempPath("a.db"), "create");
  afterwards(() => store.close());
  for (const [at, end] of ends.entries()) {
    const first = ends[at - 1] ?? 0;
    saveChunk(store, ".137", first, packChunk(values.subarray(first, end)), by(at + 1, at + 11));
  }
  listSequence(store, SHIFTED, 1000);
  return store;
}

function proved(store: Store): Store {
  saveProof(store, ".137", PROOF, by(9));
  savePeriod(store, recordOf(1000), by(9));
  listSequence(store, SHIFTED, 1000);
  return store;
}

test.each([
  [255, 1],
  [256, 2],
  [65_535, 2],
  [65_536, 4],
])("a chunk with the value %i has width %i", (value, width) => {
  const chunk = packChunk(Uint32Array.of(1, value, 0));
  expect([chunk.width, ...unpackChunk(chunk)]).toEqual([width, 1, value, 0]);
});

test("any range of a shifted game is read across chunks, and beyond them by its proof", () => {
  const expected = plainHeapValues(".4", 1000);
  const store = storeOf([1, 60, 180]);
  expect([...readAllHeaps(store, ".4")]).toEqual(expected.slice(0, 182));
  proved(store);
  for (const from of [0, 1, 2, 3, 61, 62, 181, 182, 183, 700, 1000]) {
    for (const to of [0, 1, 2, 3, 62, 182, 183, 999, 5000]) {
      const rows = [...readHeaps(store, ".4", from, to)].flatMap(({ first, values }) =>
        [...values].map((value, at) => [first + at, value]),
      );
      expect(rows).toEqual([...expected.entries()].slice(from, to));
    }
  }
  expect([...readHeaps(store, ".07")]).toEqual([]);
});

test("an overlap adds only what is new, and a gap is refused", () => {
  const store = storeOf([100]);
  expect(saveChunk(store, ".137", 50, packChunk(DAWSON.subarray(50, 150)), by(2))).toBeUndefined();
  expect([...chunksOf(store, ".137")]).toMatchObject([
    { first: 0, count: 100, workerId: 1 },
    { first: 100, count: 50, workerId: 2 },
  ]);
  expect(() => saveChunk(store, ".137", 151, packChunk(DAWSON.subarray(151)), by(2))).toThrow(
    /heap 150 is missing/,
  );
});

test.each([70, 300])("another value for heap %i is a conflict, and nothing is stored", (n) => {
  const store = proved(storeOf([180]));
  const conflict = saveChunk(store, ".137", 0, packChunk(DAWSON.with(n, 99)), by(2));
  expect(conflict).toMatchObject({
    params: `{"code":".137","n":${n}}`,
    stored: `${DAWSON[n]}`,
    offered: "99",
    offeredWorkerId: 2,
  });
  expect(listConflicts(store)).toEqual([conflict]);
  expect(chunkedLength(store, ".137")).toBe(180);
});

test("a period that the chunks do not prove is not stored", () => {
  expect(saveProof(storeOf([400]), ".137", { ...PROOF, preperiod: 51 }, by(2))?.stored).toMatch(/at heap 85/);
  expect(() => saveProof(storeOf([174]), ".137", PROOF, by(2))).toThrow(/missing/);
  expect(saveProof(proved(storeOf([400])), ".137", { ...PROOF, period: 68 }, by(2))).toBeDefined();
});

test("a proved period gives way to nothing, and a search only to a longer one", () => {
  const store = storeOf([180]);
  const save = (limit: number) => savePeriod(store, recordOf(limit), by(1));
  const computed = [100, 50, 1000, 150].map(
    (limit) => save(limit) ?? findPeriod(store, "octal", { code: ".4" })?.computed,
  );
  expect(computed).toEqual([100, 100, 177, 177]);
  expect(savePeriod(store, { ...listPeriods(store, ["octal", "path"])[0], period: 17 }, by(2))).toMatchObject(
    {
      stored: "period 34 from 54",
    },
  );
});

test("a damaged chunk is an error, not other values", () => {
  const store = storeOf([180]);
  const [{ data }] = chunksOf(store, ".137");
  store.sql("UPDATE sequence_chunks SET data = ?").run(data.with(40, data[40] ^ 1));
  expect(() => readAllHeaps(store, ".4")).toThrow(/damaged at heap 0/);
});

test.each([[2], [12]])("purging worker %i takes its chunk and all that rests on it", (id) => {
  const store = proved(storeOf([60, 120, 180]));
  const purged = { sequences: [{ standard: ".137", first: 60, heaps: 120 }], heaps: 120, periods: 1 };
  expect(purgeSequences(store, { workerIds: [id] }, true)).toEqual(purged);
  expect(readAllHeaps(store, ".4")).toHaveLength(1000);
  expect(purgeSequences(store, { workerIds: [id] })).toEqual(purged);
  expect(readAllHeaps(store, ".4")).toHaveLength(62);
  expect(listPeriods(store, ["octal", "path"])).toEqual([]);
});

test("purging spares what rests on nobody suspect", () => {
  const store = proved(storeOf([180, 300]));
  expect(purgeSequences(store, { workerIds: [2], solverVersion: 7 })).toMatchObject({
    heaps: 120,
    periods: 0,
  });
  expect(purgeSequences(store, { workerIds: [9] })).toMatchObject({ heaps: 0, periods: 1 });
  expect(storedSequences(store)).toMatchObject([{ length: 182 }]);
  purgeSequences(store, { solverVersion: 1 });
  expect(storedSequences(store)).toEqual([]);
});

test("merging adds the other store's heaps, proof and periods, or names the conflict", () => {
  const store = storeOf([100]);
  const rename = (id: number | null) => id && id + 100;
  expect(mergeSequences(store, storeOf([400], DAWSON.with(99, 50)), rename)).toMatchObject([
    { offeredWorkerId: 101 },
  ]);
  expect(readAllHeaps(store, ".4")).toHaveLength(102);
  expect(mergeSequences(store, proved(storeOf([70, 180])), rename)).toEqual([]);
  expect([...readAllHeaps(store, ".4")]).toEqual(plainHeapValues(".4", 1000));
  expect([...chunksOf(store, ".137")].at(-1)).toMatchObject({ first: 100, workerId: 102, verifierId: 112 });
  expect(listPeriods(store, ["octal", "path"])).toMatchObject([{ period: 34, preperiod: 54 }]);
});

test("a copy does not depend on how the work was divided", () => {
  const [one, other] = [[175], [10, 200, 400]].map((ends) => {
    const copy = storeOf([]);
    copySequences(proved(storeOf(ends)), copy, ["octal"]);
    expect(readAllHeaps(copy, ".4")).toHaveLength(1000);
    return ["sequences", "sequence_chunks", "sequence_proofs", "periods"].map((table) =>
      copy.sql(`SELECT * FROM ${table}`).all(),
    );
  });
  expect(one).toEqual(other);
});

test("an audit names a wrong heap and its worker", async () => {
  const catalogue = new Catalogue(families);
  expect(await auditSequences(storeOf([100, 400]), catalogue, 50, 1)).toEqual({
    checked: 50,
    disagreements: [],
  });
  expect(await auditSequences(storeOf([100, 400], DAWSON.with(399, 50)), catalogue, 1000, 1)).toEqual({
    checked: 400,
    disagreements: [
      {
        family: "octal",
        params: { code: ".137", n: 399 },
        stored: 50,
        recomputed: DAWSON[399],
        workerId: 2,
        verifierId: 12,
      },
    ],
  });
});
