// A position of the narrow search, and what is known of its options.
import { get, set } from "./arrays";
import { Frame } from "./frame";
import { MAX_MOVES } from "./local";

/** In place of a value that the hints do not give. */
export const NOT_GUESSED: u8 = 0xff;

/** But for `proved` and `lone`, all of this comes from hints, and only chooses what to try. */
@unmanaged
export class Option {
  /** Of its heaviest part whose value the hints do not give, as are `weight` and `hinted`. */
  hash: u64;
  weight: i32;
  /** The weight of its other such parts. */
  others: i32;
  /** The weight of its heaviest part of all. */
  bulk: i32;
  /** Values that the part has not. */
  hinted: u16;
  /** Values that the options of its siblings suggest that the part has not. */
  doubted: u16;
  /** The sum of the values that the hints give. */
  offset: u8;
  /** The value of the cells that the move leaves without a neighbour, or in bare pairs, in the search by shapes. */
  lone: u8;
  /** Its value is proved, and ruled out for the frame's position. */
  proved: bool;
  probed: bool;
}

export const OPTION_BYTES: i32 = 32;
/** A position has at most 64 parts. */
const PENDING_BYTES: i32 = 64 * 8;

@unmanaged
export class NarrowFrame extends Frame {
  cells: u64;
  marks: u64;
  /** How many options have been described. That stops early if one of them answers the question. */
  described: i32;
  /** A byte for each option: its move. */
  moves: usize;
  /** A byte for each option: its value, if it is proved or the hints give it. */
  guesses: usize;
  options: usize;
  /** The colours of its cells in each option; see lanes.ts. */
  colours: usize;
  /** The order in which to try the options for `testing`. */
  scores: usize;
  /** Set with the first scores: the moves, lightest option first; and for each move its option. */
  sorted: usize;
  optionOf: usize;

  /** The option being tried, or -1. */
  current: i32;
  /** The option that was last opened has the value `offset` xor the values of these parts, largest first. */
  pending: usize;
  pendingCount: i32;
  offset: i32;
  pendingMarks: u64;
  /** The part whose key was last written, and what the table had of it. */
  keyed: u64;
  keyedFacts: u32;

  /** While it is being probed: how far it is ahead of the next option of the frame below. */
  lead: i32;
  /** If the probe left it for later: what that adds to its score. */
  setback: i32;

  @inline option(index: i32): Option {
    return changetype<Option>(this.options + index * OPTION_BYTES);
  }

  @inline move(index: i32): i32 {
    return get<u8>(this.moves, index);
  }

  @inline guess(index: i32): i32 {
    return get<u8>(this.guesses, index);
  }

  @inline setGuess(index: i32, value: i32): void {
    set<u8>(this.guesses, index, <u8>value);
  }

  /** Once `moves` is filled. */
  @inline reserveOptions(count: i32): void {
    this.described = 0;
    this.current = -1;
    this.sorted = 0;
    this.guesses = this.reserve(count + 16);
    this.pending = this.reserve(PENDING_BYTES);
    this.options = this.reserve(count * OPTION_BYTES);
  }
}

/** A key, the options and their colours, at their largest. */
export const NARROW_FRAME_BYTES: i32 = 8192 + MAX_MOVES * (OPTION_BYTES + 8 + 64 * 4);
