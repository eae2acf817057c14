import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../games/definitions/game.js";
import { conventionField, type NamesConvention } from "../../games/definitions/identity.js";
import type { Move, Params, WinningMoves } from "../../games/families/family.js";
import type { Outcome } from "../../games/solvers/context.js";
import type { Status } from "../../games/status.js";
import type { Answer } from "../../producer/answers.js";
import { Batcher, type Item, takeFrom } from "../../producer/batcher.js";
import { givenPositions, positionsIn, survey } from "../../producer/enumerate.js";
import { Rate } from "../../producer/rate.js";
import { SILENT } from "../../producer/reporter.js";
import { type Arguments, describeSelection, type Selection, select } from "../../producer/selection.js";
import { follow } from "../../producer/signals.js";
import type { Queue } from "../../queue/queue.js";
import { playedGames } from "../catalogue.js";
import { budgetOf, type PlayOptions, type SolverOptions, type WorkOptions } from "../options.js";
import { withCachedQueue } from "../runs/back-end.js";

/** Rows wait for their turn behind a slow position; past this many, no new work is begun. */
const MOST_WAITING_ROWS: number = 100_000;

export interface SolveOptions extends WorkOptions, SolverOptions, PlayOptions {
  /** Also find the winning moves. */
  readonly moves?: boolean;
  /** A database whose kept facts may be read, if it exists. Nothing is written to it. */
  readonly db?: string;
  /** @deprecated It has no effect: work always runs on threads of its own. */
  readonly ownThread?: boolean;
}

/** One line of `solve --json`. */
export interface SolvedRow extends NamesConvention {
  readonly family: string;
  readonly params: Params;
  /** Null when unknown, and then `status` says why. */
  readonly grundy: number | null;
  readonly outcome: Outcome | null;
  /** Of a heap game in misère play. */
  readonly genus?: string;
  readonly status?: Exclude<Status, "solved">;
  readonly reason?: string;
  readonly ruledOut?: readonly number[];
  readonly moves?: readonly Move[];
  /** False if there may be other winning moves. */
  readonly movesComplete?: boolean;
  readonly strategy?: WinningMoves["strategy"];
  readonly nodes: number;
  /** The nodes of all threads and workers together. */
  readonly totalNodes: number;
  readonly seconds: number;
  readonly evictions?: number;
}

interface Numbered extends Item {
  readonly index: number;
}

/** The values of a family's positions, in parameter or input order. Nothing is stored. */
export async function solve(
  family: string,
  args: Arguments,
  options: SolveOptions = {},
): Promise<SolvedRow[]> {
  const batches: (readonly SolvedRow[])[] = [];
  await solveEach(family, args, (rows) => batches.push(rows), options);
  return batches.flat();
}

/** As `solve`, in constant memory: `emit` gets the rows in order, as they come, and may return a promise to hold them back. */
export async function solveEach(
  family: string,
  args: Arguments,
  emit: (rows: readonly SolvedRow[]) => unknown,
  options: SolveOptions = {},
): Promise<void> {
  const selection = select((await playedGames(options)).named(family), args);
  const total = selection.kind === "input" ? null : survey(selection);
  budgetOf(options);
  return withCachedQueue(options, (queue) => solveOn(queue, selection, total, emit, options));
}

function sourceOf(
  selection: Selection,
  note: (line: string) => void,
): (count: number) => Promise<readonly { params: Params; labels?: readonly string[] }[] | null> {
  if (selection.kind === "input") {
    const batches = givenPositions(selection, { note });
    return async () => (await batches.next()).value ?? null;
  }
  const positions = positionsIn(selection);
  return async (count) => takeFrom(positions, count)?.map((params) => ({ params })) ?? null;
}

async function solveOn(
  queue: Queue,
  selection: Selection,
  total: number | null,
  emit: (rows: readonly SolvedRow[]) => unknown,
  options: SolveOptions,
): Promise<void> {
  const { key, file } = selection.family;
  const { reporter = SILENT, moves } = options;
  const { timeLimitMs, memoryBytes, noCache, without } = budgetOf(options);
  const { controller, release } = follow(options.signal);
  const source = sourceOf(selection, (line) => reporter.log(line));
  const waiting = new Map<number, SolvedRow>();
  const count = { taken: 0, finished: 0, emitted: 0 };

  let emitting: Promise<void> = Promise.resolve();

  const finish = (items: readonly Numbered[], answers: readonly Answer[]): void => {
    for (const [at, item] of items.entries())
      waiting.set(item.index, rowOf(selection.family, JSON.parse(item.params), answers[at]));
    count.finished += items.length;
    const ready: SolvedRow[] = [];
    for (let row = waiting.get(count.emitted); row !== undefined; row = waiting.get(count.emitted)) {
      ready.push(row);
      waiting.delete(count.emitted++);
    }
    if (ready.length > 0) emitting = Promise.all([emitting, emit(ready)]).then(() => {});
    // A rejection is thrown where `emitting` is awaited, which may be later.
    emitting.catch(() => {});
  };

  const rate = new Rate();
  const title = `solve ${describeSelection(selection)}`;
  const timer = setInterval(() => {
    const done = count.finished;
    reporter.progress({ title, unit: "positions", total, done, failed: 0, rate: rate.update(done) });
  }, 250);
  try {
    await new Batcher<Numbered>({
      queue,
      signal: controller.signal,
      job: { family: key, file, timeLimitMs, memoryBytes, noCache, without, moves },
      async take(wanted: number): Promise<Numbered[] | null> {
        await emitting;
        if (waiting.size > MOST_WAITING_ROWS) return sleep(10, []);
        const taken = await source(wanted);
        return (
          taken?.map(({ params, labels }) => ({
            params: JSON.stringify(params),
            labels,
            index: count.taken++,
          })) ?? null
        );
      },
      left: () => (total === null ? null : total - count.finished),
      finish,
    }).run();
    await emitting;
  } finally {
    clearInterval(timer);
    reporter.end();
    controller.abort();
    release();
  }
}

function rowOf({ name: family, convention }: Game, params: Params, answer: Answer): SolvedRow {
  const { grundy, outcome, status, reason, ruledOut, moves, nodes, totalNodes, seconds, evictions } = answer;
  return {
    family,
    params,
    ...conventionField(convention),
    grundy,
    outcome,
    ...(answer.genus !== undefined && { genus: answer.genus }),
    ...(status !== "solved" && { status, ruledOut }),
    ...(reason !== null && { reason }),
    ...(moves && { moves: moves.moves, movesComplete: moves.complete }),
    ...(moves?.strategy && { strategy: moves.strategy }),
    nodes,
    totalNodes,
    seconds,
    ...(evictions > 0 && { evictions }),
  };
}
