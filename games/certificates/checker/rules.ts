// Each family's rules, written out afresh so that a mistake in the family's own file cannot hide here.
import { chainMoves, chainOf } from "./chains.js";
import { demand, type Fields, natural, naturals, Rejection } from "./demand.js";
import { type Pair, readGraph } from "./graph6.js";

const MAX_MOVES: number = 4096;

/** Moves are numbered, and a position is the ascending list of those that can still be played. */
export interface Game {
  readonly start: readonly number[];
  /** The moves that each move may affect or be affected by. Groups that are not linked form a sum. */
  readonly linked: readonly (readonly number[])[];
  /** For a domination game: `forbids[a][b]` is 1 if a rules b out, as it does itself, and else 0. */
  readonly forbids?: readonly Uint8Array[];
  after(position: readonly number[], move: number): number[];
}

export type Domination = Required<Game>;

/** One of the independent games of which a position is the sum. */
export interface Part {
  readonly name: string;
  readonly nodes: number[];
}

function upTo(count: number): number[] {
  demand(count <= MAX_MOVES, `the position has more than ${MAX_MOVES} moves`);
  return [...Array(Math.max(count, 0)).keys()];
}

export function domination<Move>(
  moves: readonly Move[],
  rulesOut: (a: Move, b: Move) => boolean,
): Domination {
  const start = upTo(moves.length);
  const forbids = start.map((a) =>
    Uint8Array.from(start, (b) => Number(a === b || rulesOut(moves[a], moves[b]))),
  );
  const linked = start.map((a) => start.filter((b) => forbids[a][b] || forbids[b][a]));
  return {
    start,
    linked,
    forbids,
    after: (position, move) => position.filter((b) => forbids[move][b] === 0),
  };
}

function cells(lengths: number[]): Pair[] {
  upTo(lengths.reduce((sum, length) => sum + length, 0));
  return lengths.flatMap((length, row) => upTo(length).map((col): Pair => [row, col]));
}

/** Each move removes a set of things, all of which must still be there. */
const removal = (moves: number[][]): Game =>
  domination(moves, (a, b) => a.some((thing) => b.includes(thing)));

/** The vertices that `from` leads to along `arcs`, itself included. */
function reach(from: number, arcs: readonly Pair[]): Set<number> {
  const [found, heads] = [new Set([from]), new Map<number, number[]>()];
  for (const [a, b] of arcs) if (!heads.get(a)?.push(b)) heads.set(a, [b]);
  for (const vertex of found) for (const next of heads.get(vertex) ?? []) found.add(next);
  return found;
}
const bothWays = (edges: readonly Pair[]): Pair[] =>
  edges.flatMap(([a, b]): Pair[] => [
    [a, b],
    [b, a],
  ]);

/** The parameters of each family. A stray one is refused: it would make the statement read as another. */
const FORMS: string = `
  graph(graph) poset(graph) forest(graph) arc-kayles(graph) hackenbush(graph,ground) queens(n) nim(heaps)
  path(k,n) cycle(k,n) petersen(k,n) superset(k,n) trimino-row(first-index,n)
  grid(cols,rows) king(cols,rows) chomp(cols,rows) chomp(shape)
  cram(cols,rows) cram(cols,rows,wrap) cram(board) cram(board,wrap)`;

