// The search of components that are too large for narrow.ts, or directed, and of sums of components.
import { keepOneOfEach } from "./alike";
import { aligned, copyWords } from "./arrays";
import { ANY, decides, exactly, exactValue, isExact, question } from "./facts";
import { conclude } from "./findings";
import { Frame, Kind, pop, push, stack, takeAnswer } from "./frame";
import { isFlagged, isTaken } from "./locks";
import { enterNarrow, keyPart, narrowKey } from "./narrow";
import { collect, dropTwins, isNarrow, keyWide, loadLoose, loose, Piece, Pieces, wideKey } from "./pieces";
import { moveBias, root } from "./root";
import { copy, MAX_SET_BYTES, nextMember, setBytes, setWords, sizeOf } from "./sets";
import { DIRECTED, enabled, settings } from "./settings";
import { beginSplit, beginSplitAfter, sweepAcross } from "./split";
import { find, follow } from "./table";

/** A move whose option's value is not yet known. */
@unmanaged
class Move {
  vertex: u16;
  /** It was put off, because another solver was at work on it. */
  deferred: bool;
  score: i32;
  /** `facts` are about the option's value xor this. */
  offset: i32;
  facts: u32;
  /** Its heaviest piece's, by which other solvers lock it. */
  hash: u32;
}

export const MOVE_BYTES: i32 = 24;
const DISTINCT: usize = memory.data(MAX_SET_BYTES, 16);

@unmanaged
export class WideFrame extends Frame {
  members: usize;
  moves: usize;
  count: i32;
  /** How many moves have been looked up, in the current pass over them. */
  surveyed: i32;
  /** The node count at the last such pass. */
  surveyedAt: u64;
  /** The move being tried for `testing`. */
  current: i32;

  @inline move(index: i32): Move {
    return changetype<Move>(this.moves + index * MOVE_BYTES);
  }
}

@unmanaged
export class SumFrame extends Frame {
  pieces: Pieces;
}

/** The node number of the frame that the sweeps were made for. */
let sweptFor: u64 = u64.MAX_VALUE;

function splitAfter(frame: WideFrame, move: Move): void {
  if (root.sparse && sweptFor !== frame.firstNode) {
    sweepAcross(frame.members);
    sweptFor = frame.firstNode;
  }
  beginSplitAfter(frame.members, move.vertex, root.sparse);
  settings.fuel -= <i32>((move.vertex & 7) === 0) + (setWords >> 4);
}

/** Starts on the split that was last begun. `asked` is any k, or ANY. */
function pushSum(asked: i32): SumFrame {
  const frame = push<SumFrame>(Kind.Sum, asked);
  frame.pieces = changetype<Pieces>(frame.end);
  collect(frame.pieces);
  frame.end = aligned(changetype<usize>(frame.pieces.at(frame.pieces.count)));
  return frame;
}

export function enterSum(members: usize, asked: i32): SumFrame {
  beginSplit(members);
  return pushSum(asked);
}

function enterWide(members: usize, facts: u32, asked: i32): void {
  const frame = push<WideFrame>(Kind.Wide, asked);
  frame.begin(wideKey, facts, sizeOf(members));
  frame.members = frame.reserve(setBytes);
  copy(frame.members, members);
  frame.moves = frame.reserve((frame.order + 1) * MOVE_BYTES);
  frame.count = 0;
  copy(DISTINCT, members);
  // Swapping two vertices with the same neighbours is a symmetry, so one of their moves stands for both.
  if (!enabled(DIRECTED)) keepOneOfEach(DISTINCT, false);
  for (let v = nextMember(DISTINCT, 0); v >= 0; v = nextMember(DISTINCT, v + 1))
    frame.move(frame.count++).vertex = <u16>v;
  frame.surveyed = 0;
}

/** Searches a piece, unless the table decides it first. False if a frame was pushed. */
function resolve(piece: Piece, asked: i32): bool {
  const linked = follow(piece.link);
  if (linked && decides(linked.facts, asked)) {
    piece.facts = linked.facts;
    return true;
  }
  dropTwins(piece.members);
  const narrow = isNarrow(piece.members);
  if (narrow) {
    loadLoose(piece.members);
    // Pieces that reductions would change were broken up when they were collected.
    const part = loose.option(0).part(0);
    if (loose.option(0).count !== 1 || <i32>popcnt(part.members) !== loose.order) abort();
    keyPart(loose, loose.option(0), part);
  } else keyWide(piece.members);
  const entry = find(narrow ? narrowKey : wideKey);
  piece.facts = !narrow && isExact(wideKey.facts) ? wideKey.facts : entry ? entry.facts : 0;
  if (decides(piece.facts, asked)) return true;
  if (narrow) enterNarrow(loose, loose.option(0).part(0), piece.facts, asked);
  else enterWide(piece.members, piece.facts, asked);
  return false;
}

