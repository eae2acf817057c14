import { createRequire } from "node:module";
import { Rate } from "../../producer/rate.js";
import { SILENT } from "../../producer/reporter.js";
import type { CreditOptions } from "../../scripts/dataset/credits.js";
import { countValues } from "../../store/maintenance/published-copy.js";
import { noteNamesakes } from "../catalogue.js";
import type { StoreOptions, WorkOptions } from "../options.js";
import { withSnapshot } from "./selected-rows.js";

export interface PublishOptions
  extends StoreOptions,
    CreditOptions,
    Pick<WorkOptions, "signal" | "reporter" | "gameFile"> {
  /** The folder. An earlier dataset in it is replaced; other files are left alone. */
  readonly out: string;
}

export interface Published {
  readonly out: string;
  /** Relative to `out`. */
  readonly files: readonly string[];
  /** By family. */
  readonly rows: Readonly<Record<string, number>>;
  readonly periods: number;
  readonly verdicts: number;
  /** How many conflicts the store has recorded. The README names them. */
  readonly disputed: number;
  readonly warnings: readonly string[];
}

/** Writes a citable dataset of all that the store holds at one moment. */
export async function publish(options: PublishOptions): Promise<Published> {
  const { out, signal, reporter = SILENT } = options;
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  // YAML and Parquet are slow to load, and the library entry imports this file.
  const { creditsOf } = await import("../../scripts/dataset/credits.js");
  const credits = creditsOf(options, warn);
  const { version } = createRequire(import.meta.url)("nimber/package.json");
  const { writeDataset } = await import("../../scripts/dataset/dataset.js");
  const written = await withSnapshot(options, (store, catalogue) => {
    for (const game of catalogue.games) noteNamesakes(store, game, warn);
    const rate = new Rate();
    const progress = {
      title: "publish",
      unit: "rows",
      total: countValues(store, catalogue.keys),
      done: 0,
      failed: 0,
    };
    const advance = (rows: number): void => {
      progress.done += rows;
      reporter.progress({ ...progress, rate: rate.update(progress.done) });
    };
    return writeDataset({ store, catalogue, out, credits, version, signal, warn, advance });
  }).finally(() => reporter.end());
  const { files, periods, verdicts } = written;
  const rows = Object.fromEntries(written.families.map(({ family, rows }) => [family.name, rows]));
  return { out, files, rows, periods, verdicts, disputed: written.disputed.length, warnings };
}
