import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { conventionField, type NamesConvention } from "../../games/definitions/identity.js";
import { playedAs } from "../../games/definitions/misere-game.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { messageOf } from "../../games/message-of.js";
import { type Arguments, select } from "../../producer/selection.js";
import { EXPLORER_MARK, explorerDocument } from "../../scripts/explorer/document.js";
import { forPosition } from "../../scripts/explorer/own-games.js";
import { writeWhole } from "../../scripts/write-file.js";
import { givenGames } from "../catalogue.js";
import { conventionOf, type GameOptions, type PlayOptions, type WorkOptions } from "../options.js";
import { analysisOf, type LineOptions } from "./analyse.js";
import { explorerPrograms } from "./explorer-programs.js";
import { onePosition } from "./one-position.js";

export interface ExploreOptions extends GameOptions, PlayOptions, LineOptions, Pick<WorkOptions, "signal"> {
  /** A new file, or a page that `explore` wrote before. */
  readonly out: string;
}

export interface WrittenExplorer extends NamesConvention {
  readonly family: string;
  readonly params: Params;
  /** The page to open. */
  readonly file: string;
}

/** Long enough to show most faults in a user's rules now, and not in the page. */
const TRIAL: string = "50ms";

/** Other people's files are never written over. */
function prepare(out: unknown): void {
  if (typeof out !== "string" || out === "") throw new InputError("--out is required");
  try {
    const earlier = existsSync(out) ? readFileSync(out, "utf8") : "";
    if (earlier !== "" && !earlier.includes(EXPLORER_MARK.text))
      throw new Error("it is not a page that explore wrote");
    mkdirSync(dirname(out), { recursive: true });
  } catch (error) {
    throw new InputError(`--out ${out}: ${messageOf(error)}`);
  }
}

/** Writes one page, which needs no network or server, on which the position is played and analysed. */
export async function explore(
  family: string,
  args: Arguments,
  options: ExploreOptions,
): Promise<WrittenExplorer> {
  const { out, gameFile, reporter, signal } = options;
  const convention = conventionOf(options);
  // The page can change the convention, so it holds the game of normal play.
  const game = (await givenGames(options)).named(family);
  const played = playedAs(game, convention);
  const position = await onePosition(select(played, args), reporter);
  const { params, labels } = position;
  prepare(out);
  const trial = { gameFile, signal, after: options.after, timeLimit: TRIAL, threads: 1 };
  const { after } = await analysisOf(played, position, trial);
  const page = explorerDocument(explorerPrograms(), {
    games: game.file === undefined ? [] : [forPosition(game, params)],
    given: { family: game.key, params, labels },
    opening: { misere: convention === "misere", after },
  });
  writeWhole(out, page);
  return { family: game.name, params, ...conventionField(convention), file: out };
}
