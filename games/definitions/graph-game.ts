// The domination game (Node-Kayles) on a graph that the parameters give: pick a vertex, and delete it and its out-neighbours.
import { type Labels, nameOf, vertexMove } from "../families/common/input.js";
import { findMirror, type Mirror, mirrorStrategy } from "../families/common/mirror.js";
import { checkOrder, upTo } from "../families/common/parameters.js";
import {
  type PathPower,
  runsOf,
  solvePathPower,
  solveRuns,
  winningPathVertices,
} from "../families/common/rows.js";
import type { Family, Move, MoveGraph, Params, WinningMoves } from "../families/family.js";
import { checkedGraph } from "../graph/checked.js";
import { fromEdges, type Graph, induced, MAX_ORDER } from "../graph/graph.js";
import { type Solution, type SolveContext, solved } from "../solvers/context.js";
import { solveGraph, winningVertices } from "../solvers/graph.js";
import type { Faster, Rules } from "../solvers/rules.js";
import { componentsOf } from "../theory/components.js";
import { isPairing } from "../theory/pairing.js";
import { callRule, type Definition, type Game, gameFrom, placeOf } from "./game.js";
import { BUILT_IN, type Origin } from "./identity.js";

export interface GraphDefinition<P extends Params>
  extends Definition<P>,
    Pick<Family<P>, "searchesMoveGraph"> {
  graph(params: P): Graph;
  /** A vertex in the game's own terms. */
  move?(params: P, vertex: number, labels: Labels): Move | string;
  /** The number of vertices, without building the graph, so that one too large is refused at once. */
  order?(params: P): number;
  /** Where the graph is a power of a path, numbered along it, the octal engine takes over. */
  path?(params: P): PathPower | null;
  /** What the last move is to the first, where reversing their order is a symmetry. It needs `order`. */
  reversal?(params: P): string | undefined;
  /** Where reversal is none, another symmetry that may be Theorem 1's. It is checked before it is used. */
  symmetry?(params: P): number[];
  /** As `solve`, for what play has left: the ascending list of these vertices. */
  solveLeft?(params: P, left: readonly number[], context: SolveContext): Faster;
}

/** How many of the winning moves are tried as the opening of a mirror strategy, and how hard. */
const MAX_OPENINGS: number = 16;
const OPENING_EFFORT: number = 500_000;

/** A position is the ascending list of the vertices that are left. */
function dominationRules(
  graph: Graph,
  move: (vertex: number) => Move,
  place: () => string,
): Rules<readonly number[]> {
  return {
    graph,
    start: upTo(graph.order),
    *options(left: readonly number[]): Generator<number[]> {
      for (const vertex of left) {
        const gone = new Set(graph.neighbours[vertex]);
        yield left.filter((other) => other !== vertex && !gone.has(other));
      }
    },
    parts: (left) => componentsOf(induced(graph, left)).map((part) => part.map((index) => left[index])),
    move: (left, _, index) => move(left[index]),
    place,
  };
}

