// Kayles with a wider ball: knock down up to `ball` adjacent pins of a row. A gap divides the row into a sum.
//   nimber solve bowling --pins 1..30 --ball 2..3 --game-file examples/bowling.mjs
export default ({ ruleGame, integer }) =>
  ruleGame({
    name: "bowling",
    summary: "knock down a few adjacent pins",
    params: { pins: integer(0, 1000), ball: integer(1, 20, { default: 2 }) },
    start: ({ pins }) => "I".repeat(pins),
    *options(row, { ball }) {
      for (let first = 0; first < row.length; first++) {
        for (let count = 1; count <= ball && row[first + count - 1] === "I"; count++) {
          yield row.slice(0, first) + ".".repeat(count) + row.slice(first + count);
        }
      }
    },
    parts: (row) => row.match(/I+/g) ?? [],
  });
