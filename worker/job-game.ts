import type { Catalogue } from "../games/definitions/catalogue.js";
import type { Game } from "../games/definitions/game.js";
import { conventionInKey, nameInKey } from "../games/definitions/identity.js";
import { BUILT_IN_GAMES } from "../games/families/registry.js";
import { messageOf } from "../games/message-of.js";
import type { JobTools } from "../queue/handler.js";
import { LacksFile } from "../queue/job.js";
import { loadGames } from "../queue/user-files/games.js";

/** A thread reads its files once, so that a game keeps its table from one job to the next. */
let loaded: Promise<Catalogue> | undefined;

/** The game that a job names by its key. `file` is what the coordinator calls its file. */
export async function gameOfJob(key: string, file: string | undefined, { files }: JobTools): Promise<Game> {
  const name = nameInKey(key);
  if (!key.includes("@")) return BUILT_IN_GAMES.under(conventionInKey(key)).named(name);
  const lacks = (why: string): LacksFile =>
    new LacksFile(
      `${why}; start every worker with the same --game-file${file === undefined ? "" : ` ${file}`}`,
    );
  loaded ??= loadGames(files.games);
  const catalogue = await loaded.catch((error) => Promise.reject(lacks(`cannot load ${messageOf(error)}`)));
  const game = catalogue.withKey(key);
  if (game !== undefined) return game;
  const other = catalogue.find(name)?.file;
  throw lacks(
    other === undefined ? `does not have the game ${name}` : `has another version of ${name}, in ${other}`,
  );
}
