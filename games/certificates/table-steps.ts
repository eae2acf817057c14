import type { Game } from "../definitions/game.js";
import type { Params } from "../families/family.js";
import type { SolveContext } from "../solvers/context.js";
import { OutOfReach, type Proof, Steps, TooLarge } from "./proof.js";

/** The checker takes about a microsecond for each value. */
const MAX_VALUES: number = 2 ** 24;

/** Lists the solver's value of every position up to (a, b), a line for each a. */
export async function proveTable(game: Game, { a, b }: Params, context: SolveContext): Promise<Proof> {
  const [rows, cols] = [Number(a) + 1, Number(b) + 1];
  if (rows * cols > MAX_VALUES) throw new TooLarge({ why: `its table has more than ${MAX_VALUES} values` });
  const grundyAt = async (row: number, col: number): Promise<number> => {
    const { grundy, shortfall = "stopped" } = await game.solve({ a: row, b: col }, context);
    if (grundy === null) throw new OutOfReach(shortfall);
    return grundy;
  };
  // The last position first, so that the solver fills its table once.
  const grundy = await grundyAt(rows - 1, cols - 1);
  const steps = new Steps(context);
  for (let row = 0; row < rows; row++) {
    const values: number[] = [];
    for (let col = 0; col < cols; col++) values.push(await grundyAt(row, col));
    steps.add({ values });
  }
  return { claim: { grundy }, steps: steps.lines };
}
