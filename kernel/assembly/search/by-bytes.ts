// Unions over a set of the local graph's cells, in eight look-ups: a table for each byte of the set holds all its unions.
import { bit, get, lowest, set } from "./arrays";
import { local, rowOf, vertexOf } from "./local";

const NEIGHBOURS: usize = memory.data(8 * 256 * 8, 16);
const VERTICES: usize = memory.data(8 * 256 * 16, 16);

/** After `loadLocal`. The vertices are tabulated only if asked for, and must then be below 128. */
export function tabulateBytes(withVertices: bool): void {
  for (let cell = 0; cell < local.cells; cell++) {
    const first = (cell >> 3) << 8;
    const half = 1 << (cell & 7);
    const row = rowOf(cell);
    for (let at = first; at < first + half; at++)
      set<u64>(NEIGHBOURS, at + half, get<u64>(NEIGHBOURS, at) | row);
    if (!withVertices) continue;
    const vertex = vertexOf(cell);
    const own = i64x2(vertex < 64 ? bit(vertex) : 0, vertex < 64 ? 0 : bit(vertex));
    for (let at = first; at < first + half; at++)
      set<v128>(VERTICES, at + half, v128.or(get<v128>(VERTICES, at), own));
  }
}

/** The cells that have a neighbour among these. */
// @inline
export function neighboursOf(cells: u64): u64 {
  const low = <u32>cells;
  const high = <u32>(cells >> 32);
  return (
    load<u64>((low & 255) << 3, NEIGHBOURS) |
    load<u64>((low >> 5) & 0x7f8, NEIGHBOURS + 2048) |
    load<u64>((low >> 13) & 0x7f8, NEIGHBOURS + 4096) |
    load<u64>((low >> 21) & 0x7f8, NEIGHBOURS + 6144) |
    load<u64>((high & 255) << 3, NEIGHBOURS + 8192) |
    load<u64>((high >> 5) & 0x7f8, NEIGHBOURS + 10240) |
    load<u64>((high >> 13) & 0x7f8, NEIGHBOURS + 12288) |
    load<u64>((high >> 21) & 0x7f8, NEIGHBOURS + 14336)
  );
}

/** The same set, as the root's vertices. */
// @inline
export function verticesOf(cells: u64): v128 {
  const low = <u32>cells;
  const high = <u32>(cells >> 32);
  return v128.or(
    v128.or(
      v128.or(v128.load((low & 255) << 4, VERTICES), v128.load((low >> 4) & 0xff0, VERTICES + 4096)),
      v128.or(
        v128.load((low >> 12) & 0xff0, VERTICES + 8192),
        v128.load((low >> 20) & 0xff0, VERTICES + 12288),
      ),
    ),
    v128.or(
      v128.or(
        v128.load((high & 255) << 4, VERTICES + 16384),
        v128.load((high >> 4) & 0xff0, VERTICES + 20480),
      ),
      v128.or(
        v128.load((high >> 12) & 0xff0, VERTICES + 24576),
        v128.load((high >> 20) & 0xff0, VERTICES + 28672),
      ),
    ),
  );
}

/** A component of the cells, each of whose components has one of the seeds. Whatever reaches all seeds is the last. */
// @inline
export function componentAmong(cells: u64, seeds: u64): u64 {
  const seed = lowest(seeds);
  let reached = bit(seed) | (rowOf(seed) & cells);
  while ((seeds & ~reached) !== 0) {
    const further = reached | (neighboursOf(reached) & cells);
    if (further === reached) return reached;
    reached = further;
  }
  return cells;
}
