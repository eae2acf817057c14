import { createHash } from "node:crypto";
import { setImmediate as pause } from "node:timers/promises";
import type { Bounds, Case } from "../games/claims/claim.js";
import { type Batch, batchesOf, sizesOf } from "../games/claims/engine/batches.js";
import type { Checked } from "../games/claims/engine/check-cases.js";
import { type Printed, printed } from "../games/claims/engine/wire.js";
import { abridgedText } from "../games/families/describe.js";
import { JobFailure } from "../queue/job.js";
import type { ClaimJob, ClaimPayload, ClaimResult } from "../queue/jobs/claim.js";
import type { Delivery } from "../queue/queue.js";
import type { KnownClaim } from "../queue/user-files/claims.js";
import {
  batchesOfSize,
  type ClaimBatch,
  forgetBatchesFrom,
  type SizeKey,
  saveBatch,
} from "../store/claims/claim-batches.js";
import type { RunContext } from "./run-context.js";
import { Window } from "./window.js";

export interface Restriction {
  readonly name: string;
  includes(instance: Case): boolean;
}

const DISAGREEMENT: string = "the fast solver and the confirming one disagree";

function shown(values: Printed): string {
  return abridgedText(JSON.stringify(values));
}

const ALL_CASES: Restriction = { name: "", includes: () => true };

/**
 * Checks a claim's cases up to the first that fails. Batches run side by side, so a failure withdraws the
 * later ones and waits for the earlier: whichever worker is quickest, the smallest counterexample wins.
 * A failure is told at once, and counts when a second job has confirmed it.
 */
export class ClaimSearch {
  private readonly window: Window;
  /** By each batch's place in the whole search; a hole is a batch in flight or withdrawn. */
  private readonly results: Checked[] = [];
  private readonly inFlight: Map<number, AbortController> = new Map();
  private placed: number = 0;
  private ended: boolean = false;

  constructor(
    private readonly known: KnownClaim & Pick<ClaimPayload, "games">,
    private readonly context: RunContext,
    private readonly restriction: Restriction = ALL_CASES,
  ) {
    this.window = new Window(context.queue);
  }

  async run(bounds: Bounds): Promise<Checked> {
    for (const { size, name } of sizesOf(this.known.claim, bounds)) {
      await this.runSize(size, name);
      if (this.ended) break;
    }
    await this.window.drain();
    let cases = 0;
    for (const result of this.results) {
      cases += result.cases;
      if (result.refuted || result.undecided) return { ...result, cases };
    }
    return { cases };
  }

  private async runSize(size: unknown, name: string): Promise<void> {
    const { store, signal } = this.context;
    const { claim, fingerprint } = this.known;
    const key: SizeKey = { claim: claim.id, fingerprint, restriction: this.restriction.name, size: name };
    const stored = batchesOfSize(store, key);
    const end = stored.findIndex((batch) => batch.isLast || batch.refuted);
    await pause(undefined, { signal });
    if (end >= 0 && stored[end].batch === end) {
      for (const batch of stored.slice(0, end + 1)) this.reuse(batch);
      return;
    }

    const usable = new Map(stored.map((batch) => [batch.batch, batch]));
    let index = 0;
    for (const batch of batchesOf(claim, size, (instance) => this.restriction.includes(instance))) {
      await pause(undefined, { signal });
      if (batch !== null) await this.window.room();
      if (this.ended) return;
      if (batch === null) continue;
      const digest = createHash("sha256").update(JSON.stringify(batch)).digest("hex");
      const earlier = usable.get(index);
      if (earlier?.digest === digest) this.reuse(earlier);
      else {
        if (earlier) {
          forgetBatchesFrom(store, key, index);
          usable.clear();
        }
        this.window.add(this.send(key, index, digest, batch));
      }
      index++;
    }
  }

  private reuse({ tried, cases, refuted }: ClaimBatch): void {
    this.context.tally.skipped += tried;
    this.settle(this.placed++, tried, { cases, refuted });
  }

  private async send(key: SizeKey, batch: number, digest: string, { cases, isLast }: Batch): Promise<void> {
    const { store, workerId, log } = this.context;
    const [place, withdrawal] = [this.placed++, new AbortController()];
    const { signal } = withdrawal;
    const save = (result: Checked, { worker, seconds }: Delivery<ClaimResult>): void => {
      const source = { workerId: workerId(worker), solverVersion: worker.solverVersion, seconds };
      saveBatch(store, key, { batch, isLast, digest, tried: cases.length, ...result }, source);
    };
    this.inFlight.set(place, withdrawal);
    try {
      const found = await this.check({ cases }, signal, (delivery) => {
        if (!delivery.result.undecided && !delivery.result.refuted) save(delivery.result, delivery);
      });
      if (!found.refuted) return this.settle(place, cases.length, found);

      this.endAt(place);
      const { counterexample: instance, observed } = found.refuted;
      log(`${key.claim}: a case fails, and is being confirmed: ${shown(instance)} gives ${shown(observed)}`);
      const failing = { cases: [cases[found.at as number]], confirm: true };
      const { refuted, undecided } = await this.check(failing, signal, (delivery) => {
        if (delivery.result.refuted) save({ cases: found.cases, refuted: delivery.result.refuted }, delivery);
      });
      const reason = `it fails, but that could not be confirmed: ${undecided?.reason ?? DISAGREEMENT}`;
      const result = refuted
        ? { cases: found.cases, refuted }
        : { cases: found.cases - 1, undecided: { instance, reason } };
      this.settle(place, cases.length, result);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.inFlight.delete(place);
    }
  }

  /** One job. If its thread dies, the case in hand is undecided. */
  private async check(
    work: Pick<ClaimPayload, "cases" | "confirm">,
    signal: AbortSignal,
    commit: (delivery: Delivery<ClaimResult>) => void,
  ): Promise<Checked> {
    const { queue, budget, tally } = this.context;
    const { claim, fingerprint, games } = this.known;
    const { timeLimitMs, memoryBytes } = budget;
    try {
      const payload = { claim: claim.id, fingerprint, games, ...work, timeLimitMs, memoryBytes };
      const { result } = await queue.run<ClaimJob>("claim", payload, { signal, commit });
      tally.nodes += result.nodes;
      return result;
    } catch (error) {
      if (signal.aborted || !(error instanceof JobFailure)) throw error;
      const instance = printed(work.cases[error.failure.at ?? 0] ?? work.cases[0]);
      return { cases: 0, undecided: { instance, reason: error.message } };
    }
  }

  private settle(place: number, tried: number, result: Checked): void {
    this.results[place] = result;
    if (!result.undecided) this.context.tally.done += tried;
    if (result.refuted || result.undecided) this.endAt(place);
  }

  private endAt(place: number): void {
    this.ended = true;
    for (const [other, withdrawal] of this.inFlight) if (other > place) withdrawal.abort();
  }
}
