// Wythoff's game, as a queen that may only move towards the corner (0, 0).
//   nimber solve queen --x 0..8 --y 5 --game-file examples/queen.mjs
export default ({ ruleGame, integer }) =>
  ruleGame({
    name: "queen",
    summary: "move a queen towards the corner",
    params: { x: integer(0, 5000), y: integer(0, 5000) },
    start: ({ x, y }) => [x, y],
    *options([x, y]) {
      for (let step = 1; step <= x; step++) yield [x - step, y];
      for (let step = 1; step <= y; step++) yield [x, y - step];
      for (let step = 1; step <= Math.min(x, y); step++) yield [x - step, y - step];
    },
  });
