// The page of a report on which its positions are played.
import type { Game } from "../../games/definitions/game.js";
import { gameKey } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { type Content, markup } from "../drawing/markup.js";
import { addressOf, hashOf } from "../explorer/address.js";
import type { Programs } from "../explorer/document.js";
import type { OwnGame } from "../explorer/messages.js";

export const EXPLORER_FILE: string = "explore.html";

export interface Explorer {
  readonly programs: Programs;
  /** The users' games whose rules it holds. */
  readonly games: readonly OwnGame[];
}

export type Opener = (params: Params) => string;

export function urlOf(game: Game, params: Params): string {
  return EXPLORER_FILE + hashOf(addressOf(game, params));
}

/** Undefined where the explorer lacks the game's rules. */
export function openerOf(game: Game, { games }: Explorer): Opener | undefined {
  const hasRules = game.file === undefined || games.some(({ key }) => key === gameKey(game));
  return hasRules ? (params) => urlOf(game, params) : undefined;
}

export function playLink(url: string | undefined, text: string = "play"): Content {
  return url !== undefined && markup`<a href="${url}">${text}</a>`;
}
