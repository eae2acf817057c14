// The shape of a set of vertices is its whole adjacency, in the order of a breadth-first walk that colour refinement
// steers. So equal shapes are equal games. Isomorphic sets mostly get one shape, and where they do not it costs only time.
import { isDirected, takenBy } from "./graph";
import { Index, Indexed } from "./interning";
import { popTo, push, sixteenthsUsed } from "./memory";
import { copy, firstOf, remove, setBytes, sizeOf } from "./sets";

const MOST_VERTICES: i32 = 64;
const ROUNDS: i32 = 3;

/** Its rows follow it. */
@unmanaged
export class Shape extends Indexed {
  order: i32 = 0;
  /** Its reduced tree plus one, or 0 until that is known. */
  tree: u32 = 0;
}

export const SHAPES: Index = changetype<Index>(memory.data(offsetof<Index>()));

/** The set's vertices are numbered from 0. Each has a list of its out-neighbours, which ends where the next begins. */
const NUMBERS: usize = memory.data(4096);
const VERTICES: usize = memory.data(4 * MOST_VERTICES);
const LISTS: usize = memory.data(MOST_VERTICES * MOST_VERTICES);
const STARTS: usize = memory.data(4 * (MOST_VERTICES + 1));
const COLOURS: usize = memory.data(2 * 4 * MOST_VERTICES);
const WALK: usize = memory.data(4 * MOST_VERTICES);
const PLACES: usize = memory.data(8 * MOST_VERTICES);
const ROWS: usize = memory.data(8 * MOST_VERTICES + 16, 16);

// @inline
function startOf(vertex: i32): usize {
  return load<usize>(STARTS + 4 * vertex);
}

/** Gives their number. */
function listVertices(set: usize): i32 {
  let order = 0;
  for (let at = 0; at < setBytes; at += 8) {
    for (let word = load<u64>(set + at); word !== 0; word &= word - 1)
      store<i32>(VERTICES + 4 * order++, firstOf(word, at));
  }
  return order;
}

// @inline
function vertexAt(index: i32): i32 {
  return load<i32>(VERTICES + 4 * index);
}

/** Of two vertices that take the same set, in a graph, either move and any other take both. So one is as good as two. */
function dropTwins(set: usize): void {
  for (let index = listVertices(set) - 1; index > 0; index--) {
    const vertex = vertexAt(index);
    const own = takenBy(vertex);
    let hasTwin = false;
    for (let from = 0; from < setBytes; from += 8) {
      for (let word = load<u64>(set + from) & load<u64>(own + from); word !== 0; word &= word - 1) {
        const theirs = takenBy(firstOf(word, from));
        let differ: u64 = theirs === own ? 1 : 0;
        for (let at = 0; at < setBytes; at += 8)
          differ |= load<u64>(set + at) & (load<u64>(own + at) ^ load<u64>(theirs + at));
        hasTwin = select(true, hasTwin, differ === 0);
      }
    }
    if (hasTwin) remove(set, vertex);
  }
}

/** Gives the order. A vertex is on its own list. */
function listNeighbours(set: usize): i32 {
  const order = listVertices(set);
  for (let index = 0; index < order; index++) store<u8>(NUMBERS + vertexAt(index), index);
  let end = LISTS;
  let start = STARTS;
  for (let index = 0; index < order; index++, start += 4) {
    const vertex = vertexAt(index);
    store<usize>(start, end);
    for (let at = 0; at < setBytes; at += 8) {
      for (let word = load<u64>(set + at) & load<u64>(takenBy(vertex) + at); word !== 0; word &= word - 1)
        store<u8>(end++, load<u8>(NUMBERS + 8 * at + (ctz(word) as i32)));
    }
  }
  store<usize>(start, end);
  return order;
}

// @inline
function scrambled(colour: u32): u32 {
  const product = colour * 0x9e3779b1;
  return (product ^ (product >> 15)) * 0x85ebca6b;
}

