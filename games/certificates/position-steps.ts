import type { Convention } from "../definitions/identity.js";
import type { SolveContext } from "../solvers/context.js";
import { PositionTable } from "../solvers/position-table.js";
import { RuleSearch, type Rules } from "../solvers/rules.js";
import { asMisereSum } from "./checker/positions.js";
import { MisereSearch } from "./guides.js";
import { OutOfReach, type Proof, Steps } from "./proof.js";

/** Lists every position that play can reach, each after its options. */
export function proveByOptions(given: Rules, convention: Convention, context: SolveContext): Proof {
  const isMisere = convention === "misere";
  const rules = isMisere ? { ...asMisereSum(given), move: given.move, place: given.place } : given;
  const [table, steps] = [new PositionTable(), new Steps(context)];
  const entries: number[] = [];
  const search = new (isMisere ? MisereSearch : RuleSearch)(rules, table, context, (entry) =>
    entries.push(entry),
  );
  const grundy = search.grundyOf(rules.start);
  if (typeof grundy !== "number") throw new OutOfReach(grundy);
  for (const entry of entries) steps.add({ position: table.positionAt(entry), value: table.valueAt(entry) });
  return { claim: { grundy }, steps: steps.lines };
}
