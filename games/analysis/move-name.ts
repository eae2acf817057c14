// The short string by which `--after` and a page's address name a move. Two moves of one position share a name only if they are alike.
import type { Square } from "../families/common/board.js";
import type { Move } from "../families/family.js";

type Vertex = string | number;

/** The fields by which games describe their moves. */
export interface DescribedMove extends Move {
  readonly row?: number;
  readonly col?: number;
  readonly squares?: readonly Square[];
  readonly from?: number;
  readonly to?: number;
  readonly heap?: number;
  readonly take?: unknown;
  readonly leave?: unknown;
  readonly set?: readonly number[];
  readonly vertex?: Vertex;
  readonly edge?: readonly Vertex[];
  readonly edges?: readonly (readonly Vertex[])[];
}

const LONGEST_POSITION: number = 40;

function edgeName(ends: readonly Vertex[]): string {
  return ends.map((end) => (/[-,"]/.test(String(end)) ? JSON.stringify(end) : end)).join("-");
}

/** JSON, without the brackets and quotes that a shell would need to have quoted, where nothing else reads the same. */
function positionName(position: unknown): string {
  if (Array.isArray(position) && position.length > 1 && position.every(Number.isInteger))
    return position.join();
  const isWord = typeof position === "string" && /^(?!(true|false|null)$)[a-z._][\w./]*$/i.test(position);
  return isWord ? position : String(JSON.stringify(position));
}

/** `index` is the move's place among the position's options. */
export function moveName(move: DescribedMove, index: number): string {
  const { row, col, squares, from, to, heap = 1, take, leave, set, vertex, edge, edges } = move;
  if (vertex !== undefined) return String(vertex);
  if (row !== undefined) return `${row},${col}`;
  if (from !== undefined) return `${from}-${to}`;
  if (typeof take === "number") return `${heap}:${[leave].flat().join("+") || 0}`;
  const name = squares?.join("-") ?? set?.join() ?? (edge ? [edge] : edges)?.map(edgeName).join();
  if (name !== undefined) return name;
  const position = positionName(leave);
  return position.length <= LONGEST_POSITION ? position : `option-${index + 1}`;
}