/** Works out all pieces but the heaviest, and asks that one. What it found stays in the popped frame. */
export function stepSum(frame: SumFrame): void {
  const pieces = frame.pieces;
  if (takeAnswer()) pieces.at(pieces.count - 1).facts = stack.answer;
  while (pieces.count > 0) {
    const piece = pieces.at(pieces.count - 1);
    if (isExact(piece.facts)) {
      pieces.offset ^= exactValue(piece.facts);
      pieces.count--;
      continue;
    }
    const wanted = pieces.count > 1 || frame.asked === ANY ? ANY : frame.asked ^ pieces.offset;
    if (wanted > sizeOf(piece.members) || decides(piece.facts, wanted)) break;
    if (!resolve(piece, question(wanted))) return;
  }
  pop(frame, pieces.count === 0 ? exactly(pieces.offset) : pieces.at(0).facts);
}

// @inline
function copyMove(to: Move, from: Move): void {
  copyWords(changetype<usize>(to), changetype<usize>(from), MOVE_BYTES >> 3);
}

/** Shell's method: the moves may be thousands. */
function sortMoves(frame: WideFrame): void {
  const spare = frame.move(frame.count);
  for (let gap = frame.count; gap > 1; ) {
    gap = gap / 3 + 1;
    for (let index = gap; index < frame.count; index++) {
      copyMove(spare, frame.move(index));
      let to = index;
      for (; to >= gap && frame.move(to - gap).score > spare.score; to -= gap)
        copyMove(frame.move(to), frame.move(to - gap));
      copyMove(frame.move(to), spare);
    }
  }
}

/** Looks up the next option, without searching it. */
function surveyNext(frame: WideFrame): void {
  const move = frame.move(frame.surveyed);
  const pieces = changetype<Pieces>(frame.end);
  splitAfter(frame, move);
  collect(pieces);
  if (pieces.count === 0) {
    frame.ruleOut(pieces.offset);
    copyMove(move, frame.move(--frame.count));
  } else {
    move.offset = pieces.offset;
    move.facts = pieces.count === 1 ? pieces.at(0).facts : 0;
    const heaviest = follow(pieces.at(0).link);
    move.hash = heaviest ? heaviest.hash : 0;
    move.score = pieces.at(0).weight + moveBias(move.vertex);
    for (let index = 1; index < pieces.count; index++) move.score += pieces.at(index).weight >> 4;
    frame.surveyed++;
  }
  if (frame.surveyed < frame.count) return;
  sortMoves(frame);
  frame.surveyedAt = settings.nodes;
}

function beginValue(frame: WideFrame): void {
  // What the search has learnt since the last survey may have made other options cheap.
  if (frame.surveyed >= frame.count && settings.nodes - frame.surveyedAt > <u64>frame.order)
    frame.surveyed = 0;
  frame.current = 0;
  for (let index = 0; index < frame.count; index++) frame.move(index).deferred = false;
}

/** Leaves the current move to another solver for now. False if that was done before. */
export function putOffWide(frame: WideFrame): bool {
  if (frame.move(frame.current).deferred) return false;
  frame.move(frame.current).deferred = true;
  copyMove(frame.move(frame.count), frame.move(frame.current));
  for (let index = frame.current; index < frame.count; index++)
    copyMove(frame.move(index), frame.move(index + 1));
  return true;
}

/** Brings forward an open move whose lock has the flag. False if there is none, or the current one has it. */
export function joinWide(frame: WideFrame, flag: u32): bool {
  if (isFlagged(frame.move(frame.current).hash, flag)) return false;
  for (let index = frame.current + 1; index < frame.count; index++) {
    const move = frame.move(index);
    if (!isFlagged(move.hash, flag) || decides(move.facts, frame.testing ^ move.offset)) continue;
    copyMove(frame.move(frame.count), move);
    for (; index > frame.current; index--) copyMove(frame.move(index), frame.move(index - 1));
    copyMove(frame.move(index), frame.move(frame.count));
    return true;
  }
  return false;
}

/** Does one small piece of work, so that a slice can end at any size of graph. */
export function stepWide(frame: WideFrame): void {
  if (takeAnswer()) {
    const move = frame.move(frame.current++);
    move.offset = changetype<SumFrame>(frame.end).pieces.offset;
    move.facts = stack.answer;
    frame.failures++;
    if (isExact(stack.answer)) frame.ruleOut(exactValue(stack.answer));
  }
  if (frame.needsValue()) {
    if (!frame.chooseValue()) {
      conclude(frame);
      return;
    }
    beginValue(frame);
  }
  if (frame.surveyed < frame.count) {
    surveyNext(frame);
    return;
  }
  for (; frame.current < frame.count; frame.current++) {
    const move = frame.move(frame.current);
    if (decides(move.facts, frame.testing ^ move.offset)) continue;
    splitAfter(frame, move);
    const pieces = pushSum(frame.testing).pieces;
    const heaviest = pieces.count > 0 ? follow(pieces.at(0).link) : null;
    if (heaviest && isTaken(heaviest.hash) && putOffWide(frame)) stack.top = frame;
    return;
  }
  frame.exhausted();
}
