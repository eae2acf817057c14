import { type WrittenReport, writeReport } from "../../scripts/report/write-report.js";
import { noteNamesakes } from "../catalogue.js";
import type { GameOptions, StoreOptions } from "../options.js";
import { withSnapshot } from "./selected-rows.js";

export interface ReportOptions extends StoreOptions, GameOptions {
  /** A new or empty folder, or one that holds an earlier report. */
  readonly out: string;
}

/** Writes a static site that shows what the store holds. A sweep may be running meanwhile. */
export function report(options: ReportOptions): Promise<WrittenReport> {
  return withSnapshot(options, (store, catalogue) => {
    for (const game of catalogue.games) noteNamesakes(store, game, (line) => options.reporter?.log(line));
    return writeReport(store, catalogue, options.out);
  });
}
