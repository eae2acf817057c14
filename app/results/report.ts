import { CONVENTIONS } from "../../games/definitions/identity.js";
import { InputError } from "../../games/input-error.js";
import type { OwnGame } from "../../scripts/explorer/messages.js";
import { asCode } from "../../scripts/explorer/own-games.js";
import { type WrittenReport, writeReport } from "../../scripts/report/write-report.js";
import { givenGames } from "../catalogue.js";
import type { GameOptions, StoreOptions } from "../options.js";
import { explorerPrograms } from "../positions/explorer-programs.js";
import { noteNamesakes } from "../stored-games.js";
import { withSnapshot } from "./selected-rows.js";

export interface ReportOptions extends StoreOptions, GameOptions {
  /** A new or empty folder, or one that holds an earlier report. */
  readonly out: string;
}

/** Those of the games in the files that a page can hold. */
async function ownGames(options: GameOptions): Promise<OwnGame[]> {
  const given = (await givenGames({ gameFile: options.gameFile })).games.filter(
    ({ file }) => file !== undefined,
  );
  return given.flatMap((game) => {
    try {
      return asCode(game);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      options.reporter?.log(`${error.message}; so the report has no links to play ${game.name}`);
      return [];
    }
  });
}

/** Writes a static site that shows what the store holds. A sweep may be running meanwhile. */
export function report(options: ReportOptions): Promise<WrittenReport> {
  return withSnapshot(options, async (store, catalogue) => {
    for (const game of CONVENTIONS.flatMap((convention) => catalogue.under(convention).games))
      noteNamesakes(store, game, (line) => options.reporter?.log(line));
    const explorer = { programs: explorerPrograms(), games: await ownGames(options) };
    return writeReport(store, catalogue.under("normal"), options.out, explorer);
  });
}
