// The games that a store remembers, beside those that a command is given.
import { existsSync } from "node:fs";
import type { Catalogue } from "../games/definitions/catalogue.js";
import type { Game } from "../games/definitions/game.js";
import { ruleGame } from "../games/definitions/rule-game.js";
import { InputError } from "../games/input-error.js";
import { countRowsOfNamesakes, listGames, type StoredGame } from "../store/games.js";
import { type Store, withStore } from "../store/store.js";
import { DEFAULT_DB, type StoreOptions } from "./options.js";

/** It has parameters and no rules. */
function remembered({ name, fingerprint, summary, forms, file }: StoredGame): Game {
  const lacking = (): never => {
    throw new InputError(`${name} needs --game-file ${file}`);
  };
  const definition = { name, summary: summary ?? undefined, start: lacking, options: lacking };
  return { ...ruleGame(definition, { fingerprint, file: file ?? undefined }), forms };
}

/** For reading. A name that no file gives means the game that was last swept under it. */
export function withStoredGames(store: Store, given: Catalogue): Catalogue {
  const lastSwept = listGames(store).filter(
    ({ name, file, isCurrent }) => isCurrent && file !== null && given.find(name)?.file === undefined,
  );
  return given.with(lastSwept.map(remembered));
}

/** As `withStoredGames`, where there need be no store. */
export function withGamesOfDb(
  given: Catalogue,
  { db = DEFAULT_DB }: StoreOptions,
): Catalogue | Promise<Catalogue> {
  return existsSync(db) ? withStore(db, "read", (store) => withStoredGames(store, given)) : given;
}

/** Where the store has other games of this one's name, says which is meant. */
export function noteNamesakes(store: Store, game: Game, note: (line: string) => void): void {
  const rows = countRowsOfNamesakes(store, game);
  if (rows === 0) return;
  const rules =
    game.file === undefined
      ? "the built-in one"
      : `that of ${game.file} with the fingerprint ${game.fingerprint.slice(0, 12)}`;
  note(
    `${game.name}: the store keeps ${rows} row${rows === 1 ? "" : "s"} of other rules under this name, such as an edited file's. They are left out: the game here is ${rules}`,
  );
}
