// Games on a board of squares.
import type { Option } from "../../../games/analysis/play.js";
import type { Square } from "../../../games/families/common/board.js";
import { type Markup, markup } from "../../drawing/markup.js";
import type { Point } from "../../drawing/stress-layout.js";
import { box, frame, type Played, piece, placed, target } from "./parts.js";

const SIDE: number = 42;
/** A square of Cram has a move on each of its sides. */
const CRAM_SIDE: number = 54;

function centre([row, col]: Square, side: number): Point {
  return { x: col * side, y: row * side };
}

/** The squares, with the numbers of their rows and columns. */
function board(squares: readonly Square[], side: number, kind: string, content: readonly Markup[]): Markup {
  const numbers = (axis: 0 | 1): number[] => [...new Set(squares.map((square) => square[axis]))];
  const labels = [
    ...numbers(0).map((row) => ({ x: side / 2 - 12, y: row * side, number: row })),
    ...numbers(1).map((col) => ({ x: col * side, y: side / 2 - 10, number: col })),
  ];
  const cells = squares.map(
    (square) => markup`<g ${placed(centre(square, side))}>${box(side - 2, side - 2, 4, kind)}</g>`,
  );
  const corners = squares.map(([row, col]) => centre([row + 0.5, col + 0.5], side));
  return frame([...labels, ...corners], 17, [
    labels.map((label) => markup`<text class="label" ${placed(label)}>${label.number}</text>`),
    markup`<g class="board">${cells}</g>`,
    content,
  ]);
}

/** A move takes one square: grids, kings, queens and Chomp. */
export function squaresPicture(all: readonly Option[], { line, options }: Played): Markup {
  const squareOf = ({ described }: Option): Square => [Number(described.row), Number(described.col)];
  const at = (option: Option): Point => centre(squareOf(option), SIDE);
  // Only Chomp has a corner that is no move.
  const poison = all.every((option) => String(squareOf(option)) !== "1,1");
  const face = box(SIDE - 2, SIDE - 2, 4, "face");
  return board([...all.map(squareOf), ...(poison ? [[1, 1] as const] : [])], SIDE, "gone", [
    ...(poison
      ? [markup`<text class="poison" ${placed(centre([1, 1], SIDE))}><title>poisoned</title>☠</text>`]
      : []),
    ...line.map((option, turn) => piece(turn, at(option))),
    ...options.map((option) => target(option, at(option), face)),
  ]);
}

/** A move covers two squares, and is drawn on the side that they share. */
export function dominoesPicture(all: readonly Option[], { line, options }: Played): Markup {
  const squaresOf = ({ described }: Option): readonly Square[] => described.squares as readonly Square[];
  /** Where the board wraps, the second square lies beyond the far side, and so the domino is in two halves. */
  function shapeOf(option: Option): { at: Point; halves: Point[] | null; cover: (kind: string) => Markup } {
    const [first, second] = squaresOf(option).map((square) => centre(square, CRAM_SIDE));
    const [right, down] = [Number(first.x !== second.x), Number(first.y !== second.y)];
    const at = { x: first.x + (right * CRAM_SIDE) / 2, y: first.y + (down * CRAM_SIDE) / 2 };
    const wraps = second.x < first.x || second.y < first.y;
    const size = (long: number): number => CRAM_SIDE * (wraps ? 1 : 1 + long) - 8;
    return {
      at,
      halves: wraps ? [first, second] : null,
      cover: (kind) => box(size(right), size(down), 9, kind),
    };
  }
  const squares = [...new Map(all.flatMap(squaresOf).map((square) => [String(square), square])).values()];
  return board(squares, CRAM_SIDE, "free", [
    ...line.flatMap((option, turn) => {
      const { at, halves, cover } = shapeOf(option);
      return (halves ?? [at]).map((half) => piece(turn, half, cover("face")));
    }),
    ...options.map((option) => {
      const { at, halves, cover } = shapeOf(option);
      const [first, second] = squaresOf(option);
      const face = first[0] === second[0] ? box(32, 23, 7, "face") : box(23, 32, 7, "face");
      return target(option, at, [!halves && cover("outline"), face]);
    }),
  ]);
}
