import { conventionField, type NamesConvention } from "../../games/definitions/identity.js";
import type { Params } from "../../games/families/family.js";
import type { Status } from "../../games/status.js";
import { Batcher, takeFrom } from "../../producer/batcher.js";
import { parseInteger } from "../../producer/range.js";
import { Rate } from "../../producer/rate.js";
import { SILENT } from "../../producer/reporter.js";
import { follow } from "../../producer/signals.js";
import { auditSequences } from "../../scripts/audit-sequences.js";
import { type SampledPosition, samplePositions } from "../../store/positions/sample-positions.js";
import { listWorkers } from "../../store/runs/workers.js";
import { withStore } from "../../store/store.js";
import { givenGames } from "../catalogue.js";
import { budgetOf, DEFAULT_DB, type SolverOptions, type StoreOptions, type WorkOptions } from "../options.js";
import { withQueue } from "../runs/back-end.js";
import { withStoredGames } from "../stored-games.js";

const MOST_SAMPLED: number = 1_000_000;

export interface AuditOptions extends StoreOptions, Omit<WorkOptions, "redis">, Omit<SolverOptions, "cache"> {
  /** How many positions, and as many values of sequences; 100 by default. */
  readonly sample?: number | string;
  /** Fixes the sample and the relabelling; random by default. */
  readonly seed?: number | string;
}

export interface Disagreement extends NamesConvention {
  readonly family: string;
  readonly params: Params;
  readonly stored: number;
  readonly recomputed: number;
  /** Who produced the stored value. */
  readonly worker: string | null;
  readonly solverVersion: number | null;
}

export interface Audit {
  readonly seed: number;
  readonly checked: number;
  readonly disagreements: readonly Disagreement[];
  /** Drawn, but not recomputed within the budget. */
  readonly unchecked: readonly (NamesConvention & {
    readonly family: string;
    readonly params: Params;
    readonly status: Status;
  })[];
}

/** Recomputes stored values, relabelled and with no cache. It uses this machine's threads: the workers are what is in doubt. */
export async function audit(options: AuditOptions = {}): Promise<Audit> {
  const { reporter = SILENT } = options;
  const size = parseInteger(String(options.sample ?? 100), "--sample", { min: 1, max: MOST_SAMPLED });
  const seed = parseInteger(String(options.seed ?? Math.floor(Math.random() * 1e9)), "--seed", {
    min: 0,
    max: 2 ** 31,
  });
  const local = { ...options, redis: undefined };
  const { timeLimitMs, without } = budgetOf(local);
  const catalogue = await givenGames(options);
  const { rows, heaps, workers, lacking } = await withStore(
    options.db ?? DEFAULT_DB,
    "read",
    async (store) => ({
      rows: samplePositions(store, catalogue.keysOfBoth, size, seed),
      lacking: withStoredGames(store, catalogue).games.filter(({ key }) => !catalogue.withKey(key)),
      heaps: await auditSequences(store, catalogue, size, seed),
      workers: new Map(listWorkers(store).map((worker) => [worker.id, worker])),
    }),
  );
  for (const { name, file } of lacking) reporter.log(`${name} is not audited: it needs --game-file ${file}`);
  const madeBy = (id: number | null): Pick<Disagreement, "worker" | "solverVersion"> => {
    const worker = workers.get(id as number);
    return { worker: worker?.name ?? null, solverVersion: worker?.solverVersion ?? null };
  };

  const disagreements = heaps.disagreements.map(
    ({ workerId, verifierId, ...found }): Disagreement => ({
      ...found,
      ...madeBy(verifierId ?? workerId),
    }),
  );
  const unchecked: Audit["unchecked"][number][] = [];
  const rate = new Rate();
  let done = 0;
  const timer = setInterval(() => {
    reporter.progress({
      title: "audit",
      unit: "positions",
      total: rows.length,
      done,
      failed: 0,
      rate: rate.update(done),
    });
  }, 250);
  const { controller, release } = follow(options.signal);
  try {
    await withQueue(local, async (queue) => {
      for (const { name: family, key, file, convention } of catalogue.gamesOfBoth) {
        const drawn = rows.filter((row) => row.game === key).values();
        await new Batcher<SampledPosition>({
          queue,
          signal: controller.signal,
          job: { family: key, file, timeLimitMs, without, noCache: true, relabel: seed },
          take: (count) => takeFrom(drawn, count),
          left: () => rows.length - done,
          finish(items, answers): void {
            done += items.length;
            for (const [index, { grundy: stored, workerId, params: text }] of items.entries()) {
              const { grundy: recomputed, status } = answers[index];
              const params: Params = JSON.parse(text);
              if (recomputed === null)
                unchecked.push({ family, params, ...conventionField(convention), status });
              else if (recomputed !== stored)
                disagreements.push({
                  family,
                  params,
                  ...conventionField(convention),
                  stored,
                  recomputed,
                  ...madeBy(workerId),
                });
            }
          },
        }).run();
      }
    });
  } finally {
    clearInterval(timer);
    reporter.end();
    release();
  }
  return { seed, checked: rows.length - unchecked.length + heaps.checked, disagreements, unchecked };
}
