// A set of vertices means something only on its own root, so its key begins with a number for the root. No number
// is given out twice. Threads that search one root get the same number, by looking its text up in the table.
import { get, set } from "./arrays";
import { KeyKind, key } from "./key";
import { reread } from "./records";
import { TWO_WORD_ORDER } from "./set-name";
import { increase, MEMO_ROOTS_NAMED, ROOTS_NAMED, read } from "./shards";
import { found, insert, locate } from "./table";

/** The text is looked up in stretches, each under the number of all that came before. */
const STRETCH_BYTES: i32 = 1024;
const NAME_COST: u16 = 31;

export function newRootNumber(): u64 {
  return increase(ROOTS_NAMED, 1) + 1;
}

/** The number stands in the record after the key. */
function numberOfKey(counter: u64): u64 {
  key.hash = key.hashOfWords();
  const header = locate(key);
  if (header !== 0) {
    const known = read(found.record + 8 + ((<u64>key.words) << 3));
    if (reread(found.record, header) !== 0) return known;
  }
  const number = increase(counter, 1) + 1;
  set<u64>(key.data, key.words, number);
  key.words++;
  key.cost = NAME_COST;
  insert(key);
  return number;
}

/** The number of the text that `before` names, or none if it is 0, followed by these bytes. */
export function numberOfText(before: u64, text: usize, bytes: i32): u64 {
  let number = before;
  for (let first = 0; first < bytes; first += STRETCH_BYTES) {
    const count = min(STRETCH_BYTES, bytes - first);
    key.beginUnder(KeyKind.RootText, number);
    key.put(count, 16);
    for (let at = first; at < first + count; at++) key.put(get<u8>(text, at), 8);
    number = numberOfKey(ROOTS_NAMED);
  }
  return number;
}

/**
 * A root's number in the shared memo, which has 32 bits for it, so only the roots that need one are counted. It is 0 for
 * a root of too many vertices, whose sets seldom come again in another local graph.
 */
export function numberInMemo(rootNumber: u64, order: i32): u32 {
  if (order > TWO_WORD_ORDER) return 0;
  // No text has an empty stretch.
  key.beginUnder(KeyKind.RootText, rootNumber);
  key.put(0, 16);
  const number = numberOfKey(MEMO_ROOTS_NAMED);
  return number > u32.MAX_VALUE ? 0 : <u32>number;
}
