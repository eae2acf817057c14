// Both imports end the work by throwing. Nothing is entered in a table until it is whole, so the tables outlive that.

// @external("env", "report")
declare function report(nodes: i32): void;

// @external("env", "outOfMemory")
export declare function outOfMemory(): void;

const STEPS_PER_REPORT: i32 = 1 << 14;

export let unreported: i32 = 0;
let steps: i32 = 0;

/** Counts a node, and the options that it has. */
// @inline
export function countNode(options: i32): void {
  unreported++;
  steps += options + 1;
  if (steps >= STEPS_PER_REPORT) {
    const nodes = unreported;
    steps = unreported = 0;
    report(nodes);
  }
}
