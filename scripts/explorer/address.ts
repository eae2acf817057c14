// What follows the # in the explorer's URL.
import type { Game } from "../../games/definitions/game.js";
import { gameKey } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";

export interface Address {
  /** A game's key in normal play, and its parameters as they are typed. Without it, the position that the page was written for. */
  readonly start?: { readonly family: string; readonly params: Readonly<Record<string, string>> };
  readonly misere: boolean;
  readonly after: readonly string[];
}

/** No parameter of a game may have one of these names. */
const OWN_FIELDS: readonly string[] = ["family", "misere", "after"];

export function addressOf(game: Game, params: Params): Address {
  const typed = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, String(value)]));
  return { start: { family: gameKey(game), params: typed }, misere: game.convention === "misere", after: [] };
}

/** Never empty, since an empty one means the line that the page was written with. */
export function hashOf({ start, misere, after }: Address): string {
  const fields = new URLSearchParams(start && { family: start.family, ...start.params });
  if (misere) fields.append("misere", "1");
  for (const move of after) fields.append("after", move);
  return `#${String(fields).replace(/%2C|%3A|%2F|%40/g, decodeURIComponent) || "start"}`;
}

export function addressIn(hash: string): Address {
  const fields = new URLSearchParams(hash.slice(1));
  const family = fields.get("family");
  const params = Object.fromEntries([...fields].filter(([name]) => !OWN_FIELDS.includes(name)));
  return {
    start: family === null ? undefined : { family, params },
    misere: fields.has("misere"),
    after: fields.getAll("after"),
  };
}
