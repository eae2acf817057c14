// The games that one command is given: the built-in ones, and those of its files.
import type { Catalogue } from "../games/definitions/catalogue.js";
import { loadGames } from "../queue/user-files/games.js";
import { conventionOf, filesOf, type GameOptions, type PlayOptions } from "./options.js";

export function givenGames(options: GameOptions): Promise<Catalogue> {
  return loadGames(filesOf(options).games, (line) => options.reporter?.log(line));
}

/** Under the convention that the options name. */
export async function playedGames(options: GameOptions & PlayOptions): Promise<Catalogue> {
  return (await givenGames(options)).under(conventionOf(options));
}

/** For a process that waits for work: a fault in one of its files is found now, and not by the first job. */
export async function checkFiles(options: GameOptions): Promise<void> {
  await givenGames(options);
  const { claims } = filesOf(options);
  if (claims.length > 0) await (await import("../queue/user-files/claims.js")).loadClaims(claims);
}
