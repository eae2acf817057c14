// Every tree once, by Jordan's theorem: it has one centroid, whose branches each hold under half of the vertices,
// or two that are joined and hold half each.
import { type Edge, fromEdges, type Graph } from "../graph/graph.js";

/** It has 751 million trees. */
export const MAX_TREE_ORDER: number = 27;

/** The parent of each vertex but the root, which is 0. A parent comes before its children. */
type Rooted = readonly number[];

/** Each way to hang `missing` more vertices from the root of `tree`, as `branches` up to index `last`, descending. */
function* withBranches(
  tree: Rooted,
  missing: number,
  branches: readonly Rooted[],
  last: number,
): Generator<Rooted> {
  if (missing === 0) yield tree;
  for (let index = 0; index <= last && branches[index].length < missing; index++) {
    const branch = branches[index];
    yield* withBranches(joined(tree, branch), missing - branch.length - 1, branches, index);
  }
}

function joined(tree: Rooted, branch: Rooted): Rooted {
  return [...tree, 0, ...branch.map((parent) => parent + tree.length + 1)];
}

/** In no canonical labelling. */
export function* treesOfOrder(order: number): Generator<Graph> {
  const graphOf = (tree: Rooted): Graph =>
    fromEdges(
      order,
      tree.map((parent, index): Edge => [parent, index + 1]),
    );
  let small: Rooted[] = [];
  const rooted = (size: number): Generator<Rooted> => withBranches([], size - 1, small, small.length - 1);
  for (let size = 1; 2 * size < order; size++) small = [...small, ...rooted(size)];
  for (const tree of rooted(order)) yield graphOf(tree);
  const halves = order % 2 === 0 ? [...rooted(order / 2)] : [];
  for (const [index, half] of halves.entries()) {
    for (const other of halves.slice(0, index + 1)) yield graphOf(joined(half, other));
  }
}
