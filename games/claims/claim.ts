import type { Params } from "../families/family.js";
import type { Graph } from "../graph/graph.js";
import type { Shortcut } from "../solvers/context.js";

export const DEPTHS = ["quick", "standard", "overnight"] as const;
export type Depth = (typeof DEPTHS)[number];

/** How far a search goes at each depth, and the most that a user may ask for. */
export type Bound = { readonly [depth in Depth]: number } & { readonly max?: number };
export type Bounds = { readonly [name: string]: number };

/** One instance of a claim. Cases travel between processes, so they hold nothing but graphs and plain data. */
export type Case = { readonly [name: string]: Graph | Datum };
export type Datum = number | string | boolean | null | readonly Datum[];

/** Whether the conclusion holds. Any other fields are reported with a counterexample. */
export type Finding = boolean | { readonly holds: boolean; readonly [name: string]: Graph | Datum };

/** Where a claim gets Grundy values: from the fast solvers, and from the plain ones to confirm a failure. */
export interface Solver {
  /** The domination game. */
  grundy(graph: Graph): PromiseLike<number>;
  /** One heap of an octal game. */
  heap(code: string, n: number): PromiseLike<number>;
  forestRemoval(graph: Graph): PromiseLike<number>;
  /** A position of any family that has parameters, or of a game file: `game("cram", { rows: 3, cols: 4 })`. */
  game(name: string, params?: Params): PromiseLike<number>;
}

/** A statement, how its cases are enumerated, and how one case is checked. */
export interface Claim<C extends Case = Case, Size = unknown> {
  readonly id: string;
  readonly statement: string;
  readonly bounds: { readonly [name: string]: Bound | number };
  /** What these bounds cover, in words. */
  range(bounds: Bounds): string;
  /** The sizes within the bounds, smallest first, as JSON. Finished sizes are stored and not run again. */
  sizes(bounds: Bounds): Iterable<Size>;
  /** Every case of one size, always in the same order. */
  cases(size: Size): Iterable<C>;
  /** Cases that fail it say nothing about the claim, and are not counted. */
  premise?(instance: C, solver: Solver): boolean | PromiseLike<boolean>;
  check(instance: C, solver: Solver): Finding | PromiseLike<Finding>;
  /** Kinds of case. Once the claim is refuted, the smallest counterexample of each kind is looked for too. */
  readonly restrictions?: readonly { readonly name: string; includes(instance: C): boolean }[];
  /** The shortcuts that do not rest on this claim. All others are switched off. */
  readonly mayUse?: readonly Shortcut[];
  /** Cases in a job: 1,000 unless they are slow. */
  readonly batch?: number;
}
