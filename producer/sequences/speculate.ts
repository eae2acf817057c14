import type { SparseSpace } from "../../games/octal/sparse-space.js";
import type { Piece } from "../../queue/jobs/sequence.js";
import { follow } from "../signals.js";
import { heapsIn, type Made, type SequenceWork } from "./sequence-work.js";

const LEAST_HEAPS: number = 2 ** 17;

/**
 * Grossman's method. A chain of jobs computes ahead as if no further heap were rare; each piece is verified
 * by a job of its own, and stored once it and all before it are. It goes on while `wanted` says so.
 * Returns the rare heap that made it drop what lay ahead, if one did.
 */
export async function speculate(
  work: SequenceWork,
  space: SparseSpace,
  wanted: () => boolean,
): Promise<number | undefined> {
  const { controller, release } = follow(work.context.signal);
  const { signal } = controller;
  const ahead: Piece[] = [...work.pieces];
  let rare: number | undefined;
  let search: Promise<void> | undefined;

  /** The first error, or the first reason to stop, withdraws every job in flight. */
  const watched = <Value>(promise: Promise<Value>): Promise<Value> => {
    promise.catch((error) => controller.abort(error));
    return promise;
  };
  function guessNext(): Promise<Made> {
    // Nothing runs beside the last piece's check, so the last pieces are short.
    const from = heapsIn(ahead);
    const to = Math.min(work.target, from + Math.max(LEAST_HEAPS, (work.target - from) >> 1));
    return watched(work.send({ task: "speculate", space }, ahead, to, { signal }));
  }

  async function searchPeriod(): Promise<void> {
    await work.extend(work.length, signal);
    if (work.finished) controller.abort();
    search = undefined;
  }

  async function settle(
    earlier: Promise<void>,
    piece: Piece,
    guess: Made,
    checking: Promise<Made>,
  ): Promise<void> {
    await earlier;
    const check = await checking;
    signal.throwIfAborted();
    work.seconds.parallel += check.seconds;
    if (check.result.verifiedTo !== work.length + piece.count) {
      rare = check.result.verifiedTo;
      controller.abort();
      return;
    }
    work.accept(piece, guess, check);
    if (work.length >= work.nextSearch && work.length < work.target) search ??= watched(searchPeriod());
  }

  let settled: Promise<void> = Promise.resolve();
  try {
    for (let next: Promise<Made> | undefined = guessNext(); next !== undefined; ) {
      const guess: Made = await next;
      work.seconds.sequential += guess.seconds;
      const piece = work.serve(guess);
      ahead.push(piece);
      const end = heapsIn(ahead);
      // The chain's next job is sent first, so that it goes to the thread that has just come free.
      next = end < work.target && wanted() ? guessNext() : undefined;
      const checking = watched(work.send({ task: "verify", space }, ahead, end, { signal }));
      settled = watched(settle(settled, piece, guess, checking));
    }
    await settled;
    await search;
  } catch (error) {
    if (rare === undefined && !work.finished) throw signal.reason ?? error;
  } finally {
    controller.abort();
    release();
    work.keepOnly(work.pieces);
  }
  return rare;
}
