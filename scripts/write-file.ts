import { renameSync, rmSync, writeFileSync } from "node:fs";

/** Node's error for a failed write names no file. */
export function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const advice = /ENOSPC|EDQUOT|EFBIG/.test(`${code}`)
      ? "; free some space and run the same command again"
      : "";
    throw new Error(`${path}: cannot be written (${message.split(",")[0]})${advice}`, { cause: error });
  }
}

/** The file appears whole or not at all, and a fault leaves an earlier one as it was. */
export function writeWhole(path: string, text: string): void {
  const partial = `${path}.${process.pid}.part`;
  try {
    writing(path, () => {
      writeFileSync(partial, text);
      renameSync(partial, path);
    });
  } finally {
    rmSync(partial, { force: true });
  }
}
