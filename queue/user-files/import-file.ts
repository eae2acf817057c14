import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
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

/** A text in quotes that may be a file's name: it has an ending, or starts as a path does. */
const NAMED_FILE: RegExp = /(?<=["'`])(?:\.\.?\/[^"'`\n]+|[^"'`\n]+\.[a-z]\w{0,5})(?=["'`])/gi;
const SCRIPT: RegExp = /\.[cm]?[jt]s$/;

/** Node keeps a module for ever. An ES module that is given gets a new URL with each edit, but no other does. */
const firstRead: Map<string, Buffer> = new Map();

/** The default export is a function of the toolkit that gives an item or a list of them; or it is that itself. */
export async function importFile(path: string): Promise<ImportedFile> {
  try {
    if (!isFile(path)) throw new Error("no such file");
    const real = realpathSync(path);
    const files = filesUsedBy(real);
    const digest = digestOf(files);
    const exported = (await import(`${pathToFileURL(real)}?${digest}`)).default;
    for (const [file, bytes] of files) {
      const isKept =
        file === real ? file in createRequire(real).cache : SCRIPT.test(file) || file.endsWith(".json");
      if (isKept && firstRead.get(file)?.equals(bytes) === false)
        throw new Error(`${file} has changed since this process imported it; start the process again`);
      if (isKept) firstRead.set(file, bytes);
    }
    const made: unknown = typeof exported === "function" ? await exported(toolkit) : exported;
    if (digestOf(filesUsedBy(real)) !== digest) throw new Error("it changed while it was being read");
    return { items: [made ?? []].flat(), digest };
  } catch (error) {
    // Node does not say where an imported module's syntax is wrong.
    const advice = error instanceof SyntaxError ? `; node --check ${path} shows where` : "";
    throw new InputError(`${path}${lineOf(error, path)}: ${messageOf(error)}${advice}`);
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
  return existsSync(path) && statSync(path).isFile();
}

/** The file, and those that it names, however deep. */
function filesUsedBy(path: string): Map<string, Buffer> {
  const files = new Map([[path, readFileSync(path)]]);
  for (const [file, bytes] of files) {
    for (const name of (SCRIPT.test(file) && bytes.toString().match(NAMED_FILE)) || []) {
      for (const named of locate(name, file)) if (!files.has(named)) files.set(named, readFileSync(named));
    }
  }
  return files;
}

/** Data may be read from the working folder too, and `require` finds a file without its ending. A store is no rule. */
function locate(text: string, from: string): string[] {
  const name = text.replace(/^file:\/\//, "");
  const beside = resolve(dirname(from), name);
  const required = [".js", ".json", "/index.js"].map((ending) => beside + ending);
  const places = [
    beside,
    ...(SCRIPT.test(name) ? [] : [resolve(name)]),
    ...(name.startsWith(".") ? required : []),
  ];
  return name.endsWith(".db") ? [] : places.filter(isFile).map((file) => realpathSync(file));
}

function digestOf(files: ReadonlyMap<string, Buffer>): string {
  const hash = createHash("sha256");
  for (const bytes of files.values()) hash.update(`${bytes.length}\n`).update(bytes);
  return hash.digest("hex");
}
