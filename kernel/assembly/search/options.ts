// Turns the options of a narrow graph into sums of reduced components.
import { listEdges, listGroups } from "./adjacency";
import { bit, get, lowest, scrambled, set } from "./arrays";
import { keep, touch } from "./buckets";
import { COLOUR_ROW_BYTES, colourOptions, LANES } from "./colours";
import { Frame } from "./frame";
import { ALIVE, floodOptions, MAIN, OTHERS } from "./lanes";
import { removeTwins, removeTwinsAndMatches } from "./reduce";
import { root } from "./root";
import { enabled, settings, TWIN_AND_MATCH, TWINS } from "./settings";
import { tinyValue } from "./tiny";
import { LOWEST_BITS, mainTotals, TOTALS_MASK, totalMainComponents, vertexTotals, weightIn } from "./totals";

/** A component of an option whose value is not yet known. */
@unmanaged
export class Part {
  members: u64;
  hint: u64;
  /** Proved. */
  facts: u32;
  /** From the hints: not proved. */
  guess: u32;
  /** About the logarithm of the work that it will take. */
  weight: i32;
  /** Its totals are even, so it may have Theorem 1's automorphism. */
  paired: bool;
}

export const PART_BYTES: i32 = 32;

/** Its value is `offset` xor the values of its parts. */
@unmanaged
export class Option {
  parts: usize;
  count: i32;
  /** Values that the options of its siblings suggest that its one part has not. */
  doubted: u32;
  offset: i32;
  /** Vertex 0's colour in this option. */
  colours: usize;

  @inline part(index: i32): Part {
    return changetype<Part>(this.parts + index * PART_BYTES);
  }
}

const OPTION_BYTES: i32 = 20;

@unmanaged
export class NarrowFrame extends Frame {
  /** Closed neighbourhoods, with an empty row 64 for ctz(0) to name. */
  rows: usize;
  /** Each vertex's number in the root. */
  names: usize;
  /** Each vertex's number in the frame below. */
  origins: usize;
  options: usize;
  /** The options that may have other than one part. */
  irregular: u64;
  /** The options whose value the hints tell, and those values, a byte each. */
  guessed: u64;
  guesses: usize;
  /** The order in which to try the options for `testing`. */
  scores: usize;
  /** The option being tried, or -1. */
  current: i32;
  /** Whether the entries of all its parts have been prefetched. */
  fetched: bool;
  /** The options that have been probed for `testing`. */
  probed: u64;
  /** While it is being probed: how far it is ahead of the next option of the frame below. */
  lead: i32;
  /** If the probe left it for later: what that adds to its score. */
  setback: i32;

  @inline option(index: i32): Option {
    return changetype<Option>(this.options + index * OPTION_BYTES);
  }

  @inline reserveGraph(): void {
    this.rows = this.reserve(65 * 8);
    set<u64>(this.rows, 64, 0);
    this.names = this.reserve(2 * this.order);
  }
}

/** Rows, names, colours, options, scores and parts, at their largest. */
export const NARROW_FRAME_BYTES: i32 = 96 * 1024;

function totalsOf(frame: NarrowFrame, option: Option, vertices: u64, left: u64): u64 {
  let totals: u64 = 0;
  for (let rest = vertices; rest !== 0; rest &= rest - 1) {
    const colour = load<u16>(option.colours + lowest(rest) * COLOUR_ROW_BYTES);
    totals += vertexTotals(colour, <i32>popcnt(get<u64>(frame.rows, lowest(rest)) & left));
  }
  return totals;
}

// @inline
function describe(part: Part, members: u64, totals: u64): void {
  part.members = members;
  part.hint = scrambled((totals & TOTALS_MASK) + (popcnt(members) << 16));
  part.facts = 0;
  part.weight = weightIn(totals);
  part.paired = ((totals & LOWEST_BITS) | (popcnt(members) & 1)) === 0;
}

// @inline
function addPart(frame: NarrowFrame, option: Option, members: u64, totals: u64): void {
  describe(changetype<Part>(frame.reserve(PART_BYTES)), members, totals);
  option.count++;
}

