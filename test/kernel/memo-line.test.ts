// Oracle: a Map of all that was noted. A line may forget an entry, but never gives one set the facts of another.
import { expect, test } from "vitest";
import { instantiate } from "../../kernel/load.js";
import { seeded, upTo } from "../games/solvers/graph-specimens.js";

const EXACT = 0x800;

function newLine() {
  const memory = new WebAssembly.Memory({ initial: 1 });
  return {
    memory,
    shard: instantiate("private-shard", { memory }),
    header: new Uint32Array(memory.buffer, 0, 1),
  };
}

test("sets that differ only in their root, their second word or one bit of their first are kept apart", () => {
  const { shard } = newLine();
  const random = seeded(1);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const values = new Map();
  let found = 0;
  for (const turn of upTo(20_000)) {
    const twoWords = (turn >> 8) & 1;
    const [root, word] = [pick([1, 2]), (5n << 40n) ^ pick([0n, 1n << 12n, 1n << 31n, 1n << 63n])];
    const high = twoWords ? pick([0n, 1n, 1n << 63n]) : 0n;
    const name = `${twoWords} ${root} ${word} ${high}`;
    if (!values.has(name)) values.set(name, EXACT | values.size);
    const facts = shard.recall(0, root, word, high, twoWords);
    expect([0, values.get(name)]).toContain(facts);
    found += facts && 1;
    shard.note(0, root, word | BigInt(values.get(name)), high, twoWords, random() < 0.5);
  }
  expect(found).toBeGreaterThan(1000);
});

test("values ruled out add up, a value replaces them, and a line that is locked gives and takes nothing", () => {
  const { shard, header } = newLine();
  const word = 7n << 50n;
  const after = (facts) => {
    shard.note(0, 1, word | BigInt(facts), 0n, false, false);
    return shard.recall(0, 1, word, 0n, false);
  };
  expect([after(0b001), after(0b100)]).toEqual([0b001, 0b101]);
  header[0] ^= 1;
  expect(after(0b1000)).toBe(0);
  header[0] ^= 1;
  expect([after(0b001), after(EXACT | 1), after(0b100)]).toEqual([0b101, EXACT | 1, EXACT | 1]);
});

test.each([0, 1])(
  "a split leaves each set in just the line that its word names (two words: %i)",
  (twoWords) => {
    const { shard, memory } = newLine();
    const level = 1 << 12;
    const words = [1n << 40n, (2n << 40n) | BigInt(level), 3n << 40n];
    for (const [index, word] of words.entries())
      shard.note(0, 1, word | BigInt(EXACT | index), 9n, twoWords, false);
    shard.note(64, 1, (4n << 40n) | 1n, 9n, 1 - twoWords, false);
    const line = [...new BigUint64Array(memory.buffer, 0, 8)];
    shard.fillLine(64, level, level, ...line);
    shard.fillLine(0, level, 0, ...line);
    const recalled = (at) => words.map((word) => shard.recall(at, 1, word, 9n, twoWords));
    expect([recalled(0), recalled(64)]).toEqual([
      [EXACT, 0, EXACT | 2],
      [0, EXACT | 1, 0],
    ]);
    expect(shard.recall(64, 1, 4n << 40n, 9n, 1 - twoWords)).toBe(0);
  },
);
