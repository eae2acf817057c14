// The canonical form, for other kernels to import. Every address is the caller's and a multiple of 8.

import { allowBranches, gaveUp } from "./branches";
import { findOrbits, lendGenerators } from "./generators";
import { matrixAt, matrixBytes } from "./matrix";
import { takePartition } from "./partition";
import { searchTree } from "./tree";
import { Ints, lendStack, releaseTo, sortIndices, stackMark, takeZeros } from "./workspace";

let generatorsEnd: usize = 0;

/** One search holds a part, the forms of its own parts, one scratch matrix, and a set for each level. */
function frameBytes(order: i32, planes: i32): usize {
  return 3 * matrixBytes(order, planes) + matrixBytes(order, 1) + 160 * (order as usize) + 1024;
}

/** Below the first level of parts, each has at most two thirds of the vertices of the one around it. */
function stackBytes(order: i32, planes: i32): usize {
  let bytes = frameBytes(order, planes);
  for (let size = order; size > 1; size = (2 * size) / 3) bytes += frameBytes(size, planes);
  return (bytes + 7) & ~7;
}

/** Enough for any graph of at most this order. More only makes room for more automorphisms. */
export function workspaceBytes(order: i32, planes: i32): usize {
  return stackBytes(order, planes) + 1024 * (order as usize);
}

@unmanaged
class Colours extends Ints {
  compare(a: i32, b: i32): i32 {
    return ((this[a] > this[b]) as i32) - ((this[a] < this[b]) as i32);
  }
}

/**
 * Reads `rows` (laid out as Matrix says) and `colours` (an i32 a vertex, or address 0 for none). Writes
 * `labelling` (the vertex at each place, as i32, with colours ascending) and `form` (the rows so relabelled).
 * Two inputs are isomorphic exactly when their forms and their sorted colours are equal. Returns false, with
 * nothing of use written, if that takes more than `maxBranches` branches; a negative number sets no limit.
 */
export function canonise(
  rows: usize,
  order: i32,
  planes: i32,
  colours: usize,
  labelling: usize,
  form: usize,
  workspace: usize,
  bytes: usize,
  maxBranches: i32,
): bool {
  const stack = stackBytes(order, planes);
  if (bytes < stack) unreachable();
  generatorsEnd = workspace + bytes;
  lendStack(workspace, stack);
  lendGenerators(workspace + stack, generatorsEnd);
  allowBranches(maxBranches < 0 ? i64.MAX_VALUE : (maxBranches as i64));
  if (order === 0) return true;

  const partition = takePartition(matrixAt(rows, order, planes));
  if (colours !== 0) {
    const colourOf = changetype<Colours>(colours);
    const vertexAt = partition.vertexAt;
    sortIndices<Colours>(vertexAt, order, colourOf);
    for (let place = order - 1; place >= 0; place--) {
      partition.placeOf[vertexAt[place]] = place;
      if (place > 0 && colourOf[vertexAt[place]] !== colourOf[vertexAt[place - 1]])
        partition.splitOff(0, place);
    }
  }
  for (let cell = 0; cell < order; cell += partition.sizeOf[cell]) partition.enqueue(cell);
  const mark = stackMark();
  searchTree(partition, changetype<Ints>(labelling), matrixAt(form, order, planes), true);
  releaseTo(mark);
  return !gaveUp();
}

/** Straight after `canonise`: writes, as an i32 for each vertex, the least vertex of its orbit. */
export function writeOrbits(order: i32, orbits: usize): void {
  const mark = stackMark();
  findOrbits(generatorsEnd, takeZeros(order), order, changetype<Ints>(orbits));
  releaseTo(mark);
}
