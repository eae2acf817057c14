// Grundy's game: split a heap into two that differ. But for that last word it is the octal game 4.0.
import type { Game } from "../definitions/game.js";
import { heapGame } from "../definitions/heap-game.js";
import { digitsOf } from "../octal/code.js";
import { Engine } from "../octal/engine.js";
import { rarityOf } from "../octal/survey.js";
import type { Recurrence } from "../sequences/recurrence.js";

const SPLIT: string = "4.0";

const KERNEL: Partial<Recurrence> = {
  engine: () => new Engine(SPLIT, { unequal: true }),
  survey: (limit, { values }) => ({
    status: "none",
    period: null,
    preperiod: null,
    computed: limit,
    ...rarityOf((n) => values[n], limit, digitsOf(SPLIT)),
  }),
};

export const grundysGame: Game<{ readonly n: number }> = heapGame<Record<never, never>>({
  name: "grundys-game",
  summary: "split a heap into two unequal heaps",
  example: "--n 20",
  *options(n: number): Generator<number[]> {
    for (let part = 1; 2 * part < n; part++) yield [part, n - part];
  },
  recurrence: () => KERNEL,
  usualLimit: 1_000_000,
});
