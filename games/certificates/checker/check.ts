// This folder is all that has to be read to believe a certificate. It knows no solver and no family's file.
import { demand, type Fields, natural, Rejection } from "./demand.js";
import { checkOctal } from "./octal.js";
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
}

/** Finds the rules of a user's game, as a graph or as options. It throws if it does not have that very game. */
export type FindRules = (family: string, fingerprint: string, params: Fields) => Game | OwnRules;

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
    const { family, fingerprint, params, grundy, period, preperiod } = header;
    if (fingerprint !== undefined) {
      demand(findRules, "it is of a game from a file");
      const rules = findRules(family, fingerprint, params);
      if ("options" in rules) checkPositions(rules, natural(grundy, "grundy"), steps());
      else checkStrategy(rules, natural(grundy, "grundy"), steps());
      return { family, fingerprint, params, grundy };
    }
    if (family === "octal") checkOctal(header, params, steps());
    else checkStrategy(gameOf(family, params), natural(grundy, "grundy"), steps());
    return family === "octal" ? { family, params, grundy, period, preperiod } : { family, params, grundy };
  } catch (error) {
    throw new Rejection(
      `${place}${error instanceof Rejection ? "" : "malformed: "}${(error as Error).message}`,
    );
  }
}
