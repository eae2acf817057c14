import { demand, type Fields, natural } from "./demand.js";

/** A user's game, as its file states it. A position is any JSON value. */
export interface OwnRules {
  readonly start: unknown;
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

/** Each step gives the value of one position, which must be the mex of its options' values from earlier steps. */
export function checkPositions(rules: OwnRules, grundy: number, steps: Iterable<Fields>): void {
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
    let least = 0;
    while (reached.has(least)) least++;
    demand(natural(value, "value") === least, `the value is ${least}, not ${value}`);
    proved.set(text, least);
  }
  const value = provedValue(rules.start);
  demand(value === grundy, `the steps prove the value ${value}, not ${grundy}`);
}
