// The key of a component in the search by sets: its vertices, under the root's number.
import { lowest, scrambled } from "./arrays";
import { Key, KeyKind, key, WORD_BITS, WORD_MASK } from "./key";
import { vertexOf } from "./local";
import { root } from "./root";
import { Name, nameCells, namesByVertices, verticesIn } from "./set-name";

const NAME: Name = changetype<Name>(memory.data(offsetof<Name>(), 16));

/** Only if `namesByVertices`. It is the same in every local graph, and in every process. */
// @inline
export function hashOfSet(cells: u64): u64 {
  nameCells(NAME, cells);
  return scrambled((NAME.scrambled ^ (NAME.scrambled >> 32)) + root.seed);
}

/** A bit for each of the root's vertices. */
// @inline
function putVertexBits(cells: u64): void {
  const vertices = verticesIn(cells);
  const low = <u64>i64x2.extract_lane(vertices, 0);
  const high = <u64>i64x2.extract_lane(vertices, 1);
  const bits = root.order + 1;
  key.put((low << 1) & WORD_MASK, min(bits, WORD_BITS));
  if (bits > WORD_BITS) key.put(((low >> 62) | (high << 2)) & WORD_MASK, min(bits - WORD_BITS, WORD_BITS));
  if (bits > 2 * WORD_BITS) key.put(high >> 61, bits - 2 * WORD_BITS);
}

/** Whether `putVertexBits` wrote this key, if its root has so many vertices. */
// @inline
export function hasVertexBits(fact: Key, order: i32): bool {
  const fits = fact.kind === KeyKind.RootSet && <i32>fact.words === 2 + order / WORD_BITS;
  return fits && (fact.word(1) & 1) === 0;
}

/** The vertices of such a key. */
// @inline
export function verticesInKey(fact: Key): v128 {
  const second = fact.words > 2 ? fact.word(2) : 0;
  const third = fact.words > 3 ? fact.word(3) : 0;
  return i64x2((fact.word(1) >> 1) | (second << 62), (second >> 2) | (third << 61));
}

/** Their count, and their numbers. */
// @inline
function putVertexList(cells: u64): void {
  const width = 32 - clz(root.order - 1);
  let gathered = popcnt(cells) << 1;
  let bits = 8;
  for (let rest = cells; rest !== 0; rest &= rest - 1) {
    if (bits + width > WORD_BITS) {
      key.put(gathered, bits);
      gathered = 0;
      bits = 0;
    }
    gathered |= (<u64>vertexOf(lowest(rest))) << bits;
    bits += width;
  }
  key.put(gathered, bits);
}

/** The vertices follow a bit 0, which sets these keys apart from those of pieces.ts. */
export function keySet(cells: u64, hash: u64): void {
  key.beginUnder(KeyKind.RootSet, root.number);
  key.hash = hash;
  if (namesByVertices()) putVertexBits(cells);
  else putVertexList(cells);
}
