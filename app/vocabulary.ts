// What the command line needs of the layers below, to describe and to print. It is loaded at every start: keep it light.

export { GRAPH_CLASSES } from "../games/canon/classes.js";
export type { Game } from "../games/definitions/game.js";
export { describeFixed, describeParams } from "../games/families/describe.js";
export type { Family, Params } from "../games/families/family.js";
export { families } from "../games/families/registry.js";
export { INPUT_FORMATS } from "../games/formats/detect.js";
export { InputError } from "../games/input-error.js";
export { SHORTCUTS } from "../games/solvers/context.js";
export { secondsLeft } from "../producer/rate.js";
export type { Progress, Reporter } from "../producer/reporter.js";
export { type Arguments, flagsOf } from "../producer/selection.js";
export type { Run } from "../store/runs/runs.js";
