// What the one pipeline for sequences needs to know of a game: an octal code, another heap game, or a chain.
import type { Params } from "../families/family.js";
import type { Values } from "../periods/guy-smith.js";
import type { Proof, ProofSearch } from "../periods/proof.js";
import type { PeriodRecord } from "../periods/record.js";
import type { Shortfall, SolveContext } from "../solvers/context.js";

/** Computes one sequence from its index 0. */
export interface SequenceEngine {
  readonly length: number;
  /** A view, good until the engine next changes. */
  readonly values: Values;
  /** The memory that it takes, and will take for its next values. */
  readonly bytes: number;
  /** Computes for some tens of milliseconds towards `count` values. */
  advance(count: number): void;
  /** Takes the next values on trust. An engine that has a state passes over them if they come without it. */
  append(values: Values, state?: Uint8Array): void;
  /** Forgets the values from `length` on. */
  truncate(length: number): void;
  /** What it needs, beside the values from index `from` on, to go on from them. */
  stateFrom?(from: number): Uint8Array;
  searchProof(): ProofSearch;
}

/** A game's values along n, with its other parameters fixed. */
export interface Recurrence {
  readonly params: Params;
  /** Names it in the store: an octal code, or the game's key and these parameters. */
  readonly name: string;
  /** Names the sequence that is computed and stored, which several games may share. */
  readonly standard: string;
  /** Two recurrences with one `standard` have one engine, unless they differ in this. Games made in memory may. */
  readonly source?: object;
  /** The value at n is that of the standard sequence at n - shift, or 0 before that. */
  readonly shift: number;
  /** The least n. */
  readonly first: number;
  /** Throws OpenShapes for a chain that has no recurrence. */
  engine(context: SolveContext): SequenceEngine | Promise<SequenceEngine | Shortfall>;
  /** How many values of the standard sequence settle those below `limit`, and their period. */
  lengthFor(limit: number): number;
  /** What the values below `limit` show. */
  survey(limit: number, engine: Pick<SequenceEngine, "values">, proof: Proof | null): Survey;
  /** A value of the standard sequence by the plain definition, from those before it. */
  plainValue?(index: number, values: ArrayLike<number>): number;
}

export type Survey = Omit<PeriodRecord, "family" | "params">;

/** What a game that is a sequence along `--n` can do. */
export interface Sequences<P extends Params = Params> {
  /** How far `period` looks unless it is told. */
  readonly usualLimit: number;
  readonly unit: "heaps" | "cells";
  /** `params` are all but n. */
  of(params: P): Recurrence;
  /** False where a quick look shows that these parameters have no recurrence. */
  mayClose?(params: P): boolean;
}

/** The moves of a chain lead to ever new shapes, or to too many. The message says which. */
export class OpenShapes extends Error {
  override readonly name: string = "OpenShapes";
}

export function sequenceName(key: string, params: Params): string {
  return `${key} ${JSON.stringify(params)}`;
}
