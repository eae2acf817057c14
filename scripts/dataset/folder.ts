// A dataset is written beside its final place and moved there whole, so a fault leaves the earlier one as it was.

import { createHash } from "node:crypto";
import {
  appendFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../games/input-error.js";
import { writing } from "../write-file.js";

export const COPY: string = "values.sqlite";
export const PACKAGE: string = "datapackage.json";
export const CHECKER: string = "check.mjs";
export const CERTIFICATES: string = "certificates";
/** Lists the certificates, which may be too many for the package, as `sha256sum -c` reads them. */
export const DIGESTS: string = "certificates.sha256";
const TOP_FILES: readonly string[] = [COPY, "regenerate.sh", "README.md", "CITATION.cff", PACKAGE];
const SUBFOLDERS: readonly string[] = ["data", "b-files", CERTIFICATES];

export class DatasetFolder {
  private readonly staging: string;
  private readonly earlier: ReadonlySet<string>;

  /** Refuses a folder in which it would overwrite anything but an earlier dataset. */
  constructor(
    private readonly out: string,
    database: string,
  ) {
    this.earlier = earlierFiles(out);
    this.refuseStrangers(TOP_FILES);
    if (existsSync(join(out, COPY)) && realpathSync(join(out, COPY)) === realpathSync(database)) {
      throw new InputError(`--out: would overwrite the database ${database}; choose another folder`);
    }
    try {
      mkdirSync(out, { recursive: true });
      this.staging = mkdtempSync(join(out, ".partial-"));
    } catch (error) {
      throw new InputError(`--out: cannot write in ${out} (${(error as NodeJS.ErrnoException).code})`);
    }
    for (const folder of SUBFOLDERS) mkdirSync(join(this.staging, folder));
  }

  /** Where a file of the dataset is while it is being written. */
  path(file: string): string {
    return join(this.staging, file);
  }

  has(file: string): boolean {
    return existsSync(this.path(file));
  }

  append(file: string, text: string): void {
    this.writing(file, () => appendFileSync(this.path(file), text));
  }

  /** An error of `work` names the file by its final place. */
  writing<Result>(file: string, work: () => Result): Result {
    return writing(join(this.out, file), work);
  }

  async measure(file: string, signal?: AbortSignal): Promise<{ bytes: number; hash: string }> {
    const hash = createHash("sha256");
    for await (const chunk of createReadStream(this.path(file))) {
      signal?.throwIfAborted();
      hash.update(chunk);
    }
    return { bytes: statSync(this.path(file)).size, hash: `sha256:${hash.digest("hex")}` };
  }

  /** Gives the files that are now in place. */
  commit(): string[] {
    const inside = SUBFOLDERS.flatMap((folder) =>
      readdirSync(this.path(folder)).map((file) => `${folder}/${file}`),
    );
    const files = [...inside.sort(), ...(this.has(CHECKER) ? [CHECKER, DIGESTS] : []), ...TOP_FILES];
    this.refuseStrangers(files);
    // A log left by a writer of the earlier copy would be replayed onto the new one.
    for (const file of [...this.earlier, `${COPY}-wal`, `${COPY}-shm`]) {
      if (file !== PACKAGE) rmSync(join(this.out, file), { force: true });
    }
    // The list of files goes first, so that publishing again mends a move that was cut short.
    for (const file of files.toReversed()) {
      mkdirSync(dirname(join(this.out, file)), { recursive: true });
      renameSync(this.path(file), join(this.out, file));
    }
    return files;
  }

  close(): void {
    rmSync(this.staging, { recursive: true, force: true });
  }

  private refuseStrangers(files: readonly string[]): void {
    const stranger = files.find((file) => !this.earlier.has(file) && existsSync(join(this.out, file)));
    if (stranger === undefined) return;
    throw new InputError(
      `--out: ${join(this.out, stranger)} exists and is not of an earlier dataset; choose another folder`,
    );
  }
}

/** Only names that `publish` could have written count, whatever the package lists. */
function earlierFiles(out: string): Set<string> {
  try {
    const { nimber, resources } = JSON.parse(readFileSync(join(out, PACKAGE), "utf8"));
    if (nimber === undefined) return new Set();
    const paths: string[] = resources.map(({ path }: { path: string }) => path);
    const tables = paths.filter((path) => /^(?:data|b-files)\/\w[\w.-]*$/.test(path));
    return new Set([...TOP_FILES, ...tables, ...(paths.includes(DIGESTS) ? earlierCertificates(out) : [])]);
  } catch {
    return new Set();
  }
}

function earlierCertificates(out: string): string[] {
  const listed = existsSync(join(out, DIGESTS)) ? readFileSync(join(out, DIGESTS), "utf8") : "";
  return [CHECKER, DIGESTS, ...(listed.match(/(?<= )certificates\/\w[\w.,-]*\.proof$/gm) ?? [])];
}
