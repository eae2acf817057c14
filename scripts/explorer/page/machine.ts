import type { Analysis } from "../../../games/analysis/analysis.js";

export interface Choice {
  readonly move: string;
  /** What the machine says of it. */
  readonly words: string;
}

/** The machine's move, or undefined while it would rather think on. Only when `mustMove` does it guess. */
export function choose({ options, outcome }: Analysis, mustMove: boolean): Choice | undefined {
  const win = options.find(({ grundy }) => grundy === 0);
  if (win) return { move: win.move, words: `The machine played a winning move: ${win.text}.` };
  const { move, text } = options.find((option) => option.outcome === null) ?? options[0];
  if (outcome === "P") return { move, words: `The machine had no winning move, and played: ${text}.` };
  return mustMove
    ? { move, words: `The machine found no winning move in time, and guessed: ${text}.` }
    : undefined;
}
