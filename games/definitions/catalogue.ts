import { InputError } from "../input-error.js";
import type { Game } from "./game.js";

/** The games that a command can name. */
export class Catalogue {
  private readonly byName: ReadonlyMap<string, Game>;

  /** A game hides any earlier one of its name. */
  constructor(private readonly all: readonly Game[]) {
    this.byName = new Map(all.map((game) => [game.name, game]));
  }

  get games(): Game[] {
    return [...this.byName.values()];
  }

  get keys(): string[] {
    return this.games.map(({ key }) => key);
  }

  with(games: readonly Game[]): Catalogue {
    return new Catalogue([...this.all, ...games]);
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

  /** Finds a hidden game too, since a run or a job may have been made without the file that hides it. */
  withKey(key: string): Game | undefined {
    return this.all.find((game) => game.key === key);
  }
}
