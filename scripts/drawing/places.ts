import type { DescribedMove } from "../../games/analysis/move-name.js";
import type { Move } from "../../games/families/family.js";
import type { Graph } from "../../games/graph/graph.js";
import { distanceBetween, type Point, stressLayout } from "./stress-layout.js";

type Square = readonly [row: number, col: number];

/** Where a vertex is drawn, in units of the least distance between two. */
export interface Place extends Point {
  readonly label: string;
  /** The squares of a board that the move covers, where they say more than a label. */
  readonly domino?: readonly Square[];
}

/** A board's square is this wide, since dominoes lie half a square apart. */
export const SQUARE: number = 1.3;

function labelOf({ row, col, from, to, heap, leave, set, edge, vertex, text }: DescribedMove): string {
  if (row !== undefined) return `${row},${col}`;
  if (from !== undefined) return from === to ? `${from}` : `${from}–${to}`;
  if (heap !== undefined) return `${leave}`;
  return set?.join(",") ?? edge?.join("–") ?? String(vertex ?? text);
}

/** A move's place on the game's own board, if the game has one. */
function placeOnBoard(
  move: DescribedMove,
  moves: readonly DescribedMove[],
): Omit<Place, "label"> | undefined {
  const { row, col, squares, from, to, heap, leave, set } = move;
  if (row !== undefined && col !== undefined) return { x: col, y: row };
  if (squares) {
    const [[top, left], [bottom, right]] = squares;
    return { x: (SQUARE * (left + right)) / 2, y: (SQUARE * (top + bottom)) / 2, domino: squares };
  }
  if (from !== undefined && to !== undefined) return { x: (from + to) / 2, y: from - to };
  if (heap !== undefined) return { x: Number(leave), y: heap };
  if (set) {
    const level = moves.filter((other) => other.set?.length === set.length);
    return { x: level.indexOf(move) - level.length / 2, y: -1.5 * set.length };
  }
  return undefined;
}

/** A drawing in which vertices crowd is enlarged, but only so far. */
function spreadOut(points: readonly Point[]): Point[] {
  let least = 1;
  for (const [index, point] of points.entries()) {
    for (const other of points.slice(0, index)) least = Math.min(least, distanceBetween(point, other));
  }
  const scale = Math.min(4, Math.max(1, 0.8 / least));
  return points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

export function placesOf(graph: Graph, moves: readonly Move[]): Place[] {
  const onBoard = moves.flatMap((move) => placeOnBoard(move, moves) ?? []);
  const points = onBoard.length === graph.order ? onBoard : spreadOut(stressLayout(graph));
  return points.map((point, vertex) => ({ ...point, label: labelOf(moves[vertex]) }));
}
