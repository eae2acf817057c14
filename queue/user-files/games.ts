// The games that commands and jobs may name: the built-in ones, and those in files that this process's own user
// gave it. Nothing that comes from a queue or a store is ever imported.
import { resolve } from "node:path";
import type { Catalogue } from "../../games/definitions/catalogue.js";
import type { Game } from "../../games/definitions/game.js";
import { BUILT_IN_GAMES } from "../../games/families/registry.js";
import { InputError } from "../../games/input-error.js";

export interface UserFiles {
  readonly games: readonly string[];
  readonly claims: readonly string[];
}

export function distinctFiles(paths: readonly string[]): string[] {
  return paths.filter((path, at) => paths.findIndex((other) => resolve(other) === resolve(path)) === at);
}

/** A user's game hides a built-in one of its name, so that a later built-in breaks nobody's file. */
export async function loadGames(
  paths: readonly string[],
  warn: (line: string) => void = () => {},
): Promise<Catalogue> {
  const own: Game[] = [];
  for (const path of distinctFiles(paths)) {
    // The file's checks are slow to load, and most commands have no file.
    for (const game of await (await import("./game-file.js")).readGameFile(path)) {
      const other = own.find(({ name }) => name === game.name);
      if (other !== undefined) {
        const where = other.file === path ? "" : `; the other is in ${other.file}`;
        throw new InputError(`${path}: two games are called ${game.name}${where}`);
      }
      if (BUILT_IN_GAMES.find(game.name))
        warn(`warning: ${path}: its ${game.name} hides the built-in family of that name`);
      own.push(game);
    }
  }
  return BUILT_IN_GAMES.with(own);
}
