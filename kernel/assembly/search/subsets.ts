// Describes options by their sets of the root's vertices. That is several times quicker than by their shapes,
// and few positions of a dense, directed or random graph are isomorphic.
import { get, lowest, scrambled, set } from "./arrays";
import { exactValue, isExact } from "./facts";
import { beginOption, guessOptions, PART_BYTES, PARTS, Part } from "./hints";
import { local, NO_CELL, rowOf, takes, vertexOf } from "./local";
import { openMemo } from "./memo";
import { NarrowFrame } from "./narrow-frame";
import { noteValue, recentValue } from "./recent";
import { root } from "./root";
import { hashOfSet } from "./set-key";
import { namesByVertices, prepareNames } from "./set-name";
import { smallFacts } from "./small-options";
import { weightAt } from "./weights";

/** For each cell, a random number that its vertex has in every component, over 16 empty bits. */
const MARKS: usize = memory.data(8 * NO_CELL, 16);
/** So few that little is described in vain after an option that settles the question, but two cache misses overlap. */
const DESCRIBED_TOGETHER: i32 = 2;
const WEIGHT_BITS: u64 = 0xffff;
/** By degree. */
const WEIGHTS: usize = memory.data(NO_CELL, 16);

@unmanaged
class Subset {
  /** Of the component that was last taken: the sum of its marks and its weights. */
  total: u64;
}

const subset: Subset = changetype<Subset>(memory.data(offsetof<Subset>(), 8));

/** After `loadLocal`. */
export function prepareSubsets(): void {
  prepareNames();
  openMemo();
  for (let cell = 0; cell < local.cells; cell++) {
    set<u64>(MARKS, cell, scrambled(scrambled(root.seed + vertexOf(cell))) & ~WEIGHT_BITS);
    set<u8>(WEIGHTS, cell, <u8>weightAt(root.weights, cell));
  }
}

/** The component of the lowest cell. */
// @inline
export function firstComponent(cells: u64): u64 {
  let todo = cells & -cells;
  let unseen = cells ^ todo;
  let total: u64 = 0;
  do {
    const cell = lowest(todo);
    const row = rowOf(cell);
    todo = (todo & (todo - 1)) | (row & unseen);
    unseen &= ~row;
    total += get<u64>(MARKS, cell) + get<u8>(WEIGHTS, <i32>popcnt(row & cells));
  } while (todo !== 0);
  subset.total = total;
  return cells ^ unseen;
}

/** Of the component that was last taken. */
// @inline
export function hashOfComponent(cells: u64): u64 {
  return namesByVertices() ? hashOfSet(cells) : scrambled(subset.total);
}

export function describeSubsets(frame: NarrowFrame): void {
  const first = frame.described;
  const count = min(frame.order - first, DESCRIBED_TOGETHER);
  let end = PARTS;
  for (let index = first; index < first + count; index++) {
    const option = frame.option(index);
    const left = frame.cells & ~takes(frame.move(index));
    const known = recentValue(left, 0);
    const before = end;
    let offset = max(known, 0);
    for (let rest: u64 = known < 0 ? left : 0; rest !== 0; ) {
      const cells = firstComponent(rest);
      rest ^= cells;
      const facts = root.triesRecursion ? smallFacts(cells) : 0;
      if (isExact(facts)) {
        offset ^= exactValue(facts);
        continue;
      }
      const part = changetype<Part>(end);
      part.hash = hashOfComponent(cells);
      part.option = option;
      part.weight = <u16>subset.total;
      part.presumed = <u16>facts;
      end += PART_BYTES;
    }
    beginOption(option, offset);
    if (end !== before) continue;
    option.proved = true;
    frame.ruleOut(offset);
    noteValue(left, 0, offset);
  }
  guessOptions(frame, count, end);
}
