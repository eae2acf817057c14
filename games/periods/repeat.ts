import { InputError } from "../input-error.js";

/** The last `length` values also stand `shift` places earlier. */
export interface Repeat {
  readonly shift: number;
  readonly length: number;
}

/**
 * The longest suffix that occurs twice, with its least shift; length 0 if there is none. Linear time.
 *
 * This is Knuth-Morris-Pratt, matching the reversed sequence against itself. Its table would be twice
 * the size of the sequence, so it is filled only as far as a mismatch needs it, and not at all for a
 * match over twice its shift: by Fine and Wilf, no shift up to that match's length can do better.
 */
export function longestRepeat(values: ArrayLike<number>): Repeat {
  const last = values.length - 1;
  let border = new Int32Array(64);
  let filled = 1;
  const fillBorders = (length: number): void => {
    if (length >= border.length) {
      const larger = new Int32Array(2 * length);
      larger.set(border);
      border = larger;
    }
    for (; filled < length; filled++) {
      let k = border[filled];
      while (k > 0 && values[last - k] !== values[last - filled]) k = border[k];
      border[filled + 1] = values[last - k] === values[last - filled] ? k + 1 : 0;
    }
  };

  let [bestShift, bestLength] = [0, 0];
  const final = values[last];
  for (let shift = 1, length = 0; shift + bestLength <= last; ) {
    if (length === 0) while (shift < last && values[last - shift] !== final) shift++;
    while (shift + length <= last && values[last - shift - length] === values[last - length]) length++;
    if (length > bestLength) [bestShift, bestLength] = [shift, length];
    if (shift + length > last) break;
    if (length === 0) shift++;
    else if (length >= 2 * shift) {
      shift = length + 1;
      length = 0;
    } else {
      if (length > filled) fillBorders(length);
      shift += length - border[length];
      length = border[length];
    }
  }
  return { shift: bestShift, length: bestLength };
}

/** For values from a user's program, where an unsolved position's null would otherwise count as 0. */
export function checkValues(values: ArrayLike<number>): void {
  for (let at = 0; at < values.length; at++) {
    if (!Number.isSafeInteger(values[at]) || values[at] < 0)
      throw new InputError(`value ${at} of the sequence is ${values[at]}, not a Grundy value`);
  }
}
