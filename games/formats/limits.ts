import { InputError } from "../input-error.js";

/** The most that one graph of a file may have. Families set lower limits of their own. */
export const MAX_VERTICES: number = 2_000_000;
export const MAX_EDGES: number = 10_000_000;

/** In characters; a sparse6 line at both limits above fits. */
export const MAX_LINE_LENGTH: number = 64 * 2 ** 20;

/** A file of one graph is held in memory. */
export const MAX_FILE_LINES: number = 11_000_000;
export const MAX_FILE_LENGTH: number = 400_000_000;

export function checkVertexCount(count: number): void {
  if (count > MAX_VERTICES) throw new InputError(`${count} vertices, and the limit is ${MAX_VERTICES}`);
}

export function checkEdgeCount(count: number): void {
  if (count > MAX_EDGES) throw new InputError(`more edges than the limit of ${MAX_EDGES}`);
}
