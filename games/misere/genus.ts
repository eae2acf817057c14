/** As in Winning Ways: 4^146 has the normal value 4, and the misère values 1, 4, 6, 4, 6, … beside more and more heaps of 2. */
export function genusText(nimber: number, exponents: readonly number[]): string {
  return `${nimber}^${exponents.map((value) => (value > 9 ? `(${value})` : value)).join("")}`;
}
