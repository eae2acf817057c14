import type { Row } from "./bench.js";
import type { Result } from "./result.js";

export interface Judgement {
  readonly measured: string;
  /** Null where the measurements do not decide it. */
  readonly met: boolean | null;
}

export interface Target {
  readonly text: string;
  /** It is judged only if all of these ran, and missed if one that counts ran out of time. */
  readonly rows: readonly Row[];
  /** Which of their results it is judged by; by default all. */
  counts?(result: Result): boolean;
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
  /** Of the positions that are drawn at random. The search was tuned on 1. */
  readonly seed: number;
}
