import type { GraphClass } from "../canon/classes.js";
import type { Graph, Multigraph } from "../graph/graph.js";
import type { Solution, SolveContext } from "../solvers/context.js";

export type ParamValue = number | string | readonly number[];

/** One position of a family, as `params` in JSON output. Keys are in the order of the family's form. */
export type Params = { readonly [name: string]: ParamValue };

interface Named {
  /** Both the flag and the key in `params`. */
  readonly name: string;
  readonly describe: string;
}

/** Takes a range. */
export interface IntegerParameter extends Named {
  readonly kind: "integer";
  readonly min: number;
  readonly max: number;
  /** A number, or the name of an earlier parameter whose value it takes. */
  readonly default?: number | string;
}

/** Takes one list of integers, such as 5,3,2. */
export interface TupleParameter extends Named {
  readonly kind: "tuple";
  readonly min: number;
  readonly max: number;
  /** Order and repeats mean nothing, so the list is sorted and each number kept once. */
  readonly isSet?: boolean;
  /** It stands in place of `--n`, for a sum of heaps. */
  readonly isSum?: boolean;
}

/** Takes a list of octal codes, with ? for any digit. */
export interface CodeParameter extends Named {
  readonly kind: "code";
  /** 16 for hexadecimal codes. */
  readonly radix?: 16;
}

/** Takes one word, such as the picture of a board. */
export interface TextParameter extends Named {
  readonly kind: "text";
  /** The one spelling of the word. Throws InputError if it is none that the parameter takes. */
  normalise(text: string): string;
}

export type Parameter = IntegerParameter | TupleParameter | CodeParameter | TextParameter;

/** A table has a column for such a parameter only where it is used. */
export function isOccasional(parameter: Parameter): boolean {
  return parameter.kind === "text" || (parameter.kind === "tuple" && parameter.isSum === true);
}

export interface InputOptions {
  readonly directed?: boolean;
  /** A vertex, by its name in the file. */
  readonly ground?: string;
  /** Narrows `--order` to a class of graphs. */
  readonly only?: GraphClass;
}

/** How a family takes its positions from `--input` or `--order`. Their `params` hold `graph`. */
export interface GraphInput<P extends Params> {
  readonly options: readonly (keyof InputOptions)[];
  /** Whether a line `a b` is an arc. */
  readsArcs(options: InputOptions): boolean;
  /** The position as the user gave it, vertices in the same order. Throws InputError if it is none. */
  given(graph: Multigraph, options: InputOptions): P;
  /** The key in the store: equal exactly for isomorphic positions. */
  canonical(params: P): P;
  /** Every position on this many vertices once, in canonical form, lazily. */
  ofOrder(order: number, options: InputOptions): Iterable<P>;
  /** How many `ofOrder` gives, where a formula says. Null if none does for the class that `only` names. */
  count?(order: number, options: InputOptions): number | null;
  /** The largest order that `ofOrder` takes. */
  maxOrder(options: InputOptions): number;
}

/** A move in the game's own terms, as JSON. Under the keys `vertex`, `edge` and `edges` stand input vertices. */
export interface Move {
  readonly [key: string]: unknown;
  /** A short phrase for people. */
  readonly text: string;
}

export interface WinningMoves {
  readonly moves: readonly Move[];
  /** False if there may be others: the search was stopped, or they are too many to list. */
  readonly complete: boolean;
  /** One of the paper's strategies, where it applies. */
  readonly strategy?: { readonly [key: string]: unknown; readonly name: string; readonly text: string };
}

/** The graph whose domination game is the position; vertex i is `moves[i]`. */
export interface MoveGraph {
  readonly graph: Graph;
  readonly moves: readonly Move[];
}

/** What a program may do with a game. The constructors in games/definitions make it from the rules. */
export interface Family<P extends Params = Params> {
  readonly name: string;
  readonly summary: string;
  /** The arguments of one quick position, for help texts. */
  readonly example: string;
  /** The ways to name a position; most families have one, and those with `input` have none. */
  readonly forms: readonly (readonly Parameter[])[];
  readonly input?: GraphInput<P>;
  /** False where the parameters name no position, as with k > n. Ranges pass over those. */
  exists?(params: P): boolean;
  /** Throws InputError, before anything is allocated, for a position that is malformed or too large. */
  check?(params: P): void;
  /** Grows with the work of a search, so sweeps can go from small to large. Absent where tables give the value. */
  size?(params: P): number;
  solve(params: P, context: SolveContext): Promise<Solution>;
  /** `labels` are the input file's names for the vertices. */
  winningMoves(params: P, context: SolveContext, labels?: readonly string[]): Promise<WinningMoves>;
  moveGraph?(params: P, labels?: readonly string[]): MoveGraph;
  /** True where `solve` is the graph search on `moveGraph`, so that a hard position can be split. */
  searchesMoveGraph?(params: P, context: Pick<SolveContext, "without">): boolean;
}
