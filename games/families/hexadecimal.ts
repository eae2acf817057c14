// One heap of a hexadecimal game: as an octal game, but a digit may also hold 8, for a move that leaves three heaps.
import type { Game } from "../definitions/game.js";
import { heapGame } from "../definitions/heap-game.js";
import { KernelEngine } from "../heaps/kernel-engine.js";
import { digitsOf, LEAVES_THREE } from "../octal/code.js";
import { octalRecurrence } from "../octal/heap.js";
import { heapMoves } from "../octal/plain.js";
import type { Recurrence } from "../sequences/recurrence.js";

type Code = { readonly code: string };

function recurrence({ code }: Code): Partial<Recurrence> {
  const digits = digitsOf(code);
  if (digits.some((digit) => digit & LEAVES_THREE))
    return { engine: () => new KernelEngine("hexadecimal", digits) };
  const { name: _, ...asOctal } = octalRecurrence(code);
  return asOctal;
}

export const hexadecimal: Game<Code & { readonly n: number }> = heapGame<Code>({
  name: "hexadecimal",
  summary: "one heap of a hexadecimal game, whose moves may leave three heaps",
  example: "--code .28 --n 20",
  params: { code: { kind: "code", radix: 16, describe: "the game, such as .28 or .9c" } },
  *options(n: number, { code }: Code): Generator<readonly number[]> {
    for (const { leaves } of heapMoves(code, n)) yield leaves;
  },
  recurrence,
});
