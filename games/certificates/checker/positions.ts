import { demand, type Fields, natural } from "./demand.js";

/** A game by its options, as a user's file states it. A position is any JSON value. */
export interface OwnRules {
  readonly start: unknown;
  /** Then a position is a list of heaps, and a move leaves smaller ones. */
  readonly isHeapGame?: boolean;
  options(position: unknown): Iterable<unknown>;
  parts?(position: unknown): Iterable<unknown>;
}

/** Refuses what JSON would write like something else: a Set, undefined, NaN. */
function textOf(position: unknown): string {
  return JSON.stringify(position, function (this: Fields, name: string): unknown {
    const value = this[name];
    const isPlain =
      typeof value === "object" &&
      (value === null ||
        Array.isArray(value) ||
        [Object.prototype, null].includes(Object.getPrototypeOf(value)));
    demand(
      isPlain || Number.isFinite(value) || ["string", "boolean"].includes(typeof value),
      "a position is not JSON",
    );
    return value;
  });
}

/**
 * In misère play values do not add, so a position is the whole list of its parts. The list is sorted, and leaves out
 * parts that have no move.
 */
export function asMisereSum(rules: OwnRules): OwnRules {
  const hasMove = (text: string): boolean => !rules.options(JSON.parse(text))[Symbol.iterator]().next().done;
  const partsOf = (position: unknown): string[] =>
    Array.from(rules.parts?.(position) ?? [position], textOf).filter(hasMove);
  const listOf = (texts: string[]): unknown => JSON.parse(`[${texts.sort()}]`);
  return {
    start: listOf(partsOf(rules.start)),
    *options(parts: unknown): Generator<unknown> {
      demand(Array.isArray(parts), "a position is not a list of parts");
      const texts = parts.map(textOf);
      for (const [at, text] of texts.entries()) {
        if (text === texts[at - 1]) continue;
        for (const option of rules.options(JSON.parse(text)))
          yield listOf(texts.toSpliced(at, 1, ...partsOf(option)));
      }
    },
  };
}

/**
 * Each step gives the value of one position, which must be the mex of its options' values from earlier steps.
 * Gives the start's.
 */
export function checkPositions(rules: OwnRules, isMisere: boolean, steps: Iterable<Fields>): number {
  const proved = new Map<string, number>();
  const provedValue = (position: unknown): number => {
    let sum = 0;
    for (const part of rules.parts?.(position) ?? [position]) {
      const value = proved.get(textOf(part));
      demand(value !== undefined, "a position that the rules give has no proved value");
      sum ^= value;
    }
    return sum;
  };
  for (const { position, value } of steps) {
    const text = textOf(position);
    const reached = new Set(Array.from(rules.options(position), provedValue));
    let least = isMisere && reached.size === 0 ? 1 : 0;
    while (reached.has(least)) least++;
    demand(natural(value, "value") === least, `the value is ${least}, not ${value}`);
    proved.set(text, least);
  }
  return provedValue(rules.start);
}
