// A connected set of vertices of any size as adjacency lists, coloured and ordered as shape-key.ts does it.
import { add, copyWords, get, has, lowest, scrambled, set } from "./arrays";
import { KeyKind, key } from "./key";
import { MAX_ORDER } from "./settings";

export const MAX_ARCS: i32 = 24 * 1024;

const ROUNDS: i32 = 4;

// An arc is the other end's local number, under two bits for the directions in which it runs.
export const OUTWARD: i32 = 0x4000;
const INWARD: i32 = 0x8000;
export const END: i32 = OUTWARD - 1;
const UNPLACED: u16 = 0xffff;

@unmanaged
class Lists {
  order: i32;
}

export const lists: Lists = changetype<Lists>(memory.data(offsetof<Lists>(), 8));

/** Each local vertex's number in the rows. */
export const VERTICES: usize = memory.data(2 * MAX_ORDER, 16);
export const FIRST_ARC: usize = memory.data(4 * (MAX_ORDER + 1), 16);
export const ARCS: usize = memory.data(2 * (MAX_ARCS + 64), 16);
export const COLOURS: usize = memory.data(4 * MAX_ORDER, 16);
/** The local vertex in each place. */
export const WALK: usize = memory.data(2 * MAX_ORDER, 16);

const LOCAL: usize = memory.data(2 * MAX_ORDER, 16);
const PLACES: usize = memory.data(2 * MAX_ORDER, 16);
/** The key, 16 bits to a number. */
const NUMBERS: usize = memory.data(2 * (MAX_ARCS + MAX_ORDER + 4), 16);
const SCRATCH: usize = memory.data(8 * MAX_ORDER, 16);

/** `linked` and `taken` are the same rows for a graph. False if there are more than `limit` arcs. */
export function buildLists(linked: usize, taken: usize, words: i32, members: usize, limit: i32): bool {
  let order = 0;
  for (let word = 0; word < words; word++)
    for (let rest = get<u64>(members, word); rest !== 0; rest &= rest - 1, order++) {
      set<u16>(VERTICES, order, <u16>((word << 6) + lowest(rest)));
      set<u16>(LOCAL, (word << 6) + lowest(rest), <u16>order);
    }
  let count = 0;
  for (let local = 0; local < order; local++) {
    const from = <i32>get<u16>(VERTICES, local);
    const row = (from * words) << 3;
    set<i32>(FIRST_ARC, local, count);
    for (let word = 0; word < words; word++) {
      for (let rest = get<u64>(linked + row, word) & get<u64>(members, word); rest !== 0; rest &= rest - 1) {
        const to = (word << 6) + lowest(rest);
        let arc = <i32>get<u16>(LOCAL, to) | OUTWARD;
        if (linked !== taken) {
          if (!has(taken + row, to)) arc ^= OUTWARD;
          if (has(taken + ((to * words) << 3), from)) arc |= INWARD;
        }
        set<u16>(ARCS, count, <u16>arc);
        count += <i32>(to !== from);
      }
      if (count > limit) return false;
    }
  }
  set<i32>(FIRST_ARC, order, count);
  lists.order = order;
  return true;
}

export function refineLists(rounds: i32): void {
  const order = lists.order;
  for (let round = 0; round < rounds; round++) {
    for (let local = 0, at = 0; local < order; local++) {
      let sum = (<u64>get<u32>(COLOURS, local)) << 31;
      for (const end = get<i32>(FIRST_ARC, local + 1); at < end; at++) {
        const arc = <i32>get<u16>(ARCS, at);
        sum += (<u64>get<u32>(COLOURS, arc & END)) << ((arc >> 14) * 5);
      }
      set<u32>(SCRATCH, local, <u32>scrambled(sum));
    }
    copyWords(COLOURS, SCRATCH, (order + 1) >> 1);
  }
}

/** Returns whether the colours could come in pairs. */
export function colourLists(): bool {
  for (let local = 0; local < lists.order; local++) set<u32>(COLOURS, local, 1);
  refineLists(ROUNDS);
  let odd: u32 = 0;
  for (let local = 0; local < lists.order; local++) odd ^= get<u32>(COLOURS, local);
  return odd === 0 && (lists.order & 1) === 0;
}

