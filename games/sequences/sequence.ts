import type { Values } from "../periods/guy-smith.js";
import type { Proof } from "../periods/proof.js";
import type { SequenceEngine } from "./recurrence.js";

/** The values of one sequence from index 0, which grow until their period is proved and no further. */
export class Sequence {
  period: Proof | null = null;

  constructor(
    readonly engine: SequenceEngine,
    /** The length at which a proof is next looked for. */
    public nextSearch: number = 0,
  ) {}

  get length(): number {
    return this.engine.length;
  }

  /** A view, good until the next call of `advance`. */
  get values(): Values {
    return this.engine.values;
  }

  get bytes(): number {
    return this.engine.bytes;
  }

  /** Works for a slice of time towards `count` values. */
  advance(count: number): void {
    this.engine.advance(Math.min(count, this.nextSearch));
    if (this.length >= this.nextSearch) this.search();
  }

  search(): void {
    const { proved, needed } = this.engine.searchProof();
    this.period = proved;
    this.nextSearch = needed;
  }
}
