// Which way of holding positions suits a root. Any of them gives the same value.
import { KeyKind } from "./key";
import { NO_CELL } from "./local";
import { CENTRAL_FROM, root } from "./root";
import { namesByVertices } from "./set-name";
import { enabled, Method, SMALL_SETS, settings, TWINS } from "./settings";
import { TINY_ORDER } from "./tiny";
import { DENSE_WEIGHTS, END_WEIGHTS, VERTEX_WEIGHTS } from "./weights";

/** A digraph with few arcs falls into paths and other small pieces, of which many are alike. */
const TREE_LIKE_DEGREE: f32 = 2.7;

/** Whether so few of its positions will be isomorphic that sets serve better than shapes. */
export function suitsSets(): bool {
  const degree = <f32>root.arcs / <f32>root.order;
  if (root.dense || (root.directed && (root.order < CENTRAL_FROM || degree >= TREE_LIKE_DEGREE))) return true;
  // Small trees are quick either way, and their shapes serve the next graph of a sweep.
  if (degree <= 2 && root.order <= NO_CELL) return false;
  return root.hasFewSymmetries && namesByVertices();
}

/** After `studyRoot`. For EdgeShapes, ENDS must be filled, and `bipartite` tells of the graph that they make. */
export function chooseMethod(method: Method, narrowCells: i32, recursionNodes: i32, bipartite: bool): void {
  settings.recursionNodes = recursionNodes;
  settings.method = method;
  // The narrow search knows shapes only of undirected graphs.
  settings.narrowCells = root.directed && method !== Method.Sets ? 0 : narrowCells;
  const byEdges = method === Method.EdgeShapes;
  root.weights = byEdges ? END_WEIGHTS : root.dense ? DENSE_WEIGHTS : VERTEX_WEIGHTS;
  root.shapeKind = byEdges ? (bipartite ? KeyKind.BipartiteEdgeShape : KeyKind.EdgeShape) : KeyKind.Shape;
  // Without triangles, the only twins are two cells on their own.
  root.seeksTwins = method === Method.Shapes && root.hasTriangle && enabled(TWINS);
  root.triesRecursion = method === Method.Sets && enabled(SMALL_SETS);
  root.tinyCells = root.directed ? 1 : TINY_ORDER;
}
