// Describes options by their shape. Colour refinement gives each cell a colour that depends only on its surroundings,
// and the sums of a component's colours are its hash.
//
// A value rests only on which cells are alive or marked, and on the count of lone ones. The rest orders moves and cells.
import { scrambled } from "./arrays";
import { exactly } from "./facts";
import { beginOption, guessOptions, PART_BYTES, PARTS, Part } from "./hints";
import {
  ALIVE,
  COLOURS,
  GATHERED,
  LANES,
  lanes,
  MARKED,
  removeTaken,
  rowAt,
  SHOWN,
  setTaken,
  spreadShown,
  sumNeighbours,
  WEIGHT,
} from "./lanes";
import { NO_CELL, takes } from "./local";
import { NarrowFrame } from "./narrow-frame";
import { reduceEdges, twinsAfter } from "./reduce";
import { root } from "./root";
import { enabled, Method, PAIRING, settings, TWINS } from "./settings";

/** A cell's colours in 16 options. Each is its weight over the bytes of three rounds, or 0 if the cell is gone or lone. */
export const COLOUR_ROW_BYTES: i32 = 4 * LANES;
/** After the colours: for each cell a byte of the first 8 options that have it, then of the last 8; then likewise for marks. */
const KEPT: i32 = NO_CELL * COLOUR_ROW_BYTES;
const MARKS: i32 = KEPT + 2 * NO_CELL;
const BATCH_BYTES: i32 = MARKS + 2 * NO_CELL;
/** Below this a search costs less than looking for a pairing. */
const PAIRING_CELLS: i32 = 16;

// Arbitrary, but for the low halves of the first being a permutation.
const LOW_BOX: usize = memory.data<u8>(
  [0x37, 0xac, 0x52, 0xe9, 0x90, 0x1e, 0xc5, 0x7b, 0xf3, 0x48, 0x0d, 0xb1, 0x6f, 0xd4, 0x2a, 0x86],
  16,
);

/** Where cell 0's colour in the option is. */
// @inline
export function coloursOf(frame: NarrowFrame, index: i32): usize {
  return frame.colours + (index >> 4) * BATCH_BYTES + ((index & 15) << 2);
}

// @inline
function cellsWith(frame: NarrowFrame, index: i32, bytes: i32): u64 {
  const at = frame.colours + (index >> 4) * BATCH_BYTES + bytes + (index & 8) * (NO_CELL / 8);
  const shift = 7 - (index & 7);
  const low =
    i8x16.bitmask(i16x8.shl(v128.load(at), shift)) |
    (i8x16.bitmask(i16x8.shl(v128.load(at, 16), shift)) << 16);
  const high =
    i8x16.bitmask(i16x8.shl(v128.load(at, 32), shift)) |
    (i8x16.bitmask(i16x8.shl(v128.load(at, 48), shift)) << 16);
  return frame.cells & (<u64>(<u32>low) | ((<u64>high) << 32));
}

/** The cells that the option keeps, after its reductions and without the lone ones. */
// @inline
export function keptCells(frame: NarrowFrame, index: i32): u64 {
  return cellsWith(frame, index, KEPT);
}

// @inline
export function markedCells(frame: NarrowFrame, index: i32): u64 {
  return cellsWith(frame, index, MARKS);
}

/** `sums` and `xors` are of the bytes of the three rounds. */
// @inline
export function hashOfShape(sums: u32, xors: u32, weight: u32, cells: u32): u64 {
  const high = (xors & 0xffff) | (weight << 16);
  return scrambled(scrambled(((<u64>high) << 32) | (sums & 0xffffff) | (cells << 24)) + root.shapeKind);
}

/** Theorem 1's automorphism would match the colours up in pairs, which is far quicker to check. */
// @inline
export function mayPair(xors: u32, cells: u32): bool {
  return ((xors & 0xffff) | (cells & 1) | <u32>(cells < <u32>PAIRING_CELLS) | <u32>!enabled(PAIRING)) === 0;
}

