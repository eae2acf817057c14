import { demand } from "./demand.js";

/**
 * Call a value rare if it has an even number of bits of `mask`. Whatever the mask, a split reaches a value
 * that is not rare only if one of its parts is rare, so the other splits matter only for smaller values.
 */
export function checkOctalValues(
  digits: readonly number[],
  g: readonly number[],
  mask: number,
  unequal: boolean,
): void {
  const isRare = (value: number): boolean => (value & mask).toString(2).split("1").length % 2 === 1;
  const isSplit = (part: number, rest: number): boolean => part < rest && !(unequal && 2 * part === rest);
  const rareHeaps: number[] = [];
  const seenAt: number[] = [];
  for (const [n, value] of g.entries()) {
    let [missing, reached] = [value, false];
    const see = (option: number): void => {
      if (option === value) reached = true;
      else if (option < value && seenAt[option] !== n) [seenAt[option], missing] = [n, missing - 1];
    };
    const rare = isRare(value);
    for (const [take, digit] of digits.entries()) {
      const rest = n - take;
      if ((digit & 1 && rest === 0) || (digit & 2 && rest > 0)) see(rest === 0 ? 0 : g[rest]);
      if (digit & 4) for (const a of rareHeaps) if (isSplit(a, rest)) see(g[a] ^ g[rest - a]);
    }
    const rests = [...digits.keys()].filter((take) => digits[take] & 4).map((take) => n - take);
    for (let a = 1; 2 * a <= n && (rare || missing > 0); a++)
      for (const rest of rests) if (isSplit(a, rest)) see(g[a] ^ g[rest - a]);
    demand(missing === 0 && !reached, `the value of a heap of ${n} is not ${value}`);
    if (rare && n > 0) rareHeaps.push(n);
  }
}
