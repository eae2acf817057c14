import { InputError } from "../input-error.js";

/** The most digits that a user's code may have after the point. */
export const MAX_DIGITS: number = 32;
/** The most codes that one list may name. */
export const MAX_CODES: number = 2 ** 24;

/** The bits of a digit: what may remain of a heap after taking as many counters as the digit's place. */
export const LEAVES_NOTHING: number = 1;
export const LEAVES_ONE: number = 2;
export const LEAVES_TWO: number = 4;
export const LEAVES_THREE: number = 8;

/** 8 for octal codes, and 16 for hexadecimal ones. */
export type Radix = 8 | 16;

/** The digits by place, from the one before the point to the last that is not 0. */
export function digitsOf(code: string): number[] {
  const digits = [
    code.startsWith("4") ? 4 : 0,
    ...[...code.slice(code.indexOf(".") + 1)].map((digit) => Number.parseInt(digit, 16)),
  ];
  while (digits.length > 1 && digits.at(-1) === 0) digits.pop();
  return digits;
}

/** The one spelling of a game: ".137", "4.7", and ".0" or "4.0" where no counter may be taken. */
export function codeOf(digits: readonly number[]): string {
  return `${digits[0] === 4 ? "4" : ""}.${
    digits
      .slice(1)
      .map((digit) => digit.toString(16))
      .join("")
      .replace(/0+$/, "") || "0"
  }`;
}

function checked(text: string, radix: Radix, wildcards: boolean): string {
  const code = text.trim().toLowerCase();
  const last = (radix - 1).toString(16);
  const refuse = (why: string): InputError =>
    new InputError(
      `${radix === 8 ? "octal" : "hexadecimal"} code ${JSON.stringify(code.length > 48 ? `${code.slice(0, 48)}...` : code)} ${why}`,
    );
  const [, whole, places] = /^([^.]*)\.([^.]*)$/.exec(code) ?? [];
  if (places === undefined) throw refuse("needs one point, as in .137 or 4.7");
  if (!["", "0", "4"].includes(whole)) throw refuse("must start with ., 0. or 4.");
  if (places === "" && whole !== "4") throw refuse("has no digit after the point");
  const bad = new RegExp(`[^${radix === 8 ? "0-7" : "0-9a-f"}${wildcards ? "?" : ""}]`, "u").exec(places);
  if (bad)
    throw refuse(
      `has ${JSON.stringify(bad[0])} in place ${bad.index + 1}, where a digit from 0 to ${last} belongs`,
    );
  const length = places.search(/[^0]0*$/) + 1;
  if (length > MAX_DIGITS) throw refuse(`has ${length} digits; the most is ${MAX_DIGITS}`);
  return `${whole}.${places.slice(0, length) || "0"}`;
}

/** `.137`, `0.137` and `0.1370` are all ".137". Throws InputError for what is no code. */
export function normaliseCode(text: string, radix: Radix = 8): string {
  return codeOf(digitsOf(checked(text, radix, false)));
}

function* matching(pattern: string, radix: Radix): Generator<string> {
  if (!pattern.includes("?")) yield normaliseCode(pattern, radix);
  else
    for (let digit = 0; digit < radix; digit++)
      yield* matching(pattern.replace("?", digit.toString(16)), radix);
}

function matches(pattern: string, code: string): boolean {
  const [wanted, digits] = [digitsOf(pattern), digitsOf(code)];
  return (
    digits.length <= wanted.length &&
    wanted.every((digit, place) => Number.isNaN(digit) || digit === (digits[place] ?? 0))
  );
}

/** The codes of a list such as ".6,.1?7", normalised, each once, lazily. A bad list throws at once. */
export function expandCodes(text: string, radix: Radix = 8): Iterable<string> {
  const patterns = text.split(",").map((part) => checked(part, radix, true));
  const count = patterns.reduce((sum, pattern) => sum + radix ** (pattern.split("?").length - 1), 0);
  if (count > MAX_CODES) throw new InputError(`the list names ${count} codes; the most is ${MAX_CODES}`);
  return {
    *[Symbol.iterator](): Generator<string> {
      const literals = new Set<string>();
      const earlier: string[] = [];
      for (const pattern of patterns) {
        for (const code of matching(pattern, radix)) {
          if (!literals.has(code) && !earlier.some((other) => matches(other, code))) yield code;
        }
        if (pattern.includes("?")) earlier.push(pattern);
        else literals.add(normaliseCode(pattern, radix));
      }
    },
  };
}