/** Gives the colours, each with its vertex in the lowest 6 bits. */
function refine(order: i32): usize {
  let from = COLOURS;
  let to = COLOURS + 4 * MOST_VERTICES;
  for (let vertex = 0; vertex < order; vertex++)
    store<u32>(from + 4 * vertex, scrambled((startOf(vertex + 1) - startOf(vertex)) as u32));
  for (let round = 0; round < ROUNDS; round++) {
    for (let vertex = 0; vertex < order; vertex++) {
      let sum = load<u32>(from + 4 * vertex);
      for (let at = startOf(vertex), end = startOf(vertex + 1); at < end; at++)
        sum += load<u32>(from + 4 * load<u8>(at));
      store<u32>(to + 4 * vertex, round === ROUNDS - 1 ? (scrambled(sum) & ~63) | vertex : scrambled(sum));
    }
    const last = to;
    to = from;
    from = last;
  }
  return from;
}

/** A vertex of the fewest neighbours, so that a chain is walked from an end. */
function startOfWalk(unseen: u64, colours: usize): i32 {
  let least = u64.MAX_VALUE;
  for (; unseen !== 0; unseen &= unseen - 1) {
    const vertex = ctz(unseen) as i32;
    least = min(
      least,
      (((startOf(vertex + 1) - startOf(vertex)) as u64) << 32) | load<u32>(colours + 4 * vertex),
    );
  }
  return (least & 63) as i32;
}

/** Writes the rows, and gives their length in bytes. */
function walk(order: i32, colours: usize): i32 {
  const rowBytes = (order + 7) >> 3;
  let unseen = u64.MAX_VALUE >> (64 - order);
  let length = 0;
  for (let index = 0; index < order; index++) {
    if (index === length) {
      const first = startOfWalk(unseen, colours);
      unseen ^= (1 as u64) << first;
      store<u64>(PLACES + 8 * first, (1 as u64) << length);
      store<u32>(WALK + 4 * length++, first);
    }
    const vertex = load<i32>(WALK + 4 * index) & 63;
    const from = length;
    let row: u64 = 0;
    for (let at = startOf(vertex), end = startOf(vertex + 1); at < end; at++) {
      const other = load<u8>(at) as i32;
      if (((unseen >> other) & 1) === 0) {
        row |= load<u64>(PLACES + 8 * other);
        continue;
      }
      unseen ^= (1 as u64) << other;
      const colour = load<u32>(colours + 4 * other);
      let to = length++;
      for (; to > from && load<u32>(WALK + 4 * (to - 1)) > colour; to--)
        store<u32>(WALK + 4 * to, load<u32>(WALK + 4 * (to - 1)));
      store<u32>(WALK + 4 * to, colour);
    }
    for (let place = from; place < length; place++) {
      store<u64>(PLACES + 8 * (load<u32>(WALK + 4 * place) & 63), (1 as u64) << place);
      row |= (1 as u64) << place;
    }
    store<u64>(ROWS + index * rowBytes, row);
  }
  store<u64>(ROWS + order * rowBytes, 0);
  return order * rowBytes;
}

/** Null if the set is too large, or the shape is new and there is little room. */
export function shapeOf(given: usize): Shape | null {
  if (sizeOf(given) > MOST_VERTICES) return null;
  const set = push(setBytes);
  copy(set, given);
  if (!isDirected) dropTwins(set);
  const order = listNeighbours(set);
  popTo(set);
  const bytes = walk(order, refine(order));
  let wide: u64 = order;
  for (let at = 0; at < bytes; at += 8)
    wide = (rotl<u64>(wide, 29) ^ load<u64>(ROWS + at)) * 0x9e3779b97f4a7c15;
  const hash = (wide >> 32) as u32;
  for (let record = SHAPES.first(hash); record !== 0; record = changetype<Shape>(record).nextInBucket) {
    const shape = changetype<Shape>(record);
    if (
      shape.hash === hash &&
      shape.order === order &&
      memory.compare(record + offsetof<Shape>(), ROWS, bytes) === 0
    )
      return shape;
  }
  if (sixteenthsUsed() >= 12) return null;
  const record = SHAPES.add(hash, offsetof<Shape>() + bytes);
  changetype<Shape>(record).order = order;
  memory.copy(record + offsetof<Shape>(), ROWS, bytes);
  return changetype<Shape>(record);
}
