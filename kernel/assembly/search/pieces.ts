// Connected sets of the root's vertices: their keys, and what the table knows of them.
import { keepOneOfEach } from "./alike";
import { copyWords, get, scrambled } from "./arrays";
import { ANY, exactly, exactValue, isExact } from "./facts";
import { Frame, stack } from "./frame";
import { Key, KeyKind, key, MAX_KEY_BYTES } from "./key";
import { buildLists, colourLists, MAX_ARCS, writeListKey } from "./lists";
import { fitsNarrow } from "./local";
import { enterWhole } from "./narrow";
import { listsArePaired } from "./pairing";
import { linkedTo, root } from "./root";
import { nextMember, setBytes, setWords, sizeOf } from "./sets";
import { EQUAL_PIECES, enabled, Method, PAIRING, settings, TWINS, work } from "./settings";
import { nextComponent } from "./split";
import { find, remember } from "./table";
import { DENSE_WEIGHTS, VERTEX_WEIGHTS, weightAt } from "./weights";

/** Before its set. */
export const PIECE_BYTES: i32 = 16;

@unmanaged
export class Piece {
  /** Of its key. Isomorphic pieces mostly have the same. */
  hash: u64;
  facts: u32;
  weight: i32;

  @inline get members(): usize {
    return changetype<usize>(this) + PIECE_BYTES;
  }
}

/** Its value is `offset` xor the values of its pieces, which follow it in memory, heaviest first. */
@unmanaged
export class Pieces {
  offset: i32;
  count: i32;

  @inline at(index: i32): Piece {
    return changetype<Piece>(changetype<usize>(this) + 16 + index * (PIECE_BYTES + setBytes()));
  }

  @inline move(to: i32, from: i32): void {
    copyWords(changetype<usize>(this.at(to)), changetype<usize>(this.at(from)), 2 + setWords());
  }
}

/** Dense digraphs, such as posets, have few positions and expensive keys, so they go by their sets. */
const DIGRAPH_LIST_DEGREE: i32 = 8;

const OTHER_KEY: usize = memory.data(MAX_KEY_BYTES, 16);

/** A bit 1, which sets it apart from the keys of subsets.ts, and a bit for each of the root's vertices. */
function keyBySet(members: usize): void {
  key.beginUnder(KeyKind.RootSet, root.number);
  key.put(1, 1);
  let hash = root.seed;
  for (let half = 0; half << 5 < root.order; half++) {
    key.put(get<u32>(members, half), 32);
    hash = scrambled(hash + get<u32>(members, half));
  }
  key.hash = scrambled(hash);
}

/** Such a piece is not worth its shape. What the first moves leave is, since another labelling of the root may be asked. */
function isUnlikeOthers(order: i32): bool {
  if (settings.method !== Method.Sets || !root.hasFewSymmetries || 2 * order > root.order) return false;
  return root.dense || order <= settings.narrowCells;
}

/** Keys the piece by its shape if it is not too dense for that, and looks it up. */
export function identify(members: usize): u32 {
  const order = sizeOf(members);
  const limit = root.directed ? min(MAX_ARCS, DIGRAPH_LIST_DEGREE * order) : MAX_ARCS;
  work.fuel -= 1 + ((order * (root.sparse ? 4 + setWords() : 64)) >> 7);
  if (isUnlikeOthers(order) || !buildLists(root.linked, root.taken, setWords(), members, limit)) {
    keyBySet(members);
    return find(key);
  }
  const mayPair = colourLists() && enabled(PAIRING);
  writeListKey(root.directed);
  const facts = find(key);
  if (facts !== 0 || !mayPair || !listsArePaired(root.taken, setWords())) return facts;
  key.facts = <u16>exactly(0);
  return remember(key);
}

/** Lemma 2, for a set of any size. */
export function dropTwins(members: usize): void {
  if (enabled(TWINS) && !root.directed && root.hasTriangle) keepOneOfEach(members, true);
}

