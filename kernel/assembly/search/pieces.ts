// Connected sets of the root's vertices: their keys, and what the table knows of them.

import { keepOneOfEach } from "./alike";
import { aligned, bit, copyWords, get, include, lowest, set } from "./arrays";
import { degreeWeight } from "./colours";
import { ALIAS, Entry, HEADER_BYTES, ROOT_SET } from "./entry";
import { exactly, exactValue, isExact } from "./facts";
import { buildLists, colourLists, LIST_ENTRY_BYTES, MAX_ARCS, writeListKey } from "./lists";
import { hasPairing, keyPart, narrowKey } from "./narrow";
import { asOption, NARROW_FRAME_BYTES, NarrowFrame } from "./options";
import { listsArePaired } from "./pairing";
import { linkedTo, root } from "./root";
import { clear, copy, MAX_SET_BYTES, nextMember, setBytes, setWords, sizeOf } from "./sets";
import { DIRECTED, enabled, MAX_ORDER, PAIRING, settings, TWINS } from "./settings";
import { nextComponent } from "./split";
import { find, follow, insert, linkTo, remember } from "./table";

/** Before its set. */
export const PIECE_BYTES: i32 = 16;

@unmanaged
export class Piece {
  /** Its entry in the table, which isomorphic pieces share. */
  link: u64;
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
    return changetype<Piece>(changetype<usize>(this) + 16 + index * (PIECE_BYTES + setBytes));
  }

  @inline move(to: i32, from: i32): void {
    copyWords(changetype<usize>(this.at(to)), changetype<usize>(this.at(from)), 2 + setWords);
  }
}

/** Dense digraphs, such as posets, have few positions and expensive keys, so they go by their sets. */
const DIGRAPH_LIST_DEGREE: i32 = 8;

export const wideKey: Entry = changetype<Entry>(memory.data(LIST_ENTRY_BYTES, 8));
const aliasKey: Entry = changetype<Entry>(memory.data(HEADER_BYTES + MAX_SET_BYTES + 16, 8));
const LOCAL: usize = memory.data(MAX_ORDER, 16);

/** Holds a piece of up to 64 vertices while it is keyed. It is never on the stack. */
export let loose: NarrowFrame = changetype<NarrowFrame>(0);

export function placeLoose(address: usize): usize {
  loose = changetype<NarrowFrame>(address);
  return address + NARROW_FRAME_BYTES;
}

export function isNarrow(members: usize): bool {
  return !enabled(DIRECTED) && sizeOf(members) <= settings.narrowOrder;
}

export function loadLoose(members: usize): void {
  loose.end = aligned(changetype<usize>(loose) + offsetof<NarrowFrame>());
  loose.order = sizeOf(members);
  loose.reserveGraph();
  for (let local = 0, v = nextMember(members, 0); v >= 0; v = nextMember(members, v + 1), local++) {
    set<u16>(loose.names, local, <u16>v);
    set<u8>(LOCAL, v, <u8>local);
  }
  for (let local = 0; local < loose.order; local++) {
    const linked = linkedTo(get<u16>(loose.names, local));
    let row: u64 = 0;
    for (let word = 0; word < setWords; word++)
      for (let rest = get<u64>(linked, word) & get<u64>(members, word); rest !== 0; rest &= rest - 1)
        row |= bit(get<u8>(LOCAL, (word << 6) + lowest(rest)));
    set<u64>(loose.rows, local, row);
  }
  asOption(loose);
  settings.fuel--;
}

function writeSetKey(kind: u16, members: usize, out: Entry): void {
  out.nameRoot(kind, root.serial);
  copy(out.key + 8, members);
  out.seal(out.key + 8 + setBytes);
  out.rehash();
}

/** Writes `wideKey`. A pairing, if it comes across one, is in the key's facts. */
export function keyWide(members: usize): void {
  const order = sizeOf(members);
  const limit = enabled(DIRECTED) ? min(MAX_ARCS, DIGRAPH_LIST_DEGREE * order) : MAX_ARCS;
  settings.fuel -= 1 + ((order * (root.sparse ? 4 + setWords : 64)) >> 8);
  if (!buildLists(root.linked, root.taken, setWords, members, limit)) {
    writeSetKey(ROOT_SET, members, wideKey);
    return;
  }
  const mayPair = colourLists() && enabled(PAIRING);
  writeListKey(enabled(DIRECTED), wideKey);
  if (mayPair && !find(wideKey) && listsArePaired(root.taken, setWords)) wideKey.facts = exactly(0);
}

/** Lemma 2, for a set of any size. */
export function dropTwins(members: usize): void {
  if (enabled(TWINS) && !enabled(DIRECTED) && root.hasTriangle && !isNarrow(members))
    keepOneOfEach(members, true);
}

function weightOf(members: usize): i32 {
  if (enabled(DIRECTED)) return sizeOf(members) * degreeWeight(3);
  let weight = 0;
  for (let v = nextMember(members, 0); v >= 0; v = nextMember(members, v + 1)) {
    let degree: u64 = 0;
    for (let word = 0; word < setWords; word++)
      degree += popcnt(get<u64>(linkedTo(v), word) & get<u64>(members, word));
    weight += degreeWeight(<i32>degree);
  }
  return weight;
}

/** Replaces a narrow piece by the parts that its reductions leave. */
function breakUp(pieces: Pieces, piece: Piece): void {
  const option = loose.option(0);
  piece.facts = exactly(option.offset);
  for (let index = 0; index < option.count; index++) {
    const members = pieces.at(pieces.count++).members;
    clear(members);
    for (let rest = option.part(index).members; rest !== 0; rest &= rest - 1)
      include(members, get<u16>(loose.names, lowest(rest)));
  }
}

/** Finds or makes the piece's entry. False if it was broken up instead. */
function identify(pieces: Pieces, piece: Piece): bool {
  let key = wideKey;
  dropTwins(piece.members);
  if (isNarrow(piece.members)) {
    loadLoose(piece.members);
    const option = loose.option(0);
    const part = option.part(0);
    if (option.count !== 1 || <i32>popcnt(part.members) < loose.order) {
      breakUp(pieces, piece);
      return option.count === 0;
    }
    keyPart(loose, option, part);
    key = narrowKey;
    if (hasPairing(loose, option)) key.facts = exactly(0);
    piece.weight = part.weight;
  } else {
    keyWide(piece.members);
    piece.weight = weightOf(piece.members);
  }
  const entry = remember(key);
  piece.facts = entry.facts;
  piece.link = linkTo(entry);
  return true;
}

/** An alias holds the value once there is one. Until then it holds the weight in its place, and a link. */
function lookUp(pieces: Pieces, piece: Piece): void {
  writeSetKey(ALIAS, piece.members, aliasKey);
  let alias = find(aliasKey);
  if (alias) {
    piece.facts = alias.facts;
    if (isExact(alias.facts)) return;
    const entry = follow(alias.hint);
    if (entry) {
      piece.weight = alias.facts;
      piece.link = alias.hint;
      piece.facts = entry.facts;
      if (isExact(entry.facts)) alias.facts = entry.facts;
      return;
    }
  }
  if (!identify(pieces, piece)) return;
  alias = find(aliasKey);
  if (!alias) alias = insert(aliasKey);
  alias.facts = isExact(piece.facts) ? piece.facts : piece.weight;
  alias.hint = piece.link;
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
    let equal = 0;
    while (equal < kept && pieces.at(equal).link !== piece.link) equal++;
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
