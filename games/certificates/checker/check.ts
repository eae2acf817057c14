// This folder is all that has to be read to believe a certificate. It knows no solver and no family's file.

import { type Chain, chainOf, checkChain } from "./chains.js";
import { demand, type Fields, natural, Rejection } from "./demand.js";
import { checkHeaps, HEAP_GAMES } from "./heaps.js";
import { checkPositions, type OwnRules } from "./positions.js";
import { type Game, gameOf } from "./rules.js";
import { checkStrategy } from "./strategy.js";

export const FORMAT: string = "nimber-certificate-1";

export interface Statement {
  readonly family: string;
  /** Of the game file, where the game is a user's. */
  readonly fingerprint?: string;
  readonly params: Fields;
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

/** What the lines of a certificate prove. Throws Rejection if they do not prove what the first one says. */
export function checkCertificate(lines: readonly string[], findRules?: FindRules): Statement {
  let place = "line 1: ";
  function* steps(): Generator<Fields> {
    for (let index = 1; index < lines.length - 1; index++) {
      place = `line ${index + 1}: `;
      yield JSON.parse(lines[index]);
    }
    place = "";
  }
  try {
    demand(
      lines[0]?.includes(`"${FORMAT}"`),
      "this is not a certificate in a format that this version reads",
    );
    if (lines.at(-1)?.trim() !== '{"end":true}') {
      place = `line ${lines.length}: `;
      throw new Rejection("the file is cut off before its end mark");
    }
    const header = JSON.parse(lines[0]);
    const { family, fingerprint, params, grundy, period, preperiod, saltus } = header;
    const isOwn = fingerprint !== undefined;
    demand(!isOwn || findRules, "it is of a game from a file");
    const named = isOwn ? { family, fingerprint, params } : { family, params };
    const ofSequence = { ...named, grundy, period, preperiod, saltus };
    if (!isOwn && HEAP_GAMES.has(family)) {
      checkHeaps(header, params, steps());
      return ofSequence;
    }
    const asChain = "shapes" in header;
    const rules = isOwn
      ? findRules?.(family, fingerprint, params, asChain)
      : asChain
        ? chainOf(family, params)
        : gameOf(family, params);
    demand(rules, `${family} is no chain`);
    if ("cell" in rules) {
      checkChain(rules, header, params.n, steps());
      return ofSequence;
    }
    if ("options" in rules) checkPositions(rules, natural(grundy, "grundy"), steps());
    else checkStrategy(rules, natural(grundy, "grundy"), steps());
    return { ...named, grundy };
  } catch (error) {
    throw new Rejection(
      `${place}${error instanceof Rejection ? "" : "malformed: "}${(error as Error).message}`,
    );
  }
}