export function graphGame<P extends Params>(game: GraphDefinition<P>, origin: Origin = BUILT_IN): Game<P> {
  const named = { name: game.name, ...origin };
  const orderOf = (params: P): number => game.order?.(params) ?? 0;
  const checkSize = (params: P, order: number): void => {
    if (order > MAX_ORDER) checkOrder(order, game.input ? "the graph" : placeOf(named, params));
  };
  const graphOf = (params: P): Graph => {
    checkSize(params, orderOf(params));
    if (origin.file === undefined) return game.graph(params);
    const { order, edges, directed } = callRule(named, params, "graph", () =>
      checkedGraph(game.graph({ ...params })),
    );
    checkSize(params, order);
    return fromEdges(order, edges, directed);
  };
  const moveOf = (params: P, vertex: number, labels: Labels): Move => {
    const move = callRule(named, params, "move", () => game.move?.(params, vertex, labels));
    if (move === undefined) return vertexMove(nameOf(vertex, labels));
    return origin.file === undefined && typeof move === "object" ? move : { vertex, text: String(move) };
  };
  const pathOf = (params: P, { without }: Pick<SolveContext, "without">): PathPower | null =>
    game.path === undefined || without.includes("octal") ? null : game.path(params);

  /** On a long thin graph the family's own symmetry is far quicker to check than any is to find. */
  const guessedPairing = (params: P): number[] | undefined =>
    game.reversal?.(params) === undefined ? game.symmetry?.(params) : upTo(orderOf(params)).reverse();
  const search = (params: P, context: SolveContext): Solution | Promise<Solution> => {
    const graph = graphOf(params);
    const guess = context.without.includes("pairing") ? undefined : guessedPairing(params);
    return guess && isPairing(graph, guess) ? solved(0, 0) : solveGraph(graph, context);
  };

  /** The middle move, if the first player wins by making it and then mirroring. */
  const centreMirror = (params: P, { without }: SolveContext): Mirror | null => {
    const centre = (orderOf(params) - 1) / 2;
    if (game.reversal?.(params) === undefined || !Number.isInteger(centre) || without.includes("pairing"))
      return null;
    if (orderOf(params) <= MAX_ORDER) return findMirror(graphOf(params), { opening: centre });
    // Only a path can be this long. Its middle leaves two equal halves, with too many pairs to list.
    return { opening: centre, pairs: [], reverses: true };
  };

  function fasterOf(params: P): Rules<readonly number[]>["faster"] {
    const path = game.path?.(params);
    if (path) return (left, context) => solveRuns(runsOf(left), path.k, context);
    return game.solveLeft && ((left, context) => game.solveLeft?.(params, left, context));
  }

  return gameFrom("graphGame", game, origin, {
    // A game's own solver has limits of its own.
    ...(!game.solve && {
      size: game.order,
      check: (params: P): void => checkSize(params, game.path?.(params) ? 0 : orderOf(params)),
    }),
    searchesMoveGraph:
      game.searchesMoveGraph ?? ((params, context) => !game.solve && !pathOf(params, context)),
    followsPath: game.path,
    rules: (params, labels) => ({
      ...dominationRules(
        graphOf(params),
        (vertex) => moveOf(params, vertex, labels),
        () => placeOf(named, params),
      ),
      faster: fasterOf(params),
    }),
    moveGraph(params: P, labels?: Labels): MoveGraph {
      const graph = graphOf(params);
      return { graph, moves: upTo(graph.order).map((vertex) => moveOf(params, vertex, labels)) };
    },
    async solve(params: P, context: SolveContext): Promise<Solution> {
      const path = pathOf(params, context);
      const solution = await (path ? solvePathPower(path, context) : search(params, context));
      if (solution.outcome !== null || !centreMirror(params, context)) return solution;
      return { ...solution, outcome: "N", ruledOut: [0, ...(solution.ruledOut ?? [])] };
    },
    async winningMoves(params: P, context: SolveContext, labels?: Labels): Promise<WinningMoves> {
      const move = (vertex: number): Move => moveOf(params, vertex, labels);
      const path = pathOf(params, context);
      const graph = path && path.n > MAX_ORDER ? null : graphOf(params);
      const mirrors = graph !== null && !context.without.includes("pairing");
      let mirror =
        (mirrors ? findMirror(graph, { guess: guessedPairing(params) }) : null) ??
        centreMirror(params, context);
      if (mirror && mirror.opening === undefined) {
        return { moves: [], complete: true, strategy: mirrorStrategy(mirror, move, game.reversal?.(params)) };
      }
      const { vertices, complete } = path
        ? await winningPathVertices(path, context)
        : await winningVertices(graph as Graph, context);
      if (mirrors) {
        for (const opening of vertices.slice(0, MAX_OPENINGS)) {
          mirror ??= findMirror(graph, { opening, effort: OPENING_EFFORT });
        }
      }
      const known = new Set(mirror?.opening === undefined ? vertices : [...vertices, mirror.opening]);
      const moves = [...known].sort((a, b) => a - b).map(move);
      return {
        moves,
        complete,
        ...(mirror && { strategy: mirrorStrategy(mirror, move, game.reversal?.(params)) }),
      };
    },
  });
}
