// What the file system allows. In WAL mode even a reader needs the files NAME-wal and NAME-shm beside the database.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  mkdtempSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";

/** The first of the database, its folder and its side files that this process may not write. */
export function firstReadOnly(path: string): string | undefined {
  const file = existsSync(path) ? realpathSync(path) : path;
  return [file, dirname(file), `${file}-wal`, `${file}-shm`].find((each) => {
    try {
      accessSync(each, constants.W_OK);
      return false;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== "ENOENT";
    }
  });
}

/** Whether SQLite would have to make the side files. If it could, they would be read-only too, and stay. */
export function lacksSideFiles(path: string): boolean {
  const file = realpathSync(path);
  const [descriptor, version] = [openSync(file, "r"), Buffer.alloc(1)];
  try {
    // The header's byte 18 is 2 in WAL mode.
    readSync(descriptor, version, 0, 1, 18);
  } finally {
    closeSync(descriptor);
  }
  return version[0] === 2 && !(existsSync(`${file}-wal`) && existsSync(`${file}-shm`));
}

/** Copies a database that nobody has open, as it lacks its side files. */
export function copyAtRest(path: string, copy: string): void {
  const file = realpathSync(path);
  const state = (): string => String([statSync(file).mtimeMs, existsSync(`${file}-shm`)]);
  const before = state();
  for (const ending of ["", "-wal"].filter((each) => existsSync(file + each))) {
    copyFileSync(file + ending, copy + ending, constants.COPYFILE_FICLONE);
    chmodSync(copy + ending, 0o600);
  }
  if (state() !== before) throw new Error(`${path}: a writer opened it while it was being read; try again`);
}

/** Opens the copy that `write` makes, and lets `prepare` change it. Its file has no name, so it goes with the process. */
export function openScratchCopy(
  path: string,
  write: (copy: string) => void,
  prepare: (db: Database.Database) => void,
): Database.Database {
  const folder = mkdtempSync(join(tmpdir(), "nimber-"));
  let db: Database.Database | undefined;
  try {
    write(join(folder, "copy.db"));
    db = new Database(join(folder, "copy.db"));
    db.pragma("journal_mode = MEMORY");
    prepare(db);
    return db;
  } catch (error) {
    db?.close();
    if (!/ENOSPC|EDQUOT|EFBIG|FULL|IOERR/.test(`${(error as NodeJS.ErrnoException).code}`)) throw error;
    throw new Error(
      `${path}: it has to be read from a copy, and ${tmpdir()} has no room for one; set TMPDIR`,
      { cause: error },
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
