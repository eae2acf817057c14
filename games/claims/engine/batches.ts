import { InputError } from "../../input-error.js";
import { messageOf } from "../../message-of.js";
import type { Bounds, Case, Claim } from "../claim.js";
import { toWire, type WireCase } from "./wire.js";

const DEFAULT_BATCH: number = 1000;
const CASES_PER_PAUSE: number = 5000;

export interface Batch {
  readonly cases: readonly WireCase[];
  readonly isLast: boolean;
}

/** Users write claims too, so what their enumeration throws is bad input and is blamed on the claim. */
function blame(claim: Claim, step: string, error: unknown): InputError {
  return new InputError(`claim ${claim.id}: ${step}: ${messageOf(error)}`);
}

export function rangeOf(claim: Claim, bounds: Bounds): string {
  try {
    return String(claim.range(bounds));
  } catch (error) {
    throw blame(claim, "range()", error);
  }
}

export function* sizesOf(claim: Claim, bounds: Bounds): Generator<{ size: unknown; name: string }> {
  const seen = new Set<string>();
  try {
    for (const size of claim.sizes(bounds)) {
      const name = JSON.stringify(size);
      // Stored batches are found by this text, so it has to tell the sizes apart.
      if (name === undefined || seen.has(name))
        throw new Error(`each size needs its own JSON, unlike ${name}`);
      seen.add(name);
      yield { size, name };
    }
  } catch (error) {
    throw blame(claim, "sizes()", error);
  }
}

/** The cases of one size, a job's worth at a time. Now and then it yields null, so that a caller can pause. */
export function* batchesOf(
  claim: Claim,
  size: unknown,
  includes: (instance: Case) => boolean,
): Generator<Batch | null> {
  let cases: WireCase[] = [];
  let count = 0;
  try {
    for (const instance of claim.cases(size)) {
      if (++count % CASES_PER_PAUSE === 0) yield null;
      if (!includes(instance)) continue;
      if (cases.length === (claim.batch ?? DEFAULT_BATCH)) {
        yield { cases, isLast: false };
        cases = [];
      }
      cases.push(toWire(instance));
    }
  } catch (error) {
    throw blame(claim, `cases(${JSON.stringify(size)})`, error);
  }
  if (cases.length > 0) yield { cases, isLast: true };
}
