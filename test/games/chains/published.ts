// Node-Kayles on chains: name, period, preperiod, the first values, and the chain.
// The path is Dawson's chess (OEIS A002187). The linked diamonds (A316781) and the 3-path (A317367) are theorems of
// Brown, Daugherty, Fiorini, Maldonado, Manzano-Ruiz, Rainville, Waechter and Wong, "Nimber sequences of Node-Kayles
// games", Journal of Integer Sequences 23, 2020. The others come from a separate program.
export const CHAINS = [
  [
    "path",
    34,
    52,
    "1,1,2,0,3,1,1,0,3,3,2,2,4,0,5,2,2,3,3,0",
    { cell: { order: 1, edges: [] }, link: [[0, 0]] },
  ],
  [
    "comb",
    2,
    1,
    "1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0",
    { cell: { order: 2, edges: [[0, 1]] }, link: [[0, 0]] },
  ],
  [
    "lollipop 4",
    34,
    50,
    "2,0,3,1,1,0,3,3,2,2,4,0,5,2,2,3,3,0,1,1",
    {
      cell: { order: 1, edges: [] },
      link: [[0, 0]],
      left: {
        order: 4,
        edges: [
          [1, 0],
          [2, 0],
          [2, 1],
          [3, 0],
          [3, 1],
          [3, 2],
        ],
        link: [[0, 0]],
      },
    },
  ],
  [
    "triangles sharing a corner",
    12,
    71,
    "1,2,3,1,4,3,2,1,4,2,6,4,1,2,7,1,4,3,2,1",
    {
      left: {
        order: 1,
        edges: [],
        link: [
          [0, 0],
          [0, 1],
        ],
      },
      cell: { order: 2, edges: [[0, 1]] },
      link: [
        [1, 0],
        [1, 1],
      ],
    },
  ],
  [
    "diamonds joined by an edge",
    34,
    18,
    "2,1,3,2,5,3,1,0,1,5,4,1,3,0,2,4,2,0,3,1",
    {
      cell: {
        order: 4,
        edges: [
          [0, 1],
          [0, 2],
          [1, 2],
          [1, 3],
          [2, 3],
        ],
      },
      link: [[3, 0]],
    },
  ],
  [
    "linked diamonds",
    12,
    69,
    "2,1,0,3,3,1,4,2,6,5,0,2,7,1,4,3,3,1,4,7",
    {
      left: {
        order: 1,
        edges: [],
        link: [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
      },
      cell: {
        order: 3,
        edges: [
          [0, 2],
          [1, 2],
        ],
      },
      link: [
        [2, 0],
        [2, 1],
        [2, 2],
      ],
    },
  ],
  [
    "3-path",
    62,
    10,
    "2,1,1,0,3,3,4,2,2,3,3,0,2,1,1,0,4,6,5,1",
    {
      cell: {
        order: 3,
        edges: [
          [0, 1],
          [1, 2],
        ],
      },
      link: [
        [2, 0],
        [0, 0],
        [1, 1],
        [2, 2],
      ],
    },
  ],
  [
    "spider 1,1",
    34,
    311,
    "1,3,0,0,1,1,4,0,5,1,1,0,0,3,1,2,0,0,1,2",
    {
      cell: { order: 1, edges: [] },
      link: [[0, 0]],
      left: {
        order: 3,
        edges: [
          [0, 1],
          [0, 2],
        ],
        link: [[0, 0]],
      },
    },
  ],
  [
    "spider 1,3",
    34,
    121,
    "0,2,1,4,0,5,5,1,0,0,5,1,8,4,0,1,1,2,0,3",
    {
      cell: { order: 1, edges: [] },
      link: [[0, 0]],
      left: {
        order: 5,
        edges: [
          [0, 1],
          [0, 2],
          [2, 3],
          [3, 4],
        ],
        link: [[0, 0]],
      },
    },
  ],
  [
    "spider 2,3",
    34,
    177,
    "2,0,3,3,2,0,4,3,5,2,4,3,3,5,2,4,3,0,2,1",
    {
      cell: { order: 1, edges: [] },
      link: [[0, 0]],
      left: {
        order: 6,
        edges: [
          [0, 1],
          [1, 2],
          [0, 3],
          [3, 4],
          [4, 5],
        ],
        link: [[0, 0]],
      },
    },
  ],
  [
    "spider 4,5",
    34,
    201,
    "5,2,4,1,0,0,2,4,3,0,5,1,4,7,3,6,4,4,5,6",
    {
      cell: { order: 1, edges: [] },
      link: [[0, 0]],
      left: {
        order: 10,
        edges: [
          [0, 1],
          [1, 2],
          [2, 3],
          [3, 4],
          [0, 5],
          [5, 6],
          [6, 7],
          [7, 8],
          [8, 9],
        ],
        link: [[0, 0]],
      },
    },
  ],
  [
    "tadpole 6",
    34,
    236,
    "4,1,5,3,3,4,1,1,0,0,2,1,5,0,0,1,1,6,0,8",
    {
      cell: { order: 1, edges: [] },
      link: [[0, 0]],
      left: {
        order: 6,
        edges: [
          [0, 1],
          [1, 2],
          [2, 3],
          [3, 4],
          [4, 5],
          [5, 0],
        ],
        link: [[0, 0]],
      },
    },
  ],
];
