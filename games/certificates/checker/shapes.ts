// Names the parts of a position of a domination game, so that two parts with one name are the same game.
// A name is the part's whole graph, after reductions that leave its game tree as it is (docs/certificates.md).
import { Arcs, BOTH_WAYS } from "./arcs.js";
import { demand, naturals } from "./demand.js";
import { putInOrder } from "./order.js";
import type { Domination, Part } from "./rules.js";

/** The nodes are the moves. With `ends`, each move is instead an edge, and takes the two nodes at its ends. */
export class Shapes {
  readonly graph: Arcs;
  /** A node is marked while its entry is `mark`, so raising that clears them all. */
  private readonly marks: Float64Array;
  private mark: number = 0;
  private readonly slots: Int32Array;
  private readonly letters: Uint16Array;
  private readonly text: Buffer;

  constructor(
    private readonly game: Domination,
    readonly ends?: readonly number[],
  ) {
    const degrees = ends ? degreesOfEnds(game, ends) : game.linked.map((others) => others.length);
    this.graph = new Arcs(degrees);
    this.marks = new Float64Array(degrees.length);
    this.slots = new Int32Array(degrees.length);
    this.letters = new Uint16Array(this.graph.arcs.length + degrees.length);
    this.text = Buffer.from(this.letters.buffer);
  }

  partsOf(position: readonly number[]): Part[] {
    const nodes = this.ends ? this.loadEdges(position, this.ends) : this.loadMoves(position);
    const { graph, marks } = this;
    const mark = ++this.mark;
    const parts: Part[] = [];
    for (const start of nodes) {
      if (marks[start] === mark) continue;
      marks[start] = mark;
      const part = [start];
      for (const node of part) {
        for (let index = 0; index < graph.degree(node); index++) {
          const other = graph.neighbour(node, index);
          if (marks[other] !== mark) part.push(other);
          marks[other] = mark;
        }
      }
      putInOrder(part, graph);
      parts.push({ name: this.nameOf(part), nodes: part });
    }
    return parts;
  }

  /** For each node in turn, a 0 and then its arcs, which name the other nodes by their places. */
  private nameOf(nodes: readonly number[]): string {
    const { slots, letters } = this;
    const { first, end, arcs } = this.graph;
    let length = 0;
    for (const node of nodes) {
      letters[length++] = 0;
      slots[node] = length;
      length += end[node] - first[node];
    }
    for (let place = 0; place < nodes.length; place++)
      for (let at = first[nodes[place]]; at < end[nodes[place]]; at++)
        letters[slots[arcs[at] >> 2]++] = 4 * place + (arcs[at] & 3);
    return this.text.toString("utf16le", 0, 2 * length);
  }

  private loadMoves(position: readonly number[]): number[] {
    const { graph, marks } = this;
    const { linked, forbids } = this.game;
    const kindOf = (a: number, b: number): number => forbids[a][b] + 2 * forbids[b][a];
    const mark = ++this.mark;
    for (const move of position) marks[move] = mark;
    for (const move of position) {
      graph.end[move] = graph.first[move];
      for (const other of linked[move])
        if (marks[other] === mark && other !== move) graph.add(move, other, kindOf(move, other));
    }
    // Twins rule each other out, and stand alike to every other move. One of the two goes.
    const areTwins = (a: number, b: number): boolean => {
      if (graph.degree(a) !== graph.degree(b)) return false;
      for (let at = graph.first[a]; at < graph.end[a]; at++)
        if (kindOf(b, graph.arcs[at] >> 2) !== (graph.arcs[at] & 3)) return false;
      return true;
    };
    return position.filter((move) => {
      let index = 0;
      while (index < graph.degree(move) && !areTwins(move, graph.neighbour(move, index))) index++;
      if (index === graph.degree(move)) return true;
      graph.isolate(move);
      return false;
    });
  }

  private loadEdges(position: readonly number[], ends: readonly number[]): number[] {
    const { graph, marks } = this;
    const mark = ++this.mark;
    const nodes: number[] = [];
    for (const move of position) {
      for (let side = 0; side < 2; side++) {
        const node = ends[2 * move + side];
        if (marks[node] !== mark) {
          marks[node] = mark;
          graph.end[node] = graph.first[node];
          nodes.push(node);
        }
        graph.add(node, ends[2 * move + 1 - side], BOTH_WAYS);
      }
    }
    for (const node of nodes) if (graph.degree(node) === 2) this.openSquare(node);
    for (const node of nodes) if (this.isSpare(node)) graph.isolate(node);
    return nodes.filter((node) => graph.degree(node) > 0);
  }

  /** Two nodes p and q that both have just the neighbours x and z become a leaf on each of those. */
  private openSquare(p: number): void {
    const { graph } = this;
    const x = graph.neighbour(p, 0);
    const z = graph.neighbour(p, 1);
    for (let index = 0; index < graph.degree(x); index++) {
      const q = graph.neighbour(x, index);
      if (q === p || graph.degree(q) !== 2 || graph.neighbour(q, 0) + graph.neighbour(q, 1) !== x + z)
        continue;
      graph.cut(p, z);
      graph.cut(q, x);
      return;
    }
  }

  /** A node goes if each of its neighbours has some other node as a leaf. */
  private isSpare(node: number): boolean {
    const { graph } = this;
    for (let index = 0; index < graph.degree(node); index++) {
      const x = graph.neighbour(node, index);
      let at = 0;
      while (
        at < graph.degree(x) &&
        (graph.neighbour(x, at) === node || graph.degree(graph.neighbour(x, at)) > 1)
      )
        at++;
      if (at === graph.degree(x)) return false;
    }
    return true;
  }
}

/** Demands that `ends` be a simple graph whose edges meet just where the moves rule each other out. */
function degreesOfEnds({ forbids }: Domination, ends: readonly number[]): number[] {
  const degrees: number[] = new Array(2 * forbids.length).fill(0);
  demand(
    naturals(ends, "ends").length === degrees.length && ends.every((node) => node < degrees.length),
    "ends does not give two nodes for each move",
  );
  for (const node of ends) degrees[node]++;
  for (const [a, row] of forbids.entries()) {
    for (let b = 0; b < row.length; b++) {
      const meets = (node: number): number => Number(node === ends[2 * b]) + Number(node === ends[2 * b + 1]);
      const shared = meets(ends[2 * a]) + meets(ends[2 * a + 1]);
      demand(shared === (a === b ? 2 : row[b]), "the moves are not the edges that ends gives");
    }
  }
  return degrees;
}
