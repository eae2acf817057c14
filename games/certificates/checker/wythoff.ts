import { demand, type Fields, natural, naturals } from "./demand.js";

/** Step a lists the values of (a, 0), (a, 1), …. Each is held to the values before it in its row, column and diagonal. */
export function checkWythoff(
  isMisere: boolean,
  steps: Iterable<Fields>,
): (params: Fields) => number | undefined {
  const table: number[][] = [];
  // Sets of values, a bit each.
  const inColumn: bigint[] = [];
  const inDiagonal = new Map<number, bigint>();
  for (const step of steps) {
    const [a, values] = [table.length, naturals(step.values, "values")];
    demand(values.length === (table[0] ?? values).length, "the rows differ in length");
    let inRow = 0n;
    for (const [b, value] of values.entries()) {
      const options = inRow | (inColumn[b] ?? 0n) | (inDiagonal.get(a - b) ?? 0n);
      const mex = isMisere && options === 0n ? 2n : ~options & (options + 1n);
      demand(
        value <= 2 * (a + b) + 1 && mex === 1n << BigInt(value),
        () => `the value of (${a}, ${b}) is not ${value}`,
      );
      inRow |= mex;
      inColumn[b] = (inColumn[b] ?? 0n) | mex;
      inDiagonal.set(a - b, (inDiagonal.get(a - b) ?? 0n) | mex);
    }
    table.push(values);
  }
  return ({ a, b }) => table[natural(a, "a")]?.[natural(b, "b")];
}
