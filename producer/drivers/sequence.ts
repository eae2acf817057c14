import { expandCodes } from "../../games/octal/code.js";
import { MAX_HEAP } from "../../games/octal/heap.js";
import { standardForm } from "../../games/octal/standard-form.js";
import { JobFailure } from "../../queue/job.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { chunkedLength, findSequence } from "../../store/sequences/read-sequences.js";
import { listSequence } from "../../store/sequences/save-sequences.js";
import { parseRange } from "../range.js";
import type { RunContext } from "../run-context.js";
import { computeSequence } from "../sequences/compute.js";
import { type Games, SequenceConflict } from "../sequences/sequence-work.js";
import { Window } from "../window.js";

/** `sweep octal` gives `n`. `period octal` gives `limit`, and wants no heap beyond a proof. */
export interface SequenceSpec {
  readonly arguments: { readonly code: string; readonly n?: string };
  readonly limit?: number;
}

/** Codes are gathered by standard form this many at a time. One met again later finds its heaps in the store. */
const BATCH_CODES: number = 2 ** 15;

function* batches(codes: Iterable<string>): Generator<Map<string, string[]>> {
  let batch = new Map<string, string[]>();
  let size = 0;
  for (const code of codes) {
    const { standard } = standardForm(code);
    batch.set(standard, [...(batch.get(standard) ?? []), code]);
    if (++size % BATCH_CODES > 0) continue;
    yield batch;
    batch = new Map();
  }
  yield batch;
}

export async function drive(spec: SequenceSpec, context: RunContext): Promise<void> {
  const { store, queue, tally, signal } = context;
  const codes = expandCodes(spec.arguments.code);
  const limit =
    spec.limit ?? parseRange(spec.arguments.n as string, "--n", { min: 0, max: MAX_HEAP }).max + 1;
  const pastProof = spec.limit === undefined;
  let total = 0;
  for (const _ of codes) total += limit;
  Object.assign(tally, { unit: "heaps", total });

  /** Counts a game's heaps as no work of this run's: `known` of them stored, and the others not needed. */
  function settle(known: number): void {
    tally.done += known;
    tally.skipped += known;
    tally.total = (tally.total as number) - (limit - known);
  }

  function lacks(code: string): boolean {
    const record = findPeriod(store, "octal", { code });
    if (record === undefined || (record.status !== "proved" && record.computed < limit)) return true;
    if (pastProof && (findSequence(store, code)?.length ?? 0) < limit) listSequence(store, code, limit);
    settle(Math.min(limit, record.computed));
    return false;
  }

  const window = new Window(queue);

  async function compute(games: Games): Promise<void> {
    const name = games.codes.join(", ");
    let counted = Math.min(limit, chunkedLength(store, games.standard));
    tally.done += counted;
    tally.skipped += counted;
    for (const _ of games.codes.slice(1)) settle(0);
    const onStored = (length: number): void => {
      const more = Math.max(0, Math.min(limit, length) - counted);
      counted += more;
      tally.done += more;
      tally.nodes += more;
    };
    const fail = (why: string): void => {
      tally.failed += limit - counted || 1;
      context.log(`octal ${name}: ${why}`);
    };
    try {
      const spare = (): boolean => window.size < queue.capacity();
      const { finished, rollBacks, sequentialShare } = await computeSequence(games, context, {
        spare,
        onStored,
      });
      if (sequentialShare !== null) {
        const share = `${Math.round(100 * sequentialShare)}% of the work was sequential`;
        context.log(
          `octal ${name}: ${share}; ${rollBacks.length} roll-back${rollBacks.length === 1 ? "" : "s"}`,
        );
      }
      if (finished) tally.total = (tally.total as number) - (limit - counted);
      else fail(`time-limit after ${counted} heaps, which are stored`);
    } catch (error) {
      if (error instanceof SequenceConflict) fail(error.message);
      else if (error instanceof JobFailure)
        fail(`${error.failure.reason} after ${counted} heaps: ${error.message}`);
      else throw error;
    }
  }

  for (const batch of batches(codes)) {
    for (const [standard, all] of batch) {
      signal.throwIfAborted();
      const lacking = all.filter(lacks);
      if (lacking.length === 0) continue;
      await window.room();
      window.add(compute({ standard, codes: lacking, limit, pastProof }));
    }
    await window.drain();
  }
}
