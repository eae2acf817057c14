// Node-Kayles on a wheel: a cycle, and a hub that is joined to all of it.
//   nimber solve wheel --n 3..20 --game-file examples/wheel.mjs
export default ({ graphGame, integer, fromEdges }) =>
  graphGame({
    name: "wheel",
    summary: "Node-Kayles on a wheel with n spokes",
    params: { n: integer(3, 500) },
    graph: ({ n }) =>
      fromEdges(
        n + 1,
        Array.from({ length: n }, (_, i) => [
          [i, n],
          [i, (i + 1) % n],
        ]).flat(),
      ),
    move: ({ n }, vertex) => (vertex === n ? "take the hub" : `take rim vertex ${vertex}`),
  });
