// What passes between the explorer's page and its worker. Only the worker runs a game's rules, so none can freeze the page.
import type { Analysis } from "../../games/analysis/analysis.js";
import type { NamedMove } from "../../games/analysis/play.js";
import type { Move, Params } from "../../games/families/family.js";
import type { Address } from "./address.js";

/** A user's game: the code of its file as a data: URL, or just the move-graph of one position. */
export type OwnGame = { readonly key: string; readonly name: string } & (
  | { readonly module: string; readonly file: string; readonly fingerprint: string }
  | { readonly graph: string; readonly moves: readonly Move[]; readonly summary: string }
);

/** What is written into a page. */
export interface Contents {
  readonly games: readonly OwnGame[];
  /** The position that it opens with. */
  readonly given?: {
    readonly family: string;
    readonly params: Params;
    readonly labels?: readonly string[];
  };
  readonly opening: Address;
}

/** The first message to a worker is the page's `Contents`. Each later one stops the work on those before it. */
export interface Request {
  readonly id: number;
  readonly address: Address;
}

export interface Shown {
  readonly title: string;
  readonly summary: string;
  readonly line: readonly NamedMove[];
  /** Markup, in which each move that can be clicked has `data-move`. */
  readonly picture: string;
}

export type Reply = { readonly id: number } & (
  | { readonly type: "begun" }
  | { readonly type: "position"; readonly shown: Shown; readonly analysis: Analysis }
  | { readonly type: "values"; readonly analysis: Analysis; readonly isLast: boolean }
  | { readonly type: "error"; readonly message: string }
);
