// Lasker's Nim: take any number of counters from a heap, or split it in two. The file also states the known formula.
//   nimber solve lasker --n 0..20 --game-file examples/lasker.mjs
//   nimber verify --game-file examples/lasker.mjs --claim-file examples/lasker.mjs
export default ({ heapGame, between }) => [
  heapGame({
    name: "lasker",
    summary: "Lasker's Nim",
    *options(n) {
      for (let left = 0; left < n; left++) yield [left];
      for (let part = 1; 2 * part <= n; part++) yield [part, n - part];
    },
  }),
  {
    id: "lasker-formula",
    statement: "A heap of n > 0 has the value n, except that 4k + 3 and 4k + 4 trade values.",
    bounds: { n: 200 },
    range: ({ n }) => `heaps of 1 to ${n}`,
    sizes: ({ n }) => between(1, n),
    cases: (n) => [{ n }],
    check: async ({ n }, solver) => (await solver.game("lasker", { n })) === n + [-1, 0, 0, 1][n % 4],
  },
];
