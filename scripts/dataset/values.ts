import type { Catalogue } from "../../games/definitions/catalogue.js";
import type { Game } from "../../games/definitions/game.js";
import { recordOf, saveGame } from "../../store/games.js";
import { copyPositions } from "../../store/maintenance/published-copy.js";
import type { Store } from "../../store/store.js";
import type { TableRow } from "../table/row.js";
import { inBatches, positionsBesideSequences, rowOf, sequenceRows } from "../table/stored-rows.js";
import { BFiles } from "./b-files.js";
import { FamilyTable } from "./family-table.js";
import type { DatasetFolder } from "./folder.js";
import type { FamilyCount } from "./readme.js";
import type { Recipe } from "./recipe.js";
import type { Resource } from "./resource.js";

export interface Publishing {
  /** Held in one read transaction. */
  readonly store: Store;
  readonly copy: Store;
  readonly catalogue: Catalogue;
  readonly folder: DatasetFolder;
  readonly recipe: Recipe;
  readonly signal?: AbortSignal;
  warn(message: string): void;
  advance(rows: number): void;
}

/** Writes all of a family's files in one pass over the store. Null if nothing of it is known. */
export async function writeValues(
  family: Game,
  job: Publishing,
): Promise<(FamilyCount & { resources: Resource[] }) | null> {
  const { folder, recipe } = job;
  const bFiles = new BFiles(folder, family);
  let table: FamilyTable | undefined;
  let rows = 0;
  for await (const batch of knownRows(family, job)) {
    if (batch.length === 0) continue;
    if (table === undefined) recipe.beginFamily(family);
    table ??= new FamilyTable(folder, family);
    table.add(batch);
    bFiles.add(batch);
    recipe.add(batch);
    rows += batch.length;
    job.advance(batch.length);
  }
  if (table === undefined) return null;
  // Any time after a new store's own will do, and a real one would make equal datasets differ.
  saveGame(job.copy, recordOf(job.catalogue.named(family.name)), 1);
  recipe.endFamily();
  const sequences = bFiles.finish(job.warn);
  return { family, rows, bFiles: sequences.length, resources: [...table.finish(), ...sequences] };
}

/** A failed attempt tells of a machine and a budget, not of the game, so it is left out. */
async function* knownRows(
  family: Game,
  { store, copy, signal, warn }: Publishing,
): AsyncGenerator<TableRow[]> {
  yield* inBatches(sequenceRows(store, family), signal);
  let unknown = 0;
  for await (const positions of inBatches(positionsBesideSequences(store, family), signal)) {
    const known = positions.filter(({ outcome }) => outcome !== null);
    unknown += positions.length - known.length;
    copyPositions(copy, known);
    yield known.map(rowOf);
  }
  if (unknown > 0) warn(`${family.name}: ${unknown} unsolved, and left out`);
}
