import { type WrittenReport, writeReport } from "../../scripts/report/write-report.js";
import { withStore } from "../../store/store.js";
import { DEFAULT_DB, type StoreOptions } from "../options.js";

export interface ReportOptions extends StoreOptions {
  /** A new or empty folder, or one that holds an earlier report. */
  readonly out: string;
}

/** Writes a static site that shows what the store holds. A sweep may be running meanwhile. */
export function report({ db = DEFAULT_DB, out }: ReportOptions): Promise<WrittenReport> {
  return withStore(db, "read", (store) => writeReport(store, out));
}
