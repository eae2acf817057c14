import { isDeepStrictEqual } from "node:util";
import { checkCertificate, type Statement } from "../../games/certificates/checker/check.js";
import { Rejection } from "../../games/certificates/checker/demand.js";
import { rulesIn } from "../../games/certificates/own-rules.js";
import type { Catalogue } from "../../games/definitions/catalogue.js";
import { BUILT_IN_GAMES } from "../../games/families/registry.js";
import { InputError } from "../../games/input-error.js";
import type { Outcome } from "../../games/solvers/context.js";
import { outcomeOf } from "../../games/status.js";
import { type Checked, checkFolder, linesOf } from "../../scripts/checker/files.js";
import { givenGames } from "../catalogue.js";
import type { GameOptions } from "../options.js";

export { describeChecked } from "../../scripts/checker/files.js";
export type { Statement };

export type CheckResult =
  ({ readonly valid: true } & Statement) | { readonly valid: false; readonly reason: string };

export interface CheckOptions {
  /** What the certificate has to prove, such as a row of `solve` or `period`. Other fields are passed over. */
  readonly expect?: Partial<Statement> & { readonly outcome?: Outcome | null };
}

const STATED: readonly (keyof Statement)[] = [
  "family",
  "fingerprint",
  "params",
  "grundy",
  "period",
  "preperiod",
  "saltus",
];

/** Verifies a certificate from the game's rules alone. With `gameFile`, which has to be imported, it gives a promise. */
export function check(
  file: string,
  options: CheckOptions & Required<Pick<GameOptions, "gameFile">> & GameOptions,
): Promise<CheckResult>;
export function check(file: string, options?: CheckOptions): CheckResult;
export function check(
  file: string,
  options: CheckOptions & GameOptions = {},
): CheckResult | Promise<CheckResult> {
  if (options.gameFile === undefined) return checkWith(BUILT_IN_GAMES, file, options);
  return givenGames(options).then((catalogue) => checkWith(catalogue, file, options));
}

/** Verifies each certificate in a folder. In a dataset, it holds each row that is marked as certified to its proof. */
export async function* checkEach(folder: string, options: GameOptions = {}): AsyncGenerator<Checked> {
  yield* checkFolder(folder, rulesIn(await givenGames(options)));
}

function checkWith(catalogue: Catalogue, file: string, { expect }: CheckOptions): CheckResult {
  if (expect !== undefined && !STATED.some((name) => expect?.[name] !== undefined)) {
    throw new InputError(`--expect: needs a JSON object with some of ${STATED.join(", ")}`);
  }
  let lines: string[];
  try {
    lines = linesOf(file);
  } catch (error) {
    throw new InputError(`${file}: cannot be read (${(error as Error).message.split(",")[0]})`);
  }
  try {
    const statement = checkCertificate(lines, rulesIn(catalogue));
    // A row that names no convention is of normal play.
    const wanted = { ...expect, convention: expect && (expect.convention ?? "normal") };
    const outcome = statement.grundy === undefined ? undefined : outcomeOf(statement.grundy);
    const proved = { convention: "normal", saltus: 0, outcome, ...statement };
    const other = [...STATED, "convention" as const, "outcome" as const].find(
      (name) => wanted[name] !== undefined && !isDeepStrictEqual(wanted[name], proved[name]),
    );
    if (other === undefined) return { valid: true, ...statement };
    const [is, isNot] = [proved[other] ?? null, wanted[other]].map((value) => JSON.stringify(value));
    return { valid: false, reason: `it is a proof for ${other} ${is}, not ${isNot}` };
  } catch (error) {
    if (error instanceof Rejection) return { valid: false, reason: error.message };
    throw error;
  }
}
