import { type Solution, solved } from "./context.js";

/** Sprague and Grundy: in normal play the value of a sum is the XOR of the values of its parts. */
export async function solveSum<Part>(
  parts: readonly Part[],
  solve: (part: Part) => Solution | Promise<Solution>,
): Promise<Solution> {
  let [sum, nodes] = [0, 0];
  for (const part of parts) {
    const { grundy, shortfall, nodes: more } = await solve(part);
    nodes += more;
    if (grundy === null) return { grundy, outcome: null, shortfall, nodes };
    sum ^= grundy;
  }
  return solved(sum, nodes);
}
