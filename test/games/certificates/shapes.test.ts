// Oracle: the game tree by the plain definition, as a hereditary set. Equal trees have equal values under any convention.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readGraph } from "../../../games/certificates/checker/graph6.js";
import { domination } from "../../../games/certificates/checker/rules.js";
import { Shapes } from "../../../games/certificates/checker/shapes.js";
import { asOnePart } from "../../../games/certificates/checker/strategy.js";
import { cramGraph } from "../../../games/families/cram.js";
import { familyNamed } from "../../../games/families/registry.js";
import { decodeMultigraph, encodeGraph, encodeSparse6 } from "../../../games/formats/graph6.js";
import { edgesOf, fromEdges } from "../../../games/graph/graph.js";
import { allVertices, setAfterMove } from "../../../games/graph/vertex-set.js";
import { defaultContext } from "../../../games/solvers/context.js";
import { GraphSearch } from "../../../games/solvers/graph-search.js";
import { ANY } from "../../../kernel/search.js";

const pairs = (order, maxLength) =>
  fc.array(fc.tuple(fc.nat(order - 1), fc.nat(order - 1)), { maxLength, size: "max" });

const trees = new Map();

/** Names every position that play reaches, and demands that a name never stand for two trees. */
function holdNamesToTrees(game, ends, treeByName) {
  const shapes = new Shapes(game, ends);
  const whole = asOnePart((position) => shapes.partsOf(position));
  const known = new Map();
  const treeOf = (position) => {
    const key = String(position);
    if (known.has(key)) return known.get(key);
    const options = String([...new Set(position.map((move) => treeOf(game.after(position, move))))].sort());
    if (!trees.has(options)) trees.set(options, trees.size);
    const [tree, [{ name }]] = [trees.get(options), whole(position)];
    if ((treeByName.get(name) ?? tree) !== tree) throw new Error(`two games have the name of ${key}`);
    treeByName.set(name, tree);
    known.set(key, tree);
    return tree;
  };
  treeOf(game.start);
  return known.size;
}

test.each([
  ["vertices", pairs(10, 30), (list) => [fromEdges(10, list)]],
  ["vertices of digraphs", pairs(7, 36), (list) => [fromEdges(7, list, true)]],
  ["edges", pairs(10, 17), (list) => [undefined, edgesOf(fromEdges(10, list))]],
])("where moves are %s, positions of one name are the same game", (_, lists, graphOf) => {
  const treeByName = new Map();
  let positions = 0;
  const property = fc.property(lists, (list) => {
    const [graph, edges] = graphOf(list);
    const game = edges
      ? domination(edges, (a, b) => a.some((end) => b.includes(end)))
      : domination([...graph.neighbours.keys()], (a, b) => graph.neighbours[a].includes(b));
    const used = [...new Set(edges?.flat())];
    positions += holdNamesToTrees(
      game,
      edges?.flat().map((end) => used.indexOf(end)),
      treeByName,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
  expect(treeByName.size).toBeLessThan(positions / 4);
});

test("the checker's own reader of graphs agrees with the product's", () => {
  const graphs = fc
    .constantFrom(1, 2, 4, 8, 16, 17, 62, 63, 70)
    .chain((order) =>
      fc.record({ order: fc.constant(order), edges: pairs(order, 12), directed: fc.boolean() }),
    );
  const property = fc.property(graphs, ({ order, edges, directed }) => {
    for (const text of [encodeGraph(fromEdges(order, edges, directed)), encodeSparse6({ order, edges })])
      expect(readGraph(text)).toEqual(decodeMultigraph(text));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["edge shapes", cramGraph(3, 8)],
  ["shapes, and wide positions", familyNamed("grid").moveGraph({ rows: 3, cols: 25 }).graph],
])("the search by %s knows a move to each smaller value, and none to its own", async (_, graph) => {
  const search = new GraphSearch(graph, defaultContext());
  const all = allVertices(graph);
  const value = await search.ask(all, ANY);
  expect([value > 0, search.knownMove(all, value)]).toEqual([true, undefined]);
  for (let less = 0; less < value; less++)
    expect(await search.ask(setAfterMove(graph, all, search.knownMove(all, less)), ANY)).toBe(less);
  search.close();
});
