import type { Cost } from "./measure.js";
import type { PeerResult } from "./peers.js";

export interface Result extends Cost {
  /** Null if the time ran out first. */
  readonly answer: string | null;
  /** What the answer must be, each with the name of its source. Peers' answers are compared too. */
  readonly expected?: Readonly<Record<string, string | null | undefined>>;
  readonly nodes?: number;
  readonly peers?: readonly PeerResult[];
  /** Further measurements, by name. */
  readonly figures?: Readonly<Record<string, number>>;
  readonly note?: string;
}

/** The sources that agree with a result's answer, and those that do not. */
export function checkAnswer(result: Result): { agree: string[]; differ: string[] } {
  const others = [
    ...Object.entries(result.expected ?? {}),
    ...(result.peers ?? []).map(({ name, answer }) => [name, answer] as const),
  ].filter(([, answer]) => answer != null && result.answer !== null);
  return {
    agree: others.filter(([, answer]) => answer === result.answer).map(([name]) => name),
    differ: others
      .filter(([, answer]) => answer !== result.answer)
      .map(([name, answer]) => `${name} has ${answer}`),
  };
}

/** Of runs that are sorted by time. A run that gave another answer makes it a disagreement. */
export function medianOf(runs: readonly Result[]): Result {
  const middle = runs[runs.length >> 1];
  const odd = runs.find(({ answer }) => answer !== null && answer !== middle.answer);
  return odd ? { ...middle, expected: { ...middle.expected, "another run": odd.answer } } : middle;
}
