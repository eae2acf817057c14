// Node-Kayles on a row of n rings, each joined by an edge to the next. Try: nimber period necklace --ring 3..5
export default ({ chainGame, integer }) =>
  chainGame({
    name: "necklace",
    summary: "a row of n cycles, each joined by an edge to the next",
    params: { ring: integer(3, 12) },
    chain: ({ ring }) => ({
      cell: { order: ring, edges: Array.from({ length: ring }, (_, i) => [i, (i + 1) % ring]) },
      link: [[ring >> 1, 0]],
    }),
  });
