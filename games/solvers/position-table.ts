// The values of positions that are any JSON values. Each is written out in full as 32-bit words, so equal keys
// are equal positions, a look-up makes no string, and the memory in use is known to the byte.

/** In the lowest three bits of a word. The rest is a small number itself, or a length. */
const SMALL: number = 0;
const DOUBLE: number = 1;
const STRING: number = 2;
const ARRAY: number = 3;
const OBJECT: number = 4;
const CONSTANT: number = 5;
const CONSTANTS: readonly unknown[] = [null, false, true];
const SMALL_BOUND: number = 2 ** 28;

/** A position that grows with every move would fill any memory long before it had made many. */
export const MAX_POSITION_WORDS: number = 2 ** 14;
const MAX_NESTING: number = 1000;
const MAX_WORDS: number = 2 ** 31 - 1;

/** An entry is its value, its hash, the length of its key, and the key. */
const VALUE: number = 0;
const HASH: number = 1;
const LENGTH: number = 2;
const KEY: number = 3;

export const UNKNOWN: number = -1;

const key: Int32Array = new Int32Array(MAX_POSITION_WORDS + 2);
const double: Float64Array = new Float64Array(1);
const halves: Int32Array = new Int32Array(double.buffer);

/** The position is not JSON, or is too long. */
export class BadPosition extends Error {
  override readonly name: string = "BadPosition";
}

function checkRoom(end: number, nesting: number): void {
  if (end <= MAX_POSITION_WORDS && nesting <= MAX_NESTING) return;
  throw new BadPosition(
    `a position of over ${MAX_POSITION_WORDS} numbers and letters, or nested ${MAX_NESTING} deep; does play always end?`,
  );
}

/** Writes to `key` from `at` on, and gives the end. JSON.stringify would write any two Sets alike, and NaN as null. */
function write(value: unknown, at: number, nesting: number): number {
  if (typeof value === "number" && (value | 0) === value && Math.abs(value) < SMALL_BOUND) {
    key[at] = (value << 3) | SMALL;
    return at + 1;
  }
  if (!Array.isArray(value)) return writeOther(value, at, nesting);
  let end = at + 1;
  checkRoom(end + value.length, nesting);
  key[at] = (value.length << 3) | ARRAY;
  for (let index = 0; index < value.length; index++) end = write(value[index], end, nesting + 1);
  return end;
}

function writeOther(value: unknown, at: number, nesting: number): number {
  let end = at + 1;
  if (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER) {
    double[0] = value;
    key[at] = DOUBLE;
    key[end++] = halves[0];
    key[end++] = halves[1];
  } else if (typeof value === "string") {
    checkRoom(end + value.length, nesting);
    key[at] = (value.length << 3) | STRING;
    for (let index = 0; index < value.length; index++) key[end++] = value.charCodeAt(index);
  } else if (CONSTANTS.includes(value)) key[at] = (CONSTANTS.indexOf(value) << 3) | CONSTANT;
  else if (typeof value === "object" && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    key[at] = OBJECT;
    end = write(Object.entries(value as object), end, nesting + 1);
  } else if (typeof value === "number")
    throw new BadPosition(`a position with the number ${value}, which is not exact; does play always end?`);
  else {
    const kind =
      typeof value === "object" ? `a ${value?.constructor?.name}` : `a value of type ${typeof value}`;
    throw new BadPosition(`a position with ${kind} in it; use numbers, strings, arrays and plain objects`);
  }
  return end;
}

export class PositionTable {
  /** Entries, end to end. The first word is none, so that 0 marks an empty slot. */
  private words: Int32Array = new Int32Array(1024);
  private used: number = 1;
  private slots: Int32Array = new Int32Array(256);
  private count: number = 0;

  get bytes(): number {
    return this.words.byteLength + this.slots.byteLength;
  }

  /** The position's entry, which is made if it is new; or 0 if that would take more than `mostBytes`. */
  enter(position: unknown, mostBytes: number): number {
    const length = write(position, 0, 0);
    checkRoom(length, 0);
    let hash = length;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ key[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const { words, slots } = this;
    for (let slot = hash & (slots.length - 1); slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const entry = slots[slot];
      if (words[entry + HASH] !== hash || words[entry + LENGTH] !== length) continue;
      let at = 0;
      while (at < length && words[entry + KEY + at] === key[at]) at++;
      if (at === length) return entry;
    }
    return this.makeRoom(KEY + length, mostBytes) ? this.add(hash, length) : 0;
  }

  valueAt(entry: number): number {
    return this.words[entry + VALUE];
  }

  /** In words. */
  lengthAt(entry: number): number {
    return this.words[entry + LENGTH];
  }

  setValue(entry: number, value: number): void {
    this.words[entry + VALUE] = value;
  }

  /** A new copy, which rules may change as they like. */
  positionAt(entry: number): unknown {
    const { words } = this;
    let at = entry + KEY;
    const read = (): unknown => {
      const [tag, size] = [words[at] & 7, words[at++] >> 3];
      if (tag === SMALL) return size;
      if (tag === CONSTANT) return CONSTANTS[size];
      if (tag === OBJECT) return Object.fromEntries(read() as [string, unknown][]);
      if (tag === ARRAY) {
        const items = [];
        while (items.length < size) items.push(read());
        return items;
      }
      const from = at;
      at += tag === STRING ? size : 2;
      if (tag === STRING) return String.fromCharCode(...words.subarray(from, at));
      halves.set(words.subarray(from, at));
      return double[0];
    };
    return read();
  }

  private add(hash: number, length: number): number {
    const { words, used: entry } = this;
    words[entry + VALUE] = UNKNOWN;
    words[entry + HASH] = hash;
    words[entry + LENGTH] = length;
    for (let at = 0; at < length; at++) words[entry + KEY + at] = key[at];
    this.used += KEY + length;
    this.count++;
    this.index(entry);
    return entry;
  }

  private index(entry: number): void {
    const { slots } = this;
    let slot = this.words[entry + HASH] & (slots.length - 1);
    while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = entry;
  }

  /** An array that grows stands beside its copy for a while, and both count. */
  private makeRoom(more: number, mostBytes: number): boolean {
    if (this.used + more > this.words.length) {
      const length = Math.min(MAX_WORDS, 2 * (this.used + more), Math.floor((mostBytes - this.bytes) / 4));
      if (length < 1.1 * (this.used + more)) return false;
      const words = new Int32Array(length);
      words.set(this.words.subarray(0, this.used));
      this.words = words;
    }
    if (2 * this.count < this.slots.length) return true;
    if (this.bytes + 2 * this.slots.byteLength > mostBytes) return false;
    this.slots = new Int32Array(2 * this.slots.length);
    for (let entry = 1; entry < this.used; entry += KEY + this.words[entry + LENGTH]) this.index(entry);
    return true;
  }
}
