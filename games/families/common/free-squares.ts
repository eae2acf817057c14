// A board that may have holes, and whose sides may be joined.

import type { ParameterSpecs } from "../../definitions/parameters.js";
import { text } from "../../definitions/parameters.js";
import { InputError } from "../../input-error.js";
import { type Board, boardParams, type Square } from "./board.js";
import { MAX_LENGTH, upTo } from "./parameters.js";

export type ShapedBoard = (Board | { readonly board: string }) & { readonly wrap?: string };

function normalisePicture(given: string): string {
  const picture = given.trim().toLowerCase();
  const stray = /[^x./]/u.exec(picture);
  if (stray)
    throw new InputError(
      `has ${JSON.stringify(stray[0])}; write x for a free square, . for a hole, and / between rows`,
    );
  const rows = picture.split("/");
  const odd = rows.findIndex((row) => row === "" || row.length !== rows[0].length);
  if (odd >= 0)
    throw new InputError(`row ${odd + 1} has ${rows[odd].length} squares; fill rows to one length with .`);
  return picture;
}

function normaliseWrap(given: string): string {
  if (/^(cols|both)$/i.test(given)) return given.toLowerCase();
  throw new InputError(`${JSON.stringify(given)} is neither cols nor both`);
}

export const SHAPED_BOARDS: readonly ParameterSpecs[] = [
  boardParams(MAX_LENGTH),
  { board: text(normalisePicture, "rows apart by /, with x for a free square") },
].flatMap((form) => [
  form,
  { ...form, wrap: text(normaliseWrap, "the sides that are joined: cols or both") },
]);

/** Whether it is a rectangle with no hole and no joined sides. */
export function isPlain(shape: ShapedBoard): shape is Board {
  return "rows" in shape && shape.wrap === undefined;
}

/** The pairs of free squares that share a side. Row by row: those that lie in the row, then those that reach down from it. */
export function adjacentSquares(shape: ShapedBoard): [Square, Square][] {
  const picture = "board" in shape ? shape.board.split("/") : undefined;
  const { rows, cols } = picture ? { rows: picture.length, cols: picture[0].length } : (shape as Board);
  const isFree = ([row, col]: Square): boolean => picture === undefined || picture[row - 1][col - 1] === "x";
  const [across, down] = sideCounts(rows, cols, shape.wrap);
  return upTo(rows)
    .flatMap((row) => [
      ...upTo(across).map((col): [Square, Square] => [
        [row + 1, col + 1],
        [row + 1, ((col + 1) % cols) + 1],
      ]),
      ...upTo(row < down ? cols : 0).map((col): [Square, Square] => [
        [row + 1, col + 1],
        [((row + 1) % rows) + 1, col + 1],
      ]),
    ])
    .filter((pair) => pair.every(isFree));
}

/** Without listing them, where the board may be vast. */
export function countAdjacent(shape: ShapedBoard): number {
  if ("board" in shape) return adjacentSquares(shape).length;
  const [across, down] = sideCounts(shape.rows, shape.cols, shape.wrap);
  return shape.rows * across + shape.cols * down;
}

/** The shared sides in one row, and in one column. Joining the ends of one or two squares makes no new pair. */
function sideCounts(rows: number, cols: number, wrap: string | undefined): [number, number] {
  return [wrap !== undefined && cols > 2 ? cols : cols - 1, wrap === "both" && rows > 2 ? rows : rows - 1];
}
