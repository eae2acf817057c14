import { existsSync, rmSync, statSync } from "node:fs";
import { InputError } from "../../games/input-error.js";
import { type Conflict, describeConflict } from "../../store/conflicts.js";
import { listGames } from "../../store/games.js";
import { mergeStore } from "../../store/maintenance/merge.js";
import { refuseIfCoordinated } from "../../store/runs/lease.js";
import { openStore, type Store, withStore } from "../../store/store.js";
import { DEFAULT_DB, type GameOptions, type StoreOptions } from "../options.js";

export interface Merged {
  /** New rows of `positions`; 0 if the merge was refused. */
  readonly added: number;
  /** If there is any, nothing was merged. */
  readonly conflicts: readonly (Conflict & { readonly source: string; readonly text: string })[];
}

/** Adds the other databases to `db`: all of them, or on any conflict none. They are only read. */
export async function merge(
  sources: readonly string[],
  { db = DEFAULT_DB, reporter }: StoreOptions & Pick<GameOptions, "reporter"> = {},
): Promise<Merged> {
  const opened: Store[] = [];
  try {
    for (const source of sources) {
      opened.push(openStore(source, "read"));
      if (existsSync(db) && identity(db) === identity(source)) {
        throw new InputError(
          `${source}: is the database that it would be merged into; name another with --db`,
        );
      }
    }
    const isNew = !existsSync(db);
    const merged = await withStore(db, "create", (into) => {
      const before = listGames(into).filter(({ isCurrent }) => isCurrent);
      const result = mergeAll(into, opened);
      for (const { name, key, isCurrent } of listGames(into)) {
        if (!isCurrent && before.some((game) => game.key === key))
          reporter?.log(
            `${name}: other rules of this name were swept later, and are now the ones that ${db} shows`,
          );
      }
      return result;
    });
    if (isNew && merged.conflicts.length > 0) rmSync(db);
    return merged;
  } finally {
    for (const store of opened) store.close();
  }
}

function identity(path: string): string {
  const { dev, ino } = statSync(path);
  return `${dev} ${ino}`;
}

function mergeAll(into: Store, sources: readonly Store[]): Merged {
  const rows = (): number => into.sql<number>("SELECT count(*) FROM results").pluck().get() as number;
  into.db.exec("BEGIN IMMEDIATE");
  try {
    refuseIfCoordinated(into);
    const before = rows();
    const conflicts = sources.flatMap((from) =>
      mergeStore(into, from).map((conflict) => ({
        ...conflict,
        source: from.path,
        text: describeConflict(conflict),
      })),
    );
    if (conflicts.length > 0) return { added: 0, conflicts };
    const added = rows() - before;
    into.db.exec("COMMIT");
    return { added, conflicts };
  } finally {
    if (into.db.inTransaction) into.db.exec("ROLLBACK");
  }
}
