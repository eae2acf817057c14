// Which way of holding positions suits a root. Any of them gives the same value.
import { KeyKind } from "./key";
import { NO_CELL } from "./local";
import { CENTRAL_FROM, CENTRAL_TO, linkedTo, root } from "./root";
import { sizeOf } from "./sets";
import { enabled, Method, SMALL_SETS, settings, TWINS } from "./settings";
import { MAX_SMALL_CELLS } from "./small-sets";
import { TINY_ORDER } from "./tiny";
import { DENSE_WEIGHTS, END_WEIGHTS, VERTEX_WEIGHTS } from "./weights";

/** A graph with few edges falls into trees and other small pieces, of which many are alike. */
const TREE_LIKE_DEGREE: f32 = 2.7;
/** A random graph's mean distance is about log(order) / log(degree), and a board's is well above that. */
const RANDOM_DISTANCE: f32 = 1.25;

/** On a board, even one with holes, many vertices have the greatest degree. */
function isIrregular(): bool {
  let greatest = 0;
  let count = 0;
  for (let vertex = 0; vertex < root.order; vertex++) {
    const size = sizeOf(linkedTo(vertex));
    if (size > greatest) count = 0;
    greatest = max(greatest, size);
    count += <i32>(size === greatest);
  }
  return 10 * count < root.order;
}

/** Whether so few of its positions will be isomorphic that sets serve better than shapes. */
export function suitsSets(): bool {
  const order = <f32>root.order;
  const degree = <f32>root.arcs / order;
  if (root.dense) return true;
  if (root.order < CENTRAL_FROM) return root.directed;
  if (degree < TREE_LIKE_DEGREE) return false;
  if (root.directed) return true;
  const isSymmetric = 8 * root.distanceSums <= root.order;
  if (isSymmetric || root.order > CENTRAL_TO) return false;
  // A symmetry would pair the distance sums up. A larger board's memo of small sets ends with each local graph.
  if (2 * root.distanceSums > root.order && root.order <= NO_CELL) return true;
  return isIrregular() || root.meanDistance * Mathf.log(degree) < RANDOM_DISTANCE * Mathf.log(order);
}

/** After `studyRoot`. For EdgeShapes, ENDS must be filled, and `bipartite` tells of the graph that they make. */
export function chooseMethod(method: Method, narrowCells: i32, bipartite: bool): void {
  settings.method = method;
  // The narrow search knows shapes only of undirected graphs.
  settings.narrowCells = root.directed && method !== Method.Sets ? 0 : narrowCells;
  const byEdges = method === Method.EdgeShapes;
  root.weights = byEdges ? END_WEIGHTS : root.dense ? DENSE_WEIGHTS : VERTEX_WEIGHTS;
  root.shapeKind = byEdges ? (bipartite ? KeyKind.BipartiteEdgeShape : KeyKind.EdgeShape) : KeyKind.Shape;
  // Without triangles, the only twins are two cells on their own.
  root.seeksTwins = method === Method.Shapes && root.hasTriangle && enabled(TWINS);
  root.smallCells = method === Method.Sets && enabled(SMALL_SETS) ? MAX_SMALL_CELLS : 0;
  root.tinyCells = root.directed ? 1 : TINY_ORDER;
}