/** A vertex of about the rarest colour, which leaves the fewest ways to start a walk. */
export function rarestVertex(): i32 {
  const mask = (2 << (31 - clz(lists.order))) - 1;
  memory.fill(SCRATCH, 0, 2 * (mask + 1));
  for (let local = 0; local < lists.order; local++) add<u16>(SCRATCH, get<u32>(COLOURS, local) & mask, 1);
  let rarest = 0;
  let least = u64.MAX_VALUE;
  for (let local = 0; local < lists.order; local++) {
    const colour = get<u32>(COLOURS, local);
    const rarity = ((<u64>get<u16>(SCRATCH, colour & mask)) << 32) | colour;
    if (rarity >= least) continue;
    least = rarity;
    rarest = local;
  }
  return rarest;
}

// @inline
function place(local: i32, at: i32): void {
  set<u16>(WALK, at, <u16>local);
  set<u16>(PLACES, local, <u16>at);
  const mark = scrambled(at + 1);
  for (let arc = get<i32>(FIRST_ARC, local), end = get<i32>(FIRST_ARC, local + 1); arc < end; arc++) {
    const other = <i32>get<u16>(ARCS, arc);
    add<u64>(SCRATCH, other & END, 0x100000 | ((mark >> ((other >> 14) << 3)) & 0xfffff));
  }
}

/**
 * Breadth first: by colour, then by placed neighbours, then first or last in the list.
 * Returns the first vertex that was chosen by its place in the list, or -1.
 */
export function walkFrom(start: i32, lastOfEquals: bool): i32 {
  let firstTie = -1;
  for (let local = 0; local < lists.order; local++) {
    set<u16>(PLACES, local, UNPLACED);
    set<u64>(SCRATCH, local, (<u64>(get<u32>(COLOURS, local) >> 1)) << 32);
  }
  place(start, 0);
  for (let next = 0, count = 1; count < lists.order; ) {
    const from = <i32>get<u16>(WALK, next);
    let best = 0;
    let highest: u64 = 0;
    let unplaced = 0;
    let tied = false;
    for (let arc = get<i32>(FIRST_ARC, from), end = get<i32>(FIRST_ARC, from + 1); arc < end; arc++) {
      const other = <i32>get<u16>(ARCS, arc) & END;
      if (get<u16>(PLACES, other) !== UNPLACED) continue;
      unplaced++;
      const priority = get<u64>(SCRATCH, other);
      if (priority < highest) continue;
      tied = priority === highest;
      highest = priority;
      if (lastOfEquals || !tied) best = other;
    }
    if (tied && firstTie < 0) firstTie = best;
    if (unplaced > 0) place(best, count++);
    if (unplaced <= 1) next++;
  }
  return firstTie;
}

/** For each place, how many arcs enter it and from which places. A graph lists each edge once. */
export function writeListKey(directed: bool): void {
  walkFrom(rarestVertex(), false);
  const inward = directed ? INWARD : OUTWARD;
  let length = 0;
  for (let at = 0; at < lists.order; at++) {
    const local = <i32>get<u16>(WALK, at);
    let count = 0;
    for (let arc = get<i32>(FIRST_ARC, local), end = get<i32>(FIRST_ARC, local + 1); arc < end; arc++) {
      const other = <i32>get<u16>(ARCS, arc);
      count +=
        <i32>((other & inward) !== 0) & (<i32>directed | <i32>(<i32>get<u16>(PLACES, other & END) < at));
    }
    set<u16>(NUMBERS, length++, <u16>count);
    set<i32>(SCRATCH, local, length);
    length += count;
  }
  for (let at = 0; at < lists.order; at++) {
    const local = <i32>get<u16>(WALK, at);
    for (let arc = get<i32>(FIRST_ARC, local), end = get<i32>(FIRST_ARC, local + 1); arc < end; arc++) {
      const other = <i32>get<u16>(ARCS, arc);
      const to = other & END;
      if ((other & OUTWARD) === 0 || (!directed && <i32>get<u16>(PLACES, to) < at)) continue;
      set<u16>(NUMBERS, get<i32>(SCRATCH, to), <u16>at);
      add<i32>(SCRATCH, to, 1);
    }
  }
  key.begin(directed ? KeyKind.DigraphLists : KeyKind.GraphLists);
  key.put(lists.order, 13);
  const width = 32 - clz(lists.order - 1);
  store<u64>(NUMBERS + 2 * length, 0);
  for (let at = 0; at < length; at += 4) {
    const four = load<u64>(NUMBERS + 2 * at);
    const low = (four & 0xffff) | (((four >> 16) & 0xffff) << width);
    const high = ((four >> 32) & 0xffff) | ((four >> 48) << width);
    key.put(low | (high << (2 * width)), 4 * width);
  }
  key.hash = key.hashOfWords();
}
