import type { Game } from "../../games/definitions/game.js";
import type { Params } from "../../games/families/family.js";
import { recordOf, saveGame } from "../../store/games.js";
import { copyPositions } from "../../store/maintenance/published-copy.js";
import { hasGenus } from "../../store/positions/read-positions.js";
import type { Store } from "../../store/store.js";
import { fileStem } from "../certificate-file.js";
import type { TableRow } from "../table/row.js";
import {
  inBatches,
  positionsBesideSequences,
  type Reach,
  rowOf,
  sequenceRows,
  withFormsInUse,
} from "../table/stored-rows.js";
import { BFiles } from "./b-files.js";
import type { Certificates } from "./certificates.js";
import { FamilyTable, type PublishedRow } from "./family-table.js";
import type { DatasetFolder } from "./folder.js";
import type { FamilyCount } from "./readme.js";
import type { Recipe } from "./recipe.js";
import type { Resource } from "./resource.js";

/** What is to be published. */
export interface Scope {
  readonly games: readonly Game[];
  /** Whether it is the whole store, and so has the verdicts. */
  readonly isAll: boolean;
  /** Where a game's flags narrow it. */
  readonly part?: Pick<Reach, "n"> & {
    has(params: Params): boolean;
    /** Whether the flags let in the positions that have these parameters, and any value of `along`. */
    hasLine(fixed: Params, along: string): boolean;
  };
}

export interface Publishing {
  /** Held in one read transaction. */
  readonly store: Store;
  readonly copy: Store;
  readonly scope: Scope;
  readonly certificates?: Certificates;
  readonly folder: DatasetFolder;
  readonly recipe: Recipe;
  readonly signal?: AbortSignal;
  warn(message: string): void;
  advance(rows: number): void;
}

/** Writes all of a family's files in one pass over the store. Null if nothing of it is known. */
export async function writeValues(
  game: Game,
  job: Publishing,
): Promise<(FamilyCount & { resources: Resource[] }) | null> {
  const { folder, recipe, certificates } = job;
  const family = withFormsInUse(job.store, game);
  if (certificates) for await (const batch of knownRows(family, job)) certificates.expect(game, batch);
  const bFiles = new BFiles(folder, family);
  let table: FamilyTable | undefined;
  let [rows, certified] = [0, 0];
  for await (const batch of knownRows(family, job, job.copy)) {
    if (batch.length === 0) continue;
    if (table === undefined) recipe.beginFamily(family);
    table ??= new FamilyTable(folder, family, {
      hasGenus: hasGenus(job.store, game.key),
      isCertified: certificates !== undefined,
    });
    const marked: PublishedRow[] = [];
    for (const row of certificates ? batch : []) {
      const certificate = await certificates?.ofRow(game, row);
      marked.push({ ...row, certificate });
      if (certificate) certified++;
    }
    table.add(certificates ? marked : batch);
    bFiles.add(batch);
    recipe.add(batch);
    rows += batch.length;
    job.advance(batch.length);
  }
  if (table === undefined) return null;
  certificates?.reportLacking(fileStem(game), job.warn);
  // Any time after a new store's own will do, and a real one would make equal datasets differ.
  saveGame(job.copy, recordOf(game), 1);
  recipe.endFamily();
  const sequences = bFiles.finish(job.warn);
  return { family, rows, certified, bFiles: sequences.length, resources: [...table.finish(), ...sequences] };
}

/**
 * A failed attempt tells of a machine and a budget, not of the game, so it is left out. The pass that is given the
 * `copy` fills it, and warns of those.
 */
async function* knownRows(
  family: Game,
  { store, scope: { part }, signal, warn }: Publishing,
  copy?: Store,
): AsyncGenerator<TableRow[]> {
  const isWanted = ({ params }: { readonly params: Params }): boolean => part?.has(params) ?? true;
  const reach = { n: part?.n, hasSequence: (fixed: Params) => part?.hasLine(fixed, "n") ?? true };
  for await (const rows of inBatches(sequenceRows(store, family, reach), signal))
    yield part ? rows.filter(isWanted) : rows;
  let unknown = 0;
  for await (const batch of inBatches(positionsBesideSequences(store, family), signal)) {
    const positions = batch.filter(isWanted);
    const known = positions.filter(({ outcome }) => outcome !== null);
    unknown += positions.length - known.length;
    if (copy) copyPositions(copy, known);
    yield known.map(rowOf);
  }
  if (copy && unknown > 0) warn(`${fileStem(family)}: ${unknown} unsolved, and left out`);
}
