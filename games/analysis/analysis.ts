// What is known of a position, its moves and its components. It is plain JSON.
import type { Convention } from "../definitions/identity.js";
import type { Outcome } from "../solvers/context.js";
import { mex } from "../solvers/plain.js";
import { outcomeOf } from "../status.js";
import type { NamedMove } from "./play.js";

export const UNKNOWN_STATUSES = ["time-limit", "memory-limit", "outcome-only"] as const;

export interface Value {
  /** Null when unknown, and then `status` says why. */
  grundy: number | null;
  outcome: Outcome | null;
  status?: (typeof UNKNOWN_STATUSES)[number];
  /** Of heaps in misère play, as in "2^20". */
  genus?: string;
}

/** A move, with the value that it leaves. */
export interface AnalysedOption extends NamedMove, Value {
  /** In a lost position: a move that then wins, or null if none was found in time. Absent if the game is then over. */
  answer?: NamedMove | null;
}

export interface AnalysedComponent extends Value {
  /** In a graph game: the moves that lie in it. */
  readonly moves?: readonly string[];
  /** In any other game. */
  readonly position?: unknown;
}

export interface Analysis extends Value {
  /** The moves that were played from the start. */
  readonly after: readonly string[];
  /** Absent in a graph game, where the options say what is left. */
  readonly position?: unknown;
  readonly options: readonly AnalysedOption[];
  /** False if there are too many moves to list. */
  readonly optionsComplete: boolean;
  /** In normal play the position's value is the XOR of theirs. In misère play it need not be. */
  readonly components: readonly AnalysedComponent[];
}

/** Two ways to a value disagree: a user's `solve` or `parts` is not what the options give, or the solver is at fault. */
export class Disagreement extends Error {
  override readonly name: string = "Disagreement";
}

/** Adds to what is known of a position. */
export function learn(known: Value, { grundy, outcome, status, genus }: Value): void {
  const differ = <Known>(a: Known | null, b: Known | null): boolean => a !== null && b !== null && a !== b;
  if (differ(known.grundy, grundy) || differ(known.outcome, outcome)) {
    const values = `${known.grundy ?? known.outcome} in one way, and ${grundy ?? outcome} in another`;
    throw new Disagreement(`a position's value was found to be ${values}`);
  }
  if (genus !== undefined) known.genus = genus;
  known.outcome ??= outcome;
  known.grundy ??= known.outcome === "P" ? 0 : grundy;
  if (known.grundy !== null) delete known.status;
  else if (status !== undefined && status !== "time-limit") known.status = status;
}

export function exactly(grundy: number): Value {
  return { grundy, outcome: outcomeOf(grundy) };
}

export const WON: Value = { grundy: null, outcome: "N" };

/** Draws what follows by the definition from the values so far, which also holds them to each other. */
export function conclude(analysis: Analysis, convention: Convention): void {
  const misere = convention === "misere";
  const { options, optionsComplete, components } = analysis;
  const isKnown = ({ grundy }: Value): boolean => grundy !== null;
  const grundyOf = ({ grundy }: Value): number => grundy as number;
  if (options.length === 0) learn(analysis, exactly(misere ? 1 : 0));
  else if (optionsComplete && options.every(isKnown))
    learn(analysis, exactly(mex(new Set(options.map(grundyOf)))));
  else if (optionsComplete && options.every(({ outcome }) => outcome === "N")) learn(analysis, exactly(0));
  else if (options.some(({ outcome }) => outcome === "P")) learn(analysis, WON);

  if (components.length === 1) learn(components[0], analysis);
  else if (!misere && components.every(isKnown)) {
    // JavaScript's own ^ would keep only 32 bits of a Nim heap.
    learn(analysis, exactly(Number(components.reduce((sum, part) => sum ^ BigInt(grundyOf(part)), 0n))));
  }
  if (analysis.outcome === "P") for (const option of options) learn(option, WON);
}

/** Joins the analyses that several threads made of one position, each of its own share of the moves. */
export function merged(shares: readonly Analysis[], convention: Convention): Analysis {
  const [whole, ...others] = shares;
  for (const other of others) {
    learn(whole, other);
    for (const [at, option] of other.options.entries()) {
      learn(whole.options[at], option);
      if (option.answer) whole.options[at].answer ??= option.answer;
    }
  }
  conclude(whole, convention);
  return whole;
}

/** Whether nothing that was asked is unknown. */
export function isComplete({ grundy, options, optionsComplete, components }: Analysis): boolean {
  const isKnown = (value: AnalysedOption | AnalysedComponent): boolean => value.grundy !== null;
  const hasAnswers = options.every(({ answer }) => answer !== null);
  return (
    grundy !== null && optionsComplete && options.every(isKnown) && components.every(isKnown) && hasAnswers
  );
}
