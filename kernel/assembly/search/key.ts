// A key is a string of bits from which the position could be rebuilt, so equal keys are equal games. It begins with
// its kind, and no key is the start of another. A word holds 63 of its bits: the table marks its headers by the 64th.
import { copyWords, get, scrambled, set } from "./arrays";

export enum KeyKind {
  Shape,
  EdgeShape,
  BipartiteEdgeShape,
  GraphLists,
  DigraphLists,
  /** The root's number fills the first word, and a set of its vertices follows. */
  RootSet,
  /** A stretch of a root's text; see root-names.ts. */
  RootText,
}

export const KIND_BITS: i32 = 3;
export const WORD_BITS: i32 = 63;
export const WORD_MASK: u64 = u64.MAX_VALUE >> 1;
export const KEY_HEADER_BYTES: i32 = 16;
export const MAX_KEY_WORDS: i32 = 6 * 1024;
export const MAX_KEY_BYTES: i32 = KEY_HEADER_BYTES + 8 * MAX_KEY_WORDS;

/** A key and what is proved about it: in a frame, or on its way to another process. */
@unmanaged
export class Key {
  /** Where the index has it. Other keys may have the same. */
  hash: u64;
  facts: u16;
  /** The base 2 logarithm of the nodes that the facts took. */
  cost: u16;
  words: u16;
  /** How many bits of the last word are written. */
  filled: u16;

  @inline get data(): usize {
    return changetype<usize>(this) + KEY_HEADER_BYTES;
  }

  @inline word(index: i32): u64 {
    return get<u64>(this.data, index);
  }

  @inline get kind(): KeyKind {
    return <i32>this.word(0) & ((1 << KIND_BITS) - 1);
  }

  @inline get bytes(): usize {
    return KEY_HEADER_BYTES + ((<i32>this.words) << 3);
  }

  @inline begin(kind: KeyKind): void {
    this.facts = 0;
    this.cost = 0;
    this.words = 1;
    this.filled = <u16>KIND_BITS;
    set<u64>(this.data, 0, kind);
  }

  /** Begins with a number that fills the first word. */
  @inline beginUnder(kind: KeyKind, number: u64): void {
    this.begin(kind);
    set<u64>(this.data, 0, (number << KIND_BITS) | kind);
    this.filled = <u16>WORD_BITS;
  }

  /** Appends a value of at most 63 bits. */
  @inline put(value: u64, bits: i32): void {
    const last = <i32>this.words - 1;
    const filled = <i32>this.filled;
    const spills = <i32>(filled + bits > WORD_BITS);
    set<u64>(this.data, last, (this.word(last) | (value << filled)) & WORD_MASK);
    set<u64>(this.data, last + 1, value >> (WORD_BITS - filled));
    this.words = <u16>(last + 1 + spills);
    this.filled = <u16>(filled + bits - spills * WORD_BITS);
  }

  hashOfWords(): u64 {
    let hash: u64 = 0;
    for (let index = 0; index < <i32>this.words; index++) hash = scrambled(hash + this.word(index));
    return scrambled(hash);
  }

  equals(other: Key): bool {
    return this.words === other.words && memory.compare(this.data, other.data, (<i32>this.words) << 3) === 0;
  }

  @inline copyTo(address: usize): Key {
    copyWords(address, changetype<usize>(this), <i32>(this.bytes >> 3));
    return changetype<Key>(address);
  }
}

/** The key that was last written. */
export const key: Key = changetype<Key>(memory.data(MAX_KEY_BYTES + 8, 16));
