import { createHash } from "node:crypto";
import { join } from "node:path";
import { CANON_VERSION } from "../../games/canon/canonical.js";
import type { Game } from "../../games/definitions/game.js";
import { CONVENTIONS } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { listVerdicts, saveVerdict } from "../../store/claims/verdicts.js";
import { describeConflict, listConflicts } from "../../store/conflicts.js";
import { beginCopy, commitCopy, solverVersionsOf } from "../../store/maintenance/published-copy.js";
import { copySequences } from "../../store/sequences/copy-sequences.js";
import { listPeriods } from "../../store/sequences/periods.js";
import { explainFault, isOutOfRoom } from "../../store/store.js";
import { Certificates, type Certifying } from "./certificates.js";
import { type Credits, citationOf } from "./credits.js";
import { type PublishedPeriod, writePeriods, writeVerdicts } from "./findings.js";
import { COPY, DatasetFolder, PACKAGE } from "./folder.js";
import { type Contents, type FamilyCount, readmeOf, type Versions } from "./readme.js";
import { Recipe } from "./recipe.js";
import type { Resource } from "./resource.js";
import { type Publishing, writeValues } from "./values.js";

export interface DatasetRequest extends Pick<Publishing, "store" | "scope" | "signal" | "warn" | "advance"> {
  readonly out: string;
  readonly credits: Credits;
  /** Where rows are to be certified. */
  readonly certifying?: Certifying;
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
    const certificates = request.certifying && new Certificates(folder, request.certifying, request.signal);
    const { contents, resources } = await writeData({ ...request, folder, recipe, certificates });
    const versions = {
      version,
      solverVersions: solverVersionsOf(
        store,
        request.scope.games.map(({ key }) => key),
      ),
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
  const { store, scope, folder, recipe, certificates, signal } = job;
  const resources: Measured[] = [];
  const enter = async (written: readonly Resource[]): Promise<void> => {
    for (const resource of written) {
      const name = resource.path.replace(/^data\/|\.(?:csv|txt)$/g, "").replace("b-files/", "b-file-");
      resources.push({ name, ...resource, ...(await folder.measure(resource.path, signal)) });
    }
  };
  const { games, part } = scope;
  const keys = games.map(({ key }) => key);
  const hasLine = (fixed: Params, along: string = "n"): boolean => part?.hasLine(fixed, along) ?? true;
  const verdicts = scope.isAll
    ? listVerdicts(
        store,
        games.filter(({ convention }) => convention === "normal"),
      )
    : [];
  const counts: FamilyCount[] = [];
  const periods = { normal: 0, misere: 0 };
  const copy = beginCopy(folder.path(COPY));
  try {
    for (const game of games) {
      const written = await writeValues(game, { ...job, copy });
      if (written === null) continue;
      counts.push(written);
      await enter(written.resources);
    }
    for (const convention of CONVENTIONS) {
      const played = games.filter((game) => game.convention === convention);
      const rows: PublishedPeriod[] = [];
      for (const record of listPeriods(
        store,
        played.map(({ key }) => key),
      )) {
        const game = played.find(({ name }) => name === record.family) as Game;
        if (hasLine(record.params, record.along))
          rows.push({ ...record, game, certificate: await certificates?.ofPeriod(game, record) });
      }
      periods[convention] = rows.length;
      await enter(writePeriods(folder, recipe, rows, convention, certificates !== undefined));
    }
    certificates?.reportLacking("periods", job.warn);
    await enter(writeVerdicts(folder, recipe, verdicts));
    if (resources.length === 0)
      throw new InputError(`${store.path}: holds no value to publish; nimber sweep computes some`);
    copySequences(store, copy, keys, hasLine, (part?.n?.max ?? Number.POSITIVE_INFINITY) + 1);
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
    ...(certificates?.resources ?? []),
    {
      path: COPY,
      description: "all of it as a nimber database",
      format: "sqlite",
      mediatype: "application/vnd.sqlite3",
    },
  ]);
  const recorded = listConflicts(store).filter(({ family }) => scope.isAll || keys.includes(family));
  const disputed = [...recorded.map(describeConflict), ...(certificates?.contradictions ?? [])];
  for (const conflict of disputed) job.warn(conflict);
  return {
    contents: {
      families: counts,
      periods,
      verdicts: verdicts.length,
      disputed,
      isCertified: certificates !== undefined,
    },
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
