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
