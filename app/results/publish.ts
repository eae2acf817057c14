import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { OutOfReach } from "../../games/certificates/proof.js";
import type { Catalogue } from "../../games/definitions/catalogue.js";
import { CONVENTIONS } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { builtFile } from "../../kernel/built-file.js";
import { givenPositions, matcher } from "../../producer/enumerate.js";
import { Rate } from "../../producer/rate.js";
import { SILENT } from "../../producer/reporter.js";
import type { Arguments, Selection } from "../../producer/selection.js";
import { fileStem } from "../../scripts/certificate-file.js";
import type { Certifying } from "../../scripts/dataset/certificates.js";
import type { CreditOptions } from "../../scripts/dataset/credits.js";
import type { Scope } from "../../scripts/dataset/values.js";
import { countValues } from "../../store/maintenance/published-copy.js";
import { givenGames } from "../catalogue.js";
import { conventionOf, type PlayOptions, type StoreOptions, type WorkOptions } from "../options.js";
import { type CertifierOptions, certifierOf } from "../proofs/certifier.js";
import { noteNamesakes } from "../stored-games.js";
import { selectionTest, selectStored, withSnapshot } from "./selected-rows.js";

export interface PublishOptions
  extends StoreOptions,
    CreditOptions,
    PlayOptions,
    CertifierOptions,
    Pick<WorkOptions, "signal" | "gameFile"> {
  /** The folder. An earlier dataset in it is replaced; other files are left alone. */
  readonly out: string;
  /** Only this game, under the convention that `misere` names. Without it: every game, and unless `misere`, both conventions. */
  readonly family?: string;
  /** The family's flags, which narrow it as they do a table. */
  readonly args?: Arguments;
  /** Add certificates and their checker. `timeLimit` and `memory` bound each. */
  readonly certify?: boolean;
}

export interface Published {
  readonly out: string;
  /** Relative to `out`. */
  readonly files: readonly string[];
  /** By the name of the table, such as cram or cram.misere. */
  readonly rows: Readonly<Record<string, number>>;
  /** With `certify`: how many of those have a certificate. */
  readonly certified?: Readonly<Record<string, number>>;
  readonly periods: number;
  readonly verdicts: number;
  /** How many conflicts the store has recorded, or the certificates have shown. The README names them. */
  readonly disputed: number;
  readonly warnings: readonly string[];
}

/** Writes a citable dataset of what the store holds at one moment. */
export async function publish(options: PublishOptions): Promise<Published> {
  const { out, signal, reporter = SILENT } = options;
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  // YAML and Parquet are slow to load, and the library entry imports this file.
  const { creditsOf } = await import("../../scripts/dataset/credits.js");
  const credits = creditsOf(options, warn);
  const { version } = createRequire(import.meta.url)("nimber/package.json");
  const { writeDataset } = await import("../../scripts/dataset/dataset.js");
  const certifying = options.certify ? await certifyingOf(options) : undefined;
  const written = await withSnapshot(options, async (store, catalogue) => {
    const scope = await scopeOf(catalogue, options);
    for (const game of scope.games) noteNamesakes(store, game, warn);
    const rate = new Rate();
    const keys = scope.games.map(({ key }) => key);
    const total = scope.part ? null : countValues(store, keys);
    const progress = { title: "publish", unit: "rows", total, done: 0, failed: 0 };
    const advance = (rows: number): void => {
      progress.done += rows;
      reporter.progress({ ...progress, rate: rate.update(progress.done) });
    };
    return writeDataset({ store, scope, out, credits, version, signal, warn, advance, certifying });
  }).finally(() => reporter.end());
  const { files, families, periods, verdicts, disputed } = written;
  const countsOf = (what: "rows" | "certified"): Record<string, number> =>
    Object.fromEntries(families.map((counts) => [fileStem(counts.family), counts[what]]));
  const certified = certifying && { certified: countsOf("certified") };
  return {
    out,
    files,
    rows: countsOf("rows"),
    ...certified,
    periods: periods.normal + periods.misere,
    verdicts,
    disputed: disputed.length,
    warnings,
  };
}

async function certifyingOf(options: PublishOptions): Promise<Certifying> {
  const certifier = certifierOf(options);
  const given = await givenGames({ gameFile: options.gameFile });
  return {
    checker: readFileSync(builtFile("bundle/check.mjs"), "utf8"),
    // A game that the store only remembers has no rules to prove anything by.
    certify: async (game, params, limit) =>
      given.withKey(game.key)
        ? certifier(game, params, limit)
        : new OutOfReach({ why: `it needs --game-file ${game.file}` }),
  };
}

async function scopeOf(catalogue: Catalogue, options: PublishOptions): Promise<Scope> {
  const { family, args = {} } = options;
  const convention = conventionOf(options);
  const [flag] = Object.keys(args).filter((name) => args[name] !== undefined);
  if (family === undefined) {
    if (flag !== undefined)
      throw new InputError(`--${flag}: unknown flag, or one that needs a family before it`);
    const conventions = convention === "misere" ? [convention] : CONVENTIONS;
    return {
      games: conventions.flatMap((each) => catalogue.under(each).games),
      isAll: convention === "normal",
    };
  }
  const game = catalogue.under(convention).named(family);
  return {
    games: [game],
    isAll: false,
    part: flag === undefined ? undefined : await partOf(selectStored(game, args)),
  };
}

async function partOf(selection: Selection): Promise<Scope["part"]> {
  if (selection.kind === "input") {
    const wanted = new Set<string>();
    for await (const batch of givenPositions(selection, {}))
      for (const { params } of batch) wanted.add(JSON.stringify(selection.input.canonical(params)));
    return { has: (params) => wanted.has(JSON.stringify(params)), hasLine: () => false };
  }
  if (selection.kind === "order") return { has: selectionTest(selection), hasLine: () => false };
  const n = selection.axes.find(({ name }) => name === "n");
  return {
    has: selectionTest(selection),
    n: n?.kind === "range" ? n.range : undefined,
    hasLine: (fixed: Params, along: string) =>
      matcher({ ...selection, axes: selection.axes.filter(({ name }) => name !== along) })({
        ...fixed,
        [along]: 0,
      }),
  };
}
