import { createHash } from "node:crypto";
import { join } from "node:path";
import { CANON_VERSION } from "../../games/canon/canonical.js";
import { InputError } from "../../games/input-error.js";
import { listVerdicts, saveVerdict } from "../../store/claims/verdicts.js";
import { describeConflict, listConflicts } from "../../store/conflicts.js";
import { beginCopy, commitCopy, solverVersionsOf } from "../../store/maintenance/published-copy.js";
import { copySequences } from "../../store/sequences/copy-sequences.js";
import { listPeriods } from "../../store/sequences/periods.js";
import { explainFault, isOutOfRoom } from "../../store/store.js";
import { withFormsInUse } from "../table/stored-rows.js";
import { type Credits, citationOf } from "./credits.js";
import { writePeriods, writeVerdicts } from "./findings.js";
import { COPY, DatasetFolder, PACKAGE } from "./folder.js";
import { type Contents, type FamilyCount, readmeOf, type Versions } from "./readme.js";
import { Recipe } from "./recipe.js";
import type { Resource } from "./resource.js";
import { type Publishing, writeValues } from "./values.js";

export interface DatasetRequest
  extends Pick<Publishing, "store" | "catalogue" | "signal" | "warn" | "advance"> {
  readonly out: string;
  readonly credits: Credits;
  /** Of nimber. */
  readonly version: string;
}

type Measured = Resource & { readonly name: string; readonly bytes: number; readonly hash: string };

/** No file holds a date, a host or a cost, so equal values give equal bytes. */
export async function writeDataset(request: DatasetRequest): Promise<Contents & { files: string[] }> {
  const { store, out, credits, version } = request;
  const folder = new DatasetFolder(out, store.path);
  try {
    const recipe = new Recipe(folder);
    const { contents, resources } = await writeData({ ...request, folder, recipe });
    const versions = {
      version,
      solverVersions: solverVersionsOf(store, request.catalogue.keys),
      canonVersion: CANON_VERSION,
    };
    recipe.flush();
    folder.append("README.md", readmeOf(credits, contents, versions, recipe));
    folder.append("CITATION.cff", citationOf(credits));
    folder.append(PACKAGE, `${JSON.stringify(packageOf(credits, versions, resources), null, 2)}\n`);
    request.signal?.throwIfAborted();
    return { ...contents, files: folder.commit() };
  } finally {
    folder.close();
  }
}

async function writeData(
  job: Omit<Publishing, "copy"> & Pick<DatasetRequest, "out">,
): Promise<{ contents: Contents; resources: Measured[] }> {
  const { store, catalogue, folder, recipe, signal } = job;
  const resources: Measured[] = [];
  const enter = async (written: readonly Resource[]): Promise<void> => {
    for (const resource of written) {
      const name = resource.path.replace(/^data\/|\.(?:csv|txt)$/g, "").replace("b-files/", "b-file-");
      resources.push({ name, ...resource, ...(await folder.measure(resource.path, signal)) });
    }
  };
  const [periods, verdicts] = [listPeriods(store, catalogue.keys), listVerdicts(store, catalogue.games)];
  const counts: FamilyCount[] = [];
  const copy = beginCopy(folder.path(COPY));
  try {
    for (const family of catalogue.games.map((game) => withFormsInUse(store, game))) {
      const written = await writeValues(family, { ...job, copy });
      if (written === null) continue;
      counts.push({ family, rows: written.rows, bFiles: written.bFiles });
      await enter(written.resources);
    }
    await enter([
      ...writePeriods(folder, recipe, periods, catalogue),
      ...writeVerdicts(folder, recipe, verdicts),
    ]);
    if (resources.length === 0)
      throw new InputError(`${store.path}: holds no value to publish; nimber sweep computes some`);
    copySequences(store, copy, catalogue.keys);
    for (const verdict of verdicts) saveVerdict(copy, verdict);
    commitCopy(
      copy,
      createHash("sha256")
        .update(resources.map(({ hash }) => hash).join())
        .digest("hex")
        .slice(0, 32),
    );
  } catch (error) {
    // The store is only read, so it is the copy that has no room.
    throw isOutOfRoom(error) ? explainFault(error, join(job.out, COPY)) : error;
  } finally {
    copy.close();
  }
  await enter([
    {
      path: COPY,
      description: "all of it as a nimber database",
      format: "sqlite",
      mediatype: "application/vnd.sqlite3",
    },
  ]);
  const disputed = listConflicts(store).map(describeConflict);
  for (const conflict of disputed) job.warn(conflict);
  return {
    contents: { families: counts, periods: periods.length, verdicts: verdicts.length, disputed },
    resources,
  };
}

function packageOf(
  { title, authors, licence }: Credits,
  versions: Versions,
  resources: readonly Measured[],
): object {
  return {
    $schema: "https://datapackage.org/profiles/2.0/datapackage.json",
    name: "nimber-grundy-values",
    title,
    description: "Exact Grundy values of impartial games. README.md gives the conventions.",
    contributors: authors.map((author) => ({ title: author, roles: ["creator"] })),
    // The standard asks for a name or a path, and some validators for both.
    licenses: [{ name: "LicenseRef-custom", path: "README.md", ...licence }],
    nimber: versions,
    resources,
  };
}
