// A question is "has this position the misère value k?", which is "is it lost beside a nim heap of k?".
// A position is a set of the graph's vertices, for its large components, and a sum of parts. It is laid out as the
// table's key: the set, its two first parts, and the sum of the rest. Then comes k.
import { isTame, nimberOf, prepended, recordOf, tameValue } from "./games";
import { popTo, push, top } from "./memory";
import { SMALL_HEAPS, smallHeap } from "./reduce";
import { isEmpty, setBytes } from "./sets";

// @inline
export function questionBytes(): i32 {
  return setBytes + 16;
}

// @inline
export function askedOf(question: usize): i32 {
  return load<i32>(question + setBytes, 12);
}

// @inline
export function gameAt(question: usize, index: i32): u32 {
  return load<u32>(question + setBytes + 4 * index);
}

/** Puts the position's parts on the stack, descending, and gives their number. */
export function pushParts(question: usize): i32 {
  const start = top;
  for (let index = 0; index < 3; index++) {
    for (let left = gameAt(question, index); left !== 0; left = recordOf(left).rest)
      store<u32>(push(4), recordOf(left).first);
  }
  return ((top - start) >> 2) as i32;
}

/** Inserts into a descending list that has room. */
// @inline
function insertPart(parts: usize, count: i32, part: u32): void {
  for (; count > 0 && load<u32>(parts + 4 * (count - 1)) < part; count--)
    store<u32>(parts + 4 * count, load<u32>(parts + 4 * (count - 1)));
  store<u32>(parts + 4 * count, part);
}

/**
 * Writes all but the set: the parts, less the one at `skipped`, and `added`. The heap that is asked about changes
 * places with any larger one among them, so that one sum is always one question.
 */
export function writeQuestion(
  question: usize,
  given: usize,
  givenCount: i32,
  skipped: i32,
  added: u32,
  k: i32,
): void {
  const parts = top;
  let heap = k & ~1;
  for (let at = 0; at < givenCount; at++) {
    if (at !== skipped) store<u32>(push(4), load<u32>(given + 4 * at));
  }
  let count = ((top - parts) >> 2) as i32;
  for (let left = added & ~1; left !== 0; left = recordOf(left).rest) {
    push(4);
    insertPart(parts, count++, recordOf(left).first);
  }
  // The small heaps were made first, so they are the least parts.
  let at = count;
  while (at > 0 && load<u32>(parts + 4 * (at - 1)) <= smallHeap(SMALL_HEAPS - 1)) at--;
  if (at < count && nimberOf(load<u32>(parts + 4 * at)) > heap) {
    const larger = nimberOf(load<u32>(parts + 4 * at));
    for (count--; at < count; at++) store<u32>(parts + 4 * at, load<u32>(parts + 4 * at, 4));
    if (heap > 0) insertPart(parts, count++, smallHeap(heap));
    heap = larger;
  }
  let rest: u32 = 0;
  for (let index = count - 1; index >= 2; index--) rest = prepended(load<u32>(parts + 4 * index), rest);
  const second: u64 = count > 1 ? load<u32>(parts, 4) : 0;
  store<u64>(question + setBytes, (second << 32) | (count > 0 ? load<u32>(parts) : 0));
  store<u32>(question + setBytes, rest, 8);
  store<i32>(question + setBytes, heap | ((k ^ added) & 1), 12);
  popTo(parts);
}

/** The value of a position that is all tame parts, by the rule of misère Nim; otherwise -1. */
// @inline
export function tameValueOf(question: usize): i32 {
  const a = gameAt(question, 0);
  const b = gameAt(question, 1);
  const c = gameAt(question, 2);
  if (!isEmpty(question) || !isTame(a) || !isTame(b) || !isTame(c)) return -1;
  return tameValue(
    recordOf(a).temper | recordOf(b).temper | recordOf(c).temper,
    nimberOf(a) ^ nimberOf(b) ^ nimberOf(c),
  );
}