/** Takes the lone cells out, and returns the options that have an odd number of them with a move. */
function colourByDegree(byEdges: bool): u32 {
  const weights = v128.load(root.weights);
  const box = v128.load(LOW_BOX);
  const most = i8x16.splat(byEdges ? 7 : 15);
  const playable = i8x16.splat(byEdges ? 0 : -1);
  const none = i8x16.splat(0);
  let odd = none;
  for (let place: usize = 0, end = lanes.cellBytes; place < end; place += 2) {
    const row = rowAt(place);
    const degree = i8x16.min_u(i8x16.neg(v128.load(row, GATHERED)), most);
    const lone = v128.and(i8x16.eq(degree, none), v128.load(row, ALIVE));
    const alive = v128.xor(v128.load(row, ALIVE), lone);
    const marked = v128.load(row, MARKED);
    const kind = v128.or(degree, v128.and(marked, i8x16.splat(8)));
    odd = v128.xor(odd, v128.and(lone, v128.or(marked, playable)));
    v128.store(row, alive, ALIVE);
    v128.store(row, v128.and(i8x16.swizzle(weights, kind), alive), WEIGHT);
    v128.store(row, v128.and(i8x16.swizzle(box, kind), alive), SHOWN);
  }
  return i8x16.bitmask(odd);
}

/** A cell's own past stays in what it has gathered. */
function colourBySums(round: usize): void {
  const box = v128.load(LOW_BOX);
  const nibble = i8x16.splat(15);
  for (let place: usize = 0, end = lanes.cellBytes; place < end; place += 2) {
    const row = rowAt(place);
    const sum = v128.load(row, GATHERED);
    const mixed = v128.xor(v128.and(i16x8.shr_u(sum, 4), nibble), i8x16.swizzle(box, v128.and(sum, nibble)));
    const colour = v128.and(i8x16.add(mixed, sum), v128.load(row, ALIVE));
    v128.store(row, colour, SHOWN);
    v128.store(row + round, colour, COLOURS);
  }
}

/** Writes each cell's colours to the frame, and has it show a label that is greater the earlier it comes. */
function keepColours(out: usize): void {
  const one = i8x16.splat(1);
  let label = i8x16.splat(<i8>NO_CELL);
  for (let place: usize = 0, end = lanes.cellBytes; place < end; place += 2) {
    const row = rowAt(place);
    const first = v128.load(row, COLOURS);
    const second = v128.load(row, COLOURS + 16);
    const third = v128.load(row, COLOURS + 32);
    const weight = v128.load(row, WEIGHT);
    const to = out + (row >> 1);
    storeJoined(to, lowBytes(third, second), lowBytes(first, weight));
    storeJoined(to + 32, highBytes(third, second), highBytes(first, weight));
    const kept = i8x16.bitmask(v128.load(row, ALIVE));
    const marked = i8x16.bitmask(v128.load(row, MARKED));
    store<u8>(out + (row >> 7), kept, KEPT);
    store<u8>(out + (row >> 7), kept >> 8, KEPT + NO_CELL);
    store<u8>(out + (row >> 7), marked, MARKS);
    store<u8>(out + (row >> 7), marked >> 8, MARKS + NO_CELL);
    v128.store(row, v128.and(label, v128.load(row, ALIVE)), SHOWN);
    label = i8x16.sub(label, one);
  }
}

// @inline
function lowBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