/** Splits what the flood did not reach, and returns the vertices that belong to the main component after all. */
function splitOthers(frame: NarrowFrame, option: Option, main: u64, others: u64): u64 {
  let missed: u64 = 0;
  for (let rest = others; rest !== 0; ) {
    const before = rest;
    let todo = rest & -rest;
    let touched: u64 = 0;
    rest ^= todo;
    do {
      const row = get<u64>(frame.rows, lowest(todo));
      todo = (todo & (todo - 1)) | (row & rest);
      rest &= ~row;
      touched |= row;
    } while (todo !== 0);
    const members = before ^ rest;
    if ((touched & main) !== 0) missed |= members;
    else if (<i32>popcnt(members) <= settings.tinyOrder) option.offset ^= tinyValue(frame.rows, members);
    else addPart(frame, option, members, totalsOf(frame, option, members, members));
  }
  return missed;
}

/** Puts right an option that is not one large component. Its parts go to `frame.end`. */
// @inline
function split(frame: NarrowFrame, index: i32): void {
  const option = frame.option(index);
  option.parts = frame.end;
  option.count = 0;
  let main = get<u64>(MAIN, index);
  let totals = mainTotals(index);
  if (get<u64>(OTHERS, index) !== 0) {
    const missed = splitOthers(frame, option, main, get<u64>(OTHERS, index));
    main |= missed;
    if (missed !== 0) totals += totalsOf(frame, option, missed, main);
  }
  if (<i32>popcnt(main) > settings.tinyOrder) addPart(frame, option, main, totals);
  else if (main !== 0) option.offset ^= tinyValue(frame.rows, main);
}

/** Takes each option to be its main component, as most are, without a branch. Returns those that are not. */
// @inline
function assumeConnected(frame: NarrowFrame, count: i32, lone: u64): u64 {
  const parts = frame.reserve(count * PART_BYTES);
  const tinyOrder = <u64>settings.tinyOrder;
  let broken: u64 = 0;
  for (let index = 0; index < count; index++) {
    const option = frame.option(index);
    const main = get<u64>(MAIN, index);
    option.parts = parts + index * PART_BYTES;
    option.count = 1;
    option.doubted = 0;
    option.offset = <i32>(lone >> index) & 1;
    describe(option.part(0), main, mainTotals(index));
    broken |= (<u64>(get<u64>(OTHERS, index) !== 0) | <u64>(popcnt(main) <= tinyOrder)) << index;
  }
  // A loop this short has all its cache misses under way at once.
  let touched: u32 = 0;
  for (let part = parts, end = frame.end; part < end; part += PART_BYTES)
    touched |= touch(<u32>changetype<Part>(part).hint);
  keep(touched);
  return broken;
}

function analyse(frame: NarrowFrame, count: i32): void {
  const order = frame.order;
  // Without triangles, the only graphs that these would shrink are tiny already.
  if (root.hasTriangle) {
    if (enabled(TWIN_AND_MATCH) && !root.dense)
      removeTwinsAndMatches(frame.rows, order, listEdges(frame.rows, order));
    else if (enabled(TWINS)) removeTwins(frame.rows, listEdges(frame.rows, order));
  }
  const groups = listGroups(frame.rows, order);
  const lone = floodOptions(order, groups, count);
  frame.options = frame.reserve(count * OPTION_BYTES);
  for (let first = 0; first < count; first += LANES) {
    const colours = frame.reserve(order * COLOUR_ROW_BYTES);
    const lanes = min(count - first, LANES);
    colourOptions(order, groups, first, lanes, colours);
    totalMainComponents(order, first, lanes, colours);
    for (let lane = 0; lane < lanes; lane++) frame.option(first + lane).colours = colours + 2 * lane;
  }
  let irregular: u64 = 0;
  for (let rest = assumeConnected(frame, count, lone); rest !== 0; rest &= rest - 1) {
    split(frame, lowest(rest));
    irregular |= (<u64>(frame.option(lowest(rest)).count !== 1)) << lowest(rest);
  }
  frame.irregular = irregular;
}

/** Option i is the move at vertex i. */
export function listOptions(frame: NarrowFrame): void {
  const all = bit(frame.order - 1) * 2 - 1;
  for (let vertex = 0; vertex < frame.order; vertex++)
    set<u64>(ALIVE, vertex, all & ~get<u64>(frame.rows, vertex));
  analyse(frame, frame.order);
}

/** The graph itself, reduced and split as an option would be. */
export function asOption(frame: NarrowFrame): Option {
  for (let vertex = 0; vertex < frame.order; vertex++) set<u64>(ALIVE, vertex, 1);
  analyse(frame, 1);
  return frame.option(0);
}
