import type { Bench } from "./bench.js";
import type { Cost } from "./measure.js";
import type { PeerResult, PeerTask } from "./peers.js";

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

export interface Row {
  readonly name: string;
  /** What the peers are asked, if they are to run beside it. */
  readonly race?: PeerTask;
  /** Whether `--repeat` applies to it, as it does to every race. */
  readonly repeats?: boolean;
  run(bench: Bench): Promise<Result>;
}

export interface Judgement {
  readonly measured: string;
  /** Null where the measurements do not decide it. */
  readonly met: boolean | null;
}

export interface Target {
  readonly text: string;
  /** It is judged only if all of these ran, and missed if one of them ran out of time. */
  readonly rows: readonly Row[];
  judge(results: readonly Result[]): Judgement;
}

export interface Suite {
  readonly about: string;
  readonly rows: readonly Row[];
  readonly targets: readonly Target[];
}

export interface Scale {
  /** Tiny stand-ins for every row, to try the benchmark itself. */
  readonly small: boolean;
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