export function gameOf(family: unknown, params: Fields): Game {
  const chain = chainOf(family, params);
  if (chain !== undefined) return domination(...chainMoves(chain, natural(params.n, "n")));
  const form = `${family}(${Object.keys(params).sort()})`;
  demand(FORMS.split(/\s+/).includes(form), `there are no rules for ${JSON.stringify(form)}`);
  const int = (name: string): number => natural(params[name], name);
  const board = (rows: number, cols: number): Pair[] => cells(upTo(rows).map(() => cols));
  const onBoard = (rows: number, cols: number, joined: (dr: number, dc: number) => boolean): Game =>
    domination(board(rows, cols), (a, b) => joined(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])));
  const round = (a: number, b: number, step: number): boolean =>
    (a + step - b) % int("n") === 0 || (b + step - a) % int("n") === 0;
  const { order, directed, edges } = readGraph(params.graph ?? "?");
  switch (family) {
    case "graph": {
      const arcs = new Set((directed ? edges : bothWays(edges)).map(([a, b]) => a * order + b));
      return domination(upTo(order), (a, b) => arcs.has(a * order + b));
    }
    case "poset": {
      const above = upTo(order).map((element) => reach(element, edges));
      demand(
        edges.every(([a, b]) => directed && !above[b].has(a)),
        "the graph is not a partial order",
      );
      return domination(upTo(order), (a, b) => above[a].has(b));
    }
    case "path":
      return onBoard(1, int("n"), (_, gap) => gap <= int("k"));
    case "cycle":
      return onBoard(1, int("n"), (_, gap) => Math.min(gap, int("n") - gap) <= int("k"));
    case "grid":
      return onBoard(int("rows"), int("cols"), (dr, dc) => dr + dc === 1);
    case "king":
      return onBoard(int("rows"), int("cols"), (dr, dc) => dr <= 1 && dc <= 1);
    case "queens":
      return onBoard(int("n"), int("n"), (dr, dc) => dr === 0 || dc === 0 || dr === dc);
    case "petersen":
      return domination(board(2, int("n")), ([p, a], [q, b]) =>
        p === q ? round(a, b, [1, int("k")][p]) : a === b,
      );
    case "chomp": {
      const squares =
        "shape" in params ? cells(naturals(params.shape, "shape")) : board(int("rows"), int("cols"));
      return domination(squares.slice(1), (a, b) => a[0] <= b[0] && a[1] <= b[1]);
    }
    case "nim":
      return domination(cells(naturals(params.heaps, "heaps")), (a, b) => a[0] === b[0] && a[1] <= b[1]);
    case "superset": {
      const sets = grown(int("n"), (set) => set.length <= int("k"));
      return domination(sets, (a, b) => a.every((point) => b.includes(point)));
    }
    case "cram": {
      const { wrap = "none", board: picture } = params;
      demand(!("wrap" in params) || wrap === "cols" || wrap === "both", "wrap is neither cols nor both");
      const marks = picture === undefined ? undefined : String(picture).split("/");
      demand(
        marks?.every((row) => /^[x.]+$/.test(row) && row.length === marks[0].length) ?? true,
        "board is no board",
      );
      const [rows, cols] = marks ? [marks.length, marks[0].length] : [int("rows"), int("cols")];
      const across = board(rows, wrap !== "none" && cols > 2 ? cols : cols - 1);
      const down = board(wrap === "both" && rows > 2 ? rows : rows - 1, cols);
      const dominoes = [
        ...across.map(([r, c]) => [r * cols + c, r * cols + ((c + 1) % cols)]),
        ...down.map(([r, c]) => [r * cols + c, ((r + 1) % rows) * cols + c]),
      ];
      const squares = marks?.join("");
      return removal(dominoes.filter((domino) => domino.every((square) => squares?.[square] !== ".")));
    }
    case "arc-kayles":
      demand(!directed, "the graph is directed");
      return removal(edges.map((ends) => [...ends]));
    case "trimino-row": {
      const first = int("first-index");
      const white = upTo(int("n") - 2).filter((at) => (at + first) % 4 >= 2);
      return removal([
        ...upTo(int("n") - 1).map((at) => [at, at + 1]),
        ...white.map((at) => [at, at + 1, at + 2]),
      ]);
    }
    case "forest": {
      const joins = ([a, b]: Pair, others: number[]): boolean =>
        reach(a, bothWays(others.map((edge) => edges[edge]))).has(b);
      return removal(grown(edges.length, ([last, ...others]) => !joins(edges[last], others)));
    }
    case "hackenbush": {
      const ground = int("ground");
      const standing = (position: readonly number[]): number[] => {
        const grounded = reach(ground, bothWays(position.map((edge) => edges[edge])));
        return position.filter((edge) => grounded.has(edges[edge][0]));
      };
      const all = upTo(edges.length);
      const linked = edges.map((ends) =>
        all.filter((edge) => ends.some((end) => end !== ground && edges[edge].includes(end))),
      );
      return {
        start: standing(all),
        linked,
        after: (position, cut) => standing(position.filter((edge) => edge !== cut)),
      };
    }
    default:
      throw new Rejection("there are no rules for this family");
  }
}

/** The non-empty subsets of 0 … count-1, each with its largest first, that stay `allowed` as they are built up. */
function grown(count: number, allowed: (set: number[]) => boolean): number[][] {
  const sets: number[][] = [[]];
  for (const item of upTo(count)) {
    sets.push(...sets.map((set) => [item, ...set]).filter(allowed));
    demand(sets.length - 1 <= MAX_MOVES, `the position has more than ${MAX_MOVES} moves`);
  }
  return sets.slice(1);
}

/** Names each part by its own moves. */
export function plainParts(game: Game, position: readonly number[]): Part[] {
  const unplaced = new Set(position);
  const parts: Part[] = [];
  for (const first of position) {
    const nodes = unplaced.delete(first) ? [first] : [];
    for (const move of nodes)
      for (const other of game.linked[move]) if (unplaced.delete(other)) nodes.push(other);
    if (nodes.length > 0) parts.push({ name: String(nodes.sort((a, b) => a - b)), nodes });
  }
  return parts;
}
