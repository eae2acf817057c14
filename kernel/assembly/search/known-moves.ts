// Reads a strategy off the table: a move that is known to leave a given value. A search by sets leaves none there.
import { clearWords, get, lowest, set } from "./arrays";
import { describeShapes } from "./colours";
import { exchange } from "./exchange";
import { Kind, push, stack } from "./frame";
import { listCells } from "./lanes";
import { fitsNarrow, loadAround, local, MAX_MOVES, NO_CELL, rowOf, vertexOf } from "./local";
import { NarrowFrame } from "./narrow-frame";
import { openOption } from "./parts";
import { collect, Pieces } from "./pieces";
import { findDiagonals, findTwins } from "./reduce";
import { root } from "./root";
import { nextMember } from "./sets";
import { Method, settings } from "./settings";
import { beginSplitAfter } from "./split";
import { SumFrame } from "./wide";

const NO_MOVE: i32 = -1;
/** More than any option weighs. */
const UNHINTED: i32 = 1 << 16;
/** The values that an option of a narrow position may have, as a bit set. */
const VALUE_WORDS: i32 = (MAX_MOVES >> 5) + 1;

/** Writes the cells of the local graph, breadth first. */
function walkFromFirstCell(walk: usize): usize {
  let unseen: u64 = ~(<u64>1);
  set<u8>(walk, 0, 0);
  for (let place = 0, queued = 1; place < queued; place++) {
    const fresh = rowOf(get<u8>(walk, place)) & unseen;
    unseen ^= fresh;
    for (let rest = fresh; rest !== 0; rest &= rest - 1) set<u8>(walk, queued++, <u8>lowest(rest));
  }
  return walk;
}

/** A frame for the whole local graph, with all its options described. */
function describeLocal(cells: u64, k: i32): NarrowFrame {
  const frame = push<NarrowFrame>(Kind.Narrow, k);
  frame.cells = cells;
  frame.marks = 0;
  frame.order = local.moves;
  frame.ruledOut = frame.reserve(VALUE_WORDS << 3);
  clearWords(frame.ruledOut, VALUE_WORDS);
  frame.moves = frame.reserve(MAX_MOVES);
  for (let move = 0; move < MAX_MOVES; move++) set<u8>(frame.moves, move, <u8>move);
  frame.reserveOptions(frame.order);
  if (settings.method === Method.EdgeShapes) findDiagonals();
  listCells(frame.cells, walkFromFirstCell(frame.reserve(NO_CELL)));
  if (root.seeksTwins) findTwins(frame.cells);
  while (frame.described < frame.order) describeShapes(frame);
  return frame;
}

function isKnownToLeave(frame: NarrowFrame, index: i32, k: i32): bool {
  openOption(frame, index);
  return frame.pendingCount === 0 && frame.offset === k;
}

/** The options to which the hints give the value come first. Of those the lightest has the shortest proof. */
function narrowMove(cells: u64, k: i32): i32 {
  const frame = describeLocal(cells, k);
  for (let tries = 0; tries < frame.order; tries++) {
    let best = 0;
    let bestScore = i32.MAX_VALUE;
    for (let index = 0; index < frame.order; index++) {
      const score = frame.option(index).bulk + (frame.guess(index) === k ? 0 : UNHINTED);
      if (frame.option(index).probed || score >= bestScore) continue;
      best = index;
      bestScore = score;
    }
    if (isKnownToLeave(frame, best, k)) return vertexOf(best);
    frame.option(best).probed = true;
  }
  return NO_MOVE;
}

function wideMove(members: usize, k: i32): i32 {
  const pieces = changetype<Pieces>(push<SumFrame>(Kind.Sum, k).end);
  for (let v = nextMember(members, 0); v >= 0; v = nextMember(members, v + 1)) {
    beginSplitAfter(members, v, false);
    collect(pieces);
    if (pieces.count === 0 && pieces.offset === k) return v;
  }
  return NO_MOVE;
}

/** A vertex of the connected set in the buffer whose move is known to leave the value k, or -1. No question may be open. */
export function knownMove(k: i32): i32 {
  if (settings.method === Method.Sets) return NO_MOVE;
  stack.top = null;
  const members = exchange.buffer;
  const move = fitsNarrow(members) ? narrowMove(loadAround(members), k) : wideMove(members, k);
  stack.top = null;
  return move;
}
