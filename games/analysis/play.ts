// A game from one start, as a player sees it: moves that have names, and the positions that they lead to.
import type { Game } from "../definitions/game.js";
import { abridged, type Labels } from "../families/common/input.js";
import type { Params } from "../families/family.js";
import { InputError } from "../input-error.js";
import { messageOf } from "../message-of.js";
import { listed, MAX_PLAY, type Rules } from "../solvers/rules.js";
import { type DescribedMove, moveName } from "./move-name.js";

export interface NamedMove {
  /** What `--after` takes. */
  readonly move: string;
  readonly text: string;
}

export interface Option extends NamedMove {
  readonly described: DescribedMove;
  /** Its place among the options that the rules give. */
  readonly index: number;
  readonly position: unknown;
}

/** How many options are looked through for the one that a name means. */
const MOST_SEARCHED: number = 2 ** 20;
const MOST_NAMED_IN_ERROR: number = 500;

export class Play {
  readonly rules: Rules;

  constructor(
    readonly game: Game,
    readonly params: Params,
    readonly labels?: Labels,
  ) {
    this.rules = game.rules(params, labels);
  }

  /** The positions that one move leads to, without the cost of naming them. */
  *positionsAfter(position: unknown): Generator<unknown> {
    try {
      for (const option of listed(this.rules.options(this.copy(position)))) yield this.copy(option);
    } catch (error) {
      throw this.fault(error, "options");
    }
  }

  option(from: unknown, position: unknown, index: number): Option {
    try {
      const described = this.rules.move(this.copy(from), this.copy(position), index);
      return { move: moveName(described, index), text: described.text, described, index, position };
    } catch (error) {
      throw this.fault(error, "move");
    }
  }

  /** Of moves with one name, the first. */
  options(position: unknown, most: number): { options: Option[]; complete: boolean } {
    const byName = new Map<string, Option>();
    let index = 0;
    for (const after of this.positionsAfter(position)) {
      if (index === most) return { options: [...byName.values()], complete: false };
      const option = this.option(position, after, index++);
      if (!byName.has(option.move)) byName.set(option.move, option);
      else if (this.rules.graph)
        throw new InputError(
          `${this.rules.place()}: two vertices have the name ${JSON.stringify(option.move)}`,
        );
    }
    return { options: [...byName.values()], complete: true };
  }

  /** The independent positions whose sum it is. */
  parts(position: unknown): unknown[] {
    if (this.rules.parts === undefined) return [position];
    try {
      const parts: unknown[] = [];
      for (const part of listed(this.rules.parts(this.copy(position))))
        if (parts.push(this.copy(part)) > MAX_PLAY) throw new Error(`there are more than ${MAX_PLAY}`);
      return parts;
    } catch (error) {
      throw this.fault(error, "parts");
    }
  }

  /** Makes these moves from the start. Each is a name, or else the text of just one move. */
  follow(names: readonly string[]): Option[] {
    const line: Option[] = [];
    for (const name of names) {
      const position = line.length === 0 ? this.rules.start : line[line.length - 1].position;
      line.push(this.find(position, name) ?? this.refuse(position, name, line));
    }
    return line;
  }

  private find(position: unknown, name: string): Option | undefined {
    const byText = new Map<string, Option>();
    let index = 0;
    for (const after of this.positionsAfter(position)) {
      const option = this.option(position, after, index);
      if (option.move === name) return option;
      if (option.text === name) byText.set(option.move, option);
      if (++index === MOST_SEARCHED) break;
    }
    return byText.size === 1 ? [...byText.values()][0] : undefined;
  }

  private refuse(position: unknown, name: string, line: readonly Option[]): never {
    const { options, complete } = this.options(position, MOST_NAMED_IN_ERROR);
    const where =
      line.length === 0
        ? "at the start"
        : `after ${abridged(
            line.map(({ move }) => move),
            " ",
            40,
          )}`;
    const names = options.map(({ move }) => (/\s/.test(move) ? JSON.stringify(move) : move)).join(" ");
    const legal = complete
      ? `is not a legal move ${where}; ${options.length === 0 ? "the game is over" : `the legal moves are ${names}`}`
      : `is not a legal move ${where}, or not among the first ${MOST_SEARCHED}; the legal moves begin ${names} ...`;
    throw new InputError(`--after: ${JSON.stringify(name)} ${legal}`);
  }

  /** A user's rules may change what they are given, or give the same object each time. */
  private copy(position: unknown): unknown {
    return this.game.file === undefined ? position : structuredClone(position);
  }

  private fault(error: unknown, what: string): unknown {
    if (this.game.file === undefined || error instanceof InputError) return error;
    return new InputError(`${this.rules.place()}: ${what} failed: ${messageOf(error)}`);
  }
}
