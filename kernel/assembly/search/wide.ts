// The search of components that are too large for narrow.ts, and of sums of components.
import { keepOneOfEach } from "./alike";
import { aligned, copyWords } from "./arrays";
import { choices, isChoice, isConfined } from "./choices";
import { conclude, record } from "./exchange";
import { ANY, decides, exactly, exactValue, isExact, merged, question } from "./facts";
import { Frame, Kind, pop, push, stack, takeAnswer } from "./frame";
import { key } from "./key";
import { fitsNarrow } from "./local";
import { enterWhole } from "./narrow";
import { collect, dropTwins, identify, isNarrowShape, Piece, Pieces, rememberSet } from "./pieces";
import { moveBias, root } from "./root";
import { copy, MAX_SET_BYTES, nextMember, setBytes, setWords, sizeOf } from "./sets";
import { ALIKE_MOVES, enabled, exceeds, Method, settings, work } from "./settings";
import { beginSplit, beginSplitAfter, sweepAcross, sweeps } from "./split";

/** A move whose option's value is not yet known. */
@unmanaged
export class Move {
  vertex: u16;
  score: i32;
  /** `facts` are about the option's value xor this. */
  offset: i32;
  facts: u32;
  /** Its heaviest piece's. */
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

  /** Whether what is known of the move's option leaves `testing` undecided. */
  @inline isOpen(move: Move): bool {
    return !decides(move.facts, this.testing ^ move.offset);
  }
}

@unmanaged
export class SumFrame extends Frame {
  pieces: Pieces;
}

function splitAfter(frame: WideFrame, move: Move): void {
  if (root.sparse && sweeps.node !== frame.firstNode + 1) {
    sweepAcross(frame.members);
    sweeps.node = frame.firstNode + 1;
  }
  beginSplitAfter(frame.members, move.vertex, root.sparse);
  work.fuel -= <i32>((move.vertex & 7) === 0) + (setWords() >> 4);
}

/** Starts on the split that was last begun. `asked` is any k, or ANY. */
function pushSum(asked: i32): void {
  const frame = push<SumFrame>(Kind.Sum, asked);
  frame.pieces = changetype<Pieces>(frame.end);
  collect(frame.pieces);
  frame.end = aligned(changetype<usize>(frame.pieces.at(frame.pieces.count)));
}

export function enterSum(members: usize, asked: i32): void {
  beginSplit(members);
  pushSum(asked);
}

function enterWide(members: usize, facts: u32, asked: i32): void {
  const frame = push<WideFrame>(Kind.Wide, asked);
  frame.begin(key, facts, sizeOf(members));
  frame.members = frame.reserve(setBytes());
  copy(frame.members, members);
  frame.moves = frame.reserve((frame.order + 1) * MOVE_BYTES);
  frame.count = 0;
  copy(DISTINCT, members);
  // Swapping two vertices with the same neighbours is a symmetry, so one of their moves stands for both.
  if (!root.directed && enabled(ALIKE_MOVES)) keepOneOfEach(DISTINCT, false);
  for (let v = nextMember(DISTINCT, 0); v >= 0; v = nextMember(DISTINCT, v + 1))
    frame.move(frame.count++).vertex = <u16>v;
  frame.surveyed = 0;
}

/** Searches a piece, unless the table decides it first. False if a frame was pushed. */
function resolve(frame: SumFrame, piece: Piece, asked: i32): bool {
  dropTwins(piece.members);
  frame.firstNode = work.nodes;
  if (!isNarrowShape(piece.members)) {
    piece.facts = merged(piece.facts, identify(piece.members));
    if (decides(piece.facts, asked)) return true;
  }
  if (fitsNarrow(piece.members)) enterWhole(piece.members, asked);
  else enterWide(piece.members, piece.facts, asked);
  return false;
}

function readPiece(frame: SumFrame, piece: Piece): void {
  piece.facts = merged(piece.facts, stack.answer);
  const wasNarrow = changetype<Frame>(frame.end).kind === Kind.Whole;
  rememberSet(piece);
  if (!wasNarrow || settings.method !== Method.Sets) return;
  // The search by sets has not keyed the piece's shape.
  identify(piece.members);
  key.facts = <u16>piece.facts;
  record(key, frame.firstNode);
}

/** Works out all pieces but the heaviest, and asks that one. What it found stays in the popped frame. */
export function stepSum(frame: SumFrame): void {
  const pieces = frame.pieces;
  if (takeAnswer()) readPiece(frame, pieces.at(pieces.count - 1));
  while (pieces.count > 0) {
    const piece = pieces.at(pieces.count - 1);
    if (isExact(piece.facts)) {
      pieces.offset ^= exactValue(piece.facts);
      pieces.count--;
      continue;
    }
    const wanted = pieces.count > 1 || frame.asked === ANY ? ANY : frame.asked ^ pieces.offset;
    if (exceeds(wanted, sizeOf(piece.members)) || decides(piece.facts, wanted)) break;
    if (!resolve(frame, piece, question(wanted))) return;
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
    move.hash = <u32>pieces.at(0).hash;
    move.score = pieces.at(0).weight + moveBias(move.vertex);
    for (let index = 1; index < pieces.count; index++) move.score += pieces.at(index).weight >> 4;
    frame.surveyed++;
  }
  if (frame.surveyed < frame.count) return;
  sortMoves(frame);
  frame.surveyedAt = work.nodes;
}

function beginValue(frame: WideFrame): void {
  // What the search has learnt since the last survey may have made other options cheap.
  if (frame.surveyed >= frame.count && work.nodes - frame.surveyedAt > <u64>frame.order) frame.surveyed = 0;
  frame.current = 0;
}

/** Makes the first open move that is among the choices the current one. */
function advanceChoice(frame: WideFrame): void {
  for (let index = frame.current; index < frame.count; index++) {
    const move = frame.move(index);
    if (!frame.isOpen(move) || !isChoice(move.hash)) continue;
    const spare = frame.move(frame.count);
    copyMove(spare, move);
    copyMove(move, frame.move(frame.current));
    copyMove(frame.move(frame.current), spare);
    return;
  }
  choices.spent = true;
}

/** Does one small piece of work, so that a slice can end at any size of graph. */
export function stepWide(frame: WideFrame): void {
  if (takeAnswer()) {
    const move = frame.move(frame.current++);
    move.offset = changetype<SumFrame>(frame.end).pieces.offset;
    move.facts = stack.answer;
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
    if (!frame.isOpen(move)) continue;
    if (isConfined(frame)) advanceChoice(frame);
    if (choices.spent) return;
    splitAfter(frame, move);
    pushSum(frame.testing);
    return;
  }
  frame.exhausted();
}
