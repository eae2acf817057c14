import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../games/input-error.js";
import { copyAtRest, firstReadOnly, lacksSideFiles, openScratchCopy } from "./file-access.js";
import { APPLICATION_ID, FORMAT_VERSION, MIGRATIONS } from "./migrations/index.js";

export type StoreMode = "read" | "write" | "create";

const BUSY_TIMEOUT_MS: number = 30_000;

/** An open database. The queries are functions in the files beside this one. */
export class Store {
  private readonly statements: Map<string, Database.Statement> = new Map();

  constructor(
    readonly db: Database.Database,
    readonly path: string,
  ) {}

  /** Prepares each text once. */
  sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    let statement = this.statements.get(text);
    if (statement === undefined || statement.busy) {
      statement = this.db.prepare(text);
      this.statements.set(text, statement);
    }
    return statement as Database.Statement<unknown[], Row>;
  }

  /** Takes the write lock first, since a read that turns into a write cannot wait for it. May nest. */
  write<Result>(work: () => Result): Result {
    return this.db.transaction(work).immediate();
  }

  close(): void {
    this.db.close();
  }
}

/** Opens a database. Only `create` makes a new file; a foreign file is never touched, nor is any by `read`. */
export function openStore(path: string, mode: StoreMode): Store {
  if (mode !== "create" && !existsSync(path)) throw new InputError(`${path}: no such database`);
  return new Store(
    explained(path, () => (mode === "read" ? openToRead(path) : openToWrite(path, mode))),
    path,
  );
}

/** Refuses a file that `create` would refuse, without making or changing one. */
export function checkStore(path: string): void {
  if (!existsSync(path) || (statSync(path).size === 0 && statSync(path).isFile())) return;
  explained(path, () => openChecked(path, "create").db.close());
}

function openChecked(path: string, mode: StoreMode): { db: Database.Database; version: number } {
  const readOnly = firstReadOnly(path);
  if (readOnly !== undefined && mode !== "read")
    throw new InputError(`${path}: cannot be written, as ${readOnly} is read-only`);
  // Resolved, so that ":memory:" and "" cannot name a database that vanishes.
  const db =
    readOnly !== undefined && lacksSideFiles(path)
      ? openScratchCopy(
          path,
          (copy) => copyAtRest(path, copy),
          () => {},
        )
      : new Database(resolve(path), { timeout: BUSY_TIMEOUT_MS, readonly: readOnly !== undefined });
  return { db, version: closingOnError(db, () => formatVersion(db, path, mode)) };
}

function openToWrite(path: string, mode: StoreMode): Database.Database {
  const { db, version } = openChecked(path, mode);
  closingOnError(db, () => {
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = FULL");
    if (version < FORMAT_VERSION) migrate(db);
  });
  return db;
}

/** An older format is migrated in a copy: the file may be a dataset's, whose hash is published. */
function openToRead(path: string): Database.Database {
  const { db, version } = openChecked(path, "read");
  const snapshot = (copy: string): unknown => db.prepare("VACUUM INTO ?").run(copy);
  const current =
    version === FORMAT_VERSION ? db : closingOnError(db, () => openScratchCopy(path, snapshot, migrate));
  if (current !== db) db.close();
  current.pragma("query_only = ON");
  return current;
}

function closingOnError<Result>(db: Database.Database, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    db.close();
    throw error;
  }
}

function explained<Result>(path: string, open: () => Result): Result {
  try {
    return open();
  } catch (error) {
    throw explainOpening(error, path);
  }
}

export async function withStore<Result>(
  path: string,
  mode: StoreMode,
  work: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
  const store = openStore(path, mode);
  try {
    return await work(store);
  } catch (error) {
    throw explainFault(error, path);
  } finally {
    store.close();
  }
}

function formatVersion(db: Database.Database, path: string, mode: StoreMode): number {
  // One statement is one snapshot, so a file that another process is creating is never seen half made.
  const { id, version, tables } = db
    .prepare(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as { id: number; version: number; tables: number };
  if (mode === "create" && id === 0 && version === 0 && tables === 0) return 0;
  if (id !== APPLICATION_ID) throw new InputError(`${path}: not a nimber database`);
  if (version > FORMAT_VERSION) {
    throw new InputError(
      `${path}: written by a newer nimber (format ${version}; this one reads up to ${FORMAT_VERSION})`,
    );
  }
  return version;
}

function migrate(db: Database.Database): void {
  db.transaction(() => {
    // Read again under the lock: another process may have got there first.
    const version = db.pragma("user_version", { simple: true }) as number;
    for (const migration of MIGRATIONS.slice(version)) db.exec(migration);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${FORMAT_VERSION}`);
  }).immediate();
}

function sqliteCode(error: unknown): string {
  return error instanceof Database.SqliteError ? error.code : "";
}

function explainOpening(error: unknown, path: string): unknown {
  const code = sqliteCode(error);
  if (code === "SQLITE_NOTADB") return new InputError(`${path}: not a nimber database`);
  // better-sqlite3 reports a missing folder as a TypeError.
  if (
    error instanceof TypeError ||
    /^E(ACCES|ISDIR|NOTDIR)$/.test(String((error as NodeJS.ErrnoException).code)) ||
    /CANTOPEN|READONLY|CORRUPT/.test(code)
  ) {
    return new InputError(`${path}: ${(error as Error).message}`);
  }
  return explainFault(error, path);
}

export function isOutOfRoom(error: unknown): boolean {
  return /FULL|IOERR_WRITE/.test(sqliteCode(error));
}

export function explainFault(error: unknown, path: string): unknown {
  const code = sqliteCode(error);
  if (code === "") return error;
  const cause = (error as Error).message;
  const advice = /FULL|IOERR/.test(code)
    ? `${code === "SQLITE_FULL" ? "." : "; is the disk full?"} What was stored is safe: free some space and run the same command again`
    : "";
  return new Error(`${path}: ${cause}${advice}`, { cause: error });
}
