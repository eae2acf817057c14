// Nothing here has to be believed: any order of a graph's nodes is sound. This one is nearly always the same for
// isomorphic graphs, so that one step serves them all. Certificates rely on it, so a change to it is a new format.
import type { Arcs } from "./arcs.js";

const ROUNDS: number = 3;
const BUCKETS: number = 1024;
const MAX_NODES: number = 2 ** 13;
const colour: Int32Array = new Int32Array(MAX_NODES);
const sums: Int32Array = new Int32Array(MAX_NODES);
const waiting: Uint8Array = new Uint8Array(MAX_NODES);
const tally: Int32Array = new Int32Array(BUCKETS);

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  return ((once ^ (once >>> 13)) + 0x297a2d39) | 0;
}

function comesFirst(a: number, b: number): boolean {
  return colour[a] === colour[b] ? a < b : colour[a] > colour[b];
}

/** Rearranges the nodes of a connected graph as a breadth-first walk, which colour refinement steers. */
export function putInOrder(nodes: number[], { first, end, arcs }: Arcs): void {
  for (const node of nodes) colour[node] = mix(end[node] - first[node]);
  for (let round = 0; round < ROUNDS; round++) {
    for (const node of nodes) {
      let sum = colour[node];
      for (let at = first[node]; at < end[node]; at++)
        sum = (sum + Math.imul(colour[arcs[at] >> 2], 2 * (arcs[at] & 3) + 0x51ed27)) | 0;
      sums[node] = sum;
    }
    for (const node of nodes) colour[node] = mix(sums[node]);
  }

  // The walk starts at the rarest colour, where a tie is likeliest to be a symmetry.
  for (const node of nodes) tally[colour[node] & (BUCKETS - 1)]++;
  let next = nodes[0];
  for (const node of nodes) {
    const rarer = tally[colour[next] & (BUCKETS - 1)] - tally[colour[node] & (BUCKETS - 1)];
    if (rarer > 0 || (rarer === 0 && comesFirst(node, next))) next = node;
    waiting[node] = 1;
  }
  for (const node of nodes) tally[colour[node] & (BUCKETS - 1)] = 0;

  for (let placed = 0, visited = 0; ; ) {
    nodes[placed++] = next;
    waiting[next] = 0;
    if (placed === nodes.length) return;
    // Once a tie is broken, later ones follow it.
    for (let at = first[next]; at < end[next]; at++) colour[arcs[at] >> 2] += mix(placed);
    for (next = -1; next < 0; visited += Number(next < 0)) {
      for (let at = first[nodes[visited]]; at < end[nodes[visited]]; at++) {
        const other = arcs[at] >> 2;
        if (waiting[other] && (next < 0 || comesFirst(other, next))) next = other;
      }
    }
  }
}
