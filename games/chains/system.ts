// A chain's recurrences, one for each shape, with every small graph replaced by its value.
import { canonicalKey } from "../canon/canonical.js";
import type { Graph } from "../graph/graph.js";
import type { Shortfall, SolveContext } from "../solvers/context.js";
import { solveGraph } from "../solvers/graph.js";
import { type Chain, chainGraph, playedGraph } from "./chain.js";
import { SHORT_CELLS, type Shape, shapesOf, withEnds } from "./shapes.js";

/** With m cells, a shape has an option of the value `constant` ^ g(`shape`, m - `fewer`). */
export type Term = readonly [constant: number, shape: number, fewer: number];
/** It has one of the value `constant` ^ g(`left`, a) ^ g(`right`, b) for each a + b = m - `fewer`, from the least a and b. */
export type SplitTerm = readonly [
  constant: number,
  left: number,
  right: number,
  fewer: number,
  leastLeft: number,
  leastRight: number,
];

export interface Equation {
  /** Its values with 1 to SHORT_CELLS cells. */
  readonly short: readonly number[];
  readonly terms: readonly Term[];
  readonly splits: readonly SplitTerm[];
}

export interface System {
  /** A term with no fewer cells names an earlier one. */
  readonly equations: readonly Equation[];
  /** The ends of each shape, the chain's own first, and its equation. Shapes that are one game share it. */
  readonly shapes: readonly { readonly ends: Shape["ends"]; readonly equation: number }[];
}

const KEPT_VALUES: number = 100_000;
/** This thread's small graphs, by canonical form: the chains of a survey have most of them in common. */
const known: Map<string, number> = new Map();

class Unsolved extends Error {
  constructor(readonly shortfall: Shortfall) {
    super(shortfall);
  }
}

/** Throws OpenShapes if the shapes do not close. */
export async function systemOf(chain: Chain, context: SolveContext): Promise<System | Shortfall> {
  const alone: SolveContext = { memoryBytes: context.memoryBytes, without: [], keepGoing: context.keepGoing };
  const seen = new WeakMap<Graph, number>();
  async function valueWith(piece: Graph): Promise<number> {
    const graph = playedGraph(chain, piece);
    const key = canonicalKey(graph);
    if (!known.has(key)) {
      const { grundy, shortfall } = await solveGraph(graph, alone);
      if (grundy === null) throw new Unsolved(shortfall ?? "stopped");
      if (known.size === KEPT_VALUES) known.clear();
      known.set(key, grundy);
    }
    return known.get(key) as number;
  }
  async function sumOf(pieces: readonly Graph[]): Promise<number> {
    let sum = 0;
    for (const piece of pieces) {
      if (!seen.has(piece)) seen.set(piece, await valueWith(piece));
      sum ^= seen.get(piece) as number;
    }
    return sum;
  }

  const shapes: Shape[] = [];
  for (const shape of shapesOf(chain)) if (shapes.push(shape) && !context.keepGoing(0)) return "stopped";
  const equations: Equation[] = [];
  try {
    for (const { ends, shortenings, splits } of shapes) {
      if (!context.keepGoing(0)) return "stopped";
      const equation = { short: [] as number[], terms: [] as Term[], splits: [] as SplitTerm[] };
      for (let cells = 1; cells <= SHORT_CELLS; cells++)
        equation.short.push(await valueWith(chainGraph(withEnds(chain, ends), cells)));
      for (const { loose, shape, fewer } of shortenings)
        equation.terms.push([await sumOf(loose), shape, fewer]);
      for (const { loose, shapes: parts, fewer, least } of splits)
        equation.splits.push([await sumOf(loose), ...parts, fewer, ...least]);
      equations.push(equation);
    }
  } catch (error) {
    if (error instanceof Unsolved) return error.shortfall;
    throw error;
  }
  return merged(shapes, equations);
}

function renamed({ short, terms, splits }: Equation, names: readonly number[]): Equation {
  const distinct = <Item>(items: Item[]): Item[] =>
    [...new Set(items.map((item) => JSON.stringify(item)))].sort().map((text) => JSON.parse(text));
  return {
    short,
    terms: distinct(terms.map(([constant, shape, fewer]): Term => [constant, names[shape], fewer])),
    splits: distinct(
      splits.map(
        ([constant, left, right, fewer, leastLeft, leastRight]): SplitTerm =>
          (names[left] - names[right] || leastLeft - leastRight) <= 0
            ? [constant, names[left], names[right], fewer, leastLeft, leastRight]
            : [constant, names[right], names[left], fewer, leastRight, leastLeft],
      ),
    ),
  };
}

/**
 * Shapes whose equations are the same, once such shapes are named alike, have the same values by induction: mirror
 * images, say. Classes are numbered by their smallest ends, since a move that leaves every cell makes an end smaller.
 */
function merged(shapes: readonly Shape[], equations: readonly Equation[]): System {
  const size = (index: number): number => shapes[index].ends[0].order + shapes[index].ends[1].order;
  const bySize = [...shapes.keys()].sort((a, b) => size(a) - size(b));
  let names = shapes.map(() => 0);
  for (let count = 0; ; ) {
    const classes = new Map<string, { name: number; equation: Equation }>();
    const next = [...names];
    for (const index of bySize) {
      const equation = renamed(equations[index], names);
      const key = JSON.stringify([names[index], equation]);
      if (!classes.has(key)) classes.set(key, { name: classes.size, equation });
      next[index] = classes.get(key)?.name as number;
    }
    if (classes.size === count) {
      return {
        equations: [...classes.values()].map(({ equation }) => equation),
        shapes: shapes.map(({ ends }, index) => ({ ends, equation: names[index] })),
      };
    }
    [names, count] = [next, classes.size];
  }
}
