// Chains: a left end, n cells and a right end. Each step gives a shape, which is a pair of ends, and its values from
// one cell on. The checker plays every move of each shape itself, so the list must hold all that they lead to.
import { demand, type Fields, natural, naturals } from "./demand.js";
import type { Pair } from "./graph6.js";
import { checkPeriod, isMex, repeats, type Sequence } from "./period.js";

interface Piece {
  readonly order: number;
  readonly edges: readonly Pair[];
}
interface End extends Piece {
  readonly link: readonly Pair[];
}
export interface Chain {
  readonly cell: Piece;
  readonly link: readonly Pair[];
  readonly left?: End;
  readonly right?: End;
  readonly take?: string;
}

const NOTHING: End = { order: 0, edges: [], link: [] };
const upTo = (count: number): number[] => [...Array(count).keys()];
const turned = (pairs: readonly Pair[]): Pair[] => pairs.map(([a, b]) => [b, a]);
const sorted = (pairs: readonly Pair[]): Pair[] =>
  [...new Map(pairs.map((pair) => [String(pair), pair])).values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** The built-in chains, written out afresh. Undefined for any other family. */
export function chainOf(family: unknown, { n: _, take, ...params }: Fields): Chain | undefined {
  const forms = new Map(
    Object.entries({ spider: "a,b", tadpole: "head", lollipop: "head", caterpillar: "legs", ladder: "" }),
  );
  if (!forms.has(String(family))) return undefined;
  demand(
    String(Object.keys(params).sort()) === forms.get(String(family)),
    "the game has a stray parameter, or lacks one",
  );
  demand(take === undefined || take === "edges", "take is not edges");
  const int = (name: string, least: number = 1): number => {
    demand(natural(params[name], name) >= least && Number(params[name]) <= 200, `${name} is out of range`);
    return Number(params[name]);
  };
  const along = (from: number, count: number): Pair[] =>
    upTo(count).map((at) => [at === 0 ? 0 : from + at - 1, from + at]);
  const tail = (order: number, edges: Pair[]): Chain => ({
    left: { order, edges, link: [[0, 0]] },
    cell: { order: 1, edges: [] },
    link: [[0, 0]],
    take,
  });
  if (family === "spider")
    return tail(1 + int("a") + int("b"), [...along(1, int("a")), ...along(1 + int("a"), int("b"))]);
  if (family === "tadpole") return tail(int("head", 3), [...along(1, int("head") - 1), [0, int("head") - 1]]);
  if (family === "lollipop")
    return tail(
      int("head"),
      upTo(int("head")).flatMap((b) => upTo(b).map((a): Pair => [a, b])),
    );
  if (family === "ladder")
    return {
      cell: { order: 2, edges: [[0, 1]] },
      link: [
        [0, 0],
        [1, 1],
      ],
      take,
    };
  return {
    cell: { order: 1 + int("legs"), edges: upTo(int("legs")).map((leaf) => [0, leaf + 1]) },
    link: [[0, 0]],
    take,
  };
}

/** Numbered from the left. Each edge has its smaller end first. */
function graphOf({ cell, link, left = NOTHING, right = NOTHING }: Chain, cells: number): Piece {
  const blocks = [
    left,
    ...upTo(cells).map((at) => ({ ...cell, link: at + 1 < cells ? link : right.link })),
    { ...right, link: [] },
  ];
  const edges: Pair[] = [];
  let order = 0;
  for (const block of blocks) {
    for (const [a, b] of block.edges) edges.push([order + Math.min(a, b), order + Math.max(a, b)]);
    for (const [a, b] of block.link) edges.push([order + a, order + block.order + b]);
    order += block.order;
  }
  return { order, edges: sorted(edges) };
}

/** Each move as the vertices that it deletes; it is played at the first. */
function movesOn({ order, edges }: Piece, { take }: Chain): (readonly number[])[] {
  if (take === "edges") return [...edges];
  return upTo(order).map((v) => [v, ...edges.flatMap(([a, b]) => (a === v ? b : b === v ? a : []))]);
}

/** The moves of a whole chain, and whether the first of two rules the second out. */
export function chainMoves(
  chain: Chain,
  cells: number,
): [(readonly number[])[], (a: readonly number[], b: readonly number[]) => boolean] {
  demand(cells >= 1 && cells <= 4096, "n is out of range");
  return [
    movesOn(graphOf(chain, cells), chain),
    (a, b) => (chain.take === "edges" ? a.some((v) => b.includes(v)) : a.includes(b[0])),
  ];
}

function within({ edges }: Piece, vertices: readonly number[]): Piece {
  const place = new Map(vertices.map((vertex, at) => [vertex, at]));
  const kept = edges
    .filter((ends) => ends.every((end) => place.has(end)))
    .map((ends) => ends.map((end) => place.get(end) as number));
  return { order: vertices.length, edges: sorted(kept.map(([a, b]) => [Math.min(a, b), Math.max(a, b)])) };
}

/** Those of `vertices` that a path within them joins to one of `sources`. */
function joinedTo({ edges }: Piece, vertices: readonly number[], sources: readonly number[]): number[] {
  const [found, allowed] = [new Set(sources), new Set(vertices)];
  for (let before = -1; before !== found.size; ) {
    before = found.size;
    for (const [a, b] of [...edges, ...turned(edges).reverse()])
      if (found.has(a) && allowed.has(b)) found.add(b);
  }
  return vertices.filter((vertex) => found.has(vertex));
}

/** The end that `vertices` are to the whole cell that starts at `cell`. */
function endOf(graph: Piece, vertices: readonly number[], cell: number, order: number): End {
  const link = [...graph.edges, ...turned(graph.edges)]
    .filter(([a, b]) => vertices.includes(a) && b >= cell && b < cell + order)
    .map(([a, b]): Pair => [vertices.indexOf(a), b - cell]);
  return { ...within(graph, vertices), link: sorted(link) };
}

export function checkChain(chain: Chain, header: Fields, steps: Iterable<Fields>): Sequence {
  const k = chain.cell.order;
  const known = new Map<string, number>();
  /** The plain definition, a component at a time. */
  const valueWith = (graph: Piece, vertices: readonly number[] = upTo(graph.order)): number => {
    if (vertices.length === 0) return 0;
    const joined = joinedTo(graph, vertices, [vertices[0]]);
    const part = within(graph, joined);
    const key = JSON.stringify(part);
    if (!known.has(key)) {
      const options = new Set(
        movesOn(part, chain).map((gone) =>
          valueWith(
            part,
            upTo(part.order).filter((v) => !gone.includes(v)),
          ),
        ),
      );
      known.set(key, upTo(options.size + 1).find((value) => !options.has(value)) as number);
    }
    return (
      (known.get(key) as number) ^
      valueWith(
        graph,
        vertices.filter((v) => !joined.includes(v)),
      )
    );
  };

  const shapes = new Map<string, { ends: [End, End]; g: number[] }>();
  for (const { left, right, values } of steps) {
    demand(!shapes.has(JSON.stringify([left, right])), "a shape is listed twice");
    shapes.set(JSON.stringify([left, right]), {
      ends: [left as End, right as End],
      g: [0, ...naturals(values, "values")],
    });
  }
  /** Only shapes that the checker has itself derived are ever looked up, and so played. */
  const reached = new Set<{ ends: [End, End]; g: number[] }>();
  const valuesOf = (...ends: End[]): number[] => {
    const shape = shapes.get(JSON.stringify(ends));
    demand(shape, "a shape that play leads to is not listed");
    reached.add(shape);
    return shape.g;
  };

  const { left = NOTHING, right = NOTHING } = chain;
  const sides: Chain[] = [chain, { ...chain, link: turned(chain.link) }];
  const own = valuesOf(
    ...[left, { ...right, link: turned(right.link) }].map((end) =>
      endOf(graphOf({ ...chain, left: end, right: NOTHING }, 1), upTo(end.order), end.order, k),
    ),
  );
  const five = graphOf({ ...chain, left: NOTHING, right: NOTHING }, 5);
  const between = (from: number, to: number, gone: readonly number[]): number[] =>
    upTo(to).filter((v) => v >= from && !gone.includes(v));

  for (const { ends, g } of reached) {
    demand(g.length === own.length, "the shapes have values for different numbers of cells");
    // With four cells or more, a move is in an end or in the two cells next to it, or else has two cells on each side.
    const near = sides.flatMap((side, at) => {
      const graph = graphOf({ ...side, left: ends[at], right: NOTHING }, 4);
      const start = ends[at].order;
      return movesOn(graph, chain)
        .filter(([v]) => v < start + 2 * k)
        .map((gone) => {
          const fewer = Math.max(0, Math.ceil((Math.max(...gone) + 1 - start) / k));
          const rest = between(0, start + fewer * k, gone);
          const held = joinedTo(graph, rest, between(start + fewer * k, start + (fewer + 1) * k, []));
          const values = valuesOf(...ends.with(at, endOf(graph, held, start + fewer * k, k)));
          return {
            values,
            fewer,
            loose: valueWith(
              graph,
              rest.filter((v) => !held.includes(v)),
            ),
          };
        });
    });
    const middle = movesOn(five, chain)
      .filter(([v]) => v >= 2 * k && v < 3 * k)
      .map((gone) => {
        const [from, to] = [Math.floor(Math.min(...gone) / k), Math.floor(Math.max(...gone) / k) + 1];
        const rest = between(from * k, to * k, gone);
        const [onLeft, onRight] = [from - 1, to].map((cell) =>
          joinedTo(five, rest, between(cell * k, (cell + 1) * k, [])),
        );
        demand(!onLeft.some((v) => onRight.includes(v)), "a move does not cut the chain");
        onLeft.sort((a, b) => Math.floor(b / k) - Math.floor(a / k) || a - b);
        const loose = valueWith(
          five,
          rest.filter((v) => !onLeft.includes(v) && !onRight.includes(v)),
        );
        return {
          from,
          to,
          loose,
          before: valuesOf(ends[0], endOf(five, onLeft, (from - 1) * k, k)),
          after: valuesOf(endOf(five, onRight, to * k, k), ends[1]),
        };
      });

    const whole = { ...chain, left: ends[0], right: { ...ends[1], link: turned(ends[1].link) } };
    for (let m = 1; m < g.length; m++) {
      const options = (see: (option: number) => void): void => {
        for (const { loose, values, fewer } of near) see(loose ^ values[m - fewer]);
        for (const { from, to, loose, before, after } of middle)
          for (let cell = 3; cell <= m - 2; cell++)
            see(loose ^ before[cell - 3 + from] ^ after[m - cell + 3 - to]);
      };
      demand(
        m < 4 ? g[m] === valueWith(graphOf(whole, m)) : isMex(g[m], options),
        `a shape's value with ${m} cells is not ${g[m]}`,
      );
    }
  }
  demand(reached.size === shapes.size, "a shape is listed that play does not lead to");

  return checkPeriod(header, own, 1, ({ p, start, s }) => {
    const [P, E] = naturals(header.joint, "joint");
    demand(
      s === 0 && P > 0 && P % p === 0 && E >= start,
      "the chain's period is not that of all shapes, or a part of it",
    );
    for (const { g } of reached)
      demand(repeats(g, { p: P, start: E, s: 0 }), `a shape does not repeat with period ${P} from ${E}`);
    return 2 * Math.max(E, 2) + 2 * P + 3;
  });
}
