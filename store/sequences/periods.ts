import { conventionField, conventionInKey, nameInKey } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import type { PeriodRecord } from "../../games/periods/record.js";
import type { Conflict } from "../conflicts.js";
import { enterConflict } from "../conflicts.js";
import type { Store } from "../store.js";
import type { Maker } from "./read-sequences.js";
import { describePeriod } from "./save-sequences.js";

/** The fields that only some records have. They are NULL in the others' rows. */
const OPTIONAL = [
  "along",
  "range",
  "saltus",
  "repeats",
  "provedBy",
  "largest",
  "largestIndex",
  "mask",
  "flipped",
  "rareCount",
  "lastRare",
  "shapes",
  "reason",
] as const;

const SELECT: string = `
  SELECT family, params, status, period, preperiod, computed, along, range, saltus, repeats, proved_by AS provedBy,
         largest, largest_index AS largestIndex, mask, flipped, rare_count AS rareCount, last_rare AS lastRare,
         shapes, reason, worker_id AS workerId, solver_version AS solverVersion
  FROM periods`;

type Row = Record<string, unknown> & Maker & { params: string };

export interface StoredPeriod extends Maker {
  readonly record: PeriodRecord;
}

function parse({ workerId, solverVersion, ...row }: Row): StoredPeriod {
  const record: Record<string, unknown> = { ...row, params: JSON.parse(row.params) };
  for (const field of OPTIONAL) if (record[field] === null) delete record[field];
  return { record: record as unknown as PeriodRecord, workerId, solverVersion };
}

export function storedPeriods(store: Store): StoredPeriod[] {
  return store.sql<Row>(`${SELECT} ORDER BY family, params`).all().map(parse);
}

/** The periods of the games with these keys. A stored record has its game's key for `family`; these have its name. */
export function listPeriods(store: Store, games: readonly string[]): PeriodRecord[] {
  return storedPeriods(store)
    .filter(({ record }) => games.includes(record.family))
    .map(({ record }) => ({
      ...record,
      family: nameInKey(record.family),
      ...conventionField(conventionInKey(record.family)),
    }));
}

function findStored(store: Store, family: string, params: Params): StoredPeriod | undefined {
  const row = store.sql<Row>(`${SELECT} WHERE family = ? AND params = ?`).get(family, JSON.stringify(params));
  return row && parse(row);
}

export function findPeriod(store: Store, family: string, params: Params): PeriodRecord | undefined {
  return findStored(store, family, params)?.record;
}

/** Keeps the better of this record and the stored one: a proof, or else the one that read more values. */
export function savePeriod(store: Store, record: PeriodRecord, by: Maker): Conflict | undefined {
  return store.write(() => {
    const params = JSON.stringify(record.params);
    const stored = findStored(store, record.family, record.params);
    if (stored?.record.status === "proved") {
      if (record.status !== "proved" || describePeriod(stored.record) === describePeriod(record))
        return undefined;
      return enterConflict(store, {
        family: record.family,
        params,
        stored: describePeriod(stored.record),
        storedWorkerId: stored.workerId,
        offered: describePeriod(record),
        offeredWorkerId: by.workerId,
      });
    }
    if (stored !== undefined && record.status !== "proved" && record.computed < stored.record.computed)
      return undefined;
    const optional = Object.fromEntries(OPTIONAL.map((field) => [field, record[field] ?? null]));
    store
      .sql(
        `REPLACE INTO periods VALUES (@family, @params, @status, @period, @preperiod, @computed, @along, @range,
           @saltus, @repeats, @provedBy, @largest, @largestIndex, @mask, @flipped, @rareCount, @lastRare,
           @workerId, @solverVersion, @shapes, @reason)`,
      )
      .run({ ...record, ...optional, ...by, params });
    return undefined;
  });
}
