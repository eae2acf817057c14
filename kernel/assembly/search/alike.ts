// Vertices of an undirected root that have the same neighbours within a set.
import { bit, exclude, get, scrambled, set } from "./arrays";
import { linkedTo } from "./root";
import { copy, MAX_SET_BYTES, nextMember, setWords, sizeOf } from "./sets";
import { MAX_ORDER } from "./settings";

const SLOTS: usize = memory.data(2 * 4 * MAX_ORDER, 16);
const WHOLE: usize = memory.data(MAX_SET_BYTES, 16);

// @inline
function neighbours(vertex: i32, word: i32, closed: bool): u64 {
  const self = !closed && word === vertex >> 6 ? bit(vertex) : 0;
  return get<u64>(linkedTo(vertex), word) & get<u64>(WHOLE, word) & ~self;
}

function areAlike(u: i32, v: i32, closed: bool): bool {
  for (let word = 0; word < setWords(); word++)
    if (neighbours(u, word, closed) !== neighbours(v, word, closed)) return false;
  return true;
}

/** Of the members with one closed, or open, neighbourhood, leaves the first. */
export function keepOneOfEach(members: usize, closed: bool): void {
  const mask = (4 << (31 - clz(sizeOf(members)))) - 1;
  copy(WHOLE, members);
  memory.fill(SLOTS, 0xff, 2 * (mask + 1));
  for (let v = nextMember(WHOLE, 0); v >= 0; v = nextMember(WHOLE, v + 1)) {
    let hash: u64 = 0;
    for (let word = 0; word < setWords(); word++) hash = scrambled(hash + neighbours(v, word, closed));
    let slot = <i32>scrambled(hash) & mask;
    while (get<i16>(SLOTS, slot) >= 0 && !areAlike(get<i16>(SLOTS, slot), v, closed))
      slot = (slot + 1) & mask;
    if (get<i16>(SLOTS, slot) >= 0) exclude(members, v);
    else set<i16>(SLOTS, slot, <i16>v);
  }
}
