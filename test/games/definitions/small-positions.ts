const BOARDS = { rows: "1..3", cols: "1..4" };

/** A few positions of each built-in game that the plain definition can solve. */
export const SMALL = {
  graph: [{ order: "1..5" }, { order: 3, directed: true }],
  path: [{ n: "0..10", k: "1..3" }],
  cycle: [{ n: "1..10", k: "1..3" }],
  grid: [BOARDS],
  king: [BOARDS],
  queens: [{ n: "1..5" }],
  petersen: [{ n: "3..7", k: "1..3" }],
  poset: [{ order: "1..5" }],
  cram: [
    BOARDS,
    { ...BOARDS, wrap: "both" },
    { board: "xx.x/xxxx/.xxx" },
    { board: "xx.x/xxxx", wrap: "cols" },
  ],
  chomp: [BOARDS, { shape: "5,3,2" }],
  nim: [{ heaps: "1,2,5" }, { heaps: "0,3,3" }],
  superset: [{ n: "1..4", k: "1..4" }],
  hackenbush: [{ order: "1..4" }],
  wythoff: [{ a: "0..7", b: "0..7" }],
  octal: [{ code: ".137,.77,4.7,.6", n: "0..9" }],
  hexadecimal: [{ code: ".28,.3f,.9c,.37", n: "0..9" }],
  subtraction: [{ set: "2,5,7", n: "0..25" }],
  "all-but": [{ set: "1,4", n: "0..15" }],
  "grundys-game": [{ n: "0..14" }],
  spider: [
    { a: "1..2", b: 2, n: "1..7" },
    { a: 1, b: 2, n: "1..7", take: "edges" },
  ],
  tadpole: [
    { head: "3..4", n: "1..7" },
    { head: 4, n: "1..7", take: "edges" },
  ],
  lollipop: [{ head: "1..4", n: "1..7" }],
  caterpillar: [
    { legs: "1..2", n: "1..5" },
    { legs: 1, n: "1..6", take: "edges" },
  ],
  ladder: [{ n: "1..7" }, { n: "1..5", take: "edges" }],
  "trimino-row": [{ n: "0..11", "first-index": "0..1" }],
  forest: [{ order: "1..4" }],
  "arc-kayles": [{ order: "1..5" }],
};
