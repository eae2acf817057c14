import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Certificate } from "../../games/certificates/certify.js";
import type { Statement } from "../../games/certificates/checker/check.js";
import { OutOfReach, TooLarge } from "../../games/certificates/proof.js";
import { MAX_CERTIFIED_HEAPS } from "../../games/certificates/sequence-steps.js";
import type { Game } from "../../games/definitions/game.js";
import { conventionField, type NamesConvention } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { givenPositions, positionsIn, survey } from "../../producer/enumerate.js";
import { parseInteger } from "../../producer/range.js";
import { type Arguments, describeSelection, type Selection, select } from "../../producer/selection.js";
import { firstPositions } from "../../producer/sequences/members.js";
import { certificateName, certificateText } from "../../scripts/certificate-file.js";
import { writeWhole, writing } from "../../scripts/write-file.js";
import { playedGames } from "../catalogue.js";
import type { GameOptions, PlayOptions } from "../options.js";
import { type CertifierOptions, certifierOf } from "./certifier.js";

export { describePosition, describeStatement } from "../../games/certificates/checker/words.js";

export interface CertifyOptions extends CertifierOptions, GameOptions, PlayOptions {
  /** The file to write, or for several positions the folder. A file appears whole or not at all. */
  readonly out: string;
  /** Prove the period of a heap game or a chain, as is done whenever `n` is left out. */
  readonly period?: boolean;
  /** The most heaps or cells to compute. */
  readonly limit?: number | string;
}

export interface Certified extends Statement {
  readonly steps: number;
  readonly bytes: number;
  /** Where `out` is a folder. */
  readonly file?: string;
}

/** One of several positions, for which there is no certificate within the limits. */
export interface Uncertified extends NamesConvention {
  readonly family: string;
  readonly params: Params;
  readonly reason: string;
}

/** Writes a proof of one position's value; for a heap game or a chain without `n`, of its period. It runs on the calling thread. */
export async function certify(family: string, args: Arguments, options: CertifyOptions): Promise<Certified> {
  const { value } = await certifyAll(family, args, options, false).next();
  return value as Certified;
}

/** As `certify`, for any number of positions. Each result comes once its file is written. */
export function certifyEach(
  family: string,
  args: Arguments,
  options: CertifyOptions,
): AsyncGenerator<Certified | Uncertified> {
  return certifyAll(family, args, options, true);
}

async function* certifyAll(
  family: string,
  args: Arguments,
  options: CertifyOptions,
  takesSeveral: boolean,
): AsyncGenerator<Certified | Uncertified> {
  const { out, reporter } = options;
  const bounds = { min: 1, max: MAX_CERTIFIED_HEAPS };
  const limit =
    options.limit === undefined ? undefined : parseInteger(String(options.limit), "--limit", bounds);
  const certifier = certifierOf(options);
  const game = (await playedGames(options)).named(family);
  const isPeriod = asksForPeriod(game, args, options);
  const selection = isPeriod ? firstPositions(game, args) : select(game, args);
  const positions = positionsOf(selection, isPeriod, options);
  const [first, second] = [await positions.next(), await positions.next()];
  if (!takesSeveral) await positions.return(undefined);
  if (first.done || !(second.done || takesSeveral))
    throw new InputError(
      `${describeSelection(selection)}: names ${first.done ? "no position" : "several positions"}, and one is needed`,
    );

  const isFolder = /[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
  if (!takesSeveral || (second.done && !isFolder)) {
    refuseUnwritable(out, "file");
    const made = await certifier(game, first.value, limit).finally(() => reporter?.end());
    if (made instanceof OutOfReach)
      throw made instanceof TooLarge ? new InputError(`cannot certify ${family}: ${made.message}`) : made;
    return yield written(made, out);
  }

  refuseUnwritable(out, "folder");
  writing(out, () => mkdirSync(out, { recursive: true }));
  const certifyOne = async (params: Params): Promise<Certified | Uncertified> => {
    const made = await certifier(game, params, limit);
    if (made instanceof OutOfReach)
      return { family: game.name, params, ...conventionField(game.convention), reason: made.message };
    const file = join(out, certificateName(game, params));
    return { ...written(made, file), file };
  };
  try {
    yield certifyOne(first.value);
    if (!second.done) yield certifyOne(second.value);
    for await (const params of positions) yield certifyOne(params);
  } finally {
    reporter?.end();
  }
}

function asksForPeriod(game: Game, args: Arguments, { period, limit }: CertifyOptions): boolean {
  if (period && game.convention === "misere")
    throw new InputError("--period: no theorem here proves a period in misère play");
  if (game.sequences === undefined && (period || (limit !== undefined && game.followsPath === undefined)))
    throw new InputError(
      `--${period ? "period" : "limit"}: only octal games take it, and other heap games and chains`,
    );
  const size = ["n", "heaps"].find((name) => args[name] !== undefined);
  if (period && size !== undefined) throw new InputError(`--period: cannot go with --${size}`);
  return game.sequences !== undefined && size === undefined;
}

async function* positionsOf(
  selection: Selection,
  isPeriod: boolean,
  { reporter }: GameOptions,
): AsyncGenerator<Params> {
  if (selection.kind === "input") {
    for await (const batch of givenPositions(selection, { note: (line) => reporter?.log(line) }))
      for (const { params } of batch) yield params;
    return;
  }
  survey(selection);
  for (const params of positionsIn(selection)) {
    const { n: _, ...fixed } = params;
    yield isPeriod ? fixed : params;
  }
}

function written({ statement, lines }: Certificate, file: string): Certified {
  const text = certificateText(lines);
  writeWhole(file, text);
  return { ...statement, steps: lines.length - 2, bytes: text.length };
}

/** Found out before the search, not after it. */
function refuseUnwritable(path: string, kind: "file" | "folder"): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && !(kind === "file" ? found.isFile() : found.isDirectory())) throw new Error(`not a ${kind}`);
    accessSync(found?.isDirectory() ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw new InputError(`--out: cannot write ${path} (${(error as Error).message.split(",")[0]})`);
  }
}
