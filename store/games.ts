import { basename } from "node:path";
import type { Game } from "../games/definitions/game.js";
import type { Store } from "./store.js";

/** What the store remembers of a game: enough to show its values without its file. */
export interface GameRecord extends Pick<Game, "key" | "name" | "fingerprint" | "convention" | "forms"> {
  readonly summary: string | null;
  /** The file's name, without its folder. Null for a built-in game. */
  readonly file: string | null;
}

export interface StoredGame extends GameRecord {
  readonly sweptAt: number;
  /** Whether its rules are the last of its name that were swept, under either convention. */
  readonly isCurrent: boolean;
}

export function recordOf({ key, name, fingerprint, convention, forms, summary, file }: Game): GameRecord {
  return {
    key,
    name,
    fingerprint,
    convention,
    forms,
    summary,
    file: file === undefined ? null : basename(file),
  };
}

export function listGames(store: Store): StoredGame[] {
  return store
    .sql<Omit<StoredGame, "forms" | "isCurrent"> & { parameters: string; isCurrent: number }>(
      `SELECT key, name, fingerprint, convention, parameters, summary, file, swept_at AS sweptAt, is_current AS isCurrent
       FROM games ORDER BY name, key`,
    )
    .all()
    .map(({ parameters, ...game }) => ({
      ...game,
      forms: JSON.parse(parameters),
      isCurrent: game.isCurrent === 1,
    }));
}

/** Without `sweptAt` it is being swept now, and so becomes the current game of its name, whatever the clock says. */
export function saveGame(store: Store, game: GameRecord, sweptAt?: number): void {
  store.write(() => {
    const latest = store
      .sql<number | null>("SELECT max(swept_at) FROM games WHERE name = ?")
      .pluck()
      .get(game.name);
    store
      .sql(
        `INSERT INTO games VALUES (@key, @name, @fingerprint, @convention, @parameters, @summary, @file, @sweptAt, 0)
         ON CONFLICT (key) DO UPDATE SET parameters = @parameters, summary = @summary, file = @file, swept_at = @sweptAt
         WHERE @sweptAt > swept_at`,
      )
      .run({
        ...game,
        parameters: JSON.stringify(game.forms),
        sweptAt: sweptAt ?? Math.max(Date.now(), (latest ?? 0) + 1),
      });
    store
      .sql(
        `UPDATE games SET is_current = fingerprint =
           (SELECT fingerprint FROM games WHERE name = @name ORDER BY swept_at DESC, key LIMIT 1)
         WHERE name = @name`,
      )
      .run({ name: game.name });
  });
}

/** How many values other games of this one's name have: older versions of its file, say. */
export function countRowsOfNamesakes(
  store: Store,
  { name, key, convention }: Pick<Game, "name" | "key" | "convention">,
): number {
  const others =
    "game IN (SELECT key FROM games WHERE name = @name AND convention = @convention AND key != @key)";
  return store
    .sql<number>(
      `SELECT (SELECT count(*) FROM results WHERE ${others}) + (SELECT total(length - first) FROM sequences WHERE ${others})`,
    )
    .pluck()
    .get({ name, key, convention }) as number;
}
