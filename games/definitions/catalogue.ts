import { InputError } from "../input-error.js";
import type { Game } from "./game.js";
import { CONVENTIONS, type Convention, conventionInKey } from "./identity.js";
import { playedAs } from "./misere-game.js";

/** The games that a command can name. */
export class Catalogue {
  private readonly byName: ReadonlyMap<string, Game>;

  /** A game hides any earlier one of its name. */
  constructor(
    private readonly all: readonly Game[],
    readonly convention: Convention = "normal",
  ) {
    this.byName = new Map(all.map((game) => [game.name, playedAs(game, convention)]));
  }

  get games(): Game[] {
    return [...this.byName.values()];
  }

  get keys(): string[] {
    return this.games.map(({ key }) => key);
  }

  /** Each game under both conventions. */
  get gamesOfBoth(): Game[] {
    return CONVENTIONS.flatMap((convention) => this.under(convention).games);
  }

  get keysOfBoth(): string[] {
    return this.gamesOfBoth.map(({ key }) => key);
  }

  with(games: readonly Game[]): Catalogue {
    return new Catalogue([...this.all, ...games], this.convention);
  }

  /** The same games, under this convention. */
  under(convention: Convention): Catalogue {
    return convention === this.convention ? this : new Catalogue(this.all, convention);
  }

  find(name: string): Game | undefined {
    return this.byName.get(name);
  }

  named(name: string): Game {
    const game = this.find(name);
    if (game !== undefined) return game;
    const names = [...this.byName.keys()].join(", ");
    throw new InputError(
      `unknown family ${JSON.stringify(name)}; the families are ${names}; --game-file adds your own`,
    );
  }

  /** Finds a game under either convention. It finds a hidden one too, since a run or a job may have been made without the file that hides it. */
  withKey(key: string): Game | undefined {
    return this.all.map((game) => playedAs(game, conventionInKey(key))).find((game) => game.key === key);
  }
}
