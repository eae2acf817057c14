import { gcd } from "../games/gcd.js";
import { InputError } from "../games/input-error.js";

/** first, first + step, …, last. */
export interface Progression {
  readonly first: number;
  readonly last: number;
  readonly step: number;
}

/** A set of integers such as `3,5,8..12` or `2..40:2`, held as progressions, so its size costs nothing. */
export class Range {
  constructor(readonly parts: readonly Progression[]) {}

  get min(): number {
    return this.parts.reduce((least, part) => Math.min(least, part.first), Number.POSITIVE_INFINITY);
  }

  get max(): number {
    return this.parts.reduce((most, part) => Math.max(most, part.last), 0);
  }

  /** Counts each number once. Between two ends of parts the pattern repeats, so one repeat is walked. */
  get count(): number {
    const ends = [...new Set(this.parts.flatMap(({ first, last }) => [first, last + 1]))].sort(
      (a, b) => a - b,
    );
    let count = 0;
    for (let index = 1; index < ends.length; index++) {
      const [start, length] = [ends[index - 1], ends[index] - ends[index - 1]];
      const here = new Range(this.parts.filter(({ first, last }) => first <= start && start <= last));
      const period = here.parts.reduce((lcm, { step }) => Math.min(length, (lcm / gcd(lcm, step)) * step), 1);
      for (let value = here.after(start - 1); value < start + period; value = here.after(value)) {
        count += Math.ceil((start + length - value) / period);
      }
    }
    return count;
  }

  has(value: number): boolean {
    return this.parts.some(
      ({ first, last, step }) => value >= first && value <= last && (value - first) % step === 0,
    );
  }

  /** Ascending, each number once. */
  *[Symbol.iterator](): Iterator<number> {
    for (let value = this.min; value !== Number.POSITIVE_INFINITY; value = this.after(value)) yield value;
  }

  toString(): string {
    const text = ({ first, last, step }: Progression): string =>
      first === last ? `${first}` : `${first}..${last}${step === 1 ? "" : `:${step}`}`;
    return this.parts.map(text).join(",");
  }

  private after(value: number): number {
    let next = Number.POSITIVE_INFINITY;
    for (const { first, last, step } of this.parts) {
      const candidate = value < first ? first : value + step - ((value - first) % step);
      if (candidate <= last && candidate < next) next = candidate;
    }
    return next;
  }
}

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** `place` names the flag in errors. */
export function parseInteger(text: string, place: string, { min, max }: Bounds): number {
  const digits = text.trim();
  if (!/^-?\d+$/.test(digits))
    throw new InputError(`${place}: ${JSON.stringify(digits)} is not a whole number`);
  const value = Number(digits);
  if (value < min) throw new InputError(`${place}: ${digits} is too small; the least is ${min}`);
  if (value > max) throw new InputError(`${place}: ${digits} is too large; the most is ${max}`);
  return value + 0;
}

export function parseRange(text: string, place: string, bounds: Bounds): Range {
  return new Range(text.split(",").map((part) => parseProgression(part, place, bounds)));
}

function parseProgression(text: string, place: string, bounds: Bounds): Progression {
  const match = /^([^:]+?)\.\.([^:]+)(?::(.*))?$/.exec(text);
  if (match === null) {
    if (/\.\.|:|\d-/.test(text)) {
      throw new InputError(
        `${place}: ${JSON.stringify(text)} is not a range; write 7, 1..20, 2..40:2 or 3,5,8..12`,
      );
    }
    const value = parseInteger(text, place, bounds);
    return { first: value, last: value, step: 1 };
  }
  const first = parseInteger(match[1], place, bounds);
  const end = parseInteger(match[2], place, bounds);
  const step = parseInteger(match[3] ?? "1", `${place} step`, { min: 1, max: Number.MAX_SAFE_INTEGER });
  if (end < first) throw new InputError(`${place}: the range ${text.trim()} runs backwards`);
  return { first, last: end - ((end - first) % step), step };
}
