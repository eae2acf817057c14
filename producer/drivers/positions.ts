import type { Game } from "../../games/definitions/game.js";
import type { Params } from "../../games/families/family.js";
import type { Status } from "../../games/status.js";
import type { WorkerIdentity } from "../../games/worker-identity.js";
import type { Job } from "../../queue/job.js";
import type { PositionsPayload, PositionsResult } from "../../queue/jobs/positions.js";
import type { Delivery } from "../../queue/queue.js";
import { type Conflict, describeConflict, enterConflict } from "../../store/conflicts.js";
import { type PositionKey, positionKey } from "../../store/positions/position-key.js";
import { statusesOf } from "../../store/positions/read-positions.js";
import { savePositions } from "../../store/positions/save-positions.js";
import { runInputs } from "../../store/runs/run-inputs.js";
import { workerId } from "../../store/runs/workers.js";
import type { Store } from "../../store/store.js";
import { type Answer, answersOf } from "../answers.js";
import { Batcher, takeFrom } from "../batcher.js";
import { positionsIn, smallToLarge, survey } from "../enumerate.js";
import type { RunContext } from "../run-context.js";
import { gameOfRun } from "../run-game.js";
import { type OrderSelection, type RangeSelection, type Selection, select } from "../selection.js";

/** `family` is the game's key. Ranges are enumerated again at each attempt; an input file is spooled into the store once. */
export type PositionsSpec = { readonly family: string } & (
  | { readonly arguments: Selection["arguments"] }
  | { readonly spooled: string; readonly count: number }
);

const SORTED_BLOCK: number = 100_000;

function* keysOf(
  game: Game,
  spec: PositionsSpec,
  { store, runId, tally }: RunContext,
): Generator<PositionKey> {
  if ("spooled" in spec) {
    tally.total = spec.count;
    for (const text of runInputs(store, runId)) yield positionKey(JSON.parse(text), text);
    return;
  }
  const selection = select(game, spec.arguments) as RangeSelection | OrderSelection;
  tally.total = survey(selection);
  if (selection.kind === "order") yield* sortedInBlocks(positionsIn(selection));
  else for (const params of smallToLarge(selection)) yield positionKey(params);
}

/** Graphs are generated in no useful order, and a batch that is scattered over the table rewrites a page for each row. */
function* sortedInBlocks(positions: Iterable<Params>): Generator<PositionKey> {
  let block: PositionKey[] = [];
  const sorted = (): PositionKey[] => block.sort((a, b) => (a.params < b.params ? -1 : 1));
  for (const params of positions) {
    const key = positionKey(params);
    if (block.length >= SORTED_BLOCK || key.sort1 !== block[0]?.sort1) {
      yield* sorted();
      block = [];
    }
    block.push(key);
  }
  yield* sorted();
}

export async function drive(spec: PositionsSpec, context: RunContext): Promise<void> {
  const { store, budget, tally } = context;
  const { family } = spec;
  const game = gameOfRun(family, context);
  const keys = keysOf(game, spec, context);

  const isMissing = (status: Status | undefined): boolean => {
    if (status === undefined || (status !== "solved" && budget.retry)) return true;
    if (status !== "solved") tally.failed++;
    else {
      tally.done++;
      tally.skipped++;
    }
    return false;
  };

  const finish = (
    items: readonly PositionKey[],
    answers: readonly Answer[],
    worker: WorkerIdentity,
  ): void => {
    const conflicts = saveAnswers(store, family, items, answers, worker, context.runId);
    for (const conflict of conflicts) context.log(describeConflict(conflict));
    const disputed = new Set(conflicts.map((conflict) => conflict.params));
    for (const [index, { params }] of items.entries()) {
      if (answers[index].grundy === null || (disputed.size > 0 && disputed.has(params))) tally.failed++;
      else tally.done++;
      tally.nodes += answers[index].totalNodes;
    }
  };

  const { timeLimitMs, memoryBytes, noCache, without } = budget;
  await new Batcher<PositionKey>({
    queue: context.queue,
    signal: context.signal,
    job: { family, file: game.file, timeLimitMs, memoryBytes, noCache, without },
    take(count: number): PositionKey[] | null {
      const taken = takeFrom(keys, count);
      const statuses = statusesOf(store, family, taken ?? []);
      return taken?.filter((_, index) => isMissing(statuses[index])) ?? null;
    },
    left: () => (tally.total === null ? null : tally.total - tally.done - tally.failed),
    finish,
    keepsFacts: true,
  }).run();
  tally.total = tally.done + tally.failed;
}

function saveAnswers(
  store: Store,
  family: string,
  keys: readonly PositionKey[],
  answers: readonly Answer[],
  worker: WorkerIdentity,
  runId: number | null,
): Conflict[] {
  const from = {
    workerId: workerId(store, worker),
    solverVersion: worker.solverVersion,
    runId,
    computedAt: Date.now(),
  };
  const withinSearches = answers.flatMap(({ conflict, reason }, index) =>
    conflict
      ? enterConflict(store, {
          family,
          params: keys[index].params,
          stored: "unsolved",
          storedWorkerId: null,
          offered: `a ${reason}`,
          offeredWorkerId: from.workerId,
        })
      : [],
  );
  return [...withinSearches, ...savePositions(store, family, keys, answers, from)];
}

/** Keeps the values of a result that nobody waited for. A second result for a position must agree with the first. */
export function saveOrphan(store: Store, job: Job, { result, worker }: Delivery<unknown>): Conflict[] {
  if (job.kind !== "positions") return [];
  const { family, params } = job.payload as PositionsPayload;
  const solved = [...answersOf(result as PositionsResult).entries()].filter(
    ([, answer]) => answer.grundy !== null,
  );
  const keys = solved.map(([index]) => positionKey(JSON.parse(params[index]) as Params, params[index]));
  return saveAnswers(
    store,
    family,
    keys,
    solved.map(([, answer]) => answer),
    worker,
    null,
  );
}
