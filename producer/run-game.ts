import type { Game } from "../games/definitions/game.js";
import { nameInKey } from "../games/definitions/identity.js";
import { InputError } from "../games/input-error.js";
import { listGames } from "../store/games.js";
import type { RunContext } from "./run-context.js";

/** The game that a run names by its key. */
export function gameOfRun(key: string, { catalogue, store, runId }: RunContext): Game {
  const game = catalogue.withKey(key);
  if (game !== undefined) return game;
  const file = listGames(store).find((stored) => stored.key === key)?.file ?? "its file";
  throw new InputError(
    `run ${runId} is of ${nameInKey(key)}, and needs --game-file with ${file} as it then was`,
  );
}
