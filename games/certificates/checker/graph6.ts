// Brendan McKay's graph6, digraph6 and sparse6, read afresh from formats.txt in the nauty distribution.
import { demand } from "./demand.js";

export type Pair = readonly [number, number];

/** Loops and parallel edges are kept. An edge has its smaller end first. */
export function readGraph(text: unknown): { order: number; directed: boolean; edges: Pair[] } {
  demand(typeof text === "string" && /^[&:]?[?-~]+$/.test(text), "graph is not graph6 or its kin");
  const [directed, sparse] = [text[0] === "&", text[0] === ":"];
  let at = directed || sparse ? 6 : 0;
  const left = (): number => 6 * text.length - at;
  const read = (bits: number): number => {
    demand(bits <= left(), "graph is cut short");
    let number = 0;
    for (const end = at + bits; at < end; at++)
      number = 2 * number + (((text.charCodeAt(Math.floor(at / 6)) - 63) >> (5 - (at % 6))) & 1);
    return number;
  };
  let order = read(6);
  if (order === 63) order = text[at / 6] === "~" ? read(6) && read(36) : read(18);
  demand(order < 2 ** 31, "graph has too many vertices");

  const edges: Pair[] = [];
  if (sparse) {
    const width = order > 1 ? 32 - Math.clz32(order - 1) : 0;
    for (let v = 0; left() > width; ) {
      v += read(1);
      const x = read(width);
      if (x > v) v = x;
      else if (v < order) edges.push([x, v]);
    }
  } else {
    for (let row = 0; row < order; row++)
      for (let col = 0; col < (directed ? order : row); col++)
        if (read(1)) edges.push(directed ? [row, col] : [col, row]);
    demand(left() < 6, "graph is too long");
  }
  return { order, directed, edges };
}
