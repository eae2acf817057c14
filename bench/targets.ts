import type { Row } from "./bench.js";
import type { Result } from "./result.js";
import type { Judgement, Target } from "./suite.js";

export function rounded(value: number): string {
  return value >= 100 ? Math.round(value).toLocaleString("en-US") : String(Number(value.toPrecision(3)));
}

type Figure = (...results: Result[]) => number;

export function atLeast(text: string, bound: number, unit: string, rows: Row[], figure: Figure): Target {
  return bounded(text, unit, rows, figure, (value) => value >= bound);
}

export function atMost(text: string, bound: number, unit: string, rows: Row[], figure: Figure): Target {
  return bounded(text, unit, rows, figure, (value) => value <= bound);
}

function bounded(
  text: string,
  unit: string,
  rows: Row[],
  figure: Figure,
  holds: (value: number) => boolean,
): Target {
  const judge = (results: readonly Result[]): Judgement => {
    const value = figure(...results);
    return { measured: `${rounded(value)}${unit}`, met: Number.isNaN(value) ? null : holds(value) };
  };
  return { text, rows, judge };
}

export function within(seconds: number, row: Row): Target {
  return atMost(`${row.name}: within ${seconds} s`, seconds, " s", [row], ({ wall }) => wall);
}

export function faster(factor: number, quick: Row, slow: Row): Target {
  const text = `${quick.name}: at least ${factor} times the speed of ${slow.name}`;
  return atLeast(text, factor, "×", [quick, slow], (a, b) => b.wall / a.wall);
}

export interface Race {
  readonly text: string;
  readonly factor: number;
  readonly by: "geometric mean" | "least";
  /** Leaves out the rows that the peer finishes within so many seconds. */
  readonly peerOver?: number;
  /** Counts only the first so many peers of each row. */
  readonly firstPeers?: number;
}

/** Our speed as a multiple of the fastest peer's on each row. A peer stopped at its cap gives a lower bound. */
export function againstPeers(
  { text, factor, by, peerOver = 0, firstPeers }: Race,
  rows: readonly Row[],
): Target {
  const judge = (results: readonly Result[]): Judgement => {
    if (results.some(({ peers }) => !peers?.length)) return { measured: "no peer was given", met: null };
    const races = results
      .map(({ wall, peers = [] }) => ({
        wall,
        peer: peers.slice(0, firstPeers).reduce((a, b) => (b.wall < a.wall ? b : a)),
      }))
      .filter(({ peer }) => peer.wall > peerOver)
      .map(({ wall, peer }) => ({ ratio: peer.wall / wall, capped: peer.answer === null }))
      .sort((a, b) => a.ratio - b.ratio);
    if (races.length === 0) return { measured: "no such row", met: null };
    const counted = by === "least" ? races.slice(0, 1) : races;
    const ratio = counted.reduce((product, race) => product * race.ratio, 1) ** (1 / counted.length);
    const isBound = counted.some(({ capped }) => capped);
    const lost = by === "least" ? races.some((race) => !race.capped && race.ratio < factor) : !isBound;
    return {
      measured: `${isBound ? "over " : ""}${rounded(ratio)}×`,
      met: ratio >= factor || (lost ? false : null),
    };
  };
  return { text, rows, judge };
}
