// This folder is all that has to be read to believe a certificate. It imports nothing from outside itself.

import { type Chain, chainOf, checkChain } from "./chains.js";
import { demand, type Fields, natural, naturals, Rejection } from "./demand.js";
import { checkHeaps, checkOwnHeaps, checkRow, HEAP_GAMES, heapRules, xorOf } from "./heaps.js";
import { claimsPeriod } from "./period.js";
import { asMisereSum, checkPositions, type OwnRules } from "./positions.js";
import { type Domination, type Game, gameOf, plainParts } from "./rules.js";
import { Shapes } from "./shapes.js";
import { asOnePart, checkStrategy, type Naming } from "./strategy.js";
import { checkWythoff } from "./wythoff.js";

export const FORMAT: string = "nimber-certificate-2";
/** It names each position by its own moves, and knows only normal play. */
const FIRST_FORMAT: string = "nimber-certificate-1";

export interface Statement {
  readonly family: string;
  /** Of the game file, where the game is a user's. */
  readonly fingerprint?: string;
  readonly params: Fields;
  /** Absent in normal play. */
  readonly convention?: "misere";
  readonly grundy?: number;
  readonly period?: number;
  readonly preperiod?: number;
  readonly saltus?: number;
}

/** Finds the rules of a user's game: as a chain if that is asked for, else as a graph or as options. It throws if it does not have that very game. */
export type FindRules = (
  family: string,
  fingerprint: string,
  params: Fields,
  asChain: boolean,
) => Game | OwnRules | Chain;

export interface Proved {
  readonly statement: Statement;
  /** A list of values proves more than its first line says. Gives the value of any position of the game that is proved. */
  grundyOf(params: Fields): number | undefined;
}

/** What the lines of a certificate prove. Throws Rejection if they do not prove what the first one says. */
export function checkCertificate(lines: readonly string[], findRules?: FindRules): Statement {
  return provedBy(lines, findRules).statement;
}

export function provedBy(lines: readonly string[], findRules?: FindRules): Proved {
  let place = "line 1: ";
  function* steps(): Generator<Fields> {
    for (let index = 1; index < lines.length - 1; index++) {
      place = `line ${index + 1}: `;
      yield JSON.parse(lines[index]);
    }
    place = "";
  }
  try {
    const unread = "this is not a certificate in a format that this version reads";
    demand(lines[0]?.includes('"nimber-certificate-'), unread);
    if (lines.at(-1)?.trim() !== '{"end":true}') {
      place = `line ${lines.length}: `;
      throw new Rejection("the file is cut off before its end mark");
    }
    const header = JSON.parse(lines[0]);
    const { format, family, fingerprint, params, convention, grundy, period, preperiod, saltus } = header;
    demand(format === FORMAT || format === FIRST_FORMAT, unread);
    demand(typeof family === "string" && params?.constructor === Object, "it names no position");
    demand(convention === undefined || convention === "misere", "its convention of play is unknown");
    demand(
      fingerprint === undefined || findRules,
      "it is of a game from a file, which nimber check --game-file reads",
    );

    const { free, grundyOf, provesPeriod } = checkSteps(header, steps(), findRules);
    place = "";
    demand(provesPeriod || !claimsPeriod(header), "these steps prove no period");
    if (period === undefined || grundy !== undefined || free.some((name) => name in params)) {
      const value = grundyOf(params);
      demand(value !== undefined, "the steps do not reach the position of line 1");
      demand(value === natural(grundy, "grundy"), `the steps prove the value ${value}, not ${grundy}`);
    }
    const fixed = (all: Fields): string =>
      JSON.stringify(
        Object.entries(all)
          .filter(([name]) => !free.includes(name))
          .sort(),
      );
    const stated = Object.entries({
      family,
      fingerprint,
      params,
      convention,
      grundy,
      period,
      preperiod,
      saltus,
    });
    return {
      statement: Object.fromEntries(
        stated.filter(([, value]) => value !== undefined),
      ) as unknown as Statement,
      grundyOf: (other) => (fixed(other) === fixed(params) ? grundyOf(other) : undefined),
    };
  } catch (error) {
    throw new Rejection(
      `${place}${error instanceof Rejection ? "" : "malformed: "}${(error as Error).message}`,
    );
  }
}

/** Values of the positions that differ from the first line's only in the `free` parameters. */
interface Values extends Pick<Proved, "grundyOf"> {
  readonly free: readonly string[];
  readonly provesPeriod?: boolean;
}

/** What the steps of a built-in game are. */
export function methodOf(family: string): "table" | "xor" | "heaps" | "strategy" {
  if (HEAP_GAMES.has(family)) return "heaps";
  return family === "wythoff" ? "table" : family === "nim" ? "xor" : "strategy";
}

type Header = Fields & Statement;

function checkSteps(header: Header, steps: Iterable<Fields>, findRules?: FindRules): Values {
  const { family, fingerprint, params } = header;
  const isMisere = header.convention === "misere";
  const one = (value: number): Values => ({ free: [], grundyOf: () => value });
  const takes = (names: string): void =>
    demand(String(Object.keys(params).sort()) === names, "the game has a stray parameter, or lacks one");
  const isBuiltIn = fingerprint === undefined;
  const method = isBuiltIn ? methodOf(family) : undefined;

  if (method === "table") {
    takes("a,b");
    return { free: ["a", "b"], grundyOf: checkWythoff(isMisere, steps) };
  }
  if (method === "xor") takes("heaps");
  if (isMisere && (method === "heaps" || method === "xor"))
    return one(checkPositions(asMisereSum(heapRules(family, params)), true, steps));
  // A heap of Nim has all smaller ones as its options, and so its size as its value.
  if (method === "xor" && header.format === FORMAT) return one(xorOf(naturals(params.heaps, "heaps")));
  if (method === "heaps")
    return { free: ["n", "heaps"], grundyOf: checkHeaps(header, params, steps), provesPeriod: true };

  const [asChain, asRow] = ["shapes" in header, "octal" in header];
  demand(!isMisere || !(asChain || asRow), "values do not add in misère play");
  if (isBuiltIn && asRow) return checkRow(header, params, steps);
  const rules = !isBuiltIn
    ? findRules?.(family, fingerprint, params, asChain)
    : asChain
      ? chainOf(family, params)
      : gameOf(family, params);
  demand(rules, `${family} is no chain`);
  if ("cell" in rules) {
    const sequence = checkChain(rules, header, steps);
    return { free: ["n"], grundyOf: ({ n }) => sequence(n), provesPeriod: true };
  }
  if ("options" in rules && rules.isHeapGame && !isMisere)
    return { free: ["n", "heaps"], grundyOf: checkOwnHeaps(rules, steps) };
  if ("options" in rules) return one(checkPositions(isMisere ? asMisereSum(rules) : rules, isMisere, steps));
  const partsOf =
    header.format === FORMAT ? namingOf(rules, header.ends as number[] | undefined) : plainNaming(rules);
  return one(checkStrategy(rules, isMisere ? asOnePart(partsOf) : partsOf, isMisere, steps));
}

const plainNaming =
  (game: Game): Naming =>
  (position) =>
    plainParts(game, position);

function namingOf(game: Game, ends?: readonly number[]): Naming {
  if (!game.forbids) return plainNaming(game);
  const shapes = new Shapes(game as Domination, ends);
  return (position) => shapes.partsOf(position);
}
