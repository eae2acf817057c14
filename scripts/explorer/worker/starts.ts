// From a page's address to a game and its start.
import { Play } from "../../../games/analysis/play.js";
import type { Game } from "../../../games/definitions/game.js";
import { nameInKey, type Origin } from "../../../games/definitions/identity.js";
import { chainGame, graphGame, heapGame, ruleGame } from "../../../games/definitions/index.js";
import { playedAs } from "../../../games/definitions/misere-game.js";
import { completed } from "../../../games/definitions/parameters.js";
import type { Params, ParamValue } from "../../../games/families/family.js";
import { BUILT_IN_GAMES } from "../../../games/families/registry.js";
import { decodeMultigraph } from "../../../games/formats/graph6.js";
import { at, InputError } from "../../../games/input-error.js";
import { messageOf } from "../../../games/message-of.js";
import * as toolkit from "../../../games/toolkit.js";
import type { Address } from "../address.js";
import type { Contents, OwnGame } from "../messages.js";

async function ownGame(own: OwnGame): Promise<Game> {
  const { name } = own;
  if ("graph" in own) {
    const graph = toolkit.decodeGraph(own.graph);
    return graphGame({
      name,
      summary: own.summary,
      graph: () => graph,
      move: (_, at) => own.moves[at],
    });
  }
  // A file that imports the package gets this in its place.
  Object.assign(globalThis, { nimber: toolkit });
  const { default: exported } = await import(own.module).catch((error) => {
    const why = messageOf(error).replace(/data:[\w/;,+=]+/g, "a module");
    throw new InputError(`${own.file} does not run in this browser: ${why}`);
  });
  const made: Game[] = [typeof exported === "function" ? await exported(toolkit) : exported].flat();
  const { shape, definition } = made.find((item) => item.shape && item.name === name) as Game;
  const construct = { graphGame, ruleGame, heapGame, chainGame }[shape] as (
    definition: object,
    origin: Origin,
  ) => Game;
  return construct(definition, { file: own.file, fingerprint: own.fingerprint });
}

async function gameOf(key: string, { misere }: Address, { games }: Contents): Promise<Game> {
  const own = games.find((game) => game.key === key);
  const game = own ? await ownGame(own) : BUILT_IN_GAMES.withKey(key);
  if (game === undefined) throw new InputError(`this page does not have the rules of ${nameInKey(key)}`);
  return playedAs(game, misere ? "misere" : "normal");
}

/** Anyone can write an address, so it is checked as flags are. */
function paramsOf(game: Game, typed: Readonly<Record<string, string>>): Params {
  if (game.input) {
    if (typed.graph === undefined) throw new InputError("it needs a graph");
    return game.input.given(decodeMultigraph(typed.graph), { ground: typed.ground });
  }
  const number = (text: string): number => (/^\d+$/.test(text) ? Number(text) : Number.NaN);
  const values = Object.entries(typed).map(([name, text]): [string, ParamValue] => {
    const kind = game.forms.flat().find((parameter) => parameter.name === name)?.kind;
    return [name, kind === "integer" ? number(text) : kind === "tuple" ? text.split(",").map(number) : text];
  });
  const params = completed(game.forms, Object.fromEntries(values));
  if (game.exists?.(params) === false) throw new InputError("there is no such position");
  return params;
}

export async function playOf(address: Address, contents: Contents): Promise<Play> {
  const [{ start }, { given }] = [address, contents];
  if (start === undefined) {
    if (given === undefined) throw new InputError("the address names no position; click one in the report");
    return new Play(await gameOf(given.family, address, contents), given.params, given.labels);
  }
  const game = await gameOf(start.family, address, contents);
  const params = at(game.name, () => paramsOf(game, start.params));
  game.check?.(params);
  return new Play(game, params);
}
