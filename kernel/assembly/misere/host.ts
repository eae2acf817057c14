// Both imports end the work by throwing. Nothing is entered in a table until it is whole, so the tables outlive that.

// @external("env", "report")
declare function report(nodes: i32): void;

// @external("env", "outOfMemory")
export declare function outOfMemory(): void;

const STEPS_PER_REPORT: i32 = 1 << 14;

export let unreported: i32 = 0;
let steps: i32 = 0;

/** A step is about the work of one option. */
// @inline
export function spend(more: i32): void {
  steps += more;
  if (steps >= STEPS_PER_REPORT) {
    const nodes = unreported;
    steps = unreported = 0;
    report(nodes);
  }
}

// @inline
export function countNode(options: i32): void {
  unreported++;
  spend(options + 1);
}
