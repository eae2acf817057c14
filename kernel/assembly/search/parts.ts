// Splits an option of a narrow position into components and looks each up by its whole key. All that a narrow
// frame proves comes through here.
import { get, set } from "./arrays";
import { isSharedOut } from "./choices";
import { coloursOf, keptCells, markedCells } from "./colours";
import { record } from "./exchange";
import { decides, exactly, exactValue, isExact, merged } from "./facts";
import { Kind } from "./frame";
import { key } from "./key";
import { componentIn, takes, writeVertices } from "./local";
import { NarrowFrame } from "./narrow-frame";
import { isPaired } from "./pairing";
import { noteValue, recentValue } from "./recent";
import { root } from "./root";
import { keySet } from "./set-key";
import { MAX_SET_BYTES, setWords } from "./sets";
import { Method, settings, work } from "./settings";
import { keyShape, shape } from "./shape-key";
import { sharesSets } from "./shared-sets";
import { noteFacts, smallFacts } from "./small-options";
import { trySolving } from "./small-sets";
import { firstComponent, hashOfComponent } from "./subsets";
import { find, remember } from "./table";

const VERTICES: usize = memory.data(MAX_SET_BYTES, 16);

function hasPairing(cells: u64, marks: u64): bool {
  writeVertices(cells, marks, VERTICES);
  return isPaired(root.taken, setWords(), VERTICES);
}

/** What the table has of a part of the option. In the search by sets it must be the one that was last taken. */
// @inline
function lookUp(frame: NarrowFrame, index: i32, cells: u64): u32 {
  const bySets = settings.method === Method.Sets;
  if (bySets) keySet(cells, hashOfComponent(cells));
  else keyShape(coloursOf(frame, index), cells);
  let facts = find(key);
  if (facts === 0 && !bySets && shape.mayPair && hasPairing(cells, frame.pendingMarks)) {
    key.facts = <u16>exactly(0);
    facts = remember(key);
  }
  frame.keyed = cells;
  frame.keyedFacts = facts;
  return facts;
}

/** The value of a part of the option, or -1. */
// @inline
function valueOfPart(frame: NarrowFrame, index: i32, cells: u64): i32 {
  const small = root.triesRecursion ? smallFacts(cells) : 0;
  if (isExact(small)) return exactValue(small);
  const known = recentValue(cells, frame.pendingMarks);
  if (known >= 0) return known;
  const facts = lookUp(frame, index, cells);
  if (!isExact(facts)) return -1;
  noteValue(cells, frame.pendingMarks, exactValue(facts));
  return exactValue(facts);
}

/** Sums the values of the option's parts that are known into `offset`, and lists the others as pending. */
export function openOption(frame: NarrowFrame, index: i32): void {
  const bySets = settings.method === Method.Sets;
  let rest = frame.kind === Kind.Whole ? frame.cells : frame.cells & ~takes(frame.move(index));
  frame.pendingCount = 0;
  frame.offset = recentValue(rest, frame.marks);
  if (frame.offset >= 0) return;
  frame.offset = frame.option(index).lone;
  if (!bySets) rest = keptCells(frame, index);
  frame.pendingMarks = settings.method === Method.EdgeShapes ? markedCells(frame, index) : 0;
  frame.keyed = 0;
  while (rest !== 0) {
    const cells = bySets ? firstComponent(rest) : componentIn(rest);
    rest ^= cells;
    const value = valueOfPart(frame, index, cells);
    if (value >= 0) {
      frame.offset ^= value;
      continue;
    }
    let to = frame.pendingCount++;
    for (; to > 0 && popcnt(get<u64>(frame.pending, to - 1)) < popcnt(cells); to--)
      set<u64>(frame.pending, to, get<u64>(frame.pending, to - 1));
    set<u64>(frame.pending, to, cells);
  }
}

/**
 * What is proved about a pending part of the current option, after the recursion has had its try. If that leaves the
 * question open, its key is the one last written.
 */
export function factsOfPart(frame: NarrowFrame, cells: u64, asked: i32): u32 {
  if (frame.keyed !== cells)
    lookUp(frame, frame.current, settings.method === Method.Sets ? firstComponent(cells) : cells);
  const known = frame.keyedFacts;
  if (!root.triesRecursion) return known;
  if (known !== 0) noteFacts(cells, merged(known, smallFacts(cells)));
  if (decides(known, asked) || isSharedOut(frame)) return known;
  const firstNode = work.nodes;
  const hash = key.hash;
  const tried = trySolving(cells, asked);
  // The recursion may then have written keys of its own.
  if (sharesSets()) keySet(cells, hash);
  key.facts = <u16>merged(known, tried);
  return decides(key.facts, asked) ? record(key, firstNode) : key.facts;
}
