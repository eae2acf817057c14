// Oracle: nauty's geng and gentreeg, and the counts in OEIS A000055 (trees), A001349 (connected graphs),
// A003085 (weakly connected digraphs) and A000608 (connected posets).
import { expect, test } from "vitest";
import { canonicalKey } from "../../../games/canon/canonical.js";
import { isInClass } from "../../../games/canon/classes.js";
import { familyNamed } from "../../../games/families/registry.js";
import { decodeGraph } from "../../../games/formats/graph6.js";
import { run } from "../../support/process.js";

const { input } = familyNamed("graph");
const listed = (order, options, from = input) =>
  [...from.ofOrder(order, options)].map(({ graph }) => graph).sort();

test.each([
  ["trees", "nauty-gentreeg", [], [1, 2, 3, 4, 7, 12, 13]],
  ["connected", "nauty-geng", ["-c"], [1, 2, 7]],
  ["bipartite", "nauty-geng", ["-b"], [1, 2, 6, 9]],
])("the %s are nauty's, each once and in its stored form", async (only, program, flags, orders) => {
  for (const order of orders) {
    const { stdout } = await run(program, ["-q", ...flags, String(order)]);
    const theirs = stdout
      .trim()
      .split("\n")
      .map((line) => canonicalKey(decodeGraph(line)))
      .sort();
    expect(listed(order, { only })).toEqual(theirs);
    expect(input.count(order, { only }) ?? theirs.length).toBe(theirs.length);
  }
  expect(listed(6, {}).filter((graph) => isInClass(decodeGraph(graph), only))).toEqual(listed(6, { only }));
});

test("the counts at the limits are the published ones", () => {
  expect([20, 27].map((order) => input.count(order, { only: "trees" }))).toEqual([823_065, 751_065_460]);
  expect(input.count(11, { only: "connected" })).toBe(1_006_700_565);
  expect(input.count(7, { only: "connected", directed: true })).toBe(880_471_142);
  expect(listed(4, { only: "connected", directed: true })).toHaveLength(199);
  expect(listed(5, { only: "connected" }, familyNamed("poset").input)).toHaveLength(44);
});
