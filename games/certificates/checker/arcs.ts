/** The kind of an arc between nodes that rule each other out. 1 and 2 are for one way and the other. */
export const BOTH_WAYS: number = 3;

/**
 * A graph that is rebuilt for each position, in flat arrays for speed. The arcs of a node are those from
 * `first[node]` up to `end[node]`, each written as 4 × the other node + its kind.
 */
export class Arcs {
  readonly first: Int32Array;
  readonly end: Int32Array;
  readonly arcs: Uint16Array;

  constructor(greatestDegrees: readonly number[]) {
    let room = 0;
    this.first = Int32Array.from(greatestDegrees, (degree) => {
      room += degree;
      return room - degree;
    });
    this.end = this.first.slice();
    this.arcs = new Uint16Array(room);
  }

  degree(node: number): number {
    return this.end[node] - this.first[node];
  }

  neighbour(node: number, index: number): number {
    return this.arcs[this.first[node] + index] >> 2;
  }

  add(node: number, other: number, kind: number): void {
    this.arcs[this.end[node]++] = 4 * other + kind;
  }

  cut(a: number, b: number): void {
    this.drop(a, b);
    this.drop(b, a);
  }

  isolate(node: number): void {
    while (this.degree(node) > 0) this.cut(node, this.neighbour(node, 0));
  }

  private drop(node: number, other: number): void {
    let at = this.first[node];
    while (this.arcs[at] >> 2 !== other) at++;
    this.arcs[at] = this.arcs[--this.end[node]];
  }
}
