import type { Params } from "../../games/families/family.js";
import { InputError } from "../../games/input-error.js";
import { givenPositions, positionsIn, survey } from "../../producer/enumerate.js";
import type { Reporter } from "../../producer/reporter.js";
import { describeSelection, type Selection } from "../../producer/selection.js";

export interface OnePosition {
  readonly params: Params;
  /** The input file's names for the vertices. */
  readonly labels?: readonly string[];
}

/** For the commands that take a single position. */
export async function onePosition(selection: Selection, reporter?: Reporter): Promise<OnePosition> {
  const found: OnePosition[] = [];
  if (selection.kind === "input") {
    for await (const batch of givenPositions(selection, { note: (line) => reporter?.log(line) }))
      if (found.push(...batch) > 1) break;
  } else {
    survey(selection);
    for (const params of positionsIn(selection)) if (found.push({ params }) > 1) break;
  }
  if (found.length === 1) return found[0];
  throw new InputError(
    `${describeSelection(selection)}: names ${found.length > 0 ? "several positions" : "no position"}, and one is needed`,
  );
}