function weightOf(members: usize): i32 {
  if (root.directed) return sizeOf(members) * weightAt(VERTEX_WEIGHTS, 2);
  let weight = 0;
  for (let v = nextMember(members, 0); v >= 0; v = nextMember(members, v + 1)) {
    let degree: u64 = 0;
    for (let word = 0; word < setWords(); word++)
      degree += popcnt(get<u64>(linkedTo(v), word) & get<u64>(members, word));
    weight += weightAt(root.dense ? DENSE_WEIGHTS : VERTEX_WEIGHTS, <i32>degree - 1);
  }
  return weight;
}

/** Whether the narrow search keys it. The search by sets leaves that to `identify`, which finds the root's symmetries. */
export function isNarrowShape(members: usize): bool {
  return settings.method !== Method.Sets && fitsNarrow(members);
}

/** Files the piece's facts under its set too, which is far quicker to key than its shape. */
export function rememberSet(piece: Piece): void {
  keyBySet(piece.members);
  key.facts = <u16>piece.facts;
  remember(key);
}

/** The frame that this takes for a moment lies above the list. */
function lookUpNarrow(pieces: Pieces, piece: Piece): void {
  const top = changetype<Frame>(stack.top);
  const end = top.end;
  top.end = changetype<usize>(pieces.at(pieces.count));
  const whole = enterWhole(piece.members, ANY);
  piece.hash = key.hash;
  if (whole.pendingCount === 0) piece.facts = exactly(whole.offset);
  stack.top = top;
  top.end = end;
}

function lookUp(pieces: Pieces, piece: Piece): void {
  keyBySet(piece.members);
  const setHash = key.hash;
  piece.hash = setHash;
  piece.facts = find(key);
  if (isExact(piece.facts)) return;
  // In a dense graph a shape costs more than it tells before the piece is searched, but for the first moves.
  if (!root.dense || 2 * sizeOf(piece.members) > root.order) {
    key.copyTo(OTHER_KEY);
    dropTwins(piece.members);
    const bySet = changetype<Key>(OTHER_KEY);
    if (isNarrowShape(piece.members)) lookUpNarrow(pieces, piece);
    else {
      piece.facts = identify(piece.members);
      piece.hash = key.hash;
    }
    if (isExact(piece.facts)) {
      bySet.facts = <u16>piece.facts;
      remember(bySet);
      return;
    }
  }
  piece.weight = weightOf(piece.members);
}

function areIsomorphic(a: Piece, b: Piece): bool {
  if (a.weight !== b.weight || sizeOf(a.members) !== sizeOf(b.members)) return false;
  identify(a.members);
  const other = key.copyTo(OTHER_KEY);
  identify(b.members);
  return key.equals(other);
}

/** Sums up the split that was last begun: known values go into the offset, and equal pieces cancel. */
export function collect(pieces: Pieces): void {
  pieces.offset = 0;
  pieces.count = 0;
  while (nextComponent(pieces.at(pieces.count).members))
    if (sizeOf(pieces.at(pieces.count).members) === 1) pieces.offset ^= 1;
    else pieces.count++;
  let kept = 0;
  for (let index = 0; index < pieces.count; index++) {
    const piece = pieces.at(index);
    lookUp(pieces, piece);
    if (isExact(piece.facts)) {
      pieces.offset ^= exactValue(piece.facts);
      continue;
    }
    let equal = enabled(EQUAL_PIECES) ? 0 : kept;
    while (
      equal < kept &&
      !((root.dense || pieces.at(equal).hash === piece.hash) && areIsomorphic(pieces.at(equal), piece))
    )
      equal++;
    if (equal < kept) pieces.move(equal, --kept);
    else pieces.move(kept++, index);
  }
  pieces.count = kept;
  let heaviest = 0;
  for (let index = 1; index < kept; index++)
    if (pieces.at(index).weight > pieces.at(heaviest).weight) heaviest = index;
  if (heaviest === 0) return;
  pieces.move(kept, 0);
  pieces.move(0, heaviest);
  pieces.move(heaviest, kept);
}
