// What the page says of a position.
import type { AnalysedComponent, AnalysedOption, Analysis, Value } from "../../../games/analysis/analysis.js";

/** How the search for values stands. */
export type Search = "running" | "hard" | "stopped" | "ended";

export function playerAt(turn: number): string {
  return turn % 2 === 0 ? "first player" : "second player";
}

/** A win has a star, so that it does not rest on colour. */
export function mark({ grundy, outcome }: Value): string {
  return grundy === 0 ? "★0" : String(grundy ?? (outcome === "N" ? ">0" : "?"));
}

function valueWords({ grundy, outcome }: Value): string {
  return grundy === null ? `an unknown value${outcome === "N" ? ", not 0" : ""}` : `value ${grundy}`;
}

export function optionWords(option: AnalysedOption): string {
  const { text, grundy, answer } = option;
  const remark = grundy === 0 ? ", and wins" : answer ? `; the answer is to ${answer.text}` : "";
  return `${text}: leaves ${valueWords(option)}${remark}`;
}

export function verdict({ grundy, outcome, options, after }: Analysis): string {
  const [mover, other] = [playerAt(after.length), playerAt(after.length + 1)];
  if (options.length === 0)
    return `The ${mover} cannot move. The ${outcome === "N" ? mover : other} has won.`;
  const value = grundy === null ? "Value unknown." : `Value ${grundy}.`;
  const fate = outcome === null ? "" : outcome === "N" ? ", and can win" : ", and loses against best play";
  return `${value} The ${mover} is to move${fate}.`;
}

function isSolved(analysis: Analysis): boolean {
  return [analysis, ...analysis.options, ...analysis.components].every(({ grundy }) => grundy !== null);
}

/** It changes seldom, so a screen reader may read it out. */
export function stateWords(analysis: Analysis, search: Search): string {
  if (search === "running" || isSolved(analysis)) return "";
  if (search === "stopped") return "The search was stopped.";
  const subject = analysis.grundy === null ? "This position is" : "Some moves are";
  if (search === "ended") return `${subject} too hard for the memory of this page.`;
  return `${subject} too hard to solve quickly; you can still play.`;
}

export function progress(analysis: Analysis): string {
  const known = analysis.options.filter(({ grundy }) => grundy !== null).length;
  return isSolved(analysis) ? "" : `${known} of ${analysis.options.length} moves known.`;
}

export function componentWords(component: AnalysedComponent): string {
  const { moves, position } = component;
  const name = moves
    ? `${moves.length} move${moves.length === 1 ? "" : "s"}, from ${moves[0]}`
    : JSON.stringify(position);
  return `${name}: ${valueWords(component)}`;
}
