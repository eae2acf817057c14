import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { getHeapStatistics } from "node:v8";
import { makeCertificate } from "../../games/certificates/certify.js";
import type { Statement } from "../../games/certificates/checker/check.js";
import { MAX_CERTIFIED_HEAPS } from "../../games/certificates/sequence-steps.js";
import type { Game } from "../../games/definitions/game.js";
import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { defaultContext } from "../../games/solvers/context.js";
import { parseInteger } from "../../producer/range.js";
import type { Reporter } from "../../producer/reporter.js";
import { type Arguments, select } from "../../producer/selection.js";
import { firstPositions } from "../../producer/sequences/members.js";
import { writeWhole } from "../../scripts/write-file.js";
import { givenGames } from "../catalogue.js";
import { budgetOf, type SolverOptions, type WorkOptions } from "../options.js";
import { onePosition } from "../positions/one-position.js";

export interface CertifyOptions
  extends Pick<SolverOptions, "timeLimit">,
    Pick<WorkOptions, "memory" | "reporter" | "gameFile"> {
  /** The file to write. It appears whole or not at all. */
  readonly out: string;
  /** Prove the period of a heap game or a chain, as is done whenever `n` is left out. */
  readonly period?: boolean;
  /** The most heaps or cells to compute. */
  readonly limit?: number | string;
}

export interface Certified extends Statement {
  readonly steps: number;
  readonly bytes: number;
}

const REPORT_MS: number = 250;

/** Writes a proof of one position's value; for a heap game or a chain without `n`, of its period. It runs on the calling thread. */
export async function certify(family: string, args: Arguments, options: CertifyOptions): Promise<Certified> {
  const { out, reporter } = options;
  const budget = budgetOf({ timeLimit: options.timeLimit, memory: options.memory, threads: 1 });
  const bounds = { min: 1, max: MAX_CERTIFIED_HEAPS };
  const limit =
    options.limit === undefined ? undefined : parseInteger(String(options.limit), "--limit", bounds);
  const game = (await givenGames(options)).named(family);
  if (game.sequences === undefined && (limit !== undefined || options.period))
    throw new InputError(
      `--${options.period ? "period" : "limit"}: only octal games take it, and other heap games and chains`,
    );
  if (options.period && args.n !== undefined) throw new InputError("--period: cannot go with --n");
  const params = await paramsOf(game, args, reporter);
  refuseUnwritable(out);

  const started = performance.now();
  let [done, reported] = [0, started];
  const keepGoing = (nodes: number): boolean => {
    const now = performance.now();
    done += nodes;
    if (now - reported > REPORT_MS) {
      reported = now;
      const rate = (1000 * done) / (now - started);
      reporter?.progress({
        title: `certify ${family}`,
        unit: "positions",
        total: null,
        done,
        failed: 0,
        rate,
      });
    }
    return now - started < (budget.timeLimitMs ?? Number.POSITIVE_INFINITY);
  };
  // The search keeps its positions on V8's heap, whose end is a crash and not an error.
  const memoryBytes = Math.min(
    budget.memoryBytes ?? Number.POSITIVE_INFINITY,
    getHeapStatistics().heap_size_limit / 2,
  );
  const { statement, lines } = await makeCertificate(
    game,
    params,
    defaultContext({ memoryBytes, keepGoing }),
    limit,
  ).finally(() => reporter?.end());

  const text = `${lines.join("\n")}\n`;
  writeWhole(out, text);
  return { ...statement, steps: lines.length - 2, bytes: text.length };
}

async function paramsOf(game: Game, args: Arguments, reporter?: Reporter): Promise<Params> {
  if (game.sequences === undefined || args.n !== undefined)
    return (await onePosition(select(game, args), reporter)).params;
  const { n: _, ...fixed } = (await onePosition(firstPositions(game, args))).params;
  return fixed;
}

/** Found out before the search, not after it. */
function refuseUnwritable(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error("not a file");
  } catch (error) {
    throw new InputError(`--out: cannot write ${path} (${(error as Error).message.split(",")[0]})`);
  }
}
