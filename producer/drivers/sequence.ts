import { placeOf } from "../../games/definitions/game.js";
import { describeFixed } from "../../games/families/describe.js";
import { InputError } from "../../games/input-error.js";
import { isOfSequence } from "../../games/periods/record.js";
import type { Recurrence, Sequences } from "../../games/sequences/recurrence.js";
import { JobFailure } from "../../queue/job.js";
import { findPeriod } from "../../store/sequences/periods.js";
import { chunkedLength, findSequence } from "../../store/sequences/read-sequences.js";
import { listSequence } from "../../store/sequences/save-sequences.js";
import type { RunContext } from "../run-context.js";
import { gameOfRun } from "../run-game.js";
import { computeSequence } from "../sequences/compute.js";
import {
  countOf,
  keyOf,
  membersOf,
  parameterN,
  recurrencesOf,
  type SequenceSpec,
} from "../sequences/members.js";
import { type Games, SequenceConflict } from "../sequences/sequence-work.js";
import { Window } from "../window.js";

/** Games are gathered by standard form this many at a time. One met again later finds its values in the store. */
const BATCH_GAMES: number = 2 ** 15;

function* batches(members: Iterable<Recurrence>): Generator<Map<string, Recurrence[]>> {
  let batch = new Map<string, Recurrence[]>();
  let size = 0;
  for (const member of members) {
    batch.set(member.standard, [...(batch.get(member.standard) ?? []), member]);
    if (++size % BATCH_GAMES > 0) continue;
    yield batch;
    batch = new Map();
  }
  yield batch;
}

export async function drive(spec: SequenceSpec, context: RunContext): Promise<void> {
  const { store, queue, tally, signal } = context;
  const game = gameOfRun(keyOf(spec), context);
  const { unit } = game.sequences as Sequences;
  const limit = countOf(game, spec);
  const end = parameterN(game).min + limit;
  const pastProof = spec.limit === undefined;
  let total = 0;
  for (const _ of membersOf(game, spec.arguments)) total += limit;
  Object.assign(tally, { unit, total });

  /** Counts a game's heaps as no work of this run's: `known` of them stored, and the others not needed. */
  function settle(known: number): void {
    tally.done += known;
    tally.skipped += known;
    tally.total = (tally.total as number) - (limit - known);
  }

  function lacks(member: Recurrence): boolean {
    const record = findPeriod(store, game.key, member.params);
    if (
      record === undefined ||
      !isOfSequence(record) ||
      (record.status !== "proved" && record.computed < limit)
    )
      return true;
    if (pastProof && (findSequence(store, member.name)?.length ?? 0) < end)
      listSequence(store, { ...member, game: game.key }, end);
    settle(Math.min(limit, record.computed));
    return false;
  }

  const window = new Window(queue);

  async function compute(games: Games): Promise<void> {
    const name = `${game.name} ${games.members.map(({ params }) => describeFixed(params)).join(", ")}`.trim();
    let counted = Math.min(limit, chunkedLength(store, games.standard));
    tally.done += counted;
    tally.skipped += counted;
    for (const _ of games.members.slice(1)) settle(0);
    const onStored = (length: number): void => {
      const more = Math.max(0, Math.min(limit, length) - counted);
      counted += more;
      tally.done += more;
      tally.nodes += more;
    };
    const fail = (why: string): void => {
      tally.failed += limit - counted || 1;
      context.log(`${name}: ${why}`);
    };
    try {
      const spare = (): boolean => window.size < queue.capacity();
      const { finished, obstacle, rollBacks, sequentialShare } = await computeSequence(games, context, {
        spare,
        onStored,
      });
      if (sequentialShare !== null) {
        const share = `${Math.round(100 * sequentialShare)}% of the work was sequential`;
        context.log(`${name}: ${share}; ${rollBacks.length} roll-back${rollBacks.length === 1 ? "" : "s"}`);
      }
      if (obstacle !== undefined && pastProof) fail(`${obstacle}; --without octal searches each position`);
      else if (finished || obstacle !== undefined) tally.total = (tally.total as number) - (limit - counted);
      else fail(`time-limit after ${counted} ${unit}, which are stored`);
    } catch (error) {
      if (error instanceof SequenceConflict) fail(error.message);
      else if (!(error instanceof JobFailure)) throw error;
      else if (error.failure.reason !== "stalled")
        fail(`${error.failure.reason} after ${counted} ${unit}: ${error.message}`);
      else
        throw new InputError(
          `${placeOf(game, games.members[0].params)}: past ${counted} ${unit}, ${error.message}`,
        );
    }
  }

  for (const batch of batches(recurrencesOf(game, spec.arguments))) {
    for (const [standard, all] of batch) {
      signal.throwIfAborted();
      const lacking = all.filter(lacks);
      if (lacking.length === 0) continue;
      await window.room();
      window.add(compute({ game, standard, members: lacking, limit: end, pastProof }));
    }
    await window.drain();
  }
}
