import type { Shortfall, SolveContext } from "../solvers/context.js";

export interface Proof {
  /** What the first line says, beside the position. */
  readonly claim: { readonly grundy?: number; readonly [name: string]: unknown };
  /** JSON lines, each after all that it rests on. */
  readonly steps: readonly string[];
}

/** There is no certificate within the limits that were set. Other positions may still get theirs. */
export class OutOfReach extends Error {
  override readonly name: string = "OutOfReach";

  constructor(reason: Shortfall | { readonly why: string }) {
    const limit = reason === "stopped" ? "time" : "memory";
    super(
      typeof reason === "object" ? reason.why : `the ${limit} limit was reached before a proof was found`,
    );
  }
}

/** No limit that a user can raise would give it a certificate. */
export class TooLarge extends OutOfReach {}

/** A step's text is held once, and what it proves once by the writer and once by the checker. */
const BYTES_PER_CHARACTER: number = 6;
const BYTES_PER_STEP: number = 200;
/** A V8 map holds 2^24 entries. */
const MAX_STEPS: number = 2 ** 24 - 1;

/** Collects steps, within the context's time and memory. */
export class Steps {
  readonly lines: string[] = [];
  private bytes: number = 0;

  constructor(private readonly context: SolveContext) {}

  add(step: object): void {
    const line = JSON.stringify(step);
    this.bytes += BYTES_PER_STEP + BYTES_PER_CHARACTER * line.length;
    if (this.lines.push(line) > MAX_STEPS || this.bytes > this.context.memoryBytes)
      throw new OutOfReach("memory-limit");
    if (!this.context.keepGoing(1)) throw new OutOfReach("stopped");
  }
}
