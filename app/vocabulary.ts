// What the command line needs of the layers below, to describe and to print. It is loaded at every start: keep it light.
import type { Params } from "../games/families/family.js";

export type { Family, Params } from "../games/families/family.js";
export { families } from "../games/families/registry.js";
export { INPUT_FORMATS } from "../games/formats/detect.js";
export { InputError } from "../games/input-error.js";
export { SHORTCUTS } from "../games/solvers/context.js";
export { secondsLeft } from "../producer/rate.js";
export type { Progress, Reporter } from "../producer/reporter.js";
export { type Arguments, flagsOf } from "../producer/selection.js";
export type { Run } from "../store/runs/runs.js";

/** For people: a large graph's text would fill the screen. JSON has it whole. */
function abridged(graph: string): string {
  return graph.length <= 200 ? graph : `${graph.slice(0, 40)}… (${graph.length} characters)`;
}

export function describeParams(params: Params): string {
  return Object.entries(params)
    .map(([name, value]) => (name === "graph" ? abridged(String(value)) : `${name}=${value}`))
    .join(" ");
}
