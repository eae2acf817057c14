import { gcd } from "../gcd.js";

/** The number of graphs or digraphs on `order` vertices up to isomorphism, by Burnside's lemma over cycle types. */
export function countGraphs(order: number, directed: boolean): number {
  const factorial = (n: number): bigint => (n <= 1 ? 1n : BigInt(n) * factorial(n - 1));
  let fixed = 0n;
  for (const cycles of partitions(order, order)) {
    let permutations = factorial(order);
    let orbits = 0;
    for (const [index, length] of cycles.entries()) {
      permutations /= BigInt(length * (index - cycles.indexOf(length) + 1));
      orbits += directed ? length - 1 : length >> 1;
      for (const other of cycles.slice(0, index)) orbits += (directed ? 2 : 1) * gcd(length, other);
    }
    fixed += permutations << BigInt(orbits);
  }
  return Number(fixed / factorial(order));
}

function* partitions(total: number, largest: number): Generator<number[]> {
  if (total === 0) yield [];
  for (let first = Math.min(total, largest); first > 0; first--) {
    for (const rest of partitions(total - first, first)) yield [first, ...rest];
  }
}

/** A graph is a multiset of connected ones, so this undoes the Euler transform. */
export function countConnected(order: number, directed: boolean): number {
  const all = Array.from({ length: order + 1 }, (_, n) => countGraphs(n, directed));
  const [connected, weights] = [[0], [0]];
  for (let n = 1; n <= order; n++) {
    weights[n] = n * all[n] - sum(n - 1, (k) => weights[k] * all[n - k]);
    connected[n] = (weights[n] - sum(n - 1, (d) => (n % d === 0 ? d * connected[d] : 0))) / n;
  }
  return connected[order];
}

/** Otter's formula, from the numbers of rooted trees. */
export function countTrees(order: number): number {
  const rooted = [0, 1];
  for (let n = 1; n < order; n++)
    rooted[n + 1] = sum(n, (k) => sum(k, (d) => (k % d === 0 ? d * rooted[d] : 0)) * rooted[n - k + 1]) / n;
  const pairs = sum(order - 1, (k) => rooted[k] * rooted[order - k]);
  return rooted[order] - (pairs - (order % 2 === 0 ? rooted[order / 2] : 0)) / 2;
}

/** Over 1 to `last`. */
function sum(last: number, term: (index: number) => number): number {
  let total = 0;
  for (let index = 1; index <= last; index++) total += term(index);
  return total;
}
