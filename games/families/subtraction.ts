// Take-away games on one heap: take a number of counters that is in a set, or one that is not.
import type { Game } from "../definitions/game.js";
import { heapGame } from "../definitions/heap-game.js";
import type { ParameterSpec } from "../definitions/parameters.js";
import { KernelEngine } from "../heaps/kernel-engine.js";
import { InputError } from "../input-error.js";
import { MAX_HEAP } from "../octal/heap.js";

type Takes = { readonly set: readonly number[] };

const MAX_SET: number = 10_000;

function setOf(describe: string): ParameterSpec<readonly number[]> {
  return { kind: "tuple", isSet: true, min: 1, max: MAX_HEAP, describe };
}

function check({ set }: Takes): void {
  if (set.length < 1 || set.length > MAX_SET)
    throw new InputError(`--set has ${set.length} numbers; it takes 1 to ${MAX_SET}`);
}

export const subtraction: Game<Takes & { readonly n: number }> = heapGame<Takes>({
  name: "subtraction",
  summary: "take from one heap a number that is in the set",
  example: "--set 2,5,7 --n 20",
  params: { set: setOf("the numbers that may be taken") },
  check,
  options: (n, { set }) => set.filter((take) => take <= n).map((take) => [n - take]),
  recurrence: ({ set }) => ({ engine: () => new KernelEngine("subtraction", set) }),
  usualLimit: 1_000_000,
});

export const allBut: Game<Takes & { readonly n: number }> = heapGame<Takes>({
  name: "all-but",
  summary: "take from one heap any number that is not in the set",
  example: "--set 4,9 --n 20",
  params: { set: setOf("the numbers that may not be taken") },
  check,
  *options(n: number, { set }: Takes): Generator<number[]> {
    const forbidden = new Set(set);
    for (let left = 0; left < n; left++) if (!forbidden.has(n - left)) yield [left];
  },
  recurrence: ({ set }) => ({ engine: () => new KernelEngine("allBut", set) }),
  usualLimit: 1_000_000,
});
