import { existsSync } from "node:fs";
import type { Catalogue } from "../../games/definitions/catalogue.js";
import { takeFrom } from "../../producer/batcher.js";
import type { ClaimSpec } from "../../producer/drivers/claim.js";
import type { PositionsSpec } from "../../producer/drivers/positions.js";
import { positionsIn, survey } from "../../producer/enumerate.js";
import { type OrderSelection, type RangeSelection, select } from "../../producer/selection.js";
import { countOf, keyOf, recurrencesOf, type SequenceSpec } from "../../producer/sequences/members.js";
import { loadGames } from "../../queue/user-files/games.js";
import { findVerdict } from "../../store/claims/verdicts.js";
import { type PositionKey, positionKey } from "../../store/positions/position-key.js";
import { statusesOf } from "../../store/positions/read-positions.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { findSequence } from "../../store/sequences/read-sequences.js";
import { type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, filesOf, type GameOptions, type StoreOptions } from "../options.js";
import type { RunRequest } from "./coordinate.js";

/** Counting walks the positions, so it stops here. */
const MOST_WALKED: number = 500_000;

export interface WorkCount {
  readonly title: string;
  readonly unit: "positions" | "heaps" | "cells" | "claims";
  /** For a period, the most that it may take. Null if there are too many to walk and no formula gives it. */
  readonly total: number | null;
  /** How many of them the store has a value for. Null if there are too many to walk. */
  readonly stored: number | null;
}

/** What these runs would compute. Nothing is stored, and no database is made. */
export async function countWork(
  requests: readonly RunRequest[],
  options: StoreOptions & GameOptions,
): Promise<WorkCount[]> {
  const { db = DEFAULT_DB } = options;
  const catalogue = await loadGames(filesOf(options).games);
  const count = (store?: Store): WorkCount[] =>
    requests.map((request) => ({ title: request.title, ...countOne(request, catalogue, store) }));
  try {
    return existsSync(db) ? await withStore(db, "read", count) : count();
  } finally {
    for (const request of requests) request.spool?.close();
  }
}

function countOne(
  request: RunRequest,
  catalogue: Catalogue,
  store: Store | undefined,
): Omit<WorkCount, "title"> {
  if (request.kind === "sequence") return countHeaps(request.spec as SequenceSpec, catalogue, store);
  if (request.kind === "positions") return countPositions(request, catalogue, store);
  const { claim, fingerprint, bounds } = request.spec as ClaimSpec;
  return {
    unit: "claims",
    total: 1,
    stored: store && findVerdict(store, claim, fingerprint, bounds) ? 1 : 0,
  };
}

function countHeaps(
  spec: SequenceSpec,
  catalogue: Catalogue,
  store: Store | undefined,
): Omit<WorkCount, "title"> {
  const game = catalogue.withKey(keyOf(spec));
  if (game?.sequences === undefined) return { unit: "heaps", total: null, stored: null };
  const heaps = countOf(game, spec);
  const count = { unit: game.sequences.unit, total: 0, stored: 0 };
  for (const { name, params, first } of recurrencesOf(game, spec.arguments)) {
    count.total += heaps;
    if (store === undefined) continue;
    const proved = spec.limit !== undefined && findPeriod(store, game.key, params)?.status === "proved";
    count.stored += proved ? heaps : Math.min(heaps, (findSequence(store, name)?.length ?? first) - first);
  }
  return count;
}

function countPositions(
  { spec: given, spool }: RunRequest,
  catalogue: Catalogue,
  store: Store | undefined,
): Omit<WorkCount, "title"> {
  const spec = given as PositionsSpec;
  const game = catalogue.withKey(spec.family);
  if (game === undefined) return { unit: "positions", total: null, stored: null };
  const selection =
    "spooled" in spec ? undefined : (select(game, spec.arguments) as RangeSelection | OrderSelection);
  const known = selection === undefined ? (spec as { count: number }).count : survey(selection);
  const unwalked = { unit: "positions" as const, total: known, stored: store === undefined ? 0 : null };
  if (known !== null && (store === undefined || known > MOST_WALKED || (selection ?? spool) === undefined))
    return unwalked;

  function* keys(): Generator<PositionKey> {
    if (selection !== undefined) for (const params of positionsIn(selection)) yield positionKey(params);
    else for (const text of spool?.lines() ?? []) yield positionKey(JSON.parse(text), text);
  }
  const walk = keys();
  const count = { unit: "positions" as const, total: 0, stored: 0 };
  for (let taken = takeFrom(walk, 4096); taken !== null; taken = takeFrom(walk, 4096)) {
    count.total += taken.length;
    if (count.total > MOST_WALKED) return unwalked;
    if (store !== undefined)
      count.stored += statusesOf(store, spec.family, taken).filter((status) => status === "solved").length;
  }
  return count;
}
