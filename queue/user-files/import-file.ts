import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { z } from "zod";
import { InputError } from "../../games/input-error.js";
import { messageOf } from "../../games/message-of.js";
import * as toolkit from "../../games/toolkit.js";

export interface ImportedFile {
  /** The games and claims that it gives, unchecked. */
  readonly items: readonly unknown[];
  /** Of its bytes, and of those of the files that it uses. */
  readonly digest: string;
}

/** A relative path in quotes, or an absolute one that is imported. */
const NAMED_FILE: RegExp =
  /(?<=["'`])\.\.?\/[^"'`\n]+|(?<=\b(?:from|import|require)[\s(]*["'`](?:file:\/\/)?)\/[^/][^"'`\n]*/g;
const SCRIPT: RegExp = /\.[cm]?[jt]s$/;

/** Node keeps a module for ever. A file that is given gets a new URL with each edit, but those that it imports do not. */
const firstRead: Map<string, Buffer> = new Map();

/** The default export is a function of the toolkit that gives an item or a list of them; or it is that itself. */
export async function importFile(path: string): Promise<ImportedFile> {
  try {
    if (!isFile(path)) throw new Error("no such file");
    const files = filesUsedBy(resolve(path));
    for (const [file, bytes] of [...files].slice(1).filter(([file]) => SCRIPT.test(file))) {
      if (firstRead.get(file)?.equals(bytes) === false)
        throw new Error(`${file} has changed since this process imported it; start the process again`);
      firstRead.set(file, bytes);
    }
    const digest = digestOf(files);
    const exported = (await import(`${pathToFileURL(resolve(path))}?${digest}`)).default;
    const made: unknown = typeof exported === "function" ? await exported(toolkit) : exported;
    if (digestOf(filesUsedBy(resolve(path))) !== digest)
      throw new Error("it changed while it was being read");
    return { items: [made ?? []].flat(), digest };
  } catch (error) {
    throw new InputError(`${path}${lineOf(error, path)}: ${messageOf(error)}`);
  }
}

export function checkShape(shape: z.ZodType, item: unknown, place: readonly (string | false)[]): void {
  const issue = shape.safeParse(item).error?.issues[0];
  if (issue === undefined) return;
  const message = issue.code === "invalid_key" ? issue.issues[0].message : issue.message;
  throw new InputError([...place, issue.path.join("."), message].filter(Boolean).join(": "));
}

function lineOf(error: unknown, path: string): string {
  const [, after = ""] = String((error as Error)?.stack).split(String(pathToFileURL(resolve(path))));
  return /^\?\w+(:\d+)/.exec(after)?.[1] ?? "";
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** The file, and those that it names, however deep. */
function filesUsedBy(path: string): Map<string, Buffer> {
  const files = new Map([[path, readFileSync(path)]]);
  for (const [file, bytes] of files) {
    for (const name of (SCRIPT.test(file) && bytes.toString().match(NAMED_FILE)) || []) {
      const named = locate(name, file);
      if (named !== undefined && !files.has(named)) files.set(named, readFileSync(named));
    }
  }
  return files;
}

/** `require` finds a file without its ending too. */
function locate(name: string, from: string): string | undefined {
  try {
    return isFile(resolve(dirname(from), name))
      ? resolve(dirname(from), name)
      : createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}

function digestOf(files: ReadonlyMap<string, Buffer>): string {
  const hash = createHash("sha256");
  for (const bytes of files.values()) hash.update(`${bytes.length}\n`).update(bytes);
  return hash.digest("hex");
}