// @inline
function highBytes(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Joins eight pairs of 16 bits. */
// @inline
function storeJoined(to: usize, low: v128, high: v128): void {
  v128.store(to, i16x8.shuffle(low, high, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(to, i16x8.shuffle(low, high, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

/** For each lane, of one of its components: the sums under the count of cells, and the xors under the weight. */
const SUMS: usize = memory.data(4 * LANES, 16);
const XORS: usize = memory.data(4 * LANES, 16);

/** Totals the components with these labels, and returns the greatest labels below them. */
function totalComponents(labels: v128): v128 {
  const none = i8x16.splat(0);
  let first = none;
  let second = none;
  let third = none;
  let secondXor = none;
  let thirdXor = none;
  let count = none;
  let lowWeights = none;
  let highWeights = none;
  let next = none;
  for (let place: usize = 0, end = lanes.cellBytes; place < end; place += 2) {
    const row = rowAt(place);
    const label = v128.load(row, SHOWN);
    const inside = i8x16.eq(label, labels);
    next = i8x16.max_u(next, v128.and(label, i8x16.gt_s(labels, label)));
    count = i8x16.sub(count, inside);
    first = i8x16.add(first, v128.and(v128.load(row, COLOURS), inside));
    const middle = v128.and(v128.load(row, COLOURS + 16), inside);
    second = i8x16.add(second, middle);
    secondXor = v128.xor(secondXor, middle);
    const last = v128.and(v128.load(row, COLOURS + 32), inside);
    third = i8x16.add(third, last);
    thirdXor = v128.xor(thirdXor, last);
    const weight = v128.and(v128.load(row, WEIGHT), inside);
    lowWeights = i16x8.add(lowWeights, i16x8.extend_low_i8x16_u(weight));
    highWeights = i16x8.add(highWeights, i16x8.extend_high_i8x16_u(weight));
  }
  storeJoined(SUMS, lowBytes(third, second), lowBytes(first, count));
  storeJoined(SUMS + 32, highBytes(third, second), highBytes(first, count));
  storeJoined(XORS, lowBytes(thirdXor, secondXor), lowWeights);
  storeJoined(XORS + 32, highBytes(thirdXor, secondXor), highWeights);
  return next;
}

/** Lists the components of the options from `first` on, and returns the end of the list. */
function listParts(frame: NarrowFrame, first: i32): usize {
  let labels = i8x16.splat(0);
  for (let place: usize = 0, end = lanes.cellBytes; place < end; place += 2)
    labels = i8x16.max_u(labels, v128.load(rowAt(place), SHOWN));
  let end = PARTS;
  while (v128.any_true(labels)) {
    const filled = i8x16.bitmask(i8x16.gt_s(labels, i8x16.splat(0)));
    labels = totalComponents(labels);
    for (let rest = filled; rest !== 0; rest &= rest - 1) {
      const sums = load<u32>(ctz(rest) << 2, SUMS);
      const xors = load<u32>(ctz(rest) << 2, XORS);
      const cells = sums >> 24;
      const part = changetype<Part>(end);
      part.option = frame.option(first + ctz(rest));
      part.hash = hashOfShape(sums, xors, xors >> 16, cells);
      part.weight = <u16>(xors >> 16);
      part.presumed = <u16>select<u32>(exactly(0), 0, mayPair(xors, cells));
      end += PART_BYTES;
    }
  }
  return end;
}

/** Colours the lanes that `setTaken` has filled. Returns those whose lone cells have the value 1. */
export function colourLanes(frame: NarrowFrame): u32 {
  const byEdges = settings.method === Method.EdgeShapes;
  removeTaken(frame.marks);
  let odd: u32 = byEdges && enabled(TWINS) ? reduceEdges(frame.cells, frame.marks) : 0;
  sumNeighbours();
  odd ^= colourByDegree(byEdges);
  for (let round: usize = 0; round < 48; round += 16) {
    sumNeighbours();
    colourBySums(round);
  }
  const out = frame.reserve(BATCH_BYTES);
  if (frame.described === 0) frame.colours = out;
  keepColours(out);
  return odd;
}

/** Describes the next 16 options. `listCells` and, if the root has twins to find, `findTwins` were last called for this frame. */
export function describeShapes(frame: NarrowFrame): void {
  const first = frame.described;
  const count = min(frame.order - first, LANES);
  for (let lane = 0; lane < count; lane++) {
    const move = frame.move(first + lane);
    setTaken(lane, takes(move) | (root.seeksTwins ? twinsAfter(move) : 0));
  }
  for (let lane = count; lane < LANES; lane++) setTaken(lane, u64.MAX_VALUE);
  const odd = colourLanes(frame);
  for (let lane = 0; lane < count; lane++) {
    beginOption(frame.option(first + lane), (odd >> lane) & 1);
    frame.option(first + lane).lone = <u8>((odd >> lane) & 1);
  }
  spreadShown();
  guessOptions(frame, count, listParts(frame, first));
}
